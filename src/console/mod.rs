//! The program as a player meets it. Start with [`main_loop`].

mod advice;
mod answer;
mod dialogue;
mod flags;
mod game;
mod main_loop;
mod notation;
mod prompt;
mod record;
mod screen;
mod settings;
mod stop;
mod text;
mod word;

use std::io::{self, Write};
use std::process::ExitCode;

use dialoguer::console::Term;
use stop::Failure;

const BAD_FLAG: u8 = 2;

/// The whole program: reads the process's flags, then plays on stdin and stdout until told to stop.
///
/// The exit code is 0 for a normal end, 1 if input or output failed, and 2 for a bad flag.
///
/// On Unix, if stdout is a terminal, this takes over Ctrl-C for the rest of the process's life, even
/// where its signal was ignored. A thread then waits for `SIGINT`, prints the command that brings back
/// the game in hand, if there is one, and ends the process by that signal. Process 1 exits with 130.
/// Ctrl-C waits for stdout's lock, so a caller must not hold that lock, during this call or after it.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     tictactoe::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let result = match flags::read(std::env::args_os()) {
        Ok(settings) => main_loop::play(&settings),
        Err(bad_flag) if bad_flag.use_stderr() => {
            let columns = prompt::columns_of(&Term::stderr());
            // If stderr is broken too, the exit code still tells.
            let _ = write!(io::stderr(), "{}", prompt::wrap(&bad_flag.to_string(), columns));
            return ExitCode::from(BAD_FLAG);
        }
        Err(help_or_version) => help_or_version.print().map_err(Failure::from),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "tictactoe: {failure}"); // `eprintln!` could panic.
            ExitCode::FAILURE
        }
    }
}
