//! What reviews leave for later advice. A review works back from the end of a game, so it can prove
//! what is too deep for any one search to find again.

use std::collections::HashMap;

use super::bounds::Bounds;
use super::position::{Position, Spot};
use crate::game::Mark;

/// What is proved of one position, for the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    pub value: Bounds,
    /// That player's move in the forced win: one that wins, or a defence whose answer is known.
    pub next: Option<Spot>,
}

/// The solved positions of one game and of its practice, by Zobrist hash. So a position is known
/// again by whatever moves it is reached, and no board has to be stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proofs(HashMap<u64, Proof>);

impl Proofs {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn insert(&mut self, position: &Position, mark: Mark, proof: Proof) {
        let known = self.0.entry(position.hash(mark)).or_default();
        known.value.narrow(proof.value);
        known.next = proof.next.or(known.next);
    }

    /// A copy that also knows that `mark` loses with a move on `spot`.
    pub(super) fn with_loser(&self, position: &Position, mark: Mark, spot: Spot) -> Self {
        let mut proofs = self.clone();
        let for_the_opponent = proofs.0.entry(position.hash_after(mark, spot)).or_default();
        for_the_opponent.value.narrow(Bounds::WIN);
        proofs
    }

    pub(super) fn of_position(&self, position: &Position, mark: Mark) -> Proof {
        self.get(position.hash(mark))
    }

    /// A move is worth what the position after it is, and no more than the position before it.
    pub(super) fn of_move(&self, position: &Position, mark: Mark, spot: Spot) -> Bounds {
        let mut bounds = self.get(position.hash_after(mark, spot)).value.reversed();
        bounds.narrow(self.of_position(position, mark).value.or_worse());
        bounds
    }

    fn get(&self, hash: u64) -> Proof {
        self.0.get(&hash).copied().unwrap_or_default()
    }
}
