//! Which moves of a game gave something away, and why.

mod inquiry;
mod lesson;
mod study;
#[cfg(test)]
mod tests;
mod verdict;

use super::position::Position;
use super::proofs::Proofs;
use super::turn::{Step, steps};
use crate::game::rules::replay;
use crate::game::{BoardError, Cell, Move, Outcome, Rules};
use inquiry::Inquiry;
pub use lesson::{Lesson, Why};
pub use study::NoLesson;
use verdict::Verdict;

/// What [`review`] makes of a game. A move that is in neither list kept the best result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    size: usize,
    moves: Vec<Move>,
    rules: Rules,
    /// The same moves, as the proofs know them.
    steps: Vec<Step>,
    /// All that has been proved, by this review and before it.
    proofs: Proofs,
    mistakes: Vec<Mistake>,
    unsolved: Vec<usize>,
}

impl Review {
    /// Makes the two lists afresh from the proofs. `board` is any position of the game.
    fn judge(&mut self, board: &Position) {
        self.proofs.settle(&self.steps);
        self.mistakes.clear();
        self.unsolved.clear();
        for (index, &step) in self.steps.iter().enumerate() {
            match Verdict::of(step, &self.proofs) {
                Verdict::Kept => {}
                Verdict::Unsolved => self.unsolved.push(index),
                Verdict::Mistake { before, after } => {
                    let play = self.moves[index];
                    let best = self.proofs.best(step.before);
                    if let Some(best) = best {
                        // Practice may come to the position after that move in another order.
                        self.proofs.settle_move(best);
                    }
                    let better = best.map(|best| board.cell(best.spot));
                    self.mistakes.push(Mistake { index, play, before, after, better });
                }
            }
        }
    }

    fn position_before(&self, index: usize) -> Position {
        position_after(self.size, &self.moves[..index], &self.rules)
            .expect("only a legal game gets a review")
    }

    /// The moves that gave something away, or seem to have, in the order played.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The indexes of the other moves that could not be judged, in the order played.
    pub fn unsolved(&self) -> &[usize] {
        &self.unsolved
    }

    fn mistake(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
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
        self.mistake(index)?;
        self.clone().study(index).ok()
    }
}

/// A move that a [`Review`] names. It is proved a mistake if both its outcomes are known. On a
/// big board there is often half the proof: a win before it, or a loss after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    index: usize,
    play: Move,
    before: Option<Outcome>,
    after: Option<Outcome>,
    better: Option<Cell>,
}

impl Mistake {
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

    /// What to play instead. It is a guess unless `before` is known.
    ///
    /// In a game of many mistakes the earlier guesses are left for [`Review::lesson`] to make.
    pub fn better(&self) -> Option<Cell> {
        self.better
    }

    pub(crate) fn play(&self) -> Move {
        self.play
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.before.is_some() && self.after.is_some()
    }

    /// Whether the move is proved to lose. If not, it missed a win.
    pub(crate) fn loses(&self) -> bool {
        self.after == Some(Outcome::Loss)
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
    review_with_progress(size, moves, rules, Proofs::default(), |_| ())
}

/// [`review`], building on the `proofs` of earlier advice. `on_move` hears the index of each move
/// as work on it begins.
pub fn review_with_progress(
    size: usize,
    moves: &[Move],
    rules: &Rules,
    mut proofs: Proofs,
    mut on_move: impl FnMut(usize),
) -> Result<Review, BoardError> {
    let mut position = position_after(size, moves, rules)?;
    let steps = steps(&position, moves);
    Inquiry::new(&mut position, &steps, &mut proofs, &mut on_move).run();
    let mut review = Review {
        size,
        moves: moves.to_vec(),
        rules: rules.clone(),
        steps,
        proofs,
        mistakes: Vec::new(),
        unsolved: Vec::new(),
    };
    review.judge(&position);
    Ok(review)
}

fn position_after(size: usize, moves: &[Move], rules: &Rules) -> Result<Position, BoardError> {
    Position::new(&replay(size, moves, rules).map_err(|(_, error)| error)?, rules)
}
