//! What can be wrong with a map or a move.

use super::moves::Cell;

/// Why a map, a move or a set of rules was refused.
///
/// ```
/// use tictactoe::{BoardError, Rules, win};
///
/// let ragged = vec![vec![0, 0], vec![0]];
/// let error = win(&ragged, &Rules::default()).unwrap_err();
/// assert_eq!(error, BoardError::NotSquare { row: 1 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The map has this many rows, which is not 2 to 99.
    #[error("a map needs 2 to 99 rows, not {0}")]
    BadSize(usize),

    /// A row's length differs from the number of rows.
    #[error("row {row} is not as long as the map is high")]
    NotSquare {
        /// The first such row.
        row: usize,
    },

    /// This cell holds something other than 0, 1 or 2.
    #[error("{0} holds a code other than 0, 1 or 2")]
    BadCode(Cell),

    /// This cell is not on the map.
    #[error("{0} is off the board")]
    OffBoard(Cell),

    /// This cell already has a mark.
    #[error("{0} is occupied")]
    Occupied(Cell),

    /// The rules ask for this win length, which is under 2 or over the map's size.
    #[error("the win length must be from 2 to the size of the board, not {0}")]
    BadWinLength(usize),

    /// A move was asked for, or made, when a line was complete or the board was full.
    #[error("the game is over")]
    GameOver,

    /// The move on this cell is the second in a row by the same mark.
    #[error("the move at {0} is out of turn")]
    OutOfTurn(Cell),
}
