//! The keys of the line editor, in a terminal.

use crate::piped::{COLUMN, ROW, assert_ends, assert_has, assert_lacks};
use crate::pty::{LEFT_EARLY, Pty, as_piped, as_piped_and_kept};

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const BACKSPACE: &str = "\x7f";
const NO_TAB: &str = "Error: Make sure you input a space, not Tab or an arrow, between two numbers";

/// The screen after these `keys` and then `q`. `|` stands for Enter.
fn screen_after(keys: &str) -> String {
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", &format!("{keys}|q|").replace('|', "\r"));
    assert!(pty.finish().success());
    pty.text()
}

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
    assert_eq!(pty.text(), as_piped_and_kept("3|2 0|q", "2,0"));
}

#[test]
fn an_edited_answer_is_left_on_screen_as_text() {
    assert_has(&screen_after("a\u{202e}b"), r"Toe ? a\u{202e}b");
}

#[test]
fn moves_pasted_with_tabs_are_refused_and_cost_no_turn() {
    let screen = screen_after("3|0\t1|0\t2|0 1");
    let refusals = format!("{COLUMN}01\n{NO_TAB}\n{COLUMN}02\n{NO_TAB}\n");
    assert_has(&screen, &refusals);
    assert_eq!(screen.replace(&refusals, ""), as_piped_and_kept("3|0 1|q", "0,1"));
}

#[test]
fn a_tab_between_digits_is_refused_at_every_prompt_and_a_column_is_kept() {
    let screen = screen_after("1\t2|3|2|0\t1|0|draw|retry 0\t1");
    assert_has(&screen, &format!("Toe ? 12\n{NO_TAB}\nWhat size"));
    assert_has(&screen, &format!("{ROW}01\n{NO_TAB}\n{ROW}0\n   0  1  2\n0        X\n"));
    assert_has(&screen, &format!("retry 01\n{NO_TAB}\nDo you"));
}

#[test]
fn a_tab_between_digits_is_refused_however_they_are_typed() {
    for keys in [
        format!("1{RIGHT}2"),
        "1\t\t2".into(),
        "1\t2\t".into(),
        "\t1\t2".into(),
        "１\t２".into(),
        "3 1\t2".into(),
        format!("x1\t2{LEFT}{LEFT}{BACKSPACE}"),
        format!("11\t2{LEFT}{LEFT}{BACKSPACE}"),
        format!("12 1\t2{LEFT}{LEFT}{BACKSPACE}{BACKSPACE}{BACKSPACE}"),
        "1\t2\t 3".into(),
        format!("11\t2{LEFT}{LEFT}{BACKSPACE}\t"),
        format!("1\t2{LEFT}{LEFT} "),
        format!("0\t1{LEFT}{LEFT}+"),
        format!("１\t２{LEFT}{LEFT} "),
    ] {
        let screen = screen_after(&format!("15|{keys}"));
        assert_eq!(screen.matches(NO_TAB).count(), 1, "{keys:?}");
        assert_lacks(&screen, "What row");
        assert_lacks(&screen, "Current Player: 2");
    }
}

#[test]
fn a_tab_or_a_right_arrow_anywhere_else_changes_nothing() {
    for (keys, answer) in [
        (format!("7 1{RIGHT}{BACKSPACE}2"), "7 2"),
        (format!("12 1{RIGHT}"), "12 1"),
        (format!("1 1{LEFT}{RIGHT}2"), "1 12"),
        (format!("7 1{LEFT}{LEFT}\t"), "7 1"),
        ("\t7 12\t".into(), "7 12"),
        ("7,\t12".into(), "7,12"),
        ("7\t 12".into(), "7 12"),
        ("bo\tard".into(), "board"),
    ] {
        assert_eq!(screen_after(&format!("15|{keys}")), screen_after(&format!("15|{answer}")));
    }
    assert_has(&screen_after("3|hi\tnt"), "\nHint: ");
}

#[test]
fn an_answer_that_was_edited_after_a_tab_is_taken_as_shown_unless_it_is_one_long_number() {
    for (keys, answer) in [
        (format!("10 4{RIGHT}{BACKSPACE}5"), "10 5"),
        (format!("10 4{RIGHT}{BACKSPACE}5{RIGHT}"), "10 5"),
        (format!("7\t8\t{LEFT} "), "7 8"),
        (format!("7\t8\t{LEFT} {RIGHT}{RIGHT}"), "7 8"),
        (format!("1\t2\t{BACKSPACE}{BACKSPACE}board"), "board"),
        (format!("1\t2\t{BACKSPACE}"), "1"),
        (format!("5{RIGHT}{BACKSPACE}12{RIGHT} 3"), "12 3"),
        (format!(" 3{LEFT}{LEFT}1\t2"), "12 3"),
    ] {
        assert_eq!(screen_after(&format!("15|{keys}")), screen_after(&format!("15|{answer}")));
    }
}

#[test]
fn without_the_editor_a_tab_is_a_space() {
    let mut pty = Pty::start("--size 3", 60);
    pty.answer_cooked(") :", "0\t1\rq\r");
    assert!(pty.finish().success());
    assert_has(&pty.text(), "\n0\n1  X\n2\n");
}

#[test]
fn ctrl_d_leaves_politely_and_so_does_nul() {
    for key in ["\x04", "\0"] {
        let mut pty = Pty::start("", 80);
        pty.answer("Toe ?", "3\r");
        pty.answer(") :", key);
        assert!(pty.finish().success());
        assert_ends(&pty.text(), &format!(") :{LEFT_EARLY}"));
        assert!(pty.modes_are_restored());
    }
}

/// The terminal turns such a Ctrl-D into NUL. If that were ignored, a script would wait for ever.
#[test]
fn a_ctrl_d_that_was_typed_before_the_prompt_leaves_politely() {
    let mut pty = Pty::shell("read -r line; exec \"$0\"", 80);
    pty.press(b"\r\x04");
    assert!(pty.finish().success());
    assert_ends(&pty.text(), &format!("Toe ?{LEFT_EARLY}"));
}

#[test]
fn any_number_of_unknown_keys_leaves_the_editor_on() {
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", "");
    let unknown_keys = b"\xc0\xc0".repeat(200); // No character is spelt so.
    pty.press(&[&unknown_keys[..], b"3\r"].concat());
    pty.answer(") :", &format!("0{LEFT}2 \rq\r")); // Only the editor obeys an arrow.
    assert!(pty.finish().success());
    assert_eq!(pty.text(), as_piped_and_kept("3|2 0|q", "2,0"));
}

/// Reading a key from a terminal that is open only for writing fails. A line reads as the end of input.
#[test]
fn a_terminal_whose_keys_cannot_be_read_is_no_error() {
    let mut pty = Pty::shell("exec \"$0\" 0>/dev/tty", 80);
    pty.answer("Toe ?", "3\r");
    assert!(pty.finish().success(), "{}", pty.text());
    assert_ends(&pty.text(), LEFT_EARLY);
}

#[test]
fn a_game_goes_on_with_plain_lines_once_the_editor_gives_way() {
    let mut pty = Pty::start("", 80);
    pty.answer("Toe ?", "3\r");
    pty.answer(COLUMN.trim_end(), "");
    // In this mode Ctrl-D is no key but an empty read, which is an error to the editor.
    pty.stty("icanon");
    pty.press(b"\x04");
    pty.answer_cooked(COLUMN.trim_end(), "2\r");
    pty.answer_cooked(ROW.trim_end(), "0\r0\t1\rq\r"); // The editor would refuse that tab.
    assert!(pty.finish().success(), "{}", pty.text());
    assert_has(&pty.text(), "\n0        X\n1  O\n2\n");
}
