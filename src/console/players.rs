//! The two seats at the table, and their scores.

use std::fmt;

/// A seat. Scores belong to the seat, whichever mark it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub fn number(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy)]
pub enum Ending {
    Won(Player),
    Drawn,
}

/// The results of a sitting so far.
#[derive(Default)]
pub struct Scores {
    player_1: u64,
    player_2: u64,
    draws: u64,
}

impl Scores {
    pub fn record(&mut self, ending: Ending) {
        match ending {
            Ending::Won(Player::One) => self.player_1 += 1,
            Ending::Won(Player::Two) => self.player_2 += 1,
            Ending::Drawn => self.draws += 1,
        }
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, two) = (self.player_1, self.player_2);
        write!(f, "Scores , Player 1 : {one} , Player 2 : {two}")?;
        if self.draws > 0 {
            write!(f, " , Draws : {}", self.draws)?;
        }
        Ok(())
    }
}
