//! One test for each deliberate difference from the Python original.

use crate::piped::{
    COLUMN, COLUMN_FORM, RANGE_ERROR, REVIEW_FIRST, Y_OR_N, assert_ends, assert_has, assert_lacks,
    play,
};

/// X's last move fills the board, the top row and the left column.
const DOUBLE_WIN: &str = "3|1 0|1 1|2 0|2 1|0 1|1 2|0 2|2 2|0 0";

#[test]
fn a_win_on_the_last_cell_is_a_win() {
    let output = play("", "3|0 0|1 0|2 0|0 1|2 1|1 1|1 2|0 2|2 2");
    assert_has(&output, "Player 1 is the Winner!");
    assert_lacks(&output, "Draw");
}

#[test]
fn a_non_number_and_the_end_of_input_do_not_crash() {
    let output = play("", "3|left");
    assert_has(&output, &format!("left\n{RANGE_ERROR}\n{COLUMN_FORM}\n{COLUMN}\n"));
    assert_ends(&output, "Byeeeeeeee\n");
}

#[test]
fn a_column_out_of_range_is_refused_at_once() {
    let output = play("", "3|-1|3");
    let asked = format!("{COLUMN}-1\n{RANGE_ERROR}\n{COLUMN}3\n{RANGE_ERROR}\n");
    assert_has(&output, &asked);
    assert_lacks(&output, "What row");
}

#[test]
fn sizes_are_2_to_99() {
    let output = play("", "0|1|100|99");
    let error = "Error: Make sure you input a size between 2 and 99\n";
    assert_eq!(output.matches(error).count(), 3);
    assert_has(&output, "( 0 to 98 ) : ");
}

#[test]
fn prompts_and_headers_fit_the_size() {
    assert_has(&play("", "4"), "play? ( 0 , 1 , 2 , 3 ) : ");
    assert_has(&play("", "5"), "play? ( 0 to 4 ) : ");
    let output = play("", "12|11|10");
    assert_has(&output, "What row do you want to play? ( 0 to 11 ) : 10\n");
    assert_has(&output, "\n    0  1  2  3  4  5  6  7  8  9 10 11\n");
    assert_has(&output, "\n 9  .  .  .  .  .  .  .  .  .  .  .  .\n");
    assert_has(&output, "\n10  .  .  .  .  .  .  .  .  .  .  .  X\n");
}

#[test]
fn yes_plays_again_and_a_typo_asks_again() {
    let output = play("", &format!("{DOUBLE_WIN}|yse|Yes"));
    assert_has(&output, &format!("yse\n{Y_OR_N}\n{REVIEW_FIRST}\nDo you"));
    assert_has(&output, ": Yes\n\nNew Game\n");
}

#[test]
fn a_double_win_lights_both_lines_without_colour() {
    let lit = "0 [X][X][X]\n1 [X] O  O\n2 [X] O  O\n";
    assert_has(&play("", DOUBLE_WIN), lit);
}

#[test]
fn there_is_help_and_draws_are_counted() {
    let output = play("--size 3", "help|draw|y|draw");
    assert_has(&output, "counted from 0");
    assert_has(&output, "Player 1 : 0 , Player 2 : 0 , Draws : 2\n");
}

/// Each mark ends up once in every row, column and long diagonal of a 5×5 board.
const BLOCK_EVERY_LINE: &str = "0 0|1 0|2 1|3 1|4 2|0 2|1 3|2 3|3 4|4 4";
const NOTICE: &str = "No line can be completed any more. Type draw to end the game.\n";

#[test]
fn a_dead_board_is_announced_once() {
    let output = play("--size 5", &format!("{BLOCK_EVERY_LINE}|2 0|3 0"));
    assert_has(&output, &format!("4  .  .  .  X  O\n{NOTICE}\nCurrent"));
    assert_eq!(output.matches(NOTICE).count(), 1);
}

#[test]
fn a_dead_board_is_announced_again_only_if_undo_reopened_it() {
    let notices = |more| {
        let output = play("--size 5", &format!("{BLOCK_EVERY_LINE}|{more}"));
        output.matches(NOTICE).count()
    };
    assert_eq!(notices("2 0|undo|3 0"), 1);
    assert_eq!(notices("undo|2 0"), 1);
    assert_eq!(notices("undo|4 4"), 2);
}

#[test]
fn a_dead_board_is_not_announced_when_small_or_nearly_full() {
    let small = "0 0|1 0|2 1|3 1|3 2|2 2|1 3|0 3";
    assert_lacks(&play("--size 4", small), NOTICE);

    // X's top row stays open until O's last move.
    let start = "0 0|1 1|1 0|2 1|2 0|3 1|0 1|0 2|4 1|3 2|1 2|4 2|2 2|1 3|0 3|2 3|3 3|0 4|4 3|4 4";
    let three_left = format!("{start}|1 4|3 0");
    assert_has(&play("--size 5", &three_left), NOTICE);
    let one_left = format!("{start}|1 4|2 4|3 4|3 0");
    assert_lacks(&play("--size 5", &one_left), NOTICE);
}
