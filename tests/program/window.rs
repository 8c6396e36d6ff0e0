//! What a person in a window of 80 by 24 sees, and a pipe does not.

use itertools::Itertools;
use vt100::{Cell, Color};

use crate::piped::{RESTORE, assert_has, assert_lacks, play};
use crate::pty::{CYAN, LIT_CYAN, LIT_MAGENTA, Pty, YELLOW};

const LONG_LINE: &str = "--size 15 --win-length 5 --moves \"7,7 6,7 8,8 6,6 8,6 6,8 6,9 8,7 7,9 \
    7,8 9,7 10,6 8,9 9,9 6,10 5,11 7,10 5,9 8,11 5,8 8,10 8,12 5,10 4,10 9,10\"";
const WHOLE_LINE_TIP: &str = "wins. For five in a row, start with --win-length 5.";
const REVIEW_TIP: &str = "Type review to see where the game turned.";
const UNDO_TIP: &str = "to go back, or play on and type review when the game is over.";
const ALL_LOSE: &str = "Every move loses against best play.";

/// Pastes the `answers` once the screen ends in a `prompt`, and waits for the program to end.
fn session(flags: &str, prompt: &str, answers: &str) -> Pty {
    let mut pty = Pty::sized(&format!("exec \"$0\" {flags}"), 24, 80);
    pty.answer_as_suits(flags, prompt, &answers.replace('|', "\r"));
    assert!(pty.finish().success());
    pty
}

fn received(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.received).replace("\r\n", "\n")
}

#[test]
fn a_long_sentence_breaks_between_words_drawn_or_spoken_but_not_in_a_pipe() {
    let start = "Move 2: Player 2 played column 1, row 0 and turned a draw into a loss. Better:";
    for flags in ["--size 3 --moves \"0,0 1,0\"", "--size 3 --moves \"0,0 1,0\" --screen-reader"] {
        let mut pty = Pty::sized(&format!("printf 'draw\\nreview' | \"$0\" {flags}"), 24, 80);
        assert!(pty.finish().success());
        assert_has(&pty.text(), &format!("\n{start}\ncolumn 1, row 1\n"));
        assert!((0..24).all(|row| !pty.screen().row_wrapped(row)), "{}", pty.text());
        assert_has(&play(flags, "draw|review"), &format!("\n{start} column 1, row 1\n"));
    }
}

#[test]
fn a_long_message_about_a_flag_breaks_between_words() {
    let mut pty = Pty::sized("exec \"$0\" --size 3 --moves centre", 24, 80);
    assert_eq!(pty.finish().exit_code(), 2);
    assert_has(&pty.text(), "it must be a column and a row,\nsuch as 0,1,");
}

#[test]
fn the_command_of_moves_and_a_wide_board_are_left_whole() {
    let output = received(&session(LONG_LINE, "(y/n) :", "moves|retry 1|moves|q|"));
    assert_has(&output, &format!(" moves\ntictactoe {LONG_LINE}\n"));
    assert_has(&output, &format!("\n{RESTORE}\ntictactoe {LONG_LINE}\nWhat"));
    let output = received(&session("--size 30 --color never", ") :", "q|"));
    assert_has(&output, &format!("\n29{}\n", "  .".repeat(30)));
}

#[test]
fn the_last_screen_of_a_big_review_teaches_by_itself() {
    assert_last_screen_teaches("review", 7);
    assert_last_screen_teaches("review 10", 13);
}

/// Looks for the mistake, at least so many numbers, the finished line and the reason.
fn assert_last_screen_teaches(answer: &str, numbers: usize) {
    let mut pty = Pty::sized(&format!("exec \"$0\" {LONG_LINE}"), 24, 80);
    pty.answer("(y/n) :", &format!("{answer}\r"));
    pty.answer(".\nDo you want to play another match (y/n) :", "");
    let top = pty.row_of("Then Player 1 wins by force") + 2;
    let tiles = (top..top + 15).cartesian_product(0..15).map(|(row, column)| {
        let tile = [3, 4, 5].map(|offset| pty.screen().cell(row, 3 * column + offset).unwrap());
        (tile.map(Cell::contents).concat(), tile[1])
    });
    let tiles = tiles.collect_vec();

    let (mistake, _) = tiles.iter().filter(|(tile, _)| tile.contains('(')).exactly_one().unwrap();
    assert_eq!(mistake, "(O)");

    let numbered =
        tiles.iter().filter_map(|(tile, cell)| Some((tile.trim().parse().ok()?, tile, cell)));
    let numbered: Vec<(usize, _, _)> = numbered.sorted_by_key(|&(number, ..)| number).collect();
    assert!(numbered.len() >= numbers, "{}", pty.text());
    for (expected, (number, tile, cell)) in (1..).zip(&numbered) {
        assert_eq!(
            (*number, tile.as_str(), cell.bold()),
            (expected, &*format!("{number:2} "), true)
        );
        let inks = if number % 2 == 1 { [CYAN, LIT_CYAN] } else { [YELLOW; 2] };
        assert!(inks.contains(&cell.fgcolor()), "{number}");
    }

    let lit = tiles.iter().filter(|(_, cell)| cell.bgcolor() == LIT_MAGENTA).collect_vec();
    assert_eq!(lit.len(), 5);
    assert!(lit.iter().any(|(tile, _)| tile.trim() == numbered.len().to_string()));

    assert_eq!(pty.row_of("Why: number "), top + 15);
}

#[test]
fn whose_turn_it_is_shows_in_the_colour_of_their_mark() {
    let pty = session("--size 3", ") :", "0 0|q|");
    for (line, ink) in [("Current Player: 1", CYAN), ("Current Player: 2", YELLOW)] {
        let color = |column| pty.screen().cell(pty.row_of(line), column).unwrap().fgcolor();
        assert_eq!((0..17).map(color).dedup().collect::<Vec<Color>>(), [ink]);
    }
}

#[test]
fn each_tip_comes_once_and_never_in_a_pipe() {
    let (flags, answers) = ("--computer", "5|draw|y|10|resign|y|6|resign|n|");
    let output = received(&session(flags, "Toe ?", answers));
    assert_has(&output, &format!("A whole line of 10 {WHOLE_LINE_TIP}\n   0  1"));
    assert_has(&output, &format!("Computer : 1 , Draws : 1\n{REVIEW_TIP}\n"));
    for tip in [WHOLE_LINE_TIP, REVIEW_TIP] {
        assert_eq!(output.matches(tip).count(), 1);
        assert_lacks(&play(flags, answers), tip);
    }
}

#[test]
fn the_first_hint_in_which_every_move_loses_says_what_to_do_next() {
    let answers = "0 0|hint|1 0|0 1|hint|hint|draw|y|0 0|1 0|0 1|hint|q|";
    for flags in ["--size 3", "--size 3 --screen-reader"] {
        let output = received(&session(flags, ") :", answers));
        let after_each = output.split(ALL_LOSE).skip(1);
        let tips =
            after_each.map(|rest| rest.starts_with(&format!("\nType undo twice {UNDO_TIP}\n")));
        assert_eq!(tips.collect_vec(), [true, false, false]);
        assert_eq!(output.matches(UNDO_TIP).count(), 1);
        assert_lacks(&play(flags, answers), UNDO_TIP);
    }
}

#[test]
fn to_obey_the_tip_on_undo_takes_back_the_move_that_lost() {
    for (flags, undo, undos) in [("", "undo twice", "undo|undo"), ("--computer", "undo", "undo")] {
        let flags = format!("--size 3 {flags} --first 2 --moves \"0,0 1,0 0,1\"");
        let output = received(&session(&flags, ") :", &format!("hint|{undos}|hint|q|")));
        assert_has(&output, &format!("{ALL_LOSE}\nType {undo} {UNDO_TIP}\n"));
        assert_has(&output, "Hint: column 1, row 1 (draws)");
    }
}

#[test]
fn the_tip_on_undo_waits_until_undo_would_take_back_a_move_of_the_players() {
    for (flags, answers) in [
        ("--size 3 --moves \"0,0 1,0 0,1\"", "2|hint|undo|hint|q|"), // At the row prompt.
        ("--size 4 --win-length 3 --computer hard --first 2 --moves 1,1", "hint|3 0|hint|q|"),
        ("--size 4 --win-length 3 --moves 1,1", "hint|3 0|1 2|hint|q|"),
    ] {
        let output = received(&session(flags, ") :", answers));
        let tips = output.split(ALL_LOSE).skip(1).map(|rest| rest.contains(UNDO_TIP));
        assert_eq!(tips.collect_vec(), [false, true], "{output}");
    }
}

#[test]
fn there_is_no_tip_with_a_win_length_or_without_the_computer() {
    let output = received(&session("--size 6 --win-length 6", ") :", "resign|n|"));
    assert_has(&output, "Player 2 is the Winner!");
    assert_lacks(&output, WHOLE_LINE_TIP);
    assert_lacks(&output, REVIEW_TIP);
}

#[test]
fn there_is_no_review_tip_when_a_person_beats_the_computer() {
    let output = received(&session("--size 2 --computer --moves \"0,0 1,1\"", ") :", "1 0|n|"));
    assert_has(&output, "Player 1 is the Winner!");
    assert_lacks(&output, REVIEW_TIP);
}

#[test]
fn thinking_shows_above_4x4_and_is_wiped() {
    for (flags, notes) in [("--size 4", 0), ("--size 5", 2), ("--size 5 --screen-reader", 0)] {
        let mut pty = Pty::start(&format!("{flags} --computer"), 80); // Nothing scrolls away.
        pty.answer_as_suits(flags, ") :", "0 0\rhint\rq\r");
        assert!(pty.finish().success());
        assert_eq!(received(&pty).matches("Thinking").count(), notes, "{flags}");
        assert_has(&pty.text(), "Computer plays");
        assert_lacks(&pty.text(), "Thinking");
    }
    assert_lacks(&play("--size 5 --computer", "0 0|hint"), "Thinking");
}
