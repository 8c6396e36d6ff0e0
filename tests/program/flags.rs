//! The flags, and the environment's say on colour.

use itertools::Itertools;

use crate::piped::{assert_has, assert_lacks, assert_transcript, command, play, run};

#[test]
fn three_in_a_row_on_4x4() {
    let flags = "--size 4 --win-length 3 --first 2";
    assert_transcript("win_length", flags, "1 0|0 0|2 1|0 1|3 2|n");
}

#[test]
fn a_win_length_raises_the_smallest_size_and_is_announced_in_every_game() {
    let output = play("--win-length 4", "3|4|draw|y|5");
    let error = "Error: Make sure you input a size between 4 and 99";
    assert_has(&output, &format!("game of Tic Tac Toe ? 3\n{error}\n"));
    assert_has(&output, "? 4\n4 in a row wins\n   0  1  2  3\n");
    assert_has(&output, "? 5\n4 in a row wins\n   0  1  2  3  4\n");
}

#[test]
fn first_says_who_starts_each_game() {
    for (first, expected) in [("1", "111"), ("2", "222"), ("alternate", "121")] {
        let output = play(&format!("--size 3 --first {first}"), "draw|y|draw|y");
        let turns = output.lines();
        let mut starters = turns.filter_map(|line| line.strip_prefix("Current Player: "));
        assert_eq!(starters.join(""), expected);
    }
}

#[test]
fn a_bad_flag_is_named_with_what_is_allowed() {
    for (flags, parts) in [
        ("--size 1", ["--size", "2 and 99"]),
        ("--size -3", ["--size", "2 and 99"]),
        ("--size big", ["--size", "2 and 99"]),
        ("--size", ["--size", "2-99"]),
        ("--win-length 100", ["--win-length", "2 and 99"]),
        ("--size 4 --win-length 5", ["--win-length", "2 and 4"]),
        ("--classic --size 3", ["--size", "--classic"]),
        ("--classic --win-length 3", ["--win-length", "--classic"]),
        ("--first 3", ["--first", "1, 2, alternate"]),
        ("--computer expert", ["--computer", "easy, medium, hard"]),
        ("--seed -1", ["--seed", "0 and 18446744073709551615"]),
        ("--color red", ["--color", "auto, always, never"]),
        ("--screen-reader --color always", ["--screen-reader", "--color always"]),
        ("--sise 3", ["--sise", "--size"]),
        ("--size \x1b[2J", ["--size", r"\u{1b}[2J"]),
    ] {
        let run = run(command(flags), "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{flags}");
        for part in parts {
            assert_has(&run.stderr, part);
        }
    }
}

#[test]
fn each_help_shows_everything_on_one_screen() {
    let typed = |flags| {
        let output = play(flags, "help");
        let screen = output.split_once(" help\n").unwrap().1.lines();
        screen.take_while(|line| !line.is_empty()).join("\n")
    };
    for screen in [play("--help", ""), typed(""), typed("--classic")] {
        assert!(screen.lines().count() < 24, "{screen}");
        assert!(screen.lines().all(|line| line.len() < 80), "{screen}");
        let flags =
            ["--size", "--win-length", "--first", "--classic", "--computer", "--screen-reader"];
        let words = "undo draw hint review quit retry real resign board moves";
        for topic in flags.into_iter().chain(words.split(' ')) {
            assert_has(&screen, topic);
        }
    }
    assert_has(&typed(""), " retry works at a move prompt of a practice game too\n");
    for rarer_flag in ["--seed", "--moves", "--color"] {
        assert_has(&play("--help", ""), rarer_flag);
    }
}

#[test]
fn version() {
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(play("--version", ""), format!("tictactoe {version}\n"));
}

#[test]
fn the_flag_outranks_no_color_which_outranks_clicolor_force() {
    for (flags, no_color, force, painted) in [
        ("", "", "", false),
        ("", "", "0", false),
        ("", "", "1", true),
        ("", "1", "1", false),
        ("--color always", "1", "", true),
        ("--color never", "", "1", false),
    ] {
        let mut command = command(flags);
        command.envs([("NO_COLOR", no_color), ("CLICOLOR_FORCE", force)]);
        let output = run(command, "2\n1 0\n0 0\n0 1\n").stdout;
        let (shown, hidden) = match painted {
            true => ("\x1b[1;48;5;127;38;5;51m X ", "[X]"),
            false => ("[X]", "\x1b"),
        };
        assert_has(&output, shown);
        assert_lacks(&output, hidden);
    }
}
