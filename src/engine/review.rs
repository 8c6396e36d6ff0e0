//! Which moves of a game gave something away.
//!
//! The game is gone through backwards. The last positions are the easiest to solve, and what is
//! proved about a position is also proved about the move that led to it.

use super::bounds::Bounds;
use super::budget::{Budget, WORK_PER_MOVE, Work};
use super::candidate::{self, Candidate};
use super::evaluate::evaluate;
use super::position::Position;
use crate::game::error::BoardError;
use crate::game::map::{Cell, Move};
use crate::game::outcome::Outcome;
use crate::game::rules::Rules;

/// What a whole review may cost, away from the solved boards.
const WORK_PER_REVIEW: Work = 8 * WORK_PER_MOVE;

/// What a review makes of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// No other move would have come out better.
    Kept,
    Mistake {
        from: Outcome,
        to: Outcome,
        better: Cell,
    },
    /// The move may or may not have given something away.
    Unsolved(Option<Clue>),
}

/// Half of the proof that a move was a mistake. On a big board that is usually all there is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    /// This other move would have won.
    PassedOver(Cell),
    /// The move loses, though the others might too.
    Loses,
}

/// A verdict on each move of `history`, which ended in `game_map`.
///
/// `on_move` hears the index of each move as work on it begins.
pub fn review(
    game_map: &[Vec<u8>],
    history: &[Move],
    rules: &Rules,
    mut on_move: impl FnMut(usize),
) -> Result<Vec<Verdict>, BoardError> {
    let mut position = Position::new(game_map, rules)?;
    let mut budget = Budget::new(WORK_PER_REVIEW);
    let mut verdicts = vec![Verdict::Unsolved(None); history.len()];
    let Some(next) = history.last().map(|last| last.mark.other()) else {
        return Ok(verdicts);
    };
    let replies = budget.lend(WORK_PER_MOVE, |share| evaluate(&mut position, next, share));
    // What `position` is worth to the player whose turn it is.
    let mut value = candidate::value(&replies, &position, next);

    for (index, &Move { mark, cell }) in history.iter().enumerate().rev() {
        on_move(index);
        let spot = position.spot(cell);
        position.take_back(spot);
        // Twice an even share: the later moves are the ones that more work can settle.
        let work = WORK_PER_MOVE.min(2 * budget.left() / (index as Work + 2));
        let mut others = budget.lend(work, |share| evaluate(&mut position, mark, share));

        let mut played = value.reversed();
        for candidate in others.extract_if(.., |candidate| candidate.spot == spot) {
            played.narrow(candidate.bounds);
        }
        value = others.iter().map(|other| other.bounds).fold(played, Bounds::or);
        let better = candidate::best(&others, &position, mark).first().copied();
        verdicts[index] = judge(played, &others, value, better.map(|spot| position.cell(spot)));
        if budget.left() <= 0 {
            break;
        }
    }
    Ok(verdicts)
}

/// Compares a move with the `others`, of which `better` is a best one, in a position worth `value`.
fn judge(played: Bounds, others: &[Candidate], value: Bounds, better: Option<Cell>) -> Verdict {
    let might_be_outdone = others.iter().any(|other| other.bounds.best > played.worst);
    let Some(better) = better.filter(|_| might_be_outdone) else {
        return Verdict::Kept;
    };
    match (value.exact(), played.exact()) {
        (Some(from), Some(to)) => Verdict::Mistake { from, to, better },
        (Some(Outcome::Win), None) => Verdict::Unsolved(Some(Clue::PassedOver(better))),
        (None, Some(Outcome::Loss)) => Verdict::Unsolved(Some(Clue::Loses)),
        _ => Verdict::Unsolved(None),
    }
}
