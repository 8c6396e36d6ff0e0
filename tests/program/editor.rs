//! The keys of the line editor, in a terminal.

use crate::piped::{assert_ends, assert_has};
use crate::pty::{LEFT_EARLY, Pty, as_piped};

#[test]
fn pasted_lines_read_as_they_do_over_a_pipe() {
    let answers = "2|1|0|1 0||7|0|0|0, 1|yes|quit|";
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", &answers.replace('|', "\r"));
    assert!(pty.finish().success());
    assert_eq!(pty.text(), as_piped(answers));
}

#[test]
fn backspace_and_the_arrows_edit_an_answer() {
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", "\x7f9\x7f3\r");
    pty.answer(") :", "0\x1b[D2 \rq\r");
    pty.finish();
    assert_eq!(pty.text(), as_piped("3|2 0|q"));
}

#[test]
fn an_edited_answer_is_left_on_screen_as_text() {
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", "a\u{202e}b\rq\r");
    pty.finish();
    assert_has(&pty.text(), r"Toe ? a\u{202e}b");
}

#[test]
fn ctrl_d_leaves_politely() {
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", "3\r");
    pty.answer(") :", "\x04");
    assert!(pty.finish().success());
    assert_ends(&pty.text(), &format!(") :{LEFT_EARLY}"));
    assert!(pty.modes_are_restored());
}

#[test]
fn ctrl_c_leaves_the_terminal_as_it_was() {
    for typed in ["", "12"] {
        let mut pty = Pty::start("", 80);
        pty.answer("Toe ?", typed);
        pty.answer(format!("Toe ? {typed}").trim_end(), "\x03");
        assert!(pty.finish().signal().is_some());
        assert!(pty.modes_are_restored());
        assert!(!pty.screen().hide_cursor());
    }
}

#[test]
fn a_terminal_that_gives_only_unknown_keys_has_its_lines_read_from_then_on() {
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", "");
    pty.press(&b"\xc0\xc0".repeat(100)); // No character is spelt so.
    pty.answer_cooked("Toe ?", "3\r");
    pty.answer_cooked(") :", "9\x150 0\r"); // Only the terminal's own editing obeys Ctrl-U.
    pty.answer_cooked("Player: 2\nWhat column do you want to play? ( 0 , 1 , 2 ) :", "q\r");
    assert!(pty.finish().success());
}

/// Reading a key from a terminal that is open only for writing fails. A line reads as the end of input.
#[test]
fn a_terminal_whose_keys_cannot_be_read_is_no_error() {
    let mut pty = Pty::shell("exec \"$0\" 0>/dev/tty", 80);
    pty.answer_plainly("Toe ?", "3\r");
    assert!(pty.finish().success(), "{}", pty.text());
    assert_ends(&pty.text(), LEFT_EARLY);
}

#[test]
fn ctrl_c_is_quit_where_its_signal_is_ignored() {
    for typed in ["", "12"] {
        let mut pty = Pty::shell("trap '' INT; exec \"$0\"", 80);
        let row = format!("Toe ? {typed}");
        pty.answer("Toe ?", typed);
        pty.answer(row.trim_end(), "\x03");
        assert!(pty.finish().success(), "{}", pty.text());
        assert_ends(&pty.text(), &format!("{}{LEFT_EARLY}", row.trim_end()));
        assert!(pty.modes_are_restored());
    }
}
