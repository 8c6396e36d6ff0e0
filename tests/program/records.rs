//! Keeping a game: `moves` and `--moves`.

use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;

use crate::maps::{drawn_game, random_game, seeded, spell};
use crate::piped::{assert_has, assert_lacks, assert_transcript, command, play, run};

/// The flags of the last command that `moves` printed.
fn kept_flags(output: &str) -> &str {
    output.lines().filter_map(|line| line.strip_prefix("tictactoe ")).next_back().unwrap()
}

/// All that follows the first prompt to get `board`, which shows whose turn it is, or the result.
fn state(output: &str) -> String {
    let (before, after) = output.split_once(" board\n").unwrap();
    let is_news = |line: &&str| {
        ["Current", "Winner", "won the", "Draw", "No winner"].iter().any(|part| line.contains(part))
    };
    format!("{:?}\n{after}", before.lines().rfind(is_news))
}

/// These lines were printed by a release. They are never regenerated, and must always load.
#[test]
fn every_stored_line_of_version_1_still_loads() {
    let stored = include_str!("records/version_1.txt").split("\n\n").collect_vec();
    assert_eq!(stored.len(), 6);
    for record in stored {
        let (line, board) = record.split_once('\n').unwrap();
        let flags = line.strip_prefix("tictactoe ").unwrap();
        let output =
            play(flags, if flags.contains("--classic") { "x|board|moves" } else { "board|moves" });
        assert_has(&output, &format!("\n{}\n", board.trim_end()));
        assert_eq!(kept_flags(&output), flags);
    }
}

#[test]
fn a_loaded_game_goes_on_and_can_be_undone() {
    let flags = "--size 3 --first 2 --moves \"0,0 1,1 2,0\"";
    assert_transcript("loaded", flags, "undo|moves|draw|y|moves");
}

#[test]
fn the_command_keeps_the_screen_reader() {
    let flags = "--size 3 --first 2 --computer easy --screen-reader --moves \"1,1\"";
    assert_eq!(kept_flags(&play(flags, "moves")), flags);
}

#[test]
fn a_loaded_game_that_nobody_can_win_says_so_once() {
    let dead = "1,0 0,3 1,2 3,4 2,0 1,3 0,0 2,2 2,3 3,0 4,0 3,1 2,1 4,1 2,4 3,3 3,2 0,2";
    let notice = "No line can be completed any more. Type draw to end the game.\n";
    let output = play(&format!("--size 5 --moves \"{dead}\""), "0,1|undo|board");
    assert_has(&output, &format!("4  .  .  X  O  .\n{notice}\nCurrent"));
    assert_eq!(output.matches(notice).count(), 1);
    assert_lacks(&play("--size 5 --moves \"1,0 0,3\"", ""), notice);
}

#[test]
fn a_loaded_result_is_scored() {
    assert_transcript("classic_loaded", "--classic --moves \"1,3 3,2 2,2 3,3 3,1\"", "o|no");
}

#[test]
fn every_spelling_of_a_game_is_the_same_game() {
    for text in [
        "7,7 8,6",
        "(7, 7); (8, 6)",
        "(7,7)(8,6)",
        "7 7 8 6",
        "7,7,8,6,",
        "\u{feff}7\t7\r\n8\n6\n",
        "（７、７）　+8；06",
        "h8i9",
        "H8, I9",
        "h8 8,6",
    ] {
        let output = play(&format!("--size 15 --moves \"{text}\""), "moves");
        assert_eq!(kept_flags(&output), "--size 15 --moves \"7,7 8,6\"", "{text:?}");
    }
    for nothing in ["", " "] {
        let flags = format!("--size 3 --moves \"{nothing}\"");
        assert_eq!(play(&flags, "1 1"), play("--size 3", "1 1"));
    }
}

#[test]
fn letters_reach_every_corner_of_26x26() {
    let output = play("--size 26 --moves \"a1 z1 a26 z26\"", "moves");
    assert_eq!(kept_flags(&output), "--size 26 --moves \"0,25 25,25 0,0 25,0\"");
}

#[test]
fn each_way_for_the_moves_to_be_wrong() {
    let transcript = include_str!("transcripts/bad_moves.txt").lines().collect_vec();
    assert!(transcript.len() > 20);
    for (line, message) in transcript.into_iter().tuples() {
        let run = run(command(line.strip_prefix("$ tictactoe ").unwrap()), "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{line}");
        assert_eq!(run.stderr.lines().next(), Some(message));
    }
}

#[test]
fn a_full_board_of_the_biggest_size_loads() {
    let flags = format!("--size 99 --win-length 5 --moves \"{}\"", spell(&drawn_game(99)));
    let output = play(&flags, "moves");
    assert_has(&output, "Draws : 1");
    assert_eq!(kept_flags(&output), flags);
}

#[cfg(unix)]
#[test]
fn the_command_works_when_pasted_into_sh() {
    let first = play("--size 4 --win-length 3 --first alternate", "draw|y|1 2|3 0|board|moves");
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        &format!("\"$0\" {} --color never", kept_flags(&first)),
        crate::piped::PROGRAM,
    ]);
    assert_has(&run(shell, "board").stdout, "0          (X)\n1\n2     O\n");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_game_cut_at_any_move_comes_back(
        seed: u64,
        classic: bool,
        first in 1..=2,
        size in 2..=7_usize,
        most in 0..30_usize,
    ) {
        let mut rng = Rng::with_seed(seed);
        let (size, length) = if classic { (3, 3) } else { (size, rng.usize(2..=size)) };
        let game = random_game(size, length, most, &mut rng);
        let (flags, start) = match classic {
            true => (format!("--classic --first {first}"), ["x|", "o|"][rng.usize(..2)]),
            false => (format!("--size {size} --win-length {length} --first {first}"), ""),
        };
        let typed = game.iter().map(|play| match classic {
            true => format!("{},{}|", play.cell.row + 1, play.cell.column + 1),
            false => format!("{} {}|", play.cell.column, play.cell.row),
        }).join("");
        let original = play(&flags, &format!("{start}{typed}board|moves"));
        let restored = play(kept_flags(&original), &format!("{start}board|moves"));
        prop_assert_eq!(state(&restored), state(&original));
    }
}
