//! `--moves`, given a record whose move numbers and tags show whether it is one whole game.

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;
use tictactoe::{Cell, Move};

use crate::maps::{drawn_game, random_game, seeded, spell};
use crate::pasting::{assert_refused, assert_same_game, load};
use crate::piped::assert_has;

#[test]
fn each_way_of_counting_loads() {
    for record in [
        "1. h8 2. i9 3. j8 4. g7",
        "0. h8 1. i9 2. j8 3. g7",
        "0. h8 i9 1. j8 g7",
        "01. h8 i9 002. j8 g7",
        "1. h8 1. i9 2) j8 2) g7",
        "1. h8 2... i9 3. j8 4… g7",
        "h8 i9 2. j8 g7",
        "1. h8 i9 j8 2... g7",
        "1. h8 2. i9 3. j8 white 4. g7",
        "1. h8 2. i9 3. j8 4. white 5. -- 6. g7",
        "1. h8 i9 2. j8 black 3. g7",
        "1. h8 i9 2. j8 white -- 2... g7",
    ] {
        assert_same_game(record, "h8 i9 j8 g7");
    }
}

#[test]
fn numbers_and_tags_after_the_last_move_are_not_checked() {
    for end in ["9.", "1... white 1. 1-0", "[Round \"2\"] 1.", &format!("{}.", "9".repeat(40))] {
        assert_same_game(&format!("1. h8 i9 {end}"), "h8 i9");
    }
}

#[test]
fn the_first_number_that_does_not_fit_is_quoted() {
    for (record, number, quote) in [
        ("1. h8 i9 2. g7 3. f6 j10 4. a1", 4, "3."),
        ("1. h8 i9 2. j8 g7 a1 3. f6 k7", 6, "3."),
        ("1. 7,7 8,6 2) 6,8 3) 5,9", 4, "3)"),
        // The start is cut off.
        ("2... i9 3. h8 j10", 1, "2..."),
        ("1... i9 2. h8 j10", 1, "1..."),
        ("1… i9", 1, "1…"),
        ("2. j8 g7", 1, "2."),
        // A second game follows, even a finished one.
        ("1. h8 a1 2. i8 a3 3. j8 a5 1. k8 c1 2. l8", 7, "1."),
        ("1. h8 a1 2. i8 a3 3. j8 a5 4. k8 c1 5. l8 1. h8", 10, "1."),
        // Each number fits some way of counting, but no way fits them all.
        ("1. h8 2. i9 j8 g7 3. f6", 5, "3."),
        ("1. h8 i9 1. a1", 3, "1."),
        ("1. h8 white 2. i9 j8 3. g7 black 3... f6", 5, "3..."),
        // The number is right, but its dots are not.
        ("1. h8 2. i9 3... j8", 3, "3..."),
        ("1. h8 i9 j8 2. g7", 4, "2."),
        // These would be 1 if they wrapped round.
        ("18446744073709551617. h8", 1, "18446744073709551617."),
        ("340282366920938463463374607431768211457. h8", 1, "340282366920938463463374..."),
    ] {
        assert_refused(record, number, &format!("'{quote}', is a move number"));
    }
}

#[test]
fn a_tag_between_two_moves_is_refused() {
    for record in [
        "[Round \"1\"] h8 i9 [Round \"2\"] a1",
        "1. h8 i9 [Round \"2\"] [Site \"b\"] 1. a1",
        "7,7 8,6 {a} [Round \"2\"] white 0,0",
        "h8 i9 -- [Round \"2\"] white a1",
    ] {
        assert_refused(record, 3, "'[round \"2\"]', is a tag between two moves: give one game");
    }
}

#[test]
fn the_earlier_of_two_faults_is_named() {
    for (record, number, cause) in [
        ("1. h8 h8 5. j8", 2, "taken"),
        ("1. h8 z9 [Round \"2\"] j8", 2, "off the board"),
        ("1. h8 oops 5. j8", 2, "unreadable"),
        ("1. h8 -- 5. j8", 2, "pass"),
        ("1. 8,8,0 2. 9,7,0", 1, "three numbers"),
        ("1. h8 i9 1-0 1. a1", 3, "result"),
        ("1. h8 5. h8", 2, "move number"),
        ("1. h8 5. i9 [Round \"2\"] oops j8", 2, "move number"),
        ("1. h8 [Round \"2\"] h8 5. j8", 2, "between two moves"),
    ] {
        assert_refused(record, number, cause);
    }
}

#[test]
fn a_full_board_of_the_biggest_size_loads_with_its_numbers() {
    let game = drawn_game(99);
    let mut pairs =
        (1..).zip(game.chunks(2)).map(|(number, pair)| format!("{number}. {}", spell(pair)));
    assert_has(&load("--size 99", &pairs.join(" "), "").stdout, "Draws : 1");
}

/// What may stand before each move in turn, in one way of counting. Some numbers are left out.
fn numbers(first: usize, by_pairs: bool, rng: &mut Rng) -> impl Iterator<Item = String> {
    (0..).flat_map(move |pair| {
        let one = first + if by_pairs { pair } else { 2 * pair };
        let two = if by_pairs { one } else { one + 1 };
        match rng.u8(..7) {
            0 => [format!("{one}. "), format!("{two}. ")],
            1 => [format!("{one})"), format!("{two}) ")],
            2 => [format!("{one}."), format!("{two}... ")],
            3 => [String::new(), format!("{two}…")],
            4 => [format!("{one}. "), String::new()],
            5 => [format!("{one}) "), String::new()],
            _ => [String::new(), String::new()],
        }
    })
}

/// A move on 15×15 in any form, after its `number`.
fn written(number: &str, Cell { row, column }: Cell, rng: &mut Rng) -> String {
    let letters = format!("{}{}", char::from(b'a' + column as u8), 15 - row);
    let may_start_with_a_digit = !number.ends_with(['.', '…']);
    match rng.u8(..5) {
        0 if may_start_with_a_digit => format!("{number}{column},{row}"),
        1 if may_start_with_a_digit => format!("{number}{column} {row}"),
        2 => format!("{number}({column}, {row})"),
        3 => format!("{number}{}", letters.to_uppercase()),
        _ => format!("{number}{letters}"),
    }
}

/// A game in any one way of counting, with any mix of forms, tags, remarks, sides and a result.
fn dressed(game: &[Move], rng: &mut Rng) -> String {
    let tags = ["[Date \"2024.01.31\"]", "[Result \"0-1\"]", "[White \"h8 -- 1,2,3\"]", ""];
    let sides = ["white", "BLACK", "-- black", "white --"];
    let comments = ["{}", "{a1 was better}", "{1-0 [Site \"x\n-- 1,2,3}", "{½ :-{ \u{200b}}"];
    let remarks = ["!", "?", "?!", "!!", " !?", " $1", "$14", "{a}"];
    let results = ["1-0", "0-1", "1/2-1/2", "½-½", "1/2", "½", "*", ""];
    let counts_sides = rng.bool();
    let mut fork = rng.fork();
    let mut numbers = numbers(rng.usize(0..=1), rng.bool(), &mut fork);
    let mut parts = vec![rng.choice(tags).unwrap().to_owned()];
    for play in game {
        let side = rng.choice(sides).filter(|_| rng.u8(..5) == 0).unwrap_or("");
        for word in side.split_whitespace() {
            let number = if counts_sides { numbers.next().unwrap() } else { String::new() };
            parts.push(number + word);
        }
        let written = written(&numbers.next().unwrap(), play.cell, rng);
        parts.push(written + rng.choice(remarks).filter(|_| rng.bool()).unwrap_or(""));
        parts.extend(rng.choice(comments).filter(|_| rng.u8(..5) == 0).map(String::from));
    }
    parts.push(rng.choice(tags).unwrap().to_owned());
    parts.push(rng.choice(results).unwrap().replace('-', rng.choice(["-", ":", "–"]).unwrap()));
    parts.extend(rng.choice(comments).filter(|_| rng.bool()).map(String::from));
    parts.into_iter().map(|part| part + rng.choice([" ", "\n", "\r\n\r\n", ", "]).unwrap()).join("")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_is_the_same_however_it_is_dressed(seed: u64, most in 1..60_usize) {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(15, 5, most, &mut rng);
        assert_same_game(&dressed(&game, &mut rng), &spell(&game));
    }

    #[test]
    fn a_move_taken_from_the_middle_or_added_there_is_refused(
        seed: u64,
        most in 8..60_usize,
        first in 0..=1_usize,
        moves_to_a_number in 1..=2_usize,
        is_added: bool,
    ) {
        let mut rng = Rng::with_seed(seed);
        let mut game = random_game(15, 5, most, &mut rng);
        let extra = game.pop().unwrap();
        let mut groups = game.chunks(moves_to_a_number).map(Vec::from).collect_vec();
        let record = |groups: &[Vec<Move>]| {
            (first..).zip(groups).map(|(number, moves)| format!("{number}. {}", spell(moves))).join(" ")
        };
        // Only a whole line wins here, so the fault does not end the game before its next number.
        prop_assert_eq!(load("--size 15", &record(&groups), "").code, Some(0));

        // Two numbers follow the fault: with only one, `1. h8 a1 2. i9` is a game counted by pairs.
        let fault = rng.usize(..groups.len() - 2);
        if is_added {
            groups[fault].insert(rng.usize(..=moves_to_a_number), extra);
        } else {
            groups[fault].remove(rng.usize(..moves_to_a_number));
        }
        let run = load("--size 15", &record(&groups), "");
        prop_assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert_has(&run.stderr, "is a move number");
    }
}
