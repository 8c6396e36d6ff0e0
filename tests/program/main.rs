//! The real binary, over pipes and in a pseudo-terminal.

// The helpers.
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../support/maps.rs"]
mod maps;
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "../support/minimax.rs"]
mod minimax;
mod pasting;
mod piped;
mod positions;
#[cfg(unix)]
mod pty;
mod why;

// The tests, one subject to a file. None imports from another.
mod advice;
mod answers;
mod classic;
mod computer;
#[cfg(unix)]
mod ctrl_c;
mod differences;
#[cfg(unix)]
mod editor;
mod flags;
#[cfg(unix)]
mod leaving;
mod ledger;
mod lessons;
mod numbered;
mod other_lessons;
mod pasted;
mod practice;
mod real_game;
mod reasons;
mod records;
mod remembering;
mod resigning;
mod screen_reader;
mod slips;
#[cfg(unix)]
mod small_window;
mod streams;
#[cfg(unix)]
mod terminal;
mod traps;
mod verdicts;
#[cfg(unix)]
mod window;
mod words;
