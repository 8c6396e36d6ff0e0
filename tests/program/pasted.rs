//! `--moves`, given a game as other programs and sites write it.

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;
use tictactoe::{Cell, Move};

use crate::maps::{random_game, seeded, spell};
use crate::pasting::{assert_refused, assert_same_game, five_in_a_row, load};
use crate::piped::{assert_has, assert_lacks};

#[test]
fn what_sites_write_around_the_moves_is_passed_over() {
    for record in [
        "1. h8 i9 2. j8 g7",
        "1.h8 2.i9 3.j8 4.g7",
        "1. h8 1... i9 2. j8 2… g7 *",
        "[Result \"1-0\"] 1. h8 i9 2. j8 white 3. -- g7 1-0",
        "[Event \"a ] and a \\\"\"][Date 2024.01.31]h8i9j8g7 ½-½",
        "1. 7,7 8 6 2.(9, 7) 6,8[Result \"0-1\"]",
        "[Event \"a [b] c\"] [Site \"the [old hall] [Room \"] h8 i9 j8 g7",
        "h+8 i09 j8 g7",
        "1) h8! i9?! 2)9,7?? $4 g7$1 !?$6 1/2",
        "{1. a1 [Event \"x] 1-0 --\n(;} h8{a {b}i9 j8 6,8{\u{200d}\x1b} 1:0 {O resigns} {2024}",
    ] {
        assert_same_game(record, "h8 i9 j8 g7");
    }
    assert_same_game("1. h8 i9 2. j8 g7 3. f6 -- 4. black k7", "h8 i9 j8 g7 f6 k7");
}

#[test]
fn any_name_with_a_quoted_value_is_a_tag() {
    assert_same_game("[P1 \"a\"] [W \"h7\"] h8 i9 [A_B\n\"\"] [白\"a\"]", "h8 i9");
}

#[test]
fn a_record_may_have_no_moves() {
    for record in [
        "[Date \"2024.01.31\"] *",
        "[Round \"1\"] {not played} 1. 1-0",
        "{not played}",
        "[Event \"x\"] {Played in 2024} *",
        "[Event \"x\"] {Played in 2024}",
        "{lost on time after 30 minutes} 1-0",
        "0-1 {in 2024}",
    ] {
        assert_same_game(record, "");
    }
}

#[test]
fn numbers_pair_up_from_the_left_if_nothing_shows_another_grouping() {
    for record in [
        "7,7, 8 6, 5,5",
        "[Date \"?\"] 1. 7,7, 8 6, 5,5 1-0",
        "7, 7, 8, 6, 5, 5",
        "7 7,8 6,5 5",
        "7,7;8 6;5,5",
        "7 7 8,6 5; 5",
        "7,7;;8,6,\n,5,5",
        "7 7 8\n6 5\n5",
        "7 7 8 6\n5 5",
        "7,7;8,6;5,5;",
        "7;7,8;6,5;5",
    ] {
        assert_same_game(record, "7,7 8,6 5,5");
    }
    assert_same_game("1 7 7 2 8 8", "1,7 7,2 8,8");
}

/// Returns the message.
#[track_caller]
fn assert_doubtful(record: &str) -> String {
    let run = five_in_a_row(record);
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{record:?}");
    for part in ["such as 0,1", "no dot", "three numbers"] {
        assert_has(&run.stderr, part);
    }
    run.stderr
}

#[test]
fn a_doubtful_pairing_is_refused_at_the_move_where_it_starts() {
    for (record, number) in [
        // A number has no partner.
        ("8,8,1520\r\n", 1),
        ("8, 8, 0", 1),
        ("8,8,0! 9,7,0{a}", 1),
        ("1 h8 i9 2 j8", 1),
        ("[Date \"?\"] 1 7,7! 6,6; 2 (8, 8) {a} 9,9 1-0", 1),
        ("7 {a} 7", 1),
        ("7 2. 7", 1),
        ("7,7; 8,8; 9", 3),
        ("8 8 1520 9 7 300 7 7 20", 5), // Not "off the board": `1520 9` was never a move.
        // A narrower gap beside a pair joins another.
        ("1 7,7 2 8,8", 1),
        ("1 7, 7 2 8, 8", 1),
        ("1 7;7 2 8;8", 1),
        ("1 7,7 3 8,8", 1),
        ("2 7,7 3 8,8", 1),
        ("3 7,7 4 8,8", 1),
        ("0 7,7 1 8,8", 1),
        ("1. 7,7 2 8,8 3 9,9", 2),
        ("7,7,8 6", 1),
        ("h8 1,2,3 4,5,6", 2),
        ("8,8,0 9,7,0", 1),
        ("8;8;0 9;7;0", 1),
        ("8, 8, 0 9, 7, 0", 1),
        ("8,8, 0 9,7, 0", 1),
        ("8,8,0, 9,7,0", 1),
        ("[Date \"?\"] 1. 8,8,0; 9,7,0 1-0", 1),
        ("8,8,1520\n9,7,300\npbrain-a.exe\n-1", 1),
        // So does a gap that is as wide, but has the other sign.
        ("7,7,1;7,8,2;8,8,1;", 1),
        ("8,8,0;9,7,0", 1),
        ("8;8;0,9;7;0", 1),
        ("8, 8, 0; 9, 7, 0", 1),
        ("1;7,7;2;8,8", 1),
        // Three to a line.
        ("1\t7\t7\r\n2\t8\t8\r\n", 1),
        ("1 7 7\r2 8 8", 1),
        ("1 7 7\u{2028}2 8 8", 1),
        ("[Round \"1\"]\n1, 7, 7,\n\n2, 8, 8, {3}\n1-0", 1),
        ("h8\n8 ,8 ,0\n9,7, 0 {a}", 2),
    ] {
        assert_has(&assert_doubtful(record), &format!("--moves: move {number}, "));
    }
}

#[test]
fn a_doubt_is_quoted_to_the_end_of_its_line() {
    assert_has(&assert_doubtful("1\t7\t7\r\n2\t8\t8"), "move 1, '1 7 7', ");
    assert_has(&assert_doubtful("h8 8,8,0 9,7,0\nj8"), "move 2, '8,8,0 9,7,0', ");
}

#[test]
fn what_is_no_number_is_not_blamed_on_the_pairing() {
    for record in ["1.0", "h8 é", "7,7 - 8,8 9,9", "Game 1 h8"] {
        let message = five_in_a_row(record).stderr;
        assert_has(&message, "is unreadable");
        assert_lacks(&message, "three numbers");
    }
}

#[test]
fn what_cannot_be_loaded_is_refused_with_its_move_and_its_cause() {
    for (record, number, cause) in [
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0", 1, "'piskvorky', is unreadable"),
        ("[Event \"a\" 1. h8 i9 [Site \"b\"] j10", 1, "tag"),
        ("[Event \"x] h8 i9 [Site \"y] j10", 1, "tag"),
        ("[Event \"x] h8 i9 [Black_Elo \"y] j10", 1, "tag"),
        ("[Event \"a\" h8 i9 [P1 \"b\"] j10", 1, "tag"),
        ("[Event \"x] h8 i9 [P1 \"y] j10", 1, "tag"),
        ("[W \"a\" h8 [B \"b\"] j10", 1, "tag"),
        ("h7 [Event a h8 [ Site b] j10", 2, "tag"),
        ("h8 {good i9", 2, "comment"),
        ("h8 {good i9 {bad} j10", 2, "comment"),
        ("1. h8 {good 2. i9, 3. {bad} j10", 2, "comment"),
        ("{7,7},{8,8}", 1, "'{7,7}', is a comment"),
        ("1. {7,7} {8,8}", 1, "'{7,7}', is a comment"),
        ("{a game} 1. {h8} white", 1, "'{h8}', is a comment"),
        ("｛７，７｝", 1, "comment"),
        ("h8 1-0 {good", 2, "comment"),
        ("h8 1-0 {good} $1", 2, "result"),
        ("h8 ? j8", 2, "'?', is unreadable"),
        ("1.? 2.h8", 1, "'?', is unreadable"),
        ("h8 $ j8", 2, "unreadable"),
        ("h8 \x1b[2J", 2, r"'\u{1b}', is unreadable"),
        (" (;GM[4];B[hh];W[ii])", 1, "SGF, which does not load: it must be a column and a row"),
        ("h8 i9 -- j8", 3, "pass"),
        ("h8 white -- -- j8", 2, "pass"),
        ("--", 1, "pass"),
        ("1. h8 i9 1-0 [Round \"2\"] 1. h7", 3, "result"),
        ("h8 0-1 i9", 2, "result"),
        ("a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8 o1", 12, "the end of the game: 5 or more in a row wins"),
        ("a8 a1 b8 a3 c8 a5 e8 c1 d8 o1", 10, "the end of the game\n"),
        ("h8 h8 -- j8", 2, "taken"),
        ("1.0", 1, "such as 0,1, or a letter and a number, such as h8"),
        ("1.7,7", 1, "unreadable"),
        ("h8 0-10", 2, "unreadable"),
        ("h8 [7, 7] [8, 6]", 2, "unreadable"),
        ("[h8 i9]", 1, "unreadable"),
        ("[P1 \"a\" h8] i9", 1, "unreadable"),
        ("[\"h8\"]", 1, "unreadable"),
        ("(7\n7 7)", 1, "'(7 7 7)', is unreadable"),
        ("[hh] [ii]", 1, "unreadable"),
        ("[Date \"2024 h8 i9", 1, "unreadable"),
    ] {
        assert_refused(record, number, cause);
    }
}

const SIGNS: [&str; 7] = [",", ";", ", ", " ,", " , ", "; ", ",\t"];
const BLANKS: [&str; 5] = [" ", "  ", "\t", "\n", "\r\n"];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn pairs_that_are_joined_alike_load_whatever_parts_them(seed: u64, most in 1..30_usize) {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(15, 5, most, &mut rng);
        let within = rng.choice([&SIGNS[..], &[" ", "\t"]].concat()).unwrap();
        let mut record = String::new();
        for Move { cell: Cell { row, column }, .. } in &game {
            let between = rng.choice([&SIGNS[..], &BLANKS].concat()).unwrap();
            record += &format!("{column}{within}{row}{between}");
        }
        assert_same_game(&record, &spell(&game));
    }

    #[test]
    fn a_numbered_list_or_a_list_of_triples_is_refused(seed: u64, most in 1..30_usize) {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(15, 5, most, &mut rng);
        let sign = rng.choice(SIGNS).unwrap();
        let mut numbered = String::new();
        let mut triples = String::new();
        for (number, Move { cell: Cell { row, column }, .. }) in (rng.usize(..9)..).zip(&game) {
            let blank = rng.choice(BLANKS).unwrap();
            numbered += &format!("{number} {column}{sign}{row}{blank}");
            triples += &format!("{column}{sign}{row}{sign}{}{blank}", rng.usize(..20));
        }
        assert_doubtful(&numbered);
        assert_doubtful(&triples);
    }

    #[test]
    fn triples_that_the_other_sign_parts_are_refused(seed: u64, most in 1..30_usize) {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(15, 5, most, &mut rng);
        let (within, between) = rng.choice([(",", ";"), (";", ",")]).unwrap();
        // What parts the triples is at least as wide as what joins their numbers.
        let (narrow, wide) = rng.choice([("", ""), ("", " "), (" ", " ")]).unwrap();
        let mut triples = String::new();
        for Move { cell: Cell { row, column }, .. } in game {
            let numbers = [column, row, rng.usize(..20)].iter().join(&format!("{within}{narrow}"));
            triples += &format!("{numbers}{between}{wide}");
        }
        assert_doubtful(&triples);
    }

    #[test]
    fn no_text_causes_a_panic(
        record in r#"([0-3]{1,2}|[a-dz(),; \n+*.…{}!?$:/½–"\[\]\\-]|[1-2],[1-2] |\[ab "|[0-3]\.{1,3} |white|--|1-0|９|é|\x1b|9{25}|\PC){0,14}"#,
        flags in proptest::sample::select(&["--classic", "--size 3", "--size 30"]),
    ) {
        let run = load(flags, &record, "x");
        let is_refused = run.code == Some(2) && run.stdout.is_empty() && run.stderr.contains(": move ");
        prop_assert!(is_refused || run.code == Some(0), "{}", run.stderr);
        prop_assert!(run.stderr.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
