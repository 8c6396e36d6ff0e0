//! The ways a sitting can be cut short.

use std::io;

use crate::game::error::BoardError;

/// Why play stopped in the middle of a question. `?` carries it up to the main loop.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// A word such as `quit`, Ctrl-D, or the end of input.
    #[error("the player left")]
    Quit,

    #[error("the input is UTF-16; save it as UTF-8")]
    Utf16,

    #[error("a line of the input is over {limit} bytes long")]
    LongLine { limit: usize },

    /// Never retried: once a terminal has hung up, every read fails.
    #[error("input or output failed: {0}")]
    Io(#[from] io::Error),

    #[error(transparent)]
    Board(#[from] BoardError),
}
