//! Straight lines of cells: the geometry under the rules.

use super::map::Cell;

/// The way a line runs from its first cell.
#[derive(Clone, Copy, Debug)]
enum Direction {
    Right,
    Down,
    DownRight,
    DownLeft,
}

/// Neighbouring cells along a row, a column or a diagonal.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    start: Cell,
    direction: Direction,
    length: usize,
}

impl Line {
    /// Every row, column and diagonal of a board, each from edge to edge.
    pub fn across(size: usize) -> impl Iterator<Item = Self> {
        let line = |row, column, direction, length| Self {
            start: Cell { row, column },
            direction,
            length,
        };
        let rows = (0..size).map(move |row| line(row, 0, Direction::Right, size));
        let from_the_top = (0..size).flat_map(move |column| {
            [
                line(0, column, Direction::Down, size),
                line(0, column, Direction::DownRight, size - column),
                line(0, column, Direction::DownLeft, column + 1),
            ]
        });
        let from_the_sides = (1..size).flat_map(move |row| {
            [
                line(row, 0, Direction::DownRight, size - row),
                line(row, size - 1, Direction::DownLeft, size - row),
            ]
        });
        rows.chain(from_the_top).chain(from_the_sides)
    }

    /// The part of this line that has `length` cells and begins at `start`.
    pub fn part(self, start: Cell, length: usize) -> Self {
        Self {
            start,
            length,
            ..self
        }
    }

    /// Every part of this line that has exactly `length` cells.
    pub fn parts(self, length: usize) -> impl Iterator<Item = Self> {
        let starts = self.cells().take((self.length + 1).saturating_sub(length));
        starts.map(move |start| self.part(start, length))
    }

    /// The line's cells, from first to last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, column } = self.start;
        (0..self.length).map(move |step| {
            let (row, column) = match self.direction {
                Direction::Right => (row, column + step),
                Direction::Down => (row + step, column),
                Direction::DownRight => (row + step, column + step),
                Direction::DownLeft => (row + step, column - step),
            };
            Cell { row, column }
        })
    }
}
