//! How a game comes out.

/// The result of a game for one player, if both play perfectly. A better result is greater.
///
/// ```
/// use tictactoe::Outcome;
///
/// assert!(Outcome::Loss < Outcome::Draw && Outcome::Draw < Outcome::Win);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent can force a line.
    Loss,
    /// Neither player can force a line.
    Draw,
    /// This player can force a line.
    Win,
}

impl Outcome {
    /// The same result, as the opponent sees it.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
