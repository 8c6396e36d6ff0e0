//! Ctrl-C in a terminal, which gives the command for the game and then leaves by its signal.

use std::thread;
use std::time::Duration;

use fastrand::Rng;

use crate::piped::{COLUMN, RESTORE, ROW, assert_ends, assert_has, assert_lacks, many_mistakes};
use crate::pty::{BRING_IT_BACK, ONE_MOVE, Pty};

const CTRL_C: &str = "\x03";
const SPOKEN: &str = "--size 3 --screen-reader --moves \"1,1\"";

/// The screen less the `^C` that a terminal may echo. That comes after the signal, so at any place.
fn text_without_echo(pty: &Pty) -> String {
    pty.text().replace(" ^C", "").replace("^C", "").trim_end().to_owned()
}

/// The last screen of a program that must end by the signal, and leave the terminal as it was.
#[track_caller]
fn last_screen(mut pty: Pty) -> String {
    let status = pty.finish();
    let screen = text_without_echo(&pty);
    assert!(
        status.signal().is_some_and(|name| name.starts_with("Interrupt")),
        "{status}\n{screen}"
    );
    assert!(pty.modes_are_restored(), "{screen}");
    assert!(!pty.screen().hide_cursor());
    assert_lacks(&screen, "Bye");
    screen
}

/// Checks that the program left after this `row`, with the command of these `flags`, given once.
#[track_caller]
fn assert_kept(pty: Pty, row: &str, flags: &str) {
    let screen = last_screen(pty);
    assert_ends(&screen, &format!("{}\n{BRING_IT_BACK}\ntictactoe {flags}", row.trim_end()));
    assert_eq!(screen.matches(BRING_IT_BACK).count(), 1, "{screen}");
}

#[test]
fn the_command_is_given_at_every_prompt_and_in_mid_answer_even_if_the_signal_was_ignored() {
    for set_up in ["", "trap '' INT;"] {
        for (before, prompt) in [("", COLUMN), ("2\r", ROW), ("draw\r", "(y/n) : ")] {
            for typed in ["", "12"] {
                let mut pty = Pty::shell(&format!("{set_up} exec \"$0\" {ONE_MOVE}"), 80);
                let row = format!("{prompt}{typed}");
                pty.answer(") :", &format!("{before}{typed}"));
                pty.answer(row.trim_end(), CTRL_C);
                assert_kept(pty, &row, ONE_MOVE);
            }
        }
    }
}

#[test]
fn no_row_of_a_long_answer_is_left_under_the_command() {
    const LEFT: &str = "\x1b[D";
    for editor_misses_it in [false, true] {
        let mut pty = Pty::start(ONE_MOVE, 80);
        let answer = format!("12{}", "a".repeat(170));
        pty.answer(") :", &answer);
        pty.answer(&answer, "");
        let half_a_character = if editor_misses_it { &"é".as_bytes()[..1] } else { &[] };
        pty.press(&[LEFT.repeat(170).as_bytes(), half_a_character].concat());
        pty.wait_until(|pty| {
            let (row, column) = pty.screen().cursor_position();
            let before_cursor = pty.screen().contents_between(row, 0, row, column);
            before_cursor.ends_with(": 12") && !pty.modes_are_restored()
        });
        if editor_misses_it {
            pty.send_sigint();
        } else {
            pty.press(CTRL_C.as_bytes());
        }
        assert_kept(pty, &format!("{COLUMN}12"), ONE_MOVE);
    }
}

#[test]
fn the_command_is_given_with_the_terminals_own_editing() {
    for (term, flags, columns) in
        [("xterm", SPOKEN, 80), ("xterm", ONE_MOVE, 60), ("dumb", ONE_MOVE, 80)]
    {
        for typed in ["", "12"] {
            let mut pty = Pty::shell(&format!("TERM={term} exec \"$0\" {flags}"), columns);
            let row = format!("{COLUMN}{typed}");
            pty.answer_cooked(") :", typed);
            pty.answer_cooked(row.trim_end(), CTRL_C);
            pty.finish();
            let is_plain = term == "dumb" || flags == SPOKEN;
            assert_eq!(pty.received.contains(&b'\x1b'), !is_plain);
            assert_kept(pty, &row, flags);
        }
    }
}

/// This game's review takes long enough to be interrupted.
#[test]
fn a_review_is_stopped_before_it_has_its_answer() {
    let mut pty = Pty::start(&many_mistakes(), 80);
    pty.answer(") :", "draw\rreview\r");
    pty.wait_until(|pty| pty.text().contains("Reviewing move"));
    pty.press(CTRL_C.as_bytes());
    let screen = last_screen(pty);
    assert_ends(&screen, &format!("\n{BRING_IT_BACK}\ntictactoe {}", many_mistakes()));
    assert_lacks(&screen, "Could not solve");
}

/// The computer has seconds of work in this narrow draw.
#[test]
fn while_the_computer_thinks_the_command_has_the_move_just_made() {
    let game = "--size 6 --win-length 5 --computer hard --moves \"4,1 0,5 1,4 0,0 4,4 0,2";
    let mut pty = Pty::start(&format!("{game}\""), 80);
    pty.answer(") :", "1 1\r");
    pty.answer_cooked("Thinking", CTRL_C);
    assert_kept(pty, "Thinking", &format!("{game} 1,1\""));
}

#[test]
fn practice_gives_both_commands() {
    let mut pty = Pty::start(ONE_MOVE, 80);
    pty.answer(") :", "draw\rretry 1\r2\r");
    pty.answer(ROW.trim_end(), CTRL_C);
    assert_kept(pty, ROW, &format!("--size 3\n{RESTORE}\ntictactoe {ONE_MOVE}"));
}

#[test]
fn with_no_move_to_lose_nothing_is_printed() {
    for (before, row) in
        [("", "Toe ?"), ("12", "Toe ? 12"), ("3\r", ") :"), ("3\r1 1\rdraw\ry\r9", "Toe ? 9")]
    {
        let mut pty = Pty::start("", 80);
        pty.answer("Toe ?", before);
        pty.answer(row, CTRL_C);
        assert_ends(&last_screen(pty), row);
    }
}

/// The key ends `cat` too, and so the input. The shell outlives them, to say how the game ended.
#[test]
fn an_end_of_input_that_the_key_caused_is_no_quit() {
    let mut pty = Pty::shell(&format!("trap : INT; cat | \"$0\" {ONE_MOVE}; echo exit $?"), 80);
    // An answer shows that `cat` has started. Until then, the shell's trap would swallow the key.
    pty.answer_cooked(") :", "2\r");
    pty.answer_cooked(ROW.trim_end(), CTRL_C);
    pty.finish();
    let screen = text_without_echo(&pty);
    assert_has(&screen, &format!("\n{BRING_IT_BACK}\ntictactoe {ONE_MOVE}\n"));
    assert_lacks(&screen, "Scores");
    assert_ends(&screen, "exit 130");
}

#[test]
fn where_the_output_is_piped_the_signal_is_left_alone() {
    let mut pty = Pty::shell(&format!("trap '' INT; \"$0\" {ONE_MOVE} | cat"), 80);
    pty.answer_cooked(") :", CTRL_C);
    pty.answer_cooked("^C", "q\r");
    assert!(pty.finish().success());
    assert_ends(&pty.text(), "Byeeeeeeee");
}

/// Such is a signal that comes between two keys. To have one for certain, it is sent while the editor
/// waits for the second byte of a character.
#[test]
fn a_signal_that_the_editor_misses_needs_no_further_key() {
    let mut pty = Pty::start(ONE_MOVE, 80);
    pty.answer(") :", "");
    pty.press(&"1é".as_bytes()[..2]);
    pty.answer(") : 1", "");
    pty.send_sigint();
    assert_kept(pty, &format!("{COLUMN}1"), ONE_MOVE);
}

/// As in a container, where the game cannot be ended by its own signal.
#[test]
#[ignore = "needs `unshare` and user namespaces, which not every machine allows"]
fn as_process_1_the_game_gives_the_command_and_exits_with_130() {
    for flags in [ONE_MOVE, SPOKEN] {
        let mut pty = Pty::shell(&format!("exec unshare -Urpf \"$0\" {flags}"), 80);
        pty.answer_as_suits(flags, ") :", CTRL_C);
        let status = pty.finish();
        let screen = text_without_echo(&pty);
        assert_eq!(status.exit_code(), 130, "{status}\n{screen}");
        assert_ends(&screen, &format!("\n{BRING_IT_BACK}\ntictactoe {flags}"));
        assert!(pty.modes_are_restored(), "{screen}");
    }
}

/// Each press comes up to 0.13 s after a paste, and as often within a millisecond as after it.
/// No answer changes the game, so the command is known.
#[test]
#[ignore = "starts the program 1,200 times"]
fn the_key_may_come_at_any_time() {
    let pastes = [
        (ONE_MOVE, 80, "2\rundo\rhint\r".repeat(3)),
        (ONE_MOVE, 80, "1\x7f".repeat(200)),
        (ONE_MOVE, 80, "draw\rreview\rboard\r".into()),
        (ONE_MOVE, 60, "2\rundo\rhint\r".repeat(3)),
        (SPOKEN, 80, "hint\rdraw\rreview\r".into()),
        (&many_mistakes(), 80, "hint\rdraw\rreview\r".into()),
    ];
    let mut rng = Rng::with_seed(1);
    for (flags, columns, keys) in pastes.iter().cycle().take(1200) {
        let mut pty = Pty::start(flags, *columns);
        pty.answer_as_suits(flags, ") :", keys);
        thread::sleep(Duration::from_micros(2_f64.powf(3.0 + 14.0 * rng.f64()) as u64));
        pty.press(CTRL_C.as_bytes());
        assert_kept(pty, "", flags);
    }
}
