//! The real binary, over pipes and in a pseudo-terminal.

mod advice;
mod answers;
mod classic;
mod computer;
mod differences;
mod flags;
mod learning;
mod ledger;
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../support/maps.rs"]
mod maps;
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../support/minimax.rs"]
mod minimax;
mod pasted;
mod piped;
mod positions;
mod practice;
#[cfg(unix)]
mod pty;
mod reasons;
mod records;
mod remembering;
mod resigning;
mod screen_reader;
mod streams;
#[cfg(unix)]
mod terminal;
mod traps;
mod verdicts;
#[cfg(unix)]
mod window;
mod words;
