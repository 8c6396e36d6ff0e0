//! One game as it stands: who plays, the map, and the moves that led to it. And the scores.

use crate::engine::Level;
use crate::game::map::{self, EMPTY};
use crate::game::{Cell, GameMap, Mark, Move, Rules};

/// The size of the classic board.
pub const CLASSIC_SIZE: usize = 3;

/// A seat. Scores belong to the seat, whichever mark it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    One,
    Two,
}

/// How a game ended.
#[derive(Clone, Copy)]
pub enum Ending {
    Won(Player),
    Drawn,
}

/// The results of a session so far.
#[derive(Default)]
pub struct Scores {
    pub player_1: u64,
    pub player_2: u64,
    pub draws: u64,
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

pub struct Game {
    pub rules: Rules,
    pub map: GameMap,
    /// The moves that stand. Whose turn it is follows from their number.
    pub history: Vec<Move>,
    pub starter: Player,
    pub player_1_mark: Mark,
    /// How well Player 2 plays, if that is the computer.
    pub computer: Option<Level>,
    pub seed: u64,
}

impl Game {
    pub fn size(&self) -> usize {
        self.map.len()
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        match (self.starter, self.history.len() % 2) {
            (Player::One, 0) | (Player::Two, 1) => Player::One,
            _ => Player::Two,
        }
    }

    /// The mark that goes down next.
    pub fn mark(&self) -> Mark {
        match self.player() {
            Player::One => self.player_1_mark,
            Player::Two => self.player_1_mark.other(),
        }
    }

    pub fn holder_of(&self, mark: Mark) -> Player {
        if mark == self.player_1_mark { Player::One } else { Player::Two }
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer.filter(|_| self.player() == Player::Two)
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.map[cell.row][cell.column] == EMPTY
    }

    /// A seed for this turn alone, so that a hint or an undo does not change the later ones.
    pub fn turn_seed(&self) -> u64 {
        self.seed.wrapping_add(self.history.len() as u64)
    }

    /// Whether a person made this move.
    pub fn is_by_a_person(&self, play: Move) -> bool {
        self.computer.is_none() || self.holder_of(play.mark) == Player::One
    }

    /// Makes legal moves, for each side in turn.
    pub fn load(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.map[cell.row][cell.column] = self.mark().code();
            self.history.push(Move { mark: self.mark(), cell });
        }
    }

    /// The map with only the first `moves` on it, and then the `continuation`.
    pub fn map_after(&self, moves: usize, continuation: &[Move]) -> GameMap {
        let mut map = map::empty_map(self.size());
        for Move { mark, cell } in self.history[..moves].iter().chain(continuation) {
            map[cell.row][cell.column] = mark.code();
        }
        map
    }

    /// Goes back to the last turn that a person had. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let moves = if self.computer.is_some() { 2 } else { 1 };
        let Some(kept) = self.history.len().checked_sub(moves) else { return false };
        self.rewind(kept);
        true
    }

    /// Takes back all but the first moves.
    pub fn rewind(&mut self, kept: usize) {
        self.map = self.map_after(kept, &[]);
        self.history.truncate(kept);
    }
}
