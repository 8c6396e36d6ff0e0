//! The program as a player meets it: flags, questions, answers and the main loop.

mod advice;
mod answer;
mod dialogue;
mod game;
mod main_loop;
mod options;
mod prompt;
mod record;
mod screen;
mod stop;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

use options::Options;
use stop::Stop;

const BAD_FLAG: u8 = 2;

/// The whole program: reads the process's flags, then plays on stdin and stdout until told to stop.
///
/// The exit code is 0 for a normal end, 1 if input or output failed, and 2 for a bad flag.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     tictactoe::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let result = match Options::from_args(std::env::args_os()) {
        Ok(options) => main_loop::play(&options),
        Err(bad_flag) if bad_flag.use_stderr() => {
            let _ = bad_flag.print(); // If stderr is broken too, the exit code still tells.
            return ExitCode::from(BAD_FLAG);
        }
        Err(help_or_version) => help_or_version.print().map_err(Stop::from),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Stop::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "{}", text::stopped(&failure)); // `eprintln!` could panic.
            ExitCode::FAILURE
        }
    }
}
