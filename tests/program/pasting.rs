//! Gives a text to `--moves`, and checks that it loads or is refused.

use crate::piped::{Run, assert_has, command, run};

pub fn load(flags: &str, record: &str, answers: &str) -> Run {
    let mut command = command(flags);
    command.args(["--moves", record]);
    run(command, answers)
}

pub fn five_in_a_row(record: &str) -> Run {
    load("--size 15 --win-length 5", record, "moves")
}

#[track_caller]
pub fn assert_same_game(record: &str, plain: &str) {
    let (dressed, plain) = (five_in_a_row(record), five_in_a_row(plain));
    assert_eq!((dressed.code, plain.code), (Some(0), Some(0)), "{record}: {}", dressed.stderr);
    assert_eq!(dressed.stdout, plain.stdout, "{record}");
}

/// The message must name the move with this `number`, and the `cause`.
#[track_caller]
pub fn assert_refused(record: &str, number: usize, cause: &str) {
    let run = five_in_a_row(record);
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{record}");
    assert_has(&run.stderr, &format!("--moves: move {number}, "));
    assert_has(&run.stderr, cause);
}
