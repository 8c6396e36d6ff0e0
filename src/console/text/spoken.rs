//! What `--screen-reader` says in place of each board. It grows with the marks, not the board.

use itertools::{Itertools, iproduct};

use super::Wording;
use crate::engine::Analysis;
use crate::game::{Cell, GameMap, Mark, Move, Outcome};

/// Up to this size every cell of a board is read out.
const READ_IN_FULL_UP_TO: usize = 4;

/// A hint counts the cells of one value if there are more than this.
const MOST_LISTED: usize = 5;

pub fn empty_board(size: usize) -> String {
    format!("Empty board, {size} by {size}.\n")
}

impl Wording {
    pub fn spoken_move(self, Move { mark, cell }: Move) -> String {
        format!("{mark} at {}.\n", self.cell(cell))
    }

    pub fn spoken_board(self, game_map: &GameMap) -> String {
        let (size, first) = (game_map.len(), self.pick(0, 1));
        let rows = game_map.iter().zip(first..).filter_map(|(codes, row)| {
            let marks = codes.iter().map(|&code| Mark::from_code(code));
            let words = if size <= READ_IN_FULL_UP_TO {
                marks.map(|mark| mark.map_or("empty".into(), |mark| mark.to_string())).join(", ")
            } else {
                let name = |(mark, column): (Option<Mark>, _)| {
                    Some(format!("{} at column {column}", mark?))
                };
                marks.zip(first..).filter_map(name).join(", ")
            };
            (!words.is_empty()).then(|| format!("Row {row}: {words}.\n"))
        });
        let rows: String = rows.collect();
        if rows.is_empty() { empty_board(size) } else { rows }
    }

    pub fn spoken_highlight(self, cells: &[Cell]) -> String {
        format!("Winning cells: {}.\n", self.cells(cells))
    }

    pub fn spoken_values(self, analysis: &Analysis, size: usize) -> String {
        let list = |(heading, value)| {
            let cells = iproduct!(0..size, 0..size).map(|(row, column)| Cell { row, column });
            let cells = cells.filter(|&cell| analysis.value(cell) == Some(value)).collect_vec();
            match cells.len() {
                0 => String::new(),
                1..=MOST_LISTED => format!("{heading}: {}.\n", self.cells(&cells)),
                count => format!("{heading}: {count} cells.\n"),
            }
        };
        let values = [("Wins", Outcome::Win), ("Draws", Outcome::Draw), ("Loses", Outcome::Loss)];
        let lists = values.map(list).concat();
        if lists.is_empty() { "No cell is solved.\n".into() } else { lists }
    }

    pub fn spoken_turning_point(self, index: usize, played: Cell, better: Cell) -> String {
        format!("Move {} was {}. Better was {}.\n", index + 1, self.cell(played), self.cell(better))
    }

    pub fn spoken_numbered(self, moves: &[Move]) -> String {
        (1..)
            .zip(moves)
            .map(|(number, &play)| format!("{number}. {}", self.spoken_move(play)))
            .collect()
    }

    fn cells(self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.cell(cell)).join("; ")
    }
}
