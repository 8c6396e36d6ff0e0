//! Positions and moves by Zobrist hash, so that they can be known again with no board.

use super::position::{Position, Spot};
use super::zobrist;
use crate::game::{Mark, Move};

/// A position and whose turn it is. It is the same by whatever moves it is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The Zobrist hash of the marks on the board.
    marks: u64,
    pub to_move: Mark,
}

impl Turn {
    pub fn of(position: &Position, to_move: Mark) -> Self {
        Self { marks: position.hash_of_marks(), to_move }
    }

    /// On the empty board.
    pub fn first(to_move: Mark) -> Self {
        Self { marks: 0, to_move }
    }

    pub fn step(self, spot: Spot) -> Step {
        Step { before: self, spot }
    }
}

/// A move, with the turn at which it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub before: Turn,
    pub spot: Spot,
}

impl Step {
    pub fn after(self) -> Turn {
        let Turn { marks, to_move } = self.before;
        Turn { marks: marks ^ zobrist::key(to_move, self.spot), to_move: to_move.other() }
    }
}

/// The steps of a `game` that began on the empty `board`. What is on that now does not matter.
pub fn steps(board: &Position, game: &[Move]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for play in game {
        let turn = steps.last().map_or(Turn::first(play.mark), |last| last.after());
        steps.push(turn.step(board.spot(play.cell)));
    }
    steps
}
