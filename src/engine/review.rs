//! Which moves of a game gave something away.
//!
//! The game is gone through backwards. The last positions are the easiest to solve, and what is
//! proved about a position is also proved about the move that led to it.

use super::bounds::Bounds;
use super::budget::{Budget, WORK_PER_MOVE, Work};
use super::candidate;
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
    Unsolved,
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
    let mut verdicts = vec![Verdict::Unsolved; history.len()];
    // What the position after the move in hand is worth to the one who made that move.
    let mut afterwards = Bounds::UNKNOWN;

    for (index, &Move { mark, cell }) in history.iter().enumerate().rev() {
        on_move(index);
        // Twice an even share: the later moves are the ones that more work can settle.
        let share = WORK_PER_MOVE.min(2 * budget.left() / (index as Work + 2));
        let mut evaluate = |position: &mut Position, mark| {
            budget.lend(share, |budget| candidate::evaluate(position, mark, budget))
        };
        if index + 1 == history.len() {
            let replies = evaluate(&mut position, mark.other());
            afterwards = candidate::value(&replies, &position, mark.other()).reversed();
        }
        let spot = position.spot(cell);
        position.take_back(spot);
        let mut moves = evaluate(&mut position, mark);
        if let Some(played) = moves.iter_mut().find(|candidate| candidate.spot == spot) {
            played.bounds.narrow(afterwards);
            afterwards = played.bounds;
        }
        let before = candidate::value(&moves, &position, mark);
        let better = candidate::best(&moves, &position, mark);
        verdicts[index] = match (before.exact(), afterwards.exact(), &better[..]) {
            _ if moves
                .iter()
                .all(|other| other.spot == spot || other.bounds.best <= afterwards.worst) =>
            {
                Verdict::Kept
            }
            (Some(from), Some(to), &[better, ..]) => {
                Verdict::Mistake { from, to, better: position.cell(better) }
            }
            _ => Verdict::Unsolved,
        };
        afterwards = before.reversed();
        if budget.left() <= 0 {
            break;
        }
    }
    Ok(verdicts)
}
