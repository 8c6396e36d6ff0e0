//! How a cell is typed, named and written.

use crate::game::Cell;

/// What the two numbers of a move mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// The column and then the row, counted from 0.
    Default,
    /// The row and then the column, counted from 1.
    Classic,
}

impl Notation {
    /// The number of the top row, and of the left column.
    pub fn first(self) -> usize {
        usize::from(self == Self::Classic)
    }

    /// The cell that two typed numbers mean. It may lie beyond the last row or column.
    pub fn cell(self, (a, b): (usize, usize)) -> Option<Cell> {
        Some(match self {
            Self::Default => Cell { column: a, row: b },
            Self::Classic => Cell { row: a.checked_sub(1)?, column: b.checked_sub(1)? },
        })
    }

    /// A cell as it would be typed.
    pub fn write(self, Cell { row, column }: Cell) -> String {
        match self {
            Self::Default => format!("{column},{row}"),
            Self::Classic => format!("{},{}", row + 1, column + 1),
        }
    }

    /// A cell in a sentence.
    pub fn name(self, cell: Cell) -> String {
        match self {
            Self::Default => cell.to_string(),
            Self::Classic => format!("row {}, column {}", cell.row + 1, cell.column + 1),
        }
    }
}
