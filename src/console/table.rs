//! One game as it stands: who sits where, the map, and the moves that led to it.

use fastrand::Rng;

use super::players::Player;
use crate::engine::Level;
use crate::game::map::{EMPTY, GameMap, Mark, Move};
use crate::game::rules::Rules;

pub struct Table {
    pub rules: Rules,
    pub game_map: GameMap,
    /// The moves that stand. Whose turn it is follows from their number.
    pub history: Vec<Move>,
    pub starter: Player,
    pub player_1_mark: Mark,
    /// How well Player 2 plays, if that is the computer.
    pub computer: Option<Level>,
    pub seed: u64,
}

impl Table {
    /// Whose turn it is once `moves` have been made.
    pub fn player_after(&self, moves: usize) -> Player {
        match moves % 2 {
            0 => self.starter,
            _ => self.starter.other(),
        }
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        self.player_after(self.history.len())
    }

    /// The mark that goes down next.
    pub fn mark(&self) -> Mark {
        match self.player() {
            Player::One => self.player_1_mark,
            Player::Two => self.player_1_mark.other(),
        }
    }

    pub fn name(&self, player: Player) -> &'static str {
        player.name(self.computer.is_some())
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer.filter(|_| self.player() == Player::Two)
    }

    pub fn empty_cells(&self) -> usize {
        self.game_map.len().pow(2) - self.history.len()
    }

    /// Chance for this turn alone, so that a hint or an undo does not change the later ones.
    pub fn rng(&self) -> Rng {
        Rng::with_seed(self.seed.wrapping_add(self.history.len() as u64))
    }

    /// Goes back to the last turn that a person had. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let moves = if self.computer.is_some() { 2 } else { 1 };
        let Some(kept) = self.history.len().checked_sub(moves) else {
            return false;
        };
        for Move { cell, .. } in self.history.drain(kept..) {
            self.game_map[cell.row][cell.column] = EMPTY;
        }
        true
    }
}
