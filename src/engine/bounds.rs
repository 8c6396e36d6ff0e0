//! What has been proved about an outcome, which may be less than everything.

use crate::game::Outcome;

/// The outcome for one player lies from `worst` to `best`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub worst: Outcome,
    pub best: Outcome,
}

impl Default for Bounds {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

impl Bounds {
    pub const UNKNOWN: Self = Self::between(Outcome::Loss, Outcome::Win);
    pub const WIN: Self = Self::between(Outcome::Win, Outcome::Win);
    pub const DRAW: Self = Self::between(Outcome::Draw, Outcome::Draw);
    pub const LOSS: Self = Self::between(Outcome::Loss, Outcome::Loss);
    pub const NO_WIN: Self = Self::between(Outcome::Loss, Outcome::Draw);
    pub const NO_LOSS: Self = Self::between(Outcome::Draw, Outcome::Win);
    pub const ALL: [Self; 6] =
        [Self::UNKNOWN, Self::WIN, Self::DRAW, Self::LOSS, Self::NO_WIN, Self::NO_LOSS];

    const fn between(worst: Outcome, best: Outcome) -> Self {
        Self { worst, best }
    }

    pub fn at_most(best: Outcome) -> Self {
        Self::between(Outcome::Loss, best)
    }

    /// The outcome, if only one is left.
    pub fn exact(self) -> Option<Outcome> {
        (self.worst == self.best).then_some(self.best)
    }

    /// Adds what another proof has shown.
    pub fn narrow(&mut self, proved: Self) {
        *self = Self::between(self.worst.max(proved.worst), self.best.min(proved.best));
        debug_assert!(self.worst <= self.best, "two proofs disagree");
    }

    /// The bounds for a player who may choose between these two.
    pub fn or(self, other: Self) -> Self {
        Self::between(self.worst.max(other.worst), self.best.max(other.best))
    }

    /// The same bounds, as the opponent sees them.
    pub fn reversed(self) -> Self {
        Self::between(self.best.reversed(), self.worst.reversed())
    }
}
