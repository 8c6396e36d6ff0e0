//! A game whose board can be wound to any move, and searched there. A position has the index of the
//! move that follows it.

use super::verdict::Verdict;
use crate::engine::budget::Budget;
use crate::engine::position::Position;
use crate::engine::proofs::Proofs;
use crate::engine::root::Root;
use crate::engine::turn::{Step, Turn, steps};
use crate::game::rules::replay;
use crate::game::{BoardError, Mark, Move, Rules};

pub struct Timeline<'a> {
    pub steps: Vec<Step>,
    pub position: Position,
    /// How many of the steps have been made on `position`.
    steps_made: usize,
    pub proofs: &'a mut Proofs,
}

impl<'a> Timeline<'a> {
    /// Starts at the end of the game, with the `proofs` settled along it.
    pub fn new(
        size: usize,
        moves: &[Move],
        rules: &Rules,
        proofs: &'a mut Proofs,
    ) -> Result<Self, BoardError> {
        let game_map = replay(size, moves, rules).map_err(|(_, error)| error)?;
        let position = Position::new(&game_map, rules)?;
        let steps = steps(&position, moves);
        proofs.settle(&steps);
        Ok(Self { steps, position, steps_made: moves.len(), proofs })
    }

    /// The move at `index`.
    pub fn play(&self, index: usize) -> Move {
        let Step { before, spot } = self.steps[index];
        Move { mark: before.to_move, cell: self.position.cell(spot) }
    }

    pub fn verdict(&self, index: usize) -> Verdict {
        Verdict::of(self.steps[index], self.proofs)
    }

    /// In a game with no moves, either mark will do.
    pub fn turn(&self, index: usize) -> Turn {
        let end = self.steps.last().map_or(Turn::first(Mark::X), |last| last.after());
        self.steps.get(index).map_or(end, |step| step.before)
    }

    /// Sets up the position at `index`, and returns whose turn it is.
    pub fn go_to(&mut self, index: usize) -> Mark {
        for later in index..self.steps_made {
            self.position.take_back(self.steps[later].spot);
        }
        for earlier in self.steps_made..index {
            let Step { before, spot } = self.steps[earlier];
            self.position.play(before.to_move, spot);
        }
        self.steps_made = index;
        self.turn(index).to_move
    }

    /// Proves what it can of a position, and makes no guess.
    pub fn prove(&mut self, index: usize, budget: &mut Budget) {
        let mark = self.go_to(index);
        Root::search_for_proofs(&mut self.position, mark, self.proofs, budget);
        self.proofs.settle_from(&self.steps, index);
    }

    /// Searches a position as a hint would.
    pub fn search(&mut self, index: usize, budget: &mut Budget) {
        let mark = self.go_to(index);
        Root::search(&mut self.position, mark, self.proofs, budget);
        self.proofs.settle_from(&self.steps, index);
    }
}
