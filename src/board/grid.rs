//! The one renderer behind every board. It lays tiles out in either of two grids:
//!
//! ```text
//!    0  1  2          |   | X
//! 0        X       --- --- ---
//! 1     O             | O |
//! 2                --- --- ---
//!                     |   |
//! ```

use itertools::Itertools;

use super::tile::Tile;
use super::view::View;
use crate::game::map::Cell;

const TILE_WIDTH: usize = 3;

/// Draws a whole board into one string, so that it can go out in one write.
pub fn draw(size: usize, view: &View, tile: impl Fn(Cell) -> Tile) -> String {
    if view.color {
        // Left to itself, `colored` drops the paint when stdout is piped. The override is shared
        // by all threads, so it is only ever turned on; a plain view does not call `colored`.
        colored::control::set_override(true);
    }
    let label_width = label_width(size);
    let mut text = String::with_capacity((width(size, view) + 1) * (size + 1));

    if !view.ruled {
        let header = (0..size).format_with(" ", |index, f| f(&format_args!("{index:>2}")));
        text += &format!("{:label_width$} {header}\n", "");
    }
    for row in 0..size {
        if !view.ruled {
            text += &format!("{row:>label_width$} ");
        } else if row > 0 {
            text += &(vec!["---"; size].join(" ") + "\n");
        }
        for column in 0..size {
            if view.ruled && column > 0 {
                text.push('|');
            }
            tile(Cell { row, column }).draw(view.color, &mut text);
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// How many terminal columns a board takes up.
pub fn width(size: usize, view: &View) -> usize {
    let extra = if view.ruled {
        size - 1
    } else {
        label_width(size) + 1
    };
    size * TILE_WIDTH + extra
}

/// The digits in the last row's index.
fn label_width(size: usize) -> usize {
    if size > 10 { 2 } else { 1 }
}
