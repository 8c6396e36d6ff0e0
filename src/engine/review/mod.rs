//! Which moves of a game gave something away, and why.

mod inquiry;
mod lesson;
mod mistake;
mod study;
#[cfg(test)]
mod tests;
mod timeline;
mod verdict;

use super::proofs::Proofs;
use crate::game::{BoardError, Move, Rules};
pub use lesson::{Lesson, Why};
pub use mistake::Mistake;
pub use study::{NoLesson, Study};

/// What [`review`] makes of a game. A move that is in neither list kept the best result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    size: usize,
    moves: Vec<Move>,
    rules: Rules,
    /// All that was proved, for a lesson to build on.
    proofs: Proofs,
    mistakes: Vec<Mistake>,
    unsolved: Vec<usize>,
}

impl Review {
    /// The moves that gave something away, or seem to have, in the order played.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The indexes of the other moves that could not be judged, in the order played.
    pub fn unsolved(&self) -> &[usize] {
        &self.unsolved
    }

    /// Shows why the move at `index` is one of the [`mistakes`](Self::mistakes). This is a search
    /// of its own, so keep the result.
    ///
    /// There is none for any other move, nor if the search finds that the game was already lost.
    ///
    /// ```
    /// use tictactoe::{Cell, Mark, Move, Rules, review};
    ///
    /// let at = |mark, column, row| Move { mark, cell: Cell { row, column } };
    /// let review = review(3, &[at(Mark::X, 0, 0), at(Mark::O, 1, 0)], &Rules::default())?;
    /// let lesson = review.lesson(1).expect("only the centre holds");
    /// assert_eq!(lesson.better(), Cell { row: 1, column: 1 });
    /// assert_eq!((lesson.forced_win().len(), lesson.is_complete()), (5, true));
    /// # Ok::<(), tictactoe::BoardError>(())
    /// ```
    pub fn lesson(&self, index: usize) -> Option<Lesson> {
        self.mistakes.iter().find(|mistake| mistake.index() == index)?;
        let mut proofs = self.proofs.clone();
        let study = Study::new(self.size, &self.moves, &self.rules, &mut proofs)
            .expect("only a legal game gets a review");
        study.lesson(index).ok()
    }
}

/// Judges the `moves` of a game that began on an empty board of this `size`. It need not be
/// finished. The [crate's first page](crate) has an example.
///
/// # Errors
///
/// The size is not 2 to 99, the win length does not fit it, or a move is off the board, on an
/// occupied cell, out of turn or after the end of the game.
pub fn review(size: usize, moves: &[Move], rules: &Rules) -> Result<Review, BoardError> {
    let mut proofs = Proofs::default();
    let mut study = Study::new(size, moves, rules, &mut proofs)?;
    study.review(|_| ());
    let mistakes = study.mistakes();
    let unsolved = study.unsolved();
    Ok(Review { size, moves: moves.to_vec(), rules: rules.clone(), proofs, mistakes, unsolved })
}
