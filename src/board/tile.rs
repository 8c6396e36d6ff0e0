//! The three columns that one cell takes up.

use super::ink::Ink;
use crate::game::{Cell, Mark, Outcome};

/// From this size up an empty cell shows a dot, for the eye to follow along a row.
const DOTTED_FROM: usize = 5;

/// What stands in the middle of a tile.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    Blank,
    Dot,
    Mark(Mark),
    Value(Outcome),
}

/// What calls attention to a tile.
#[derive(Clone, Copy, PartialEq)]
enum Frame {
    None,
    Lit,
    Ring,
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
        Self { face, frame: Frame::None }
    }

    /// An empty cell that shows what a move there would lead to.
    pub fn worth(value: Outcome) -> Self {
        Self { face: Face::Value(value), frame: Frame::None }
    }

    /// Points the tile out as the move just made.
    pub fn ringed_if(self, ringed: bool) -> Self {
        let frame = if ringed { Frame::Ring } else { self.frame };
        Self { frame, ..self }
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
            Face::Value(Outcome::Win) => '+',
            Face::Value(Outcome::Draw) => '=',
            Face::Value(Outcome::Loss) => '-',
        };
        let columns = match self.frame {
            Frame::Ring => ['(', symbol, ')'],
            Frame::Lit if !color => ['[', symbol, ']'],
            Frame::Lit | Frame::None => [' ', symbol, ' '],
        };
        if color {
            self.ink().paint(self.frame == Frame::Lit, columns, text);
        } else {
            text.extend(columns);
        }
    }

    fn ink(self) -> Ink {
        match self.face {
            Face::Blank | Face::Value(Outcome::Draw) => Ink::Plain,
            Face::Dot => Ink::Dim,
            Face::Mark(Mark::X) => Ink::Cyan,
            Face::Mark(Mark::O) => Ink::Yellow,
            Face::Value(Outcome::Win) => Ink::Green,
            Face::Value(Outcome::Loss) => Ink::Red,
        }
    }
}
