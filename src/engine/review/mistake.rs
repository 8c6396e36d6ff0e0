//! A move that a review names, and what to play in its place.

use super::timeline::Timeline;
use super::verdict::Verdict;
use crate::engine::bounds::Bounds;
use crate::game::{Cell, Move, Outcome};

/// A move that a [`Review`](crate::Review) names. It is proved a mistake if both its outcomes are
/// known. On a big board there is often half the proof: a win before it, or a loss after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    index: usize,
    play: Move,
    before: Option<Outcome>,
    after: Option<Outcome>,
    better: Option<Cell>,
    better_bounds: Bounds,
    is_guess: bool,
}

impl Mistake {
    /// The move at `index`, if the proofs name it.
    pub(super) fn at(index: usize, game: &Timeline) -> Option<Self> {
        let Verdict::Mistake { before, after } = game.verdict(index) else { return None };
        let played = game.steps[index];
        let proofs = &game.proofs;
        let best = proofs.best(played.before);
        let better = best.map(|best| game.position.cell(best.spot));
        let better_bounds = best.map_or(Bounds::UNKNOWN, |best| proofs.of_move(best));
        let is_guess = better_bounds.worst <= proofs.of_move(played).best;
        Some(Self { index, play: game.play(index), before, after, better, better_bounds, is_guess })
    }

    /// Which of the game's moves it is, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The outcome that the mover could have had, if that was proved.
    pub fn before(&self) -> Option<Outcome> {
        self.before
    }

    /// The outcome that the move left its player with, if that was proved.
    pub fn after(&self) -> Option<Outcome> {
        self.after
    }

    /// What to play instead. If [`before`](Self::before) is known, this move is proved to have that
    /// outcome. If not, it may be a guess, or be proved to draw at least. It is never known to lose.
    ///
    /// In a game of many mistakes the earlier guesses are left for
    /// [`Review::lesson`](crate::Review::lesson) to make.
    pub fn better(&self) -> Option<Cell> {
        self.better
    }

    pub(crate) fn play(&self) -> Move {
        self.play
    }

    /// What is proved of the move to play instead. It may be a proved draw where
    /// [`before`](Self::before) is unknown, since a third move might win.
    pub(crate) fn better_bounds(&self) -> Bounds {
        self.better_bounds
    }

    /// Whether the move to play instead is not proved to do better than the one played. Against a
    /// move that loses, it is enough to be proved not to lose: neither outcome need be exact.
    pub(crate) fn is_guess(&self) -> bool {
        self.is_guess
    }

    /// Whether there is no move to play instead yet, so that the game may have turned earlier.
    ///
    /// That is never so after a search of its position, which advises a loser only if every move
    /// loses. It finds a move to try, or shows that the game was already lost.
    pub(crate) fn lacks_a_move(&self) -> bool {
        self.better.is_none()
    }

    /// Whether the move is proved to lose. If not, it missed a win.
    pub(crate) fn loses(&self) -> bool {
        self.after == Some(Outcome::Loss)
    }
}
