//! The ways that play can be cut short.

use crate::game::BoardError;

/// Why play stopped in the middle of a question. `?` carries it up to the main loop.
pub enum Stop {
    /// A word such as `quit`, Ctrl-D, or the end of input.
    Quit,
    /// The word `real`. This stops only the practice, and the session goes on.
    LeftPractice,
    Failed(Failure),
}

/// What ends the program with a line on stderr.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the input is UTF-16; save it as UTF-8")]
    Utf16,
    #[error("a line of the input is over {0} bytes long")]
    LongLine(usize),
    #[error("input or output failed: {0}")]
    Io(#[from] std::io::Error),
    /// A fault in the console, which checks each move before it plays it.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl<T: Into<Failure>> From<T> for Stop {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
    }
}
