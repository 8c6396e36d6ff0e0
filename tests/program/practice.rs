//! What a practice game remembers: the moves that are proved to lose, and the game that was played.

use itertools::Itertools;

use crate::maps::REFUTED_GUESS;
use crate::piped::{assert_has, assert_lacks, play, replies};

/// The review of [`REFUTED_GUESS`] proves that move 8 loses. A hint by itself advises that move.
const LOSER: (usize, usize) = (8, 8);
/// The review's `Try instead`, which loses too.
const GUESS: (usize, usize) = (5, 3);

fn practise(flags: &str, answers: &str) -> String {
    play(&format!("--size 15 --win-length 5 --seed 1 --moves \"{REFUTED_GUESS}\" {flags}"), answers)
}

/// What a drawn `hint` on 15×15 shows on a cell, and whether it advises that cell.
fn verdict(hint: &[&str], (column, row): (usize, usize)) -> (char, bool) {
    let sign = hint[1 + row].chars().nth(4 + 3 * column).unwrap();
    let advice = format!("Hint: column {column}, row {row} ");
    (sign, hint.iter().any(|line| line.starts_with(&advice)))
}

#[test]
fn a_proved_loser_is_marked_however_practice_comes_back_to_its_position() {
    let ways = [
        "review|retry 8",
        "0 0|undo",
        "0 0|1 1|retry 8",
        "0 0|draw|retry 8",
        "retry 5|7 6|9 7|8 7", // The same marks in another order.
    ];
    let output = practise("", &ways.map(|way| format!("{way}|hint")).join("|"));
    for (way, hint) in ways.into_iter().zip_eq(replies(&output, "hint")) {
        assert_eq!(verdict(&hint, LOSER), ('-', false), "{way}");
        assert_eq!(verdict(&hint, GUESS), ('.', true), "{way}");
    }
}

#[test]
fn a_spoken_hint_counts_the_loser_and_advises_another_move() {
    let [before, after] = ["retry 8|hint", "review|retry 8|hint"].map(|answers| {
        let output = practise("--screen-reader", answers);
        let hint = &replies(&output, "hint")[0];
        let losing: usize = hint[0].split(' ').nth(1).unwrap().parse().unwrap();
        (losing, hint[1].to_owned())
    });
    assert!(after.0 > before.0, "{before:?} {after:?}");
    assert_eq!(after.1, "Hint: column 5, row 3 (best guess)");
}

#[test]
fn there_is_no_proof_without_advice_or_in_another_position_or_in_the_next_game() {
    let first_seven = REFUTED_GUESS.split(' ').take(7).join("|");
    let next_game = format!("review|retry 8|draw|y|{first_seven}");
    for answers in ["retry 8", &next_game] {
        let output = practise("", &format!("{answers}|hint"));
        assert_eq!(verdict(&replies(&output, "hint")[0], LOSER), ('.', true), "{answers}");
    }
    let output = practise("", "review|retry 7|0 0|hint");
    assert_eq!(verdict(&replies(&output, "hint")[0], LOSER).0, '.');
}

#[test]
fn a_loser_is_still_advised_if_every_move_loses() {
    let moves = "7,7 3,11 8,2 5,9 6,6 5,5 5,6 4,6 6,4 4,7 6,5 6,3 \
                 9,7 6,8 8,6 7,5 8,7 4,10 2,12 6,7 7,6 4,9 9,6";
    let flags = format!("--size 15 --win-length 5 --moves \"{moves}\"");
    assert_has(&play(&flags, "retry 12|hint"), "\nHint: column 6, row 3 (best guess)\n");
    let output = play(&flags, "review|retry 12|hint");
    assert_has(&output, "\nHint: column 6, row 3 (loses)\nEvery move loses against best play.\n");
    assert_lacks(&output, ". is not solved");
}

#[test]
fn retry_repeats_the_two_moves_of_the_last_lesson_if_it_goes_back_to_that_move() {
    // Moves 2 and 3 are mistakes, and so is move 4, which a bare review shows.
    let reminders = |answers: &str| {
        let output = play("--size 3 --moves \"0,0 1,0 2,1 2,0\"", &format!("draw|{answers}"));
        output.lines().filter(|line| line.starts_with("You played")).join("\n")
    };
    let move_2 = "You played column 1, row 0. The review's move: column 1, row 1.";
    for answers in [
        "review 2|retry 2",
        "review|review 2|review 1|retry 9|retry 2",
        "review 2|retry 3|retry 2",
        "review 2|retry 2|2 2|retry 2", // The second retry is of another move.
        "review 2|retry 2|1 0|draw|retry 2", // And here, of another game.
    ] {
        assert_eq!(reminders(answers), move_2, "{answers}");
    }
    for answers in [
        "retry 2",
        "retry",
        "review 2|retry 1",
        "review 2|review|retry 2",
        "review 2|retry 3|undo|2 2|retry 2",
        "review 2|y|0 0|1 0|draw|retry 2",
    ] {
        assert_eq!(reminders(answers), "", "{answers}");
    }
}

#[test]
fn only_a_persons_move_is_repeated_and_in_the_games_own_notation() {
    let output = play("--size 3 --computer --moves \"0,0 1,0\"", "draw|review|retry 2");
    assert_has(&output, "\nMove 2 is in ( )");
    assert_lacks(&output, "You played");
    let output = play("--classic --moves \"1,1 1,2\"", "x|draw|review|retry");
    assert_has(&output, "\nYou played row 1, column 2. The review's move: row 2, column 2.\n");
}

#[test]
fn moves_gives_the_game_before_the_first_retry_until_the_next_game() {
    let game = "0,0 1,0 0,1 2,2 0,2";
    let answers = "moves|retry 9|moves|retry 2|moves|1 1|draw|moves|retry 1|moves|draw|y|moves";
    let output = play(&format!("--size 3 --moves \"{game}\""), answers);
    let whole = format!("tictactoe --size 3 --moves \"{game}\"");
    let kept = format!("To restore the game as it was before practice, use --moves \"{game}\"");
    let expected: [&[&str]; 6] = [
        &[&whole],
        &[&whole],
        &["tictactoe --size 3 --moves \"0,0\"", &kept],
        &["tictactoe --size 3 --moves \"0,0 1,1\"", &kept],
        &["tictactoe --size 3", &kept],
        &["tictactoe --size 3"],
    ];
    assert_eq!(replies(&output, "moves"), expected);
}

#[test]
fn the_classic_game_before_practice_is_written_in_its_own_notation() {
    let output = play("--classic", "o|1,3|3,2|resign|retry 1|moves");
    assert_has(&output, "before practice, use --moves \"1,3 3,2\"\n");
}
