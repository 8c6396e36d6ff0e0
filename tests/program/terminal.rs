//! The game as it looks and behaves in a terminal.

use itertools::Itertools;
use vt100::Color;

use crate::piped::{assert_ends, assert_has, assert_lacks};
use crate::pty::{
    CYAN, LEFT_EARLY, LIT_CYAN, LIT_MAGENTA, LIT_YELLOW, Pty, YELLOW, as_piped, as_piped_and_kept,
};

#[test]
fn marks_are_cyan_and_yellow_and_the_line_is_on_magenta() {
    let mut pty = Pty::start("--size 2", 80);
    pty.answer(") :", "1 0\r0 0\r0 1\rn\r");
    assert!(pty.finish().success());

    let text = pty.text();
    let winner = text.lines().position(|line| line.contains("Winner"));
    let top = winner.unwrap() as u16 + 2;
    let look = |row, column| {
        let cell = pty.screen().cell(row, column).unwrap();
        (cell.contents(), cell.fgcolor(), cell.bgcolor(), cell.bold())
    };
    assert_eq!(look(top - 4, 6), ("X", CYAN, Color::Default, false));
    assert_eq!(look(top, 3), ("O", YELLOW, Color::Default, false));
    assert_eq!(look(top, 6), ("X", LIT_CYAN, LIT_MAGENTA, true));
    assert_eq!(look(top + 1, 3), ("X", LIT_CYAN, LIT_MAGENTA, true));
    assert_eq!(look(top + 1, 6).2, Color::Default);
}

#[test]
fn a_winning_o_is_lit_in_colours_that_no_theme_changes() {
    let mut pty = Pty::start("--size 2 --first 2 --moves \"0,0 0,1 1,0\"", 80);
    pty.answer("(y/n) :", "n\r");
    pty.finish();
    let cell = pty.screen().cell(9, 3).unwrap();
    assert_eq!((cell.contents(), cell.fgcolor(), cell.bgcolor()), ("O", LIT_YELLOW, LIT_MAGENTA));
}

#[test]
fn clicolor_0_turns_colour_off_unless_it_is_forced_on() {
    for (variables, flags, painted) in [
        ("CLICOLOR=0", "", false),
        ("CLICOLOR=0 CLICOLOR_FORCE=0", "", false),
        ("CLICOLOR=1", "", true),
        ("CLICOLOR=", "", true),
        ("CLICOLOR=0 CLICOLOR_FORCE=1", "", true),
        ("CLICOLOR=0", "--color always", true),
    ] {
        let script = format!("{variables} exec \"$0\" --size 2 --moves 0,0 {flags} </dev/null");
        let mut pty = Pty::shell(&script, 80);
        assert!(pty.finish().success());
        let cell = pty.screen().cell(5, 3).unwrap();
        assert_eq!((cell.contents(), cell.fgcolor() == CYAN), ("X", painted), "{script}");
    }
}

#[test]
fn the_dots_of_a_big_board_are_dim() {
    let mut pty = Pty::start("--size 5", 80);
    pty.answer(") :", "q\r");
    pty.finish();
    let dot = pty.screen().cell(5, 3).unwrap();
    assert_eq!((dot.contents(), dot.dim()), (".", true));
}

#[test]
fn a_narrow_window_warns_once_and_keeps_its_prompts_whole() {
    let mut pty = Pty::start("", 30);
    pty.answer_cooked("Toe ?", "19\x7f2\r");
    pty.answer_cooked(") :", "11\r");
    pty.answer_cooked("row do you want to play? ( 0 to 11 ) :", "\x04");
    assert!(pty.finish().success());

    let text = pty.text();
    assert_has(&text, "New Game\nWhat size (size > 1) game of Tic Tac Toe");
    assert_has(&text, "Toe ? 12\nWarning: the board is wider");
    assert_eq!(text.matches("Warning").count(), 1);
    assert_eq!(text.matches("What column").count(), 1);
    assert_ends(&text, "\n\nScores , Player 1 : 0 , Player\n2 : 0\nByeeeeeeee");
}

#[test]
fn a_board_that_just_fits_gets_no_warning() {
    for (columns, warned) in [(28, true), (29, false)] {
        let mut pty = Pty::shell("exec \"$0\" --size 9 </dev/null", columns);
        assert!(pty.finish().success());
        let received = String::from_utf8_lossy(&pty.received);
        assert_eq!(received.contains("Warning"), warned);
    }
}

#[test]
fn a_dumb_terminal_gets_no_escapes() {
    let mut pty = Pty::shell("TERM=dumb exec \"$0\" --size 2", 80);
    pty.answer_cooked(") :", "1 0\r0 0\r0 1\rn\r");
    assert!(pty.finish().success());
    assert_has(&pty.text(), "1 [X]");
    assert_lacks(&String::from_utf8_lossy(&pty.received), "\x1b");
}

#[test]
fn piped_answers_are_read_even_when_there_is_a_terminal() {
    let mut pty = Pty::shell("printf '3\\n2 0\\n' | \"$0\"", 80);
    assert!(pty.finish().success());
    assert_eq!(pty.text(), as_piped_and_kept("3|2 0", "2,0"));
}

#[test]
fn typed_answers_are_read_when_the_output_is_piped() {
    let mut pty = Pty::shell("\"$0\" | cat", 80);
    pty.answer_cooked("Toe ?", "q\r");
    assert!(pty.finish().success());
    assert_ends(&pty.text(), &format!("Toe ? q{LEFT_EARLY}"));
}

#[test]
fn a_review_shows_its_progress_and_wipes_it() {
    let answers = "3|0 0|1 0|draw|review|retry 2|board|moves|resign|n|";
    let mut pty = Pty::start("--color never", 120);
    pty.answer("Toe ?", &answers.replace('|', "\r"));
    pty.finish();
    assert_has(&String::from_utf8_lossy(&pty.received), "Reviewing move 2");
    assert_eq!(pty.text(), as_piped(answers));
}

#[test]
fn a_screen_reader_gets_no_escape_and_no_warning() {
    let answers = "0 0|1 0|hint|board|resign|review|retry|q|";
    for columns in [10, 120] {
        let mut pty = Pty::shell("CLICOLOR_FORCE=1 exec \"$0\" --screen-reader --size 3", columns);
        pty.answer_cooked(":", &answers.replace('|', "\r"));
        assert!(pty.finish().success());
        let received = String::from_utf8_lossy(&pty.received);
        assert_has(&received.split_whitespace().join(" "), "Practice from move 2");
        assert_lacks(&received, "\x1b");
        assert_lacks(&received, "Warning");
    }
}
