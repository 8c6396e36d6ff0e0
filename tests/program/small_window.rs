//! The line that names a lesson's two moves, where its first board can scroll out of the window.

use itertools::{Itertools, iproduct};

use crate::maps::{MISSED_OPEN_FOUR, MISSED_SAFE_BLOCK, TOO_DEEP_TO_SHOW};
use crate::piped::{ABOUT_PRACTICE, assert_has, assert_lacks, many_mistakes};
use crate::pty::{MANY_ROWS, Pty, screen_after};

const LOSS: &str = "--size 3 --moves \"0,0 1,0\"";
const LOSS_RECAP: &str = "Move 2 was column 1, row 0. Try instead: column 1, row 1 (draws)";
const GUESS_RECAP: &str = "Move 72 was column 3, row 9. Try instead: column 1, row 2 (best guess)";
const COLUMN_NUMBERS: &str = "    0  1  2  3  4  5  6  7  8  9 10 11 12 13 14";

/// In a short window of 80 columns, these `answers` leave this whole line on one row.
#[track_caller]
fn assert_recap(flags: &str, answers: &str, line: &str) {
    let screen = screen_after(flags, &format!("{answers}|n"), 12, 80);
    assert_has(&screen, &format!("\n{line}\n"));
}

#[test]
fn at_80_columns_the_two_moves_are_named_only_in_fewer_rows_than_twice_the_size_and_12() {
    let five = "--size 5 --win-length 4 --moves \"2,2 0,0\"";
    for (flags, review, limit) in
        [(LOSS, "review", 18), (LOSS, "review 2", 18), (five, "review", 22)]
    {
        let answers = format!("draw|{review}");
        assert_has(&screen_after(flags, &answers, limit - 1, 80), ". Try instead: column ");
        assert_lacks(&screen_after(flags, &answers, limit, 80), ". Try instead: column ");
    }
}

#[test]
fn under_80_columns_the_two_moves_are_named_in_any_number_of_rows() {
    assert_has(&screen_after(LOSS, "draw|review", MANY_ROWS, 79), LOSS_RECAP);
    assert_lacks(&screen_after(LOSS, "draw|review", MANY_ROWS, 80), "Try instead");
}

#[test]
fn a_narrow_window_whose_sentences_push_the_star_out_still_names_it() {
    let flags = "--size 9 --win-length 5 --moves \"2,0 2,5 3,0 3,5 4,0 4,5 8,8 5,5 6,5 1,5\"";
    let screen = screen_after(flags, "review 7|n", 30, 40);
    assert_lacks(&screen, " * ");
    assert_has(&screen, "\nMove 7 was column 8, row 8. Try instead:\ncolumn 1, row 0 (wins)\n");
}

#[test]
fn the_two_moves_come_between_the_reason_and_the_way_back() {
    let lines = format!("or at column 2, row 2.\n{LOSS_RECAP}\nType retry 2 to play on");
    assert_has(&screen_after(LOSS, "draw|review", 12, 80), &lines);
}

#[test]
fn a_move_to_try_that_is_proved_to_win_says_so_whatever_the_move_played_did() {
    let drew = "--size 3 --moves \"0,0 1,0 2,2 1,1\"";
    let line = "Move 3 was column 2, row 2. Try instead: column 0, row 1 (wins)";
    assert_recap(drew, "draw|review 3", line);

    let lost = "--size 3 --moves \"0,0 0,1 1,0 1,1 2,2\"";
    let line = "Move 5 was column 2, row 2. Try instead: column 2, row 0 (wins)";
    assert_recap(lost, "draw|review 5", line);

    let unsolved = &format!("--size 15 --win-length 5 --moves \"{MISSED_OPEN_FOUR}\"");
    let screen = screen_after(unsolved, "draw|review 7", 41, 80);
    assert_has(&screen, "\nThat is a best guess: move 7 may win too");
    assert_has(&screen, "\nMove 7 was column 14, row 14. Try instead: column 4, row 7 (wins)\n");
}

#[test]
fn a_move_to_try_that_is_proved_to_draw_says_so_though_another_might_win() {
    let flags = "--size 7 --win-length 5 \
        --moves \"4,4 1,6 6,3 0,0 2,3 1,3 4,1 0,4 1,1 3,3 4,5 3,6\"";
    let screen = screen_after(flags, "draw|review", MANY_ROWS, 79);
    assert_has(&screen, "Player 2 was lost against best play.\nTry instead: column 4, row 2\n");
    assert_has(&screen, "\nMove 12 was column 3, row 6. Try instead: column 4, row 2 (draws)\n");
}

#[test]
fn a_move_to_try_that_is_proved_only_not_to_lose_has_no_label() {
    let flags = &format!("--size 15 --win-length 9 --moves \"{MISSED_SAFE_BLOCK}\"");
    assert_recap(flags, "review", "Move 17 was column 9, row 9. Try instead: column 8, row 0");
}

#[test]
fn the_computers_mistake_is_named_as_its_own() {
    let flags = "--size 3 --computer easy --moves \"0,0 1,0 1,1 2,2 0,2 0,1 2,0\"";
    let line = "Computer's move 2 was column 1, row 0. Better for it: column 1, row 1";
    assert_recap(flags, "review", line);
}

#[test]
fn the_computer_is_offered_no_move_that_is_not_proved_to_do_better() {
    let flags = "--size 15 --win-length 5 --computer";
    let lost = format!("{flags} --moves \"7,7 0,0 8,7 14,0 9,7 0,4\"");
    assert_recap(&lost, "draw|review 6", "Computer's move 6 was column 0, row 4.");

    let may_win_too = format!("{flags} --first 2 --moves \"5,7 0,0 6,7 14,0 7,7 0,14 14,14\"");
    assert_recap(&may_win_too, "draw|review 7", "Computer's move 7 was column 14, row 14.");
}

#[test]
fn the_longest_forms_fit_one_row_with_a_move_of_three_digits_and_coordinates_of_two() {
    let far_apart = |(column, row)| format!("{},{}", 3 * column, 3 * row);
    let opening = iproduct!(0..10, 0..10).map(far_apart).join(" ");
    let flags = |ending| format!("--size 40 --win-length 5 --moves \"{opening} {ending}\"");

    let guess = flags("33,33 39,39 34,33 39,36 35,33 36,39");
    let line = "Move 106 was column 36, row 39. Try instead: column 32, row 33 (best guess)";
    assert_recap(&guess, "draw|review 106", line);

    let computer = flags("33,33 33,37 34,33 34,37 35,33 35,37 36,33 36,37 39,39 39,30");
    let line = "Computer's move 110 was column 39, row 30. Better for it: column 32, row 37";
    assert_recap(&format!("{computer} --computer"), "draw|review 110", line);
}

#[test]
fn with_no_reason_the_two_moves_follow_the_notice_that_the_win_stops_early() {
    let flags = format!("--size 15 --win-length 5 --moves \"{TOO_DEEP_TO_SHOW}\"");
    let screen = screen_after(&flags, "draw|review 16", 24, 80);
    assert_has(&screen, "shown to its end.\nMove 16 was column 5, row 4. Try instead: column ");
}

#[test]
fn a_classic_lesson_names_its_two_moves_in_its_own_notation() {
    let flags = "--classic --moves \"1,1 1,2\"";
    let line = "Move 2 was row 1, column 2. Try instead: row 2, column 2 (draws)";
    assert_recap(flags, "x|draw|review", line);

    let line = "Computer's move 2 was row 1, column 2. Better for it: row 2, column 2";
    for answers in ["x|draw|review", "o|draw|review"] {
        assert_recap(&format!("{flags} --computer"), answers, line);
    }
}

#[test]
fn a_screen_reader_gets_only_its_own_sentence_on_the_two_moves() {
    for (rows, columns) in [(17, 80), (MANY_ROWS, 79)] {
        let screen = screen_after(&format!("{LOSS} --screen-reader"), "draw|review", rows, columns);
        assert_has(&screen, "\nMove 2 was column 1, row 0. Better was column 1, row 1.\n");
        assert_lacks(&screen, "Try instead");
    }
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
