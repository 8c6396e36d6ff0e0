//! The moves of one position, and which of them are best.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bounds::Bounds;
use super::position::{Position, Spot};
use super::weights::{Danger, Weight, promise};
use crate::game::map::Mark;
use crate::game::outcome::Outcome;

/// One empty spot, seen by the player to move.
pub struct Candidate {
    pub spot: Spot,
    pub bounds: Bounds,
    /// Whether weighing the lines is enough to hold the draw from here, with no search.
    pub is_safe: bool,
    /// How many ever deeper looks at this move ended without a winner. Low is good for a move
    /// that wins, and high for any other.
    pub depth: u8,
    pub promise: Weight,
}

impl Candidate {
    pub fn is_unsolved(&self) -> bool {
        self.bounds.exact().is_none()
    }

    /// Greater is better. Tuples compare from the left, so the first difference decides.
    fn merit(&self) -> impl Ord + use<> {
        let Bounds { worst, best } = self.bounds;
        let wins = worst == Outcome::Win;
        let pace = if wins { u8::MAX - self.depth } else { self.depth };
        // `pace` goes before `best`: a move that has stood up to a search is worth more than one
        // which, for all anyone has checked, might win.
        (wins, self.is_safe && !wins, worst, best > Outcome::Loss, pace, best, self.promise)
    }
}

/// Lists the moves, most promising first, with what is plain without a search.
pub fn list(position: &Position, mark: Mark) -> Vec<Candidate> {
    let [own, other] = [mark, mark.other()].map(|attacker| Danger::new(position, attacker));
    let [wins, blocks] = [mark, mark.other()].map(|mark| position.threats(mark));
    let candidate = |spot| {
        let is_safe = other.is_held_after_defence(spot);
        let mut bounds = if is_safe { Bounds::NO_LOSS } else { Bounds::UNKNOWN };
        if wins.binary_search(&spot).is_ok() {
            bounds.narrow(Bounds::WIN);
        } else if blocks.iter().any(|&block| block != spot) {
            bounds.narrow(Bounds::LOSS);
        } else if own.is_held_after_attack(spot) {
            bounds.narrow(Bounds::NO_WIN);
        }
        let promise = promise(position, spot, mark);
        Candidate { spot, bounds, is_safe, depth: 0, promise }
    };
    let moves = position.empty_spots().map(candidate);
    moves.sorted_by_key(|candidate| Reverse(candidate.promise)).collect()
}

/// What the position is worth to `mark`, given its moves.
pub fn value(moves: &[Candidate], position: &Position, mark: Mark) -> Bounds {
    match position.winner() {
        Some(winner) if winner == mark => Bounds::WIN,
        Some(_) => Bounds::LOSS,
        None => moves
            .iter()
            .map(|candidate| candidate.bounds)
            .reduce(Bounds::or)
            .unwrap_or(Bounds::DRAW),
    }
}

/// The equally best moves, in reading order. Even in a lost game, a threat is blocked.
pub fn best(moves: &[Candidate], position: &Position, mark: Mark) -> Vec<Spot> {
    let [wins, blocks] = [mark, mark.other()].map(|mark| position.threats(mark));
    let urgent = if wins.is_empty() { blocks } else { wins };
    let best = moves.iter().max_set_by_key(|candidate| {
        (urgent.binary_search(&candidate.spot).is_ok(), candidate.merit())
    });
    best.into_iter().map(|candidate| candidate.spot).sorted().collect()
}
