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

    pub fn name(self, against_computer: bool) -> &'static str {
        match self {
            Self::One => "Player 1",
            Self::Two if against_computer => "Computer",
            Self::Two => "Player 2",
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
pub struct Scores {
    against_computer: bool,
    player_1: u64,
    player_2: u64,
    draws: u64,
}

impl Scores {
    pub fn new(against_computer: bool) -> Self {
        Self { against_computer, player_1: 0, player_2: 0, draws: 0 }
    }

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
        let rival = Player::Two.name(self.against_computer);
        write!(f, "Scores , Player 1 : {one} , {rival} : {two}")?;
        if self.draws > 0 {
            write!(f, " , Draws : {}", self.draws)?;
        }
        Ok(())
    }
}
