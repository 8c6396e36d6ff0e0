//! What the flags and the environment have settled for a whole session.

use super::game::Player;
use super::notation::Notation;
use crate::engine::Level;
use crate::game::{Cell, Rules};

pub struct Settings {
    pub classic: bool,
    /// The size of every game. With none, each game asks.
    pub size: Option<usize>,
    pub win_length: Option<usize>,
    /// Who starts the first game and the second, and so on by turns.
    pub starters: [Player; 2],
    pub computer: Option<Level>,
    /// The moves that the first game starts with. They are legal.
    pub opening: Vec<Cell>,
    pub seed: Option<u64>,
    pub color: bool,
    pub screen_reader: bool,
}

impl Settings {
    pub fn rules(&self) -> Rules {
        self.win_length.map_or(Rules::default(), |length| Rules::default().with_win_length(length))
    }

    pub fn notation(&self) -> Notation {
        if self.classic { Notation::Classic } else { Notation::Default }
    }
}
