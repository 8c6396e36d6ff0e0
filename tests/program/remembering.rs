//! Hints and reviews that build on earlier proofs, which are too deep to find again.

use itertools::Itertools;

use crate::maps::{MISSED_DEEP_WIN, REFUTED_GUESS, at, lost_long_ago};
use crate::piped::{ABOUT_PRACTICE, assert_ends, assert_has, assert_lacks, play, replies, tile};

fn five_in_a_row(flags: &str, moves: &str, answers: &str) -> String {
    play(&format!("--size 15 --win-length 5 {flags} --moves \"{moves}\""), answers)
}

/// Each reply to `review`, as one text.
fn reviews(output: &str) -> Vec<String> {
    replies(output, "review").iter().map(|lines| lines.join("\n")).collect()
}

fn lost(number: usize, instead: &str) -> String {
    format!("After move {number}, Player 1 was lost against best play.\nTry instead: {instead} ")
}

/// The advice of each hint.
fn advice(output: &str) -> Vec<&str> {
    output.lines().filter(|line| line.starts_with("Hint: ")).collect()
}

/// A hint advises 4,8 here. After that move and the computer's reply, every move loses.
fn after_a_bad_guess(answers: &str) -> String {
    let moves = "7,7 6,7 5,6 6,6 6,8 8,6 5,8";
    five_in_a_row("--computer hard --first 2 --seed 1 --screen-reader", moves, answers)
}

#[test]
fn a_hint_does_not_advise_again_what_the_next_one_refuted() {
    let output = after_a_bad_guess("hint|4 8|hint|undo|hint");
    let [first, lost, second] = advice(&output)[..] else { panic!("{output}") };
    assert_eq!(first, "Hint: column 4, row 8 (best guess)");
    assert_has(lost, "(loses");
    assert_lacks(second, "column 4, row 8");
}

#[test]
fn the_losers_that_a_second_choice_finds_are_shown_again() {
    // The middle hints prove, step by step back, that move 8 loses.
    let answers = "retry 8|hint|8 8|5 6|8 6|hint|undo|hint|undo|undo|hint|hint";
    let output = five_in_a_row("--screen-reader", REFUTED_GUESS, answers);
    let losers = |hint: &[&str]| hint[0].split(' ').nth(1).unwrap().parse::<usize>().unwrap();
    let [first, .., second, again] = &replies(&output, "hint")[..] else { panic!("{output}") };
    assert!(losers(second) > losers(first) + 1, "{output}");
    assert_eq!(second, again);
}

#[test]
fn a_review_builds_on_a_hint_about_moves_that_were_undone() {
    let output = after_a_bad_guess("4 8|hint|undo|0 0|resign|review");
    let review = &reviews(&output)[0];
    assert_has(review, "After move 8, Player 1 was lost against best play.\nTry instead: ");
    assert_lacks(review, "Try instead: column 4, row 8");
}

#[test]
fn a_hint_advises_the_win_that_a_review_found_though_nobody_played_it() {
    let flags = "--size 6 --win-length 4 --moves \"4,0 3,3 3,5 1,1\"";
    let output = play(flags, "draw|review|retry 2|hint");
    assert_has(&output, "At move 2, Player 2 had a forced win with column 2, row 3.\n");
    assert_eq!(advice(&output), ["Hint: column 2, row 3 (wins)"]);
}

#[test]
fn a_win_that_a_hint_advised_is_known_when_it_is_reached_in_another_order() {
    let flags = "--size 6 --win-length 4 --seed 1 --moves \"0,2 5,1 0,0\"";
    let output = play(flags, "hint|undo|undo|3 3|0 0|5 1|hint");
    assert_eq!(advice(&output)[0], "Hint: column 3, row 3 (wins)");
    assert_has(&output, "(loses)\nEvery move loses against best play.\n");
}

#[test]
fn the_reviews_move_is_not_repeated_once_a_hint_has_refuted_it() {
    let answers = "review|retry 8|8 8|retry 8|5 3|hint|undo|8 8|retry 8";
    let output = five_in_a_row("", REFUTED_GUESS, answers);
    let repeats = |retry: &Vec<&str>| retry[1].ends_with("The review's move: column 5, row 3.");
    assert_eq!(replies(&output, "retry").iter().map(repeats).collect_vec(), [true, true, false]);
}

#[test]
fn a_review_offers_no_move_that_an_earlier_one_refuted() {
    let moves = "7,7 6,8 7,8 7,6 6,7 8,7 8,9 9,10 9,8 7,10 8,10 8,11 10,9 9,9 5,6 4,5 4,7 5,7 6,5 \
        3,8 9,12 6,11 4,9 4,8";
    // The first review offers 5,8, and the second refutes it. The third is of the first game again.
    let answers = ["0,0", "5,8", "0,0"].map(|cell| format!("{cell}|resign|review|retry 25"));
    let output = five_in_a_row("--computer hard --seed 1", moves, &answers.join("|"));
    let reviews = reviews(&output);
    assert_has(&reviews[0], &lost(25, "column 5, row 8"));
    assert_has(&reviews[2], &lost(25, "column 8, row 3"));
    assert_has(&output, "You played column 5, row 8. The review's move: column 8, row 3.");
}

#[test]
fn when_the_last_move_that_might_hold_is_refuted_the_review_goes_further_back() {
    let moves =
        "7,7 6,6 6,7 8,7 7,6 7,8 5,8 4,9 8,5 9,4 9,6 7,4 8,4 5,10 6,9 4,7 8,3 8,2 6,11 4,6 4,8 3,8";
    let answers = "6,10|6,12|resign|review|retry 25|6,13|resign|review|retry 25|hint|resign|review";
    let output = five_in_a_row("--computer hard --seed 5", moves, answers);
    let reviews = reviews(&output);
    assert_eq!(reviews.len(), 3);
    assert_has(&reviews[0], &lost(25, "column 6, row 13"));
    assert_has(&output, "\nEvery move loses against best play.\n");
    for review in &reviews[1..] {
        assert_has(review, &lost(23, "column 6, row 8"));
        assert_has(review, "\nWhy: number 15 gives O two threats");
        assert_lacks(review, "stops early");
    }
}

/// The win after move 8 is too deep to find without the moves that followed it.
#[test]
fn a_remembered_loser_is_named_with_its_forced_win_wherever_the_game_stops() {
    let first_8 = REFUTED_GUESS.split(' ').take(8).join(" ");
    assert_lacks(&five_in_a_row("", &first_8, "draw|review"), "After move 8");

    let answers = "review|retry 5|7 6|9 7|8 7|8 8|draw|review|review 8"; // In another order.
    let reviews = reviews(&five_in_a_row("--screen-reader", REFUTED_GUESS, answers));
    assert_has(&reviews[1], "After move 8, Player 2 was lost against best play.\n");
    for review in &reviews[1..] {
        assert_has(review, "Move 8 was column 8, row 8. Try column 5, row 3.\n");
        assert_has(review, "\nWhy: ");
        assert_lacks(review, "stops early");
    }
}

#[test]
fn a_second_review_of_the_same_moves_still_names_a_deep_win() {
    let output = five_in_a_row("", MISSED_DEEP_WIN, "draw|review|retry 30|7 4|draw|review");
    assert_eq!(output.matches("\nAt move 27, Player 1 had a forced win").count(), 2, "{output}");
}

#[test]
fn a_quick_win_is_offered_before_a_remembered_slow_one() {
    // X has an open three, but first makes a four on the edge.
    let moves = "7,7 14,0 8,7 14,3 9,7 14,6 0,0 14,9 1,0 14,12 2,0 11,14 3,0 4,0 10,7 6,7 11,7";
    let answers = "review|retry 13|0 14|draw|review 13|retry 13|hint";
    let output = five_in_a_row("--screen-reader", moves, answers);
    assert_has(&output, ", row 7 (wins: makes two threats)\n");
    assert_has(&reviews(&output)[1], "\nWhy: number 1 gives X two threats");
}

#[test]
fn a_review_that_stops_short_says_so_and_goes_on_when_it_is_asked_again() {
    let flags = format!("--size 99 --win-length 5 --screen-reader --moves \"{}\"", lost_long_ago());
    let each_request = "review|review 6000|retry|50 50|draw|";
    let output = play(&flags, &format!("draw|{each_request}{}{each_request}", "review|".repeat(6)));
    let [first, numbered, .., last, numbered_again] = &reviews(&output)[..] else { panic!() };
    let [retry, retry_again] = &replies(&output, "retry")[..] else { panic!() };
    assert_ends(first, "\nType review again to look further back.");
    assert_has(numbered, "the game was already lost.\nType review ");
    assert_ends(numbered, " to look further back.");
    assert_has(retry[1], "This position is already lost. Type retry ");
    assert_ends(retry[1], " to go further back.");

    assert_has(last, "\nType retry 6 to play on from before that move.");
    assert_ends(
        numbered_again,
        &format!("\nType review 6 to see where it turned.\n{ABOUT_PRACTICE}"),
    );
    assert_ends(retry_again[1], " Type retry 6 to go back to where it turned.");
}

/// With keys that are not independent, these two positions can have the same hash.
#[test]
fn a_hint_gives_no_verdict_of_another_position() {
    let flags = "--size 99 --win-length 5 --moves \"34,35 91,37 35,35 92,37 0,0 93,37\"";
    let output = play(flags, "36 35|94 37|hint|undo|undo|20 41|78 43|hint");
    let [lost, open] = advice(&output)[..] else { panic!("{output}") };
    assert_has(lost, "(loses");
    assert_has(open, "(best guess)");
}

#[test]
fn the_computer_makes_the_same_move_though_it_is_proved_to_lose() {
    let [fresh, reviewed] = ["retry 8", "review|retry 8"].map(|answers| {
        let output = five_in_a_row("--computer hard --seed 1", REFUTED_GUESS, answers);
        output.contains("\nComputer plays column 8, row 8\n")
    });
    assert!(fresh && reviewed);
}

/// The review of [`REFUTED_GUESS`] proves that move 8 loses. A hint by itself advises that move.
const LOSER: (usize, usize) = (8, 8);
/// The review's `Try instead`, which loses too.
const GUESS: (usize, usize) = (5, 3);

fn practise(flags: &str, answers: &str) -> String {
    five_in_a_row(&format!("--seed 1 {flags}"), REFUTED_GUESS, answers)
}

/// What a drawn `hint` on 15×15 shows on a cell, and whether it advises that cell.
fn verdict(hint: &[&str], (column, row): (usize, usize)) -> (char, bool) {
    let sign = tile(hint, at(column, row)).chars().nth(1).unwrap();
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
