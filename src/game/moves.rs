//! A move, and the mark and the cell that it is made of.

use std::fmt;
use std::ops::{Index, IndexMut};

/// What a player puts on the board.
///
/// `mark as u8` is not its code in a map: use [`code`](Self::code) and
/// [`from_code`](Self::from_code).
///
/// ```
/// use tictactoe::Mark;
///
/// assert_eq!(Mark::X.other(), Mark::O);
/// assert_eq!(Mark::O.code(), 2);
/// assert_eq!(Mark::from_code(1), Some(Mark::X));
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

    /// How this mark is stored in a [`GameMap`](crate::GameMap).
    pub fn code(self) -> u8 {
        match self {
            Self::X => 1,
            Self::O => 2,
        }
    }

    /// The mark that is stored as `code`. An empty cell has none.
    pub fn from_code(code: u8) -> Option<Self> {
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

/// One value for each mark.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ByMark<T>([T; 2]);

impl<T> ByMark<T> {
    pub fn new(value: impl FnMut(Mark) -> T) -> Self {
        Self(Mark::BOTH.map(value))
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        &self.0[mark as usize]
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        &mut self.0[mark as usize]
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
