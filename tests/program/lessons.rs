//! A review's lesson: the move that it is on, its two boards, and what it calls a guess.

use itertools::Itertools;

use crate::maps::{MISSED_OPEN_FOUR, MISSED_SAFE_BLOCK, REFUTED_GUESS, SLOW_WIN};
use crate::piped::{assert_has, assert_lacks, many_mistakes, play, replies};

#[test]
fn review_with_a_number_shows_only_that_move() {
    let output = play("--size 3", "0 0|1 0|2 2|1 1|draw|review 3|review 1|review 5|review x");
    let missed_win = "\
Move 3 is in ( ), and * was better.
   0  1  2
0  X  O
1  *
2       (X)
With *, Player 1 wins by force, in this order:
   0  1  2
0  X  O
1  X1 X3 O4
2  O2    X5
Why: number 3 gives X two threats at once (a fork); only one can be blocked.
X can then complete a line at column 2, row 1 or at column 2, row 2.
Type retry 3 to play on from before that move.
To see another mistake, type review 2.
";
    assert_has(&output, &format!(" review 3\n{missed_win}Do you"));
    assert_has(&output, "review 1\nMove 1 of the game was Player 1's: column 0, row 0.\n");
    assert_has(&output, "row 0.\nThe review has nothing on move 1: it kept the best result.\nDo");
    assert_eq!(output.matches("review, alone or with a move between 1 and 4\n").count(), 2);
}

#[test]
fn against_the_computer_the_turning_point_is_the_persons() {
    let shown = |flags: &str, moves: &str| {
        let output = play(&format!("--size 3 {flags} --moves \"{moves}\""), "draw|review");
        output.lines().find(|line| line.contains(" is in ( )")).unwrap()[..6].to_owned()
    };
    assert_eq!(shown("", "0,0 1,0 2,2 2,0"), "Move 4");
    assert_eq!(shown("--computer", "0,0 1,0 2,2 2,0"), "Move 3");
    assert_eq!(shown("--computer", "0,0 1,0"), "Move 2");
}

#[test]
fn a_guess_is_called_one_and_a_number_from_10_fills_its_cell() {
    let output = play(&format!("--size 20 --win-length 5 --moves \"{SLOW_WIN}\""), "review 16");
    assert_has(&output, "\nMove 16 is in ( ), and * is the move to try.\n");
    assert_has(&output, "That is a best guess: column ");
    let (_, numbered) = output.split_once("Then Player 1 wins by force, in this order:\n").unwrap();
    assert!(numbered.contains(" X9") && numbered.contains("O10"), "{numbered}");
    assert!(numbered.lines().take(21).all(|row| row.len() <= 3 + 3 * 20), "{numbered}");
}

#[test]
fn a_missed_win_that_is_not_proved_lost_is_said_to_be_in_doubt() {
    let flags = &format!("--size 15 --win-length 5 --moves \"{MISSED_OPEN_FOUR}\"");
    let doubt = "That is a best guess: move 7 may win too, but no win was found.\nWith *, ";
    let output = play(flags, "draw|review 7");
    assert_has(&output, doubt);
    assert_has(&output, "\nMove 7 is in ( ), and * is the move to try.\n");
    let spoken = play(&format!("{flags} --screen-reader"), "draw|review 7");
    assert_has(&spoken, "\nMove 7 was column 14, row 14. Try column 4, row 7.\n");
}

#[test]
fn a_move_that_is_proved_not_to_lose_is_no_guess_though_it_might_even_win() {
    let hinted = "--size 6 --win-length 4 --seed 1 --moves \"4,0 3,5 3,4\"";
    let block = &format!("--size 15 --win-length 9 --moves \"{MISSED_SAFE_BLOCK}\"");
    for (flags, answers, number, cell) in [
        (hinted, "1 3|hint|undo|hint|2 1|draw|review", 4, "column 1, row 3"),
        (block, "review", 17, "column 8, row 0"),
    ] {
        let drawn = play(flags, answers);
        assert_has(&drawn, &format!("\nTry instead: {cell}\n"));
        assert_has(&drawn, &format!("\nMove {number} is in ( ), and * was better.\n"));
        let spoken = play(&format!("{flags} --screen-reader"), answers);
        assert_has(&spoken, &format!(". Better was {cell}.\nSuppose move {number} "));
        for output in [drawn, spoken] {
            assert_lacks(&output, "That is a best guess");
            assert_lacks(&output, "further back");
        }
    }
}

/// Whether move 13 draws or loses is not solved.
#[test]
fn a_missed_win_is_in_no_doubt_if_the_move_played_is_proved_not_to_win() {
    let moves = "4,3 4,4 3,3 5,3 3,5 7,3 3,4 3,2 5,2 2,5 2,3 3,0 7,2 3,6 4,5 5,1 5,6 6,7 1,2";
    let output =
        play(&format!("--size 8 --win-length 5 --moves \"{moves}\""), "draw|review 13|review");
    assert_has(&output, "\nAt move 13, Player 1 had a forced win with column 1, row 3.\n");
    let output = replies(&output, "review")[0].join("\n");
    assert_has(&output, "Move 13 is in ( ), and * was better.\n");
    assert_lacks(&output, "may win too");
    assert_lacks(&output, "further back");
}

#[test]
fn only_a_persons_loss_with_a_guess_and_a_move_before_it_points_further_back() {
    let further = "If you lose from there too, go further back: retry ";
    let flags = format!("--size 15 --win-length 5 --moves \"{REFUTED_GUESS}\"");
    let output = play(&flags, "review|retry 8|hint|5 3|hint|retry 6");
    let hints = output.lines().filter(|line| line.starts_with("Hint: ")).collect_vec();
    assert_eq!(hints, ["Hint: column 5, row 3 (best guess)", "Hint: column 7, row 5 (wins)"]);
    assert_has(&output, &format!("from before that move.\n{further}6.\nDo you"));
    assert_has(&output, "Practice from move 6");
    assert_lacks(&play(&format!("{flags} --computer"), "review 8"), further);

    let first_move = play("--size 9 --win-length 4 --moves \"0,0 4,4 0,8\"", "draw|review");
    assert_has(&first_move, "is not proved to hold.\n");
    assert_has(&first_move, "\nType retry 1 to play on from before that move.\nDo you");
}

#[test]
fn further_back_is_never_a_forced_block() {
    // Moves 17 and 19 each block a line of O's.
    let moves = "7,7 6,6 8,6 9,5 8,7 6,7 8,8 8,5 6,8 7,5 6,5 5,7 8,4 7,6 5,8 4,8 3,9 9,4 10,3 7,4";
    let flags = format!("--size 15 --win-length 5 --computer --moves \"{moves} 7,8\"");
    let output = play(&flags, "resign|review");
    assert_has(&output, "\nType retry 21 to play on from before that move.\nIf you lose");
    assert_has(&output, "go further back: retry 15.\n");
}

#[test]
fn review_with_a_number_walks_back_through_unsolved_moves_to_the_one_that_lost() {
    let flags = many_mistakes();
    let output = play(
        &flags,
        "draw|review 12|review 11|review 10|review 8|review 2|review 14|review 13|review",
    );
    let lost = "the game was already lost.\nType review 8 to see where it turned.\n";
    assert_has(&output, &format!("nothing on move 12: {lost}"));
    assert_has(&output, "nothing on move 11: it kept the best result.\n");
    assert_has(&output, &format!("nothing on move 10: {lost}"));
    assert_has(&output, "review 8\nMove 8 is in ( ), and * is the move to try.\n");
    assert_has(&output, "nothing on move 2: it could not be solved.\n");
    // The review names move 13 for a missed win. The search of move 14 shows that it loses.
    assert_has(&output, "review 13\nMove 13 is in ( ), and * was better.\n");
    // By itself, the review leaves moves 1 to 11 and move 14 unsolved.
    assert_has(&output, "\nCould not solve moves 1 to 7, 19, ");
}

/// `review 15` proves that move 16 threw a draw away, but no search finds the move that kept it.
#[test]
fn a_lesson_with_half_a_proof_outlives_a_closer_look_that_finds_no_better_move() {
    let moves = "4,3 4,4 3,4 6,4 2,5 5,2 3,3 5,3 3,5 3,2 4,2 5,5 5,1 2,4 5,4 1,0 3,6 0,0";
    let flags = format!("--size 8 --win-length 5 --moves \"{moves}\"");
    let output = play(&flags, "draw|review 15|review 16|review 18|retry");
    assert_has(&output, " review 16\nMove 16 is in ( ), and * is the move to try.\n");
    assert_has(&output, "\nType review 16 to see where it turned.\n");
    assert_has(&output, " Type retry 16 to go back to where it turned.\n");
}

#[test]
fn a_lesson_on_the_computers_move_points_to_the_persons_turn_if_one_followed() {
    let output = play("--size 3 --computer --moves \"0,0 1,1 2,2 0,2 2,0 2,1 1,0\"", "review");
    assert_has(&output, "\nType retry 5 to play on from after that move.\nDo you");
    let output = play("--size 3 --computer --moves \"0,0 1,0\"", "draw|review");
    assert_has(&output, " or at column 2, row 2.\nDo you");
}
