//! The parts that a record is split into, and the gaps between its numbers.

use super::Fault;

pub const UNREADABLE: Kind = Kind::Bad(Fault::Unreadable);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A move such as `h8`.
    Letters,
    /// Two halves that have been joined, or whatever is in parentheses. It may yet be unreadable.
    Pair,
    /// Half a move.
    Number,
    /// Such as `-1`, `1.7` or `é`. It takes a number's place, so that its partner is not blamed.
    BadNumber,
    Bad(Fault),
    Comment,
    Tag,
    /// Such as `1.`, `1...` or `1)`.
    MoveNumber,
    /// One that is no comment, such as `!` or `$1`.
    Remark,
    Side,
    Dashes,
    Result,
}

impl Kind {
    pub fn is_half(self) -> bool {
        matches!(self, Self::Number | Self::BadNumber)
    }

    /// Whether this is a move, or half of one.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Letters | Self::Pair | Self::Number)
    }

    /// Whether this is kept only for [`numbering`](super::numbering) to check.
    pub fn is_for_counting(self) -> bool {
        matches!(self, Self::MoveNumber | Self::Side | Self::Dashes)
    }
}

/// The kind of token that the rest of a record starts with, and its length.
pub type Next = (Kind, usize);

/// The part of a record from `start` to `end`.
#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// Only half a move that comes straight after another has one.
    pub gap_before: Option<Gap>,
}

impl Token {
    pub fn text(self, record: &str) -> &str {
        &record[self.start..self.end]
    }
}

/// What stands between two numbers, from the narrowest to the widest. Two gaps are alike if they
/// have the same width and sign.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gap {
    /// This sign alone: `,` or `;`.
    Tight(char),
    /// This sign, with white space.
    Spaced(char),
    /// White space alone. A run of signs, such as `;;`, parts two numbers as widely.
    Blank,
}

impl Gap {
    pub fn of(separators: &str) -> Self {
        match separators.trim().parse::<char>() {
            Ok(sign) if separators.len() == 1 => Self::Tight(sign),
            Ok(sign) => Self::Spaced(sign),
            Err(_) => Self::Blank, // No sign, or several.
        }
    }

    pub fn width(self) -> u8 {
        match self {
            Self::Tight(_) => 0,
            Self::Spaced(_) => 1,
            Self::Blank => 2,
        }
    }
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}
