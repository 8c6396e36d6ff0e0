//! Leaving a game in a terminal, which first gives the command that brings it back.

use crate::piped::{COLUMN, RESTORE, ROW, assert_ends, assert_has, assert_lacks, play};
use crate::pty::{GO_ON_LATER, LEFT_EARLY, Pty};

const ONE_MOVE: &str = "--size 3 --moves \"1,1\"";

/// The last screen in a window of so many `columns`, with these `answers` piped in.
fn screen_after(flags: &str, answers: &str, columns: u16) -> String {
    let answers = answers.replace('|', "\\n");
    let mut pty = Pty::shell(&format!("printf '{answers}' | \"$0\" {flags}"), columns);
    assert!(pty.finish().success());
    pty.text()
}

#[test]
fn every_polite_way_out_of_a_move_prompt_gives_the_command() {
    let ending = format!("\n{GO_ON_LATER}\ntictactoe {ONE_MOVE}{LEFT_EARLY}");
    for keys in ["q\r", "quit\r", "exit\r", "\x04", "\0", "\x03"] {
        for (before, prompt) in [("", COLUMN), ("2\r", ROW)] {
            let mut pty = Pty::shell(&format!("trap '' INT; exec \"$0\" {ONE_MOVE}"), 80);
            pty.answer(") :", before);
            pty.answer(prompt.trim_end(), keys);
            assert!(pty.finish().success());
            assert_ends(&pty.text(), &ending);
        }
    }
    assert_ends(&screen_after(ONE_MOVE, "", 80), &ending);
}

#[test]
fn the_command_is_in_the_games_own_form() {
    let command = "tictactoe --classic --screen-reader --moves \"1,3\"";
    let screen = screen_after("--classic --screen-reader", "o|1,3|q", 80);
    assert_has(&screen, &format!("? q\n{GO_ON_LATER}\n{command}\n\nScores"));
}

#[test]
fn a_practice_game_gives_the_real_one_too_though_its_own_board_is_empty() {
    let commands = format!("tictactoe --size 3\n{RESTORE}\ntictactoe {ONE_MOVE}");
    let screen = screen_after(ONE_MOVE, "draw|retry 1|q", 80);
    assert_has(&screen, &format!(": q\n{GO_ON_LATER}\n{commands}\n\nScores"));
}

#[test]
fn a_narrow_window_breaks_the_sentences_and_not_the_commands() {
    let ending = format!(
        "To go on with this game\nlater, run:\ntictactoe {ONE_MOVE}\n\
         That is the practice\ngame. To restore the\nreal game, run:\ntictactoe {ONE_MOVE}\n"
    );
    assert_has(&screen_after(ONE_MOVE, "draw|retry 2|q", 24), &ending);
}

#[test]
fn there_is_no_command_where_no_move_would_be_lost() {
    for answers in ["undo|q", "draw|q", "draw|y|q", "draw|retry 2|draw|q", "draw|retry 2|real|q"] {
        assert_lacks(&screen_after(ONE_MOVE, answers, 80), "tictactoe");
    }
    assert_lacks(&screen_after("", "q", 80), "tictactoe");
}

#[test]
fn a_pipe_gets_no_command() {
    assert_ends(&play(ONE_MOVE, "q"), &format!("{COLUMN}q{LEFT_EARLY}\n"));
}
