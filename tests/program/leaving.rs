//! Leaving a game in a terminal, which first gives the command that brings it back.

use crate::piped::{COLUMN, RESTORE, ROW, assert_ends, assert_has, assert_lacks, play};
use crate::pty::{BRING_IT_BACK, LEFT_EARLY, MANY_ROWS, ONE_MOVE, Pty, screen_after};

#[test]
fn every_polite_way_out_of_a_move_prompt_gives_the_command() {
    let ending = format!("\n{BRING_IT_BACK}\ntictactoe {ONE_MOVE}{LEFT_EARLY}");
    for keys in ["q\r", "quit\r", "exit\r", "\x04", "\0"] {
        for (before, prompt) in [("", COLUMN), ("2\r", ROW)] {
            let mut pty = Pty::start(ONE_MOVE, 80);
            pty.answer(") :", before);
            pty.answer(prompt.trim_end(), keys);
            assert!(pty.finish().success());
            assert_ends(&pty.text(), &ending);
        }
    }
    assert_ends(&screen_after(ONE_MOVE, "", MANY_ROWS, 80), &ending);
}

#[test]
fn quitting_after_a_game_gives_the_command_and_does_not_repeat_the_scores() {
    let ending = format!("\n{BRING_IT_BACK}\ntictactoe {ONE_MOVE}\nByeeeeeeee");
    for keys in ["q\r", "quit\r", "exit\r", "\x04"] {
        let mut pty = Pty::start(ONE_MOVE, 80);
        pty.answer(") :", "draw\r");
        pty.answer("(y/n) :", keys);
        assert!(pty.finish().success());
        assert_ends(&pty.text(), &ending);
    }
    for answers in ["draw|", "resign|review|q", "draw|retry 1|real|q", "draw|retry 1|draw|real|"] {
        assert_ends(&screen_after(ONE_MOVE, answers, MANY_ROWS, 80), &ending);
    }
}

#[test]
fn input_that_is_refused_gives_the_command_before_the_scores() {
    for (input, cause) in [(r"\377\376", "UTF-16"), ("%4097s", "4096"), (r"draw\n%4097s", "4096")] {
        let mut pty = Pty::shell(&format!("printf '{input}' | \"$0\" {ONE_MOVE}"), 80);
        assert_eq!(pty.finish().exit_code(), 1);
        assert_has(&pty.text(), &format!(") :\n{BRING_IT_BACK}\ntictactoe {ONE_MOVE}\n\nScores"));
        assert_has(&pty.text(), cause);
    }
}

#[test]
fn the_command_follows_each_move_undo_and_new_game() {
    for (answers, moves) in [
        ("0 0|2 2|q", "1,1 0,0 2,2"),
        ("0 0|2 2|undo|q", "1,1 0,0"),
        ("0 0|0 1|0 2|2 1|q", "1,1 0,0 0,1 0,2 2,1"),
        ("draw|y|2 0|q", "2,0"),
    ] {
        let offer = format!(": q\n{BRING_IT_BACK}\ntictactoe --size 3 --moves \"{moves}\"\n");
        assert_has(&screen_after(ONE_MOVE, answers, MANY_ROWS, 80), &offer);
    }
}

#[test]
fn the_command_is_in_the_games_own_form() {
    let command = "tictactoe --classic --screen-reader --moves \"1,3\"";
    let screen = screen_after("--classic --screen-reader", "o|1,3|q", MANY_ROWS, 80);
    assert_has(&screen, &format!("? q\n{BRING_IT_BACK}\n{command}\n\nScores"));
}

#[test]
fn a_practice_game_gives_the_real_one_too_though_its_own_board_is_empty() {
    let commands = format!("tictactoe --size 3\n{RESTORE}\ntictactoe {ONE_MOVE}");
    let screen = screen_after(ONE_MOVE, "draw|retry 1|q", MANY_ROWS, 80);
    assert_has(&screen, &format!(": q\n{BRING_IT_BACK}\n{commands}\n\nScores"));
    let screen = screen_after(ONE_MOVE, "draw|retry 1|draw|q", MANY_ROWS, 80);
    assert_ends(&screen, &format!(": q\n{BRING_IT_BACK}\n{commands}\nByeeeeeeee"));
}

#[test]
fn a_narrow_window_breaks_the_sentences_and_not_the_commands() {
    let ending = format!(
        "To bring this game back,\nrun:\ntictactoe {ONE_MOVE}\n\
         That is the practice\ngame. To restore the\nreal game, run:\ntictactoe {ONE_MOVE}\n"
    );
    assert_has(&screen_after(ONE_MOVE, "draw|retry 2|q", MANY_ROWS, 24), &ending);
}

#[test]
fn the_window_is_measured_when_the_player_leaves() {
    let mut pty = Pty::start(ONE_MOVE, 80);
    pty.answer(") :", "");
    pty.stty("cols 24");
    pty.press(b"\x04");
    assert!(pty.finish().success());
    assert_has(&pty.text(), "\nTo bring this game back,\nrun:\n");
}

#[test]
fn there_is_no_command_for_an_empty_board_or_after_a_yes_or_a_no() {
    for answers in ["undo|q", "undo|draw|q", "draw|n", "draw|y|q", "draw|retry 2|draw|n"] {
        assert_lacks(&screen_after(ONE_MOVE, answers, MANY_ROWS, 80), "tictactoe");
    }
    for answers in ["q", "3|1 1|draw|y|q"] {
        assert_lacks(&screen_after("", answers, MANY_ROWS, 80), "tictactoe");
    }
}

#[test]
fn a_dumb_terminal_gets_the_command() {
    let mut pty = Pty::shell(&format!("TERM=dumb exec \"$0\" {ONE_MOVE}"), 80);
    pty.answer_cooked(") :", "q\r");
    assert!(pty.finish().success());
    assert_ends(&pty.text(), &format!(": q\n{BRING_IT_BACK}\ntictactoe {ONE_MOVE}{LEFT_EARLY}"));
}

#[test]
fn a_pipe_gets_no_command() {
    assert_ends(&play(ONE_MOVE, "q"), &format!("{COLUMN}q{LEFT_EARLY}\n"));
    assert_ends(&play(ONE_MOVE, "draw|q"), "(y/n) : q\nByeeeeeeee\n");
}

#[test]
fn a_pipe_gets_no_command_when_the_answers_are_typed_at_a_terminal() {
    let mut pty = Pty::shell(&format!("\"$0\" {ONE_MOVE} | cat"), 80);
    pty.answer_cooked(") :", "q\r");
    assert!(pty.finish().success());
    assert_ends(&pty.text(), &format!("{COLUMN}q{LEFT_EARLY}"));
}
