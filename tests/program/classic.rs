//! `--classic`: the ruled 3×3 game.

use crate::piped::{assert_ends, assert_has, assert_lacks, assert_transcript, play};

/// Whoever starts wins with these.
const DIAGONAL: &str = "1,3|3,2|2,2|3,3|3,1";

#[test]
fn x_wins() {
    assert_transcript("classic_win", "--classic", &format!("x|{DIAGONAL}|no"));
}

#[test]
fn player_1_scores_with_either_mark() {
    let answers = format!("O|{DIAGONAL}|YES|X|{DIAGONAL}|NO");
    assert_transcript("classic_both_marks", "--classic", &answers);
}

#[test]
fn a_draw() {
    let answers = "x|1,2|1,1|1,3|2,3|2,1|2,2|3,3|3,2|3,1|n";
    assert_transcript("classic_draw", "--classic", answers);
}

#[test]
fn mistakes_and_undo() {
    let answers = "0|x|undo|0,1|4,1|2|1,3|1, 3|undo|quit";
    assert_transcript("classic_mistakes", "--classic", answers);
}

#[test]
fn a_move_takes_every_form_of_two_numbers() {
    for form in ["1 3", "1; 3", "(1, 3)", "１，３", "+1,03"] {
        let output = play("--classic", &format!("x|{form}"));
        assert_has(&output, &format!("{form}\n\n   |   | X\n"));
    }
}

#[test]
fn player_2_can_start_and_score() {
    let output = play("--classic --first 2", &format!("x|{DIAGONAL}"));
    assert_has(&output, "then.\n\nWhat is your move Mr O");
    assert_has(&output, "O has won the game!\n");
    assert_has(&output, "Player 1 : 0 , Player 2 : 1\n");
}

#[test]
fn draw_ends_the_game_with_no_board() {
    let output = play("--classic", "x|draw");
    assert_has(&output, "? draw\n\nNo winner this time.\nScores");
    assert_ends(&output, "(YES/NO)? \nBye bye!\n");
}

#[test]
fn colour_lights_the_line() {
    let output = play("--classic --color always", &format!("o|{DIAGONAL}"));
    assert_has(&output, "   |   |\x1b[1;48;5;127;38;5;226m O \x1b[0m\n");
    assert_lacks(&output, "[O]");
}
