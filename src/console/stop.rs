//! The ways a session can be cut short.

use std::io;

use crate::game::BoardError;

/// Why play stopped in the middle of a question. `?` carries it up to the main loop.
#[derive(Debug)]
pub enum Stop {
    /// A word such as `quit`, Ctrl-D, or the end of input.
    Quit,
    Utf16,
    LongLine {
        limit: usize,
    },
    /// Never retried: once a terminal has hung up, every read fails.
    Io(io::Error),
    /// A fault in the console, which checks each move before it plays it.
    Board(BoardError),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<BoardError> for Stop {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}
