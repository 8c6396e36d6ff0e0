//! What a review leaves for later hints. It works back from the end of a game, so it can prove
//! losses that are too deep for a hint to find.

use std::collections::HashSet;

use super::position::{Position, Spot};
use crate::game::Mark;

/// Moves of one game that are proved to lose, each with the Zobrist hash of its position. So a
/// position is known again by whatever moves it is reached, and no board has to be stored.
#[derive(Default)]
pub struct Losers(HashSet<(u64, Spot)>);

impl Losers {
    pub(super) fn insert(&mut self, position: &Position, mark: Mark, spot: Spot) {
        self.0.insert((position.hash(mark), spot));
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Those that `mark` could play in this position.
    pub(super) fn in_position(&self, position: &Position, mark: Mark) -> Vec<Spot> {
        let hash = position.hash(mark);
        position.empty_spots().filter(|&spot| self.0.contains(&(hash, spot))).collect()
    }
}
