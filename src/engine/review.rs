//! Which moves of a game gave something away.
//!
//! The game is gone through backwards. The last positions are the easiest to solve, and what is
//! proved about a position is also proved about the move that led to it.

use super::bounds::Bounds;
use super::budget::{Budget, WORK_PER_MOVE, Work};
use super::position::Position;
use super::root;
use crate::game::map::{self, SIZES};
use crate::game::{BoardError, Cell, Move, Outcome, Rules};

/// What a whole review may cost, away from the solved boards.
const WORK_PER_REVIEW: Work = 8 * WORK_PER_MOVE;

/// What [`review`] makes of a game. A move that is in neither list kept the best result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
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
}

/// A move that a [`Review`] names. It is proved a mistake if both its outcomes are known. On a
/// big board there is often half the proof: a win before it, or a loss after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    index: usize,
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

    /// What to play instead, if anything was found. It is a guess unless `before` is known.
    pub fn better(&self) -> Option<Cell> {
        self.better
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
    review_with_progress(size, moves, rules, |_| ())
}

/// [`review`], where `on_move` hears the index of each move as work on it begins.
pub fn review_with_progress(
    size: usize,
    moves: &[Move],
    rules: &Rules,
    mut on_move: impl FnMut(usize),
) -> Result<Review, BoardError> {
    let mut position = replay(size, moves, rules)?;
    let (mut review, mut budget) = (Review::default(), Budget::new(WORK_PER_REVIEW));
    let Some(next) = moves.last().map(|last| last.mark.other()) else {
        return Ok(review);
    };
    let replies = budget.lend(WORK_PER_MOVE, |share| root::prove(&mut position, next, share));
    // What `position` is worth to the player whose turn it is.
    let mut value = root::value(&replies, &position, next);

    for (index, &Move { mark, cell }) in moves.iter().enumerate().rev() {
        if budget.left() <= 0 {
            review.unsolved.push(index);
            continue;
        }
        on_move(index);
        let spot = position.spot(cell);
        position.take_back(spot);
        // Twice an even share: the later moves are the ones that more work can settle.
        let work = WORK_PER_MOVE.min(2 * budget.left() / (index as Work + 2));
        let mut others = budget.lend(work, |share| root::prove(&mut position, mark, share));

        let mut played = value.reversed();
        for candidate in others.extract_if(.., |candidate| candidate.spot == spot) {
            played.narrow(candidate.bounds);
        }
        value = others.iter().map(|other| other.bounds).fold(played, Bounds::or);
        if others.iter().any(|other| other.bounds.best > played.worst) {
            let better = root::best(&others, &position).first().map(|&spot| position.cell(spot));
            match (value.exact(), played.exact()) {
                (None | Some(Outcome::Draw), None) | (None, Some(Outcome::Draw)) => {
                    review.unsolved.push(index)
                }
                (before, after) => review.mistakes.push(Mistake { index, before, after, better }),
            }
        }
    }
    review.mistakes.reverse();
    review.unsolved.reverse();
    Ok(review)
}

/// The position after `moves`, if they make a game.
fn replay(size: usize, moves: &[Move], rules: &Rules) -> Result<Position, BoardError> {
    if !SIZES.contains(&size) {
        return Err(BoardError::BadSize(size));
    }
    let mut game_map = map::empty_map(size);
    let mut position = Position::new(&game_map, rules)?;
    for (index, &play) in moves.iter().enumerate() {
        if position.winner().is_some() {
            return Err(BoardError::GameOver);
        } else if index > 0 && moves[index - 1].mark == play.mark {
            return Err(BoardError::OutOfTurn(play.cell));
        }
        map::put(&mut game_map, play)?;
        position.play(play.mark, position.spot(play.cell));
    }
    Ok(position)
}
