//! The line that names a lesson's two moves, where its first board can scroll out of the window.

use crate::maps::TOO_DEEP_TO_SHOW;
use crate::piped::{ABOUT_PRACTICE, assert_has, assert_lacks, many_mistakes};
use crate::pty::Pty;

const LOSS: &str = "--size 3 --moves \"0,0 1,0\"";
const LOSS_RECAP: &str = "Move 2 was column 1, row 0. Try instead: column 1, row 1";
const GUESS_RECAP: &str = "Move 72 was column 3, row 9. Try instead: column 1, row 2 (best guess)";
const COLUMN_NUMBERS: &str = "    0  1  2  3  4  5  6  7  8  9 10 11 12 13 14";

/// The last screen of a sitting in so many `rows`. The `answers` are piped in, and end it.
fn last_screen(flags: &str, answers: &str, rows: u16) -> String {
    let answers = answers.replace('|', "\\n");
    let mut pty = Pty::sized(&format!("printf '{answers}' | \"$0\" {flags}"), rows, 80);
    assert!(pty.finish().success());
    pty.text()
}

#[test]
fn the_two_moves_are_named_only_in_fewer_rows_than_twice_the_size_and_12() {
    let five = "--size 5 --win-length 4 --moves \"2,2 0,0\"";
    for (flags, review, limit) in
        [(LOSS, "review", 18), (LOSS, "review 2", 18), (five, "review", 22)]
    {
        let answers = format!("draw|{review}");
        assert_has(&last_screen(flags, &answers, limit - 1), ". Try instead: column ");
        assert_lacks(&last_screen(flags, &answers, limit), ". Try instead: column ");
    }
}

#[test]
fn the_two_moves_come_between_the_reason_and_the_way_back() {
    let lines = format!("or at column 2, row 2.\n{LOSS_RECAP}\nType retry 2 to play on");
    assert_has(&last_screen(LOSS, "draw|review", 12), &lines);
}

#[test]
fn the_two_moves_of_a_missed_win_are_named_with_any_doubt() {
    let proved = last_screen("--size 3 --moves \"0,0 1,0 2,2 1,1\"", "draw|review 3", 12);
    assert_has(&proved, "\nMove 3 was column 2, row 2. Try instead: column 0, row 1\n");

    let flags = "--size 15 --win-length 5 --moves \"5,7 0,0 6,7 14,0 7,7 0,14 14,14 8,7\"";
    let guessed = last_screen(flags, "draw|review 7", 41);
    assert_has(&guessed, "\nThat is a best guess: move 7 may win too");
    assert_has(&guessed, "was column 14, row 14. Try instead: column 4, row 7 (best guess)\n");
}

#[test]
fn with_no_reason_the_two_moves_follow_the_notice_that_the_win_stops_early() {
    let flags = format!("--size 15 --win-length 5 --moves \"{TOO_DEEP_TO_SHOW}\"");
    let screen = last_screen(&flags, "draw|review 16", 24);
    assert_has(&screen, "shown to its end.\nMove 16 was column 5, row 4. Try instead: column ");
}

#[test]
fn a_classic_lesson_names_its_two_moves_in_its_own_notation() {
    let screen = last_screen("--classic --moves \"1,1 1,2\"", "x|draw|review", 17);
    assert_has(&screen, "\nMove 2 was row 1, column 2. Try instead: row 2, column 2\n");
}

#[test]
fn a_screen_reader_gets_only_its_own_sentence_on_the_two_moves() {
    let screen = last_screen(&format!("{LOSS} --screen-reader"), "draw|review", 17);
    assert_has(&screen, "\nMove 2 was column 1, row 0. Better was column 1, row 1.\n");
    assert_lacks(&screen, "Try instead");
}

/// A terminal with 0 rows is one whose height is unknown. The modelled screen keeps all its own.
#[test]
fn the_height_is_read_at_each_lesson_and_must_be_known() {
    let mut pty = Pty::start(LOSS, 80);
    pty.answer(") :", "draw\r");
    let heights = [(12, true), (0, false), (17, true), (18, false)];
    for (earlier, (rows, is_named)) in heights.into_iter().enumerate() {
        pty.stty(&format!("rows {rows}"));
        pty.answer("(y/n) :", "review\r");
        pty.wait_until(|pty| pty.text().matches("Type retry 2").count() > earlier);
        let screen = pty.text();
        let (_, lesson) = screen.rsplit_once("Why:").unwrap();
        assert_eq!(lesson.contains(LOSS_RECAP), is_named, "{rows} rows:\n{screen}");
    }
}

/// This lesson ends in a fork, two ways back and many other mistakes.
#[test]
fn a_lesson_on_15x15_with_many_other_mistakes_keeps_its_column_numbers_even_in_practice() {
    let mut pty = Pty::sized(&format!("exec \"$0\" {}", many_mistakes()), 24, 80);
    pty.answer(") :", "draw\rreview\r");
    pty.answer(").\nDo you want to play another match (y/n) :", "");
    assert_eq!(pty.row_of("Then Player 1 wins by force"), 0);
    assert_eq!(pty.row_of(COLUMN_NUMBERS), 1);
    assert_eq!(pty.row_of("X can then complete a line"), 18);
    assert_eq!(pty.row_of(GUESS_RECAP), 19);
    assert_eq!(pty.row_of("If you lose from there too"), 21);
    assert_eq!(pty.row_of("To see another mistake, type review 20 (or 21, 26,"), 22);

    pty.answer("(y/n) :", "retry 73\rdraw\rreview\r");
    pty.answer(&format!("{ABOUT_PRACTICE}\nDo you want to play another match (y/n) :"), "");
    assert_eq!(pty.row_of(COLUMN_NUMBERS), 0);
    assert_eq!(pty.row_of(GUESS_RECAP), 18);
    assert_eq!(pty.row_of("To see another mistake"), 21);
}
