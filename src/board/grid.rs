//! The one renderer behind every board. It lays tiles out in either of two grids:
//!
//! ```text
//!    0  1  2          |   | X
//! 0        X       --- --- ---
//! 1     O             | O |
//! 2                --- --- ---
//!                     |   |
//! ```

use std::iter::repeat_n;

use super::tile::{Tile, digits};
use super::view::View;
use crate::game::Cell;

const TILE_WIDTH: usize = 3;

/// Draws a whole board into one string, so that it can go out in one write.
pub fn draw(size: usize, view: &View, tile: impl Fn(Cell) -> Tile) -> String {
    let label_width = label_width(size);
    let mut board = String::with_capacity((width(size, view) + 1) * (size + 1));

    if !view.ruled {
        board.extend(repeat_n(' ', label_width));
        board.extend((0..size).flat_map(|column| {
            let [tens, units] = digits(column);
            [' ', tens, units]
        }));
        board.push('\n');
    }
    for row in 0..size {
        if !view.ruled {
            board.extend(&digits(row)[2 - label_width..]);
            board.push(' ');
        } else if row > 0 {
            board += &(vec!["---"; size].join(" ") + "\n");
        }
        for column in 0..size {
            if view.ruled && column > 0 {
                board.push('|');
            }
            tile(Cell { row, column }).draw(view.color, &mut board);
        }
        board.truncate(board.trim_end_matches(' ').len());
        board.push('\n');
    }
    board
}

/// How many terminal columns a board takes up.
pub fn width(size: usize, view: &View) -> usize {
    let extra = if view.ruled { size - 1 } else { label_width(size) + 1 };
    size * TILE_WIDTH + extra
}

/// The digits in the last row's index.
fn label_width(size: usize) -> usize {
    if size > 10 { 2 } else { 1 }
}
