//! The default game: what it prints, what it accepts, and how it is left.

use crate::piped::{
    COLUMN, COLUMN_FORM, RANGE_ERROR, ROW, ROW_FORM, assert_ends, assert_has, assert_lacks,
    assert_transcript, play,
};

const X_WINS_2X2: &str = "2|1 0|0 0|0 1";

#[test]
fn a_game_with_mistakes() {
    assert_transcript("default", "", "2|1|0|1 0|7|0|0|0, 1|n");
}

#[test]
fn scores_last_from_match_to_match() {
    let drawn = "1 0|0 0|2 0|2 1|0 1|1 1|2 2|1 2|0 2";
    let o_wins = "1 0|0 0|2 0|0 1|2 1|0 2";
    assert_transcript("two_matches", "", &format!("3|{drawn}|y|3|{o_wins}|n"));
}

#[test]
fn spelling_and_line_endings_change_nothing() {
    let output = play("", "\u{feff}３ X 3\r|（２，０）\r|\u{a0}+0\r|01\u{3000}");
    assert_has(&output, "Toe ? ３ X 3\n");
    assert_has(&output, "0        X\n1  O\n2\n");
    assert_lacks(&output, "Error");
}

#[test]
fn an_empty_line_asks_again_with_no_error() {
    let output = play("--size 3", "| \t|2||0");
    let asked = format!("{COLUMN}\n{COLUMN}\n{COLUMN}2\n{ROW}\n{ROW}0\n");
    assert_has(&output, &asked);
}

#[test]
fn a_wrong_row_keeps_the_column() {
    let output = play("--size 3", "2|3|1 1|0");
    let asked = format!("{ROW}3\n{RANGE_ERROR}\n{ROW}1 1\n{RANGE_ERROR}\n{ROW_FORM}\n{ROW}0\n");
    assert_has(&output, &format!("{asked}   0  1  2\n0        X\n"));
}

#[test]
fn where_the_range_may_not_be_what_is_wrong_a_second_line_says_what_to_type() {
    for answer in
        ["column 2, row 0", "row 0", "1-1", "1.0", "1 1 1", "3,", "3 a", "(3,3", "-", "--1", "a1"]
    {
        let output = play("--size 3", &format!("{answer}|1|{answer}"));
        assert_has(&output, &format!("{COLUMN}{answer}\n{RANGE_ERROR}\n{COLUMN_FORM}\n{COLUMN}"));
        assert_has(&output, &format!("{ROW}{answer}\n{RANGE_ERROR}\n{ROW_FORM}\n{ROW}"));
    }
}

#[test]
fn a_whole_number_of_any_length_gets_only_the_range() {
    for answer in ["7", "-1", "+3", "003", "－１", &"9".repeat(400)] {
        let output = play("--size 3", &format!("{answer}|1|{answer}"));
        for prompt in [COLUMN, ROW] {
            assert_has(&output, &format!("{prompt}{answer}\n{RANGE_ERROR}\n{prompt}"));
        }
    }
}

#[test]
fn a_pair_of_whole_numbers_gets_only_the_range_except_at_the_row_prompt() {
    let long = format!("0 {}", "9".repeat(400));
    for answer in ["1 3", "3,3", "(3, 1)", "-1 0", "( +1 ; -1 )", "（３、１）", &long] {
        let output = play("--size 3", &format!("{answer}|1|{answer}"));
        assert_has(&output, &format!("{COLUMN}{answer}\n{RANGE_ERROR}\n{COLUMN}"));
        assert_has(&output, &format!("{ROW}{answer}\n{RANGE_ERROR}\n{ROW_FORM}\n{ROW}"));
    }
}

#[test]
fn an_occupied_cell_asks_for_the_column_again() {
    let output = play("--size 3", "2 0|2|0|0 1");
    let occupied = "This position is occupied !, Choose another";
    assert_has(&output, &format!("{ROW}0\n{occupied}\n{COLUMN}0 1\n"));
    assert_has(&output, "1  O\n");
}

#[test]
fn every_way_of_leaving_works_at_every_prompt() {
    let scores = "\nScores , Player 1 : 0 , Player 2 : 0\n";
    for word in ["quit", "q", "EXIT", ""] {
        for before in ["", "3|", "3|1|"] {
            let output = play("", &format!("{before}{word}"));
            assert_ends(&output, &format!(" {word}\n{scores}Byeeeeeeee\n"));
        }
        let output = play("", &format!("{X_WINS_2X2}|{word}"));
        assert_ends(&output, &format!("(y/n) : {word}\nByeeeeeeee\n"));
    }
}

#[test]
fn help_works_at_every_prompt_and_costs_nothing() {
    let output = play("", "help|2|?|1|HELP|0|0 0|0 1|help|n");
    assert_eq!(output.matches("\nAnswers\n").count(), 4);
    assert_has(&output, "Player 1 : 1 , Player 2 : 0\n");
    assert_lacks(&output, "Error");
}

#[test]
fn a_word_in_the_wrong_place_says_where_it_works() {
    let output = play("", &format!("undo|{X_WINS_2X2}|draw|n"));
    assert_has(&output, "? undo\nundo works at a move prompt");
    assert_has(&output, ": draw\ndraw works at a move prompt");
    assert_lacks(&output, "Error");
}

#[test]
fn control_characters_are_echoed_as_text() {
    let output = play("", "\x1b[2J\x07a\0\u{9b}\u{202e}b");
    assert_has(&output, r"? \u{1b}[2J\u{7}a\u{0}\u{9b}\u{202e}b");
}
