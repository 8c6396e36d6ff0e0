//! The three columns that one cell takes up.

use super::ink::{Emphasis, Ink};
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
    /// A better move than the one played.
    Star,
}

/// What calls attention to a tile.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    None,
    /// Part of a winning line.
    Lit,
    /// The move just made.
    Ring,
    /// The move that a hint advises.
    Hinted,
}

/// One cell, ready to be drawn.
#[derive(Clone, Copy)]
pub struct Tile {
    face: Face,
    frame: Frame,
    /// Its place in a run of moves, from 1 to 99.
    number: Option<usize>,
}

impl Tile {
    const fn new(face: Face) -> Self {
        Self { face, frame: Frame::None, number: None }
    }

    /// The ordinary look of a cell of a valid map.
    pub fn at(game_map: &[Vec<u8>], cell: Cell) -> Self {
        let face = match Mark::from_code(game_map[cell.row][cell.column]) {
            Some(mark) => Face::Mark(mark),
            None if game_map.len() >= DOTTED_FROM => Face::Dot,
            None => Face::Blank,
        };
        Self::new(face)
    }

    /// An empty cell that shows what a move there would lead to.
    pub fn worth(value: Outcome) -> Self {
        Self::new(Face::Value(value))
    }

    pub const STAR: Self = Self::new(Face::Star);

    pub fn framed_if(self, condition: bool, frame: Frame) -> Self {
        if condition { Self { frame, ..self } } else { self }
    }

    pub fn numbered(self, number: Option<usize>) -> Self {
        Self { number, ..self }
    }

    /// Adds the tile to the end of `board`.
    pub fn draw(self, color: bool, board: &mut String) {
        let symbol = match self.face {
            Face::Blank => ' ',
            Face::Dot => '.',
            Face::Mark(Mark::X) => 'X',
            Face::Mark(Mark::O) => 'O',
            Face::Value(Outcome::Win) => '+',
            Face::Value(Outcome::Draw) => '=',
            Face::Value(Outcome::Loss) => '-',
            Face::Star => '*',
        };
        let columns = match (self.number.map(digits), self.frame) {
            // The colour tells the mark, which leaves room for a gap between two numbers.
            (Some([tens, units]), _) if color => [tens, units, ' '],
            (Some([' ', units]), _) => [' ', symbol, units],
            (Some([tens, units]), _) => [symbol, tens, units],
            (None, Frame::Ring) => ['(', symbol, ')'],
            (None, Frame::Lit) if !color => ['[', symbol, ']'],
            (None, Frame::Lit | Frame::Hinted | Frame::None) => [' ', symbol, ' '],
        };
        if color {
            let emphasis = match self.frame {
                Frame::Lit => Emphasis::Lit,
                Frame::Hinted => Emphasis::Reversed,
                Frame::None if self.number.is_some() => Emphasis::Bold,
                Frame::None | Frame::Ring => Emphasis::None,
            };
            self.ink().paint(emphasis, &columns, board);
        } else {
            // This is quicker than `extend`, and it runs for every cell of every board.
            for character in columns {
                board.push(character);
            }
        }
    }

    fn ink(self) -> Ink {
        match self.face {
            Face::Blank | Face::Value(Outcome::Draw) => Ink::Plain,
            Face::Dot => Ink::Dim,
            Face::Mark(mark) => Ink::of(mark),
            Face::Value(Outcome::Win) | Face::Star => Ink::Green,
            Face::Value(Outcome::Loss) => Ink::Red,
        }
    }
}

/// A number in two columns. On a small board, `format!` would cost more than all the cells do.
pub fn digits(number: usize) -> [char; 2] {
    let digit = |value: usize| char::from(b'0' + (value % 10) as u8);
    [if number < 10 { ' ' } else { digit(number / 10) }, digit(number)]
}
