//! The three columns that one cell takes up.

use colored::{Color, ColoredString, Colorize};

use crate::game::map::{Cell, Mark};

/// From this size up an empty cell shows a dot, for the eye to follow along a row.
const DOTTED_FROM: usize = 5;

/// What stands in the middle of a tile.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    Blank,
    Dot,
    Mark(Mark),
}

/// What calls attention to a tile.
#[derive(Clone, Copy, PartialEq)]
enum Frame {
    None,
    Lit,
}

/// One cell, ready to be drawn.
#[derive(Clone, Copy)]
pub struct Tile {
    face: Face,
    frame: Frame,
}

impl Tile {
    /// The ordinary look of a cell of a valid map.
    pub fn at(game_map: &[Vec<u8>], cell: Cell) -> Self {
        let face = match Mark::from_code(game_map[cell.row][cell.column]) {
            Some(mark) => Face::Mark(mark),
            None if game_map.len() >= DOTTED_FROM => Face::Dot,
            None => Face::Blank,
        };
        Self {
            face,
            frame: Frame::None,
        }
    }

    /// Highlights the tile as part of a winning line.
    pub fn lit_if(self, lit: bool) -> Self {
        let frame = if lit { Frame::Lit } else { self.frame };
        Self { frame, ..self }
    }

    /// Adds the tile to the end of `text`.
    pub fn draw(self, color: bool, text: &mut String) {
        let symbol = match self.face {
            Face::Blank => ' ',
            Face::Dot => '.',
            Face::Mark(Mark::X) => 'X',
            Face::Mark(Mark::O) => 'O',
        };
        let columns = match self.frame {
            Frame::Lit if !color => ['[', symbol, ']'],
            Frame::Lit | Frame::None => [' ', symbol, ' '],
        };
        if color {
            text.push_str(&self.paint(String::from_iter(columns)).to_string());
        } else {
            text.extend(columns);
        }
    }

    fn paint(self, columns: String) -> ColoredString {
        let plain = ColoredString::from(columns);
        let painted = match self.face {
            Face::Blank => plain,
            Face::Dot => plain.dimmed(),
            Face::Mark(Mark::X) => plain.color(Color::Cyan),
            Face::Mark(Mark::O) => plain.color(Color::Yellow),
        };
        match self.frame {
            Frame::Lit => painted.on_magenta(),
            Frame::None => painted,
        }
    }
}
