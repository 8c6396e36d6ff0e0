//! `undo`, `draw` and `board`, and each word at a prompt where it does not work.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use tictactoe::{Cell, Mark, win};

use crate::maps::{empty, free_cells, in_a_row, seeded, with};
use crate::piped::{COLUMN, assert_has, assert_lacks, assert_transcript, play};

#[test]
fn undo_at_both_prompts_and_then_a_draw() {
    let answers = "undo|2 0|0 1|undo|1|undo|undo|undo|1|draw|n";
    assert_transcript("undo", "--size 3", answers);
}

#[test]
fn undo_does_not_reach_into_the_last_game() {
    let output = play("--size 2", "1 0|0 0|0 1|y|undo");
    assert_has(&output, "undo\nNothing to undo\n");
    assert_has(&output, "\n\nScores , Player 1 : 1 , Player 2 : 0\nBye");
}

#[test]
fn board_rings_the_last_move_and_keeps_a_typed_column() {
    let output = play("--size 2", "1 0|0|board|1");
    assert_has(&output, " board\n   0  1\n0    (X)\n1\nWhat row");
    assert_has(&output, "1  O\n");
}

#[test]
fn each_word_says_where_it_works() {
    let how = "To end this game now, type draw or resign.";
    let output = play("", "hint|3|review|draw|hint");
    assert_eq!(output.matches("hint\nhint works at a move prompt").count(), 2);
    assert_has(&output, &format!("at the question about another match.\n{how}\n{COLUMN}"));
    assert_eq!(play("", "review|3|0|review 1").matches(how).count(), 1);
    assert_eq!(play("--classic", "review|x|review|retry").matches(how).count(), 1);
    assert_lacks(&output, "Error");

    let output = play("", "board|moves|resign|2|retry 1|review 1");
    for word in ["board", "moves", "resign"] {
        assert_has(&output, &format!("\n{word} works at a move prompt"));
    }
    assert_eq!(output.matches(" works after a game").count(), 2);
    assert_lacks(&output, "Error");
}

/// Turns steps (`None` is an undo) into the answers to type, and the moves that survive them.
fn script(steps: &[Option<usize>]) -> (Vec<String>, Vec<String>) {
    let spell = |cell: Cell| format!("{} {}", cell.column, cell.row);
    let (mut typed, mut surviving, mut maps) = (vec![], vec![], vec![empty(4)]);
    for step in steps {
        let game_map = &maps[surviving.len()];
        let free = free_cells(game_map);
        if free.is_empty() || win(game_map, &in_a_row(3)).unwrap().is_some() {
            break;
        }
        if let Some(choice) = step {
            let cell = free[choice % free.len()];
            maps.push(with(game_map, cell, [Mark::X, Mark::O][surviving.len() % 2]));
            typed.push(spell(cell));
            surviving.push(spell(cell));
        } else {
            typed.push("undo".to_owned());
            surviving.pop();
            maps.truncate(surviving.len() + 1);
        }
    }
    (typed, surviving)
}

/// The last board and all that follows it, such as whose turn it is and the scores.
fn final_state(answers: &[String]) -> String {
    let output = play("--size 4 --win-length 3", &answers.join("|"));
    let last_board = output.rfind("   0  1  2  3\n").unwrap();
    let mut lines = output[last_board..].lines().filter(|line| !line.ends_with("undo"));
    lines.join("\n")
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undone_moves_leave_no_trace(steps in vec(option::weighted(0.7, 0..16_usize), 0..40)) {
        let (typed, surviving) = script(&steps);
        prop_assert_eq!(final_state(&typed), final_state(&surviving));
    }
}
