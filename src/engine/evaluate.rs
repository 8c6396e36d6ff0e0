//! Proves what it can about every move, with the cheapest tool that will do.

use itertools::Itertools;

use super::bounds::Bounds;
use super::budget::{Budget, OutOfWork, Work};
use super::candidate::{self, Candidate};
use super::deepen::deepen;
use super::position::Position;
use super::solver::Solver;
use crate::game::map::Mark;
use crate::game::outcome::Outcome;

/// Values every move of `mark`. A finished game has none.
///
/// Running out of work is no error here, hence `let _ =`: whatever has been proved by then stands.
pub fn evaluate(position: &mut Position, mark: Mark, budget: &mut Budget) -> Vec<Candidate> {
    if position.winner().is_some() {
        return Vec::new();
    }
    let mut moves = candidate::list(position, mark);
    // Listing the moves goes over each cell of each line a few times, and then sorts them.
    let _ = budget.spend(4 * position.lines().len() * position.win_length() + 40 * moves.len());
    match Solver::new(position) {
        Some(mut solver) if is_solved_board(position) => {
            let _ = solve(&mut moves, &mut solver, mark, &mut Budget::new(Work::MAX));
            if position.threats(mark).is_empty() {
                let _ = measure(&mut moves, &mut solver, mark, budget);
            }
            // Moves of the same value are equal here, however they look.
            for candidate in &mut moves {
                (candidate.is_safe, candidate.promise) = (false, 0);
            }
        }
        Some(mut solver) => {
            let _ = budget.lend(budget.left() / 2, |half| deepen(&mut moves, position, mark, half));
            if candidate::value(&moves, position, mark) == Bounds::WIN {
                // Any other win is likely to be slower, and harder to find again next move.
                moves
                    .iter_mut()
                    .filter(|other| other.is_unsolved())
                    .for_each(|other| other.depth = u8::MAX);
            }
            let _ = solve(&mut moves, &mut solver, mark, budget);
        }
        None => {
            let _ = deepen(&mut moves, position, mark, budget);
        }
    }
    moves
}

/// Whether the solver always finishes on this board, so that it needs no budget.
fn is_solved_board(position: &Position) -> bool {
    position.size() <= 5 || (position.size() == 6 && position.win_length() >= 5)
}

/// Asks the solver whatever is still open about each move.
fn solve(
    moves: &mut [Candidate],
    solver: &mut Solver,
    mark: Mark,
    budget: &mut Budget,
) -> Result<(), OutOfWork> {
    for Candidate { spot, bounds, .. } in moves {
        if bounds.exact().is_none() && bounds.best == Outcome::Win {
            let wins = solver.can_win(mark, (mark, *spot), None, budget)?;
            bounds.narrow(if wins { Bounds::WIN } else { Bounds::NO_WIN });
        }
        if bounds.exact().is_none() {
            let loses = solver.can_win(mark.other(), (mark, *spot), None, budget)?;
            bounds.narrow(if loses { Bounds::LOSS } else { Bounds::DRAW });
        }
    }
    Ok(())
}

/// In a solved position that is won or lost, finds the shortest win or the longest defence.
fn measure(
    moves: &mut [Candidate],
    solver: &mut Solver,
    mark: Mark,
    budget: &mut Budget,
) -> Result<(), OutOfWork> {
    let (top, winner) = match moves.iter().map(|candidate| candidate.bounds).reduce(Bounds::or) {
        Some(Bounds::WIN) => (Bounds::WIN, mark),
        Some(Bounds::LOSS) => (Bounds::LOSS, mark.other()),
        _ => return Ok(()),
    };
    let mut rivals = moves.iter_mut().filter(|candidate| candidate.bounds == top).collect_vec();
    for within in 1.. {
        let before = rivals.len();
        for candidate in &mut rivals {
            if !solver.can_win(winner, (mark, candidate.spot), Some(within), budget)? {
                candidate.depth = within;
            }
        }
        rivals.retain(|candidate| candidate.depth == within);
        if rivals.len() <= 1 || (winner == mark && rivals.len() < before) {
            break;
        }
    }
    Ok(())
}
