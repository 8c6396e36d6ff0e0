//! The map: its codes, its cells, and the checks that keep it well formed.

use std::fmt;
use std::ops::RangeInclusive;

use super::error::BoardError;

/// A square board, indexed `[row][column]`: 0 is empty, 1 is X and 2 is O.
///
/// ```
/// let game_map: tictactoe::GameMap = vec![vec![0; 3]; 3];
/// ```
pub type GameMap = Vec<Vec<u8>>;

/// The code of a cell with no mark.
pub const EMPTY: u8 = 0;

/// The sizes a board can have. Two digits are all that fit above a cell.
pub const SIZES: RangeInclusive<usize> = 2..=99;

/// What a player puts on the board.
///
/// ```
/// use tictactoe::Mark;
///
/// assert_eq!(Mark::X.other(), Mark::O);
/// assert_eq!(Mark::O.code(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The cross, drawn in cyan.
    X,
    /// The nought, drawn in yellow.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// How this mark is stored in a [`GameMap`].
    pub fn code(self) -> u8 {
        match self {
            Self::X => 1,
            Self::O => 2,
        }
    }

    pub(crate) fn from_code(code: u8) -> Option<Self> {
        Self::BOTH.into_iter().find(|mark| mark.code() == code)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// A place on the board, counted from 0 at the top left. Cells sort in reading order.
///
/// ```
/// use tictactoe::Cell;
///
/// assert_eq!(Cell { row: 0, column: 2 }.to_string(), "column 2, row 0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// How far down.
    pub row: usize,
    /// How far across.
    pub column: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column, self.row)
    }
}

/// One mark put on one cell.
///
/// ```
/// use tictactoe::{Cell, Mark, Move};
///
/// let opening = Move { mark: Mark::X, cell: Cell { row: 1, column: 1 } };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What is put.
    pub mark: Mark,
    /// Where it goes.
    pub cell: Cell,
}

/// A map with no marks on it.
pub fn empty_map(size: usize) -> GameMap {
    vec![vec![EMPTY; size]; size]
}

/// Checks that the map is well formed, and returns its size.
///
/// Every public function starts here, so the code behind it can index freely.
pub fn validate(game_map: &[Vec<u8>]) -> Result<usize, BoardError> {
    let size = game_map.len();
    if !SIZES.contains(&size) {
        return Err(BoardError::BadSize(size));
    }
    for (row, codes) in game_map.iter().enumerate() {
        if codes.len() != size {
            return Err(BoardError::NotSquare { row });
        }
        if let Some(column) = codes.iter().position(|&code| code > Mark::O.code()) {
            return Err(BoardError::BadCode(Cell { row, column }));
        }
    }
    Ok(size)
}

/// The code at `cell`, which may be off the board.
pub fn code_at(game_map: &[Vec<u8>], cell: Cell) -> Result<u8, BoardError> {
    let code = game_map.get(cell.row).and_then(|row| row.get(cell.column));
    code.copied().ok_or(BoardError::OffBoard(cell))
}

/// Puts a mark on an empty cell. An error leaves the map untouched.
pub fn place(game_map: &mut [Vec<u8>], Move { mark, cell }: Move) -> Result<(), BoardError> {
    if code_at(game_map, cell)? != EMPTY {
        return Err(BoardError::Occupied(cell));
    }
    game_map[cell.row][cell.column] = mark.code();
    Ok(())
}
