//! All that has been proved in one game and its practice, whether by a hint, a review or a lesson.
//!
//! What is proved of a position is also proved of the move that led to it. So, step by step back
//! along a game, the proofs can come to hold what is too deep for any one search to find.

use std::collections::BTreeMap;

use itertools::chain;
use rustc_hash::FxHashMap;

use super::bounds::Bounds;
use super::position::Spot;
use super::rank::Candidate;
use super::turn::{Step, Turn};
use crate::game::Outcome;

/// What is known of one position, for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    pub value: Bounds,
    /// The move to advise: one that is proved to do best, or else the guess of a full search.
    pub best: Option<Spot>,
    /// There are none until the position has been searched.
    pub signs: Option<Signs>,
}

/// What a search has shown of each move, as a hint's `+`, `=` and `-` do. On a big board nearly all
/// are alike, so only the others take up room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signs {
    usual: Bounds,
    exceptions: BTreeMap<Spot, Bounds>,
}

impl Signs {
    pub fn of(moves: &[Candidate]) -> Self {
        let count = |&bounds: &Bounds| moves.iter().filter(|one| one.bounds == bounds).count();
        let usual = Bounds::ALL.into_iter().max_by_key(count).unwrap_or_default();
        let exceptions = moves.iter().filter(|one| one.bounds != usual);
        Self { usual, exceptions: exceptions.map(|one| (one.spot, one.bounds)).collect() }
    }

    fn get(&self, spot: Spot) -> Bounds {
        self.exceptions.get(&spot).copied().unwrap_or(self.usual)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proofs(FxHashMap<Turn, Proof>);

impl Proofs {
    /// The one way in. The value narrows what was known. A best move or signs replace the old
    /// ones, so a search must start from those, unless it solves every move for itself.
    pub(super) fn add(&mut self, turn: Turn, proof: Proof) {
        let known = self.0.entry(turn).or_default();
        known.value.narrow(proof.value);
        known.best = proof.best.or(known.best);
        known.signs = proof.signs.or(known.signs.take());
    }

    /// Adds what a move is worth, which tells of the positions before and after it.
    pub(super) fn add_move(&mut self, step: Step, bounds: Bounds) {
        // It becomes the move to advise if it is sure of more than the present one is.
        let assured = self.best(step.before).map_or(Outcome::Loss, |best| self.of_move(best).worst);
        let best = (bounds.worst > assured).then_some(step.spot);
        // A position is worth as much as the best of its moves.
        let value = bounds.or(self.of_other_moves(step));
        self.add(step.before, Proof { value, best, signs: None });
        self.add(step.after(), Proof { value: bounds.reversed(), ..Proof::default() });
    }

    /// Passes what is known along these `steps` of a game: on to the last, and back to the first.
    pub(super) fn settle(&mut self, steps: &[Step]) {
        for &step in chain(steps, steps.iter().rev()) {
            self.settle_move(step);
        }
    }

    /// Passes what is known of one move to the positions before and after it.
    pub(super) fn settle_move(&mut self, step: Step) {
        self.add_move(step, self.of_move(step));
    }

    pub(super) fn value(&self, turn: Turn) -> Bounds {
        self.0.get(&turn).map_or(Bounds::UNKNOWN, |proof| proof.value)
    }

    /// The move to advise, unless it has been proved to lose.
    pub(super) fn best(&self, turn: Turn) -> Option<Step> {
        let best = turn.step(self.0.get(&turn)?.best?);
        (self.of_move(best) != Bounds::LOSS).then_some(best)
    }

    /// What each move of a `turn` is worth: as much as the position after it, and no more than
    /// the position before it.
    pub(super) fn of_moves(&self, turn: Turn) -> impl Fn(Spot) -> Bounds {
        let at_most = self.value(turn).or_worse();
        let signs = self.signs(turn);
        move |spot| {
            let mut bounds = signs.map_or(Bounds::UNKNOWN, |signs| signs.get(spot));
            bounds.narrow(self.value(turn.step(spot).after()).reversed());
            bounds.narrow(at_most);
            bounds
        }
    }

    pub(super) fn of_move(&self, step: Step) -> Bounds {
        self.of_moves(step.before)(step.spot)
    }

    /// The most that any other move could do in the place of this one.
    pub(super) fn of_other_moves(&self, step: Step) -> Bounds {
        match self.signs(step.before) {
            Some(signs) if signs.usual.best < Outcome::Win => {
                let others = signs.exceptions.keys().copied().filter(|&spot| spot != step.spot);
                others.map(self.of_moves(step.before)).fold(signs.usual, Bounds::or).or_worse()
            }
            _ => Bounds::UNKNOWN,
        }
    }

    fn signs(&self, turn: Turn) -> Option<&Signs> {
        self.0.get(&turn)?.signs.as_ref()
    }
}
