//! Proves what it can about every move, with the cheapest tool that will do.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bounds::Bounds;
use super::budget::{Budget, OutOfWork, Work, price};
use super::ordering::move_score;
use super::position::{Position, Spot};
use super::potential::Potential;
use super::rank::Candidate;
use super::solver::Solver;
use super::threats::deepen;
use crate::game::{Mark, Outcome};

/// Values every move of `mark`. A finished game has none.
///
/// Running out of work is no error here, hence `let _ =`: whatever has been proved by then stands.
pub fn prove(position: &mut Position, mark: Mark, budget: &mut Budget) -> Vec<Candidate> {
    if position.winner().is_some() {
        return Vec::new();
    }
    let mut moves = list(position, mark);
    let cells = position.windows().len() * position.win_length();
    let _ = budget.spend(price::LISTED_CELL * cells + price::LISTED_MOVE * moves.len());
    match Solver::new(position) {
        Some(mut solver) if is_solved_board(position) => {
            let _ = solve(&mut moves, &mut solver, mark, &mut Budget::new(Work::MAX));
            if position.threats(mark).is_empty() {
                let _ = measure(&mut moves, &mut solver, mark, budget);
            }
        }
        Some(mut solver) => {
            let _ = budget.lend(budget.left() / 2, |half| deepen(&mut moves, position, mark, half));
            let _ = solve(&mut moves, &mut solver, mark, budget);
        }
        None => {
            let _ = deepen(&mut moves, position, mark, budget);
        }
    }
    moves
}

/// Lists the moves, highest move score first, with what is plain without a search.
pub fn list(position: &Position, mark: Mark) -> Vec<Candidate> {
    let [own, other] = [mark, mark.other()].map(|attacker| Potential::new(position, attacker));
    let [wins, blocks] = [mark, mark.other()].map(|mark| position.threats(mark));
    let urgent = if wins.is_empty() { &blocks } else { &wins };
    let candidate = |spot| {
        let is_safe = other.is_held_after_defence(spot);
        let mut bounds = if is_safe { Bounds::NO_LOSS } else { Bounds::UNKNOWN };
        if wins.binary_search(&spot).is_ok() {
            bounds.narrow(Bounds::WIN);
        } else if blocks.iter().any(|&block| block != spot) {
            bounds.narrow(Bounds::LOSS);
        } else if own.is_held_after_attack(spot) {
            bounds.narrow(Bounds::NO_WIN);
        }
        let is_urgent = urgent.binary_search(&spot).is_ok();
        let move_score = move_score(position, spot, mark);
        Candidate { spot, bounds, is_urgent, is_safe, move_score, ..Candidate::default() }
    };
    let moves = position.empty_spots().map(candidate);
    moves.sorted_by_key(|candidate| Reverse(candidate.move_score)).collect()
}

/// What the position is worth to `mark`, given its moves.
pub fn value(moves: &[Candidate], position: &Position, mark: Mark) -> Bounds {
    match position.winner() {
        Some(winner) if winner == mark => Bounds::WIN,
        Some(_) => Bounds::LOSS,
        None => moves.iter().map(|one| one.bounds).reduce(Bounds::or).unwrap_or(Bounds::DRAW),
    }
}

/// The equally best moves, in reading order.
pub fn best(moves: &[Candidate], position: &Position) -> Vec<Spot> {
    let best = moves.iter().max_set_by_key(|candidate| candidate.rank(is_solved_board(position)));
    best.into_iter().map(|candidate| candidate.spot).sorted().collect()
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
                candidate.moves_to_end = within;
            }
        }
        rivals.retain(|candidate| candidate.moves_to_end == within);
        if rivals.len() <= 1 || (winner == mark && rivals.len() < before) {
            break;
        }
    }
    Ok(())
}
