//! Straight lines of cells: the geometry under the rules.

use std::ops::Range;

use super::moves::Cell;

/// One step along a line, in rows down and columns to the right.
type Direction = (usize, isize);

const RIGHT: Direction = (0, 1);
const DOWN: Direction = (1, 0);
const DOWN_RIGHT: Direction = (1, 1);
const DOWN_LEFT: Direction = (1, -1);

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
        let rows = (0..size).map(move |row| line(row, 0, RIGHT, size));
        let from_the_top = (0..size).flat_map(move |column| {
            [
                line(0, column, DOWN, size),
                line(0, column, DOWN_RIGHT, size - column),
                line(0, column, DOWN_LEFT, column + 1),
            ]
        });
        let from_the_sides = (1..size).flat_map(move |row| {
            [line(row, 0, DOWN_RIGHT, size - row), line(row, size - 1, DOWN_LEFT, size - row)]
        });
        rows.chain(from_the_top).chain(from_the_sides)
    }

    /// Goes through all those lines, and keeps the four that have `cell`.
    pub fn through(cell: Cell, size: usize) -> impl Iterator<Item = Self> {
        Self::across(size).filter(move |line| {
            let Cell { row, column } = line.start;
            let index = cell.row.abs_diff(row).max(cell.column.abs_diff(column));
            line.cell(index) == cell
        })
    }

    /// How many cells it has.
    pub fn len(self) -> usize {
        self.length
    }

    /// The part of this line that has these cells, counted from 0.
    pub fn part(self, indexes: Range<usize>) -> Self {
        Self { start: self.cell(indexes.start), length: indexes.len(), ..self }
    }

    /// Every part of this line that has exactly `length` cells.
    pub fn parts(self, length: usize) -> impl Iterator<Item = Self> {
        (length..=self.length).map(move |end| self.part(end - length..end))
    }

    /// The line's cells, from first to last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |index| self.cell(index))
    }

    fn cell(self, index: usize) -> Cell {
        let (down, right) = self.direction;
        Cell {
            row: self.start.row + down * index,
            column: self.start.column.wrapping_add_signed(right * index as isize),
        }
    }
}
