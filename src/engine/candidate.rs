//! The moves of one position, and all that can be proved about each.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use super::bounds::Bounds;
use super::budget::{Budget, OutOfWork, Work};
use super::position::{Position, Spot};
use super::search::{Reach, Search};
use super::solver::Solver;
use super::weights::{Danger, Weight, promise};
use crate::game::map::Mark;
use crate::game::outcome::Outcome;

/// One empty spot, seen by the player to move.
pub struct Candidate {
    pub spot: Spot,
    pub bounds: Bounds,
    /// Whether weighing the lines is enough to hold the draw from here, with no search.
    is_safe: bool,
    /// How far ahead a win was found, or how far the opponent had to look, or looked in vain.
    depth: u8,
    promise: Weight,
}

impl Candidate {
    /// Greater is better: what is proved, then a quick win or a long defence, then good looks.
    fn merit(&self) -> impl Ord + use<> {
        let wins = self.bounds == Bounds::WIN;
        let pace = if wins { u8::MAX - self.depth } else { self.depth };
        (wins, self.is_safe && !wins, self.bounds, pace, self.promise)
    }
}

/// Whether the solver always finishes on this board, so that it needs no budget.
fn is_solved_board(position: &Position) -> bool {
    position.size() <= 5 || (position.size() == 6 && position.win_length() >= 5)
}

/// Values every move of `mark`. A finished game has none.
pub fn evaluate(position: &mut Position, mark: Mark, budget: &mut Budget) -> Vec<Candidate> {
    if position.winner().is_some() {
        return Vec::new();
    }
    let mut moves = weigh(position, mark);
    // Running out of work is no error: whatever has been proved by then stands.
    let _ = budget.spend(10 * (position.lines().len() * position.win_length() + moves.len()));
    let solver = Solver::new(position);
    if !is_solved_board(position) {
        let share = budget.left() / if solver.is_some() { 2 } else { 1 };
        let _ =
            budget.lend(share, |budget| search(&mut moves, Search::new(position, budget), mark));
    }
    if let Some(mut solver) = solver {
        if is_solved_board(position) {
            let _ = solve(&mut moves, &mut solver, mark, &mut Budget::new(Work::MAX));
            if position.threats(mark).is_empty() {
                let _ = measure(&mut moves, &mut solver, mark, budget);
            }
            // Moves of the same value are equal here, however they look.
            for candidate in &mut moves {
                (candidate.is_safe, candidate.promise) = (false, 0);
            }
        } else if value(&moves, position, mark) != Bounds::WIN {
            let _ = solve(&mut moves, &mut solver, mark, budget);
        }
    }
    moves
}

/// What the position is worth to `mark`, given its moves.
pub fn value(moves: &[Candidate], position: &Position, mark: Mark) -> Bounds {
    match position.winner() {
        Some(winner) if winner == mark => Bounds::WIN,
        Some(_) => Bounds::LOSS,
        None => moves
            .iter()
            .map(|candidate| candidate.bounds)
            .reduce(Bounds::or)
            .unwrap_or(Bounds::DRAW),
    }
}

/// The equally best moves, in reading order. Even in a lost game, a threat is blocked.
pub fn best(moves: &[Candidate], position: &Position, mark: Mark) -> Vec<Spot> {
    let [wins, blocks] = [mark, mark.other()].map(|mark| position.threats(mark));
    let urgent = if wins.is_empty() { blocks } else { wins };
    let best = moves.iter().max_set_by_key(|candidate| {
        (urgent.binary_search(&candidate.spot).is_ok(), candidate.merit())
    });
    best.into_iter().map(|candidate| candidate.spot).sorted().collect()
}

/// Lists the moves, most promising first, with what is plain without a search.
fn weigh(position: &Position, mark: Mark) -> Vec<Candidate> {
    let [own, other] = [mark, mark.other()].map(|attacker| Danger::new(position, attacker));
    let [wins, blocks] = [mark, mark.other()].map(|mark| position.threats(mark));
    let candidate = |spot| {
        let is_safe = other.is_over_after_defence(spot);
        let mut bounds = if is_safe { Bounds::NO_LOSS } else { Bounds::UNKNOWN };
        if wins.binary_search(&spot).is_ok() {
            bounds.narrow(Bounds::WIN);
        } else if blocks.iter().any(|&block| block != spot) {
            bounds.narrow(Bounds::LOSS);
        } else if own.is_over_after_attack(spot) {
            bounds.narrow(Bounds::NO_WIN);
        }
        let promise = promise(position, spot, mark);
        Candidate { spot, bounds, is_safe, depth: 0, promise }
    };
    let moves = position.empty_spots().map(candidate);
    moves.sorted_by_key(|candidate| Reverse(candidate.promise)).collect()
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
    let (top, winner) = match moves.iter().map(|candidate| candidate.bounds).max() {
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

/// Looks further and further for a forced win, and for what would refute the likeliest moves.
fn search(moves: &mut [Candidate], mut search: Search, mark: Mark) -> Result<(), OutOfWork> {
    let chains = (1..=8).chain([12, 16, 32]).map(|chain| Reach { feints: 0, chain });
    let feints = (1..=8).map(|feints| Reach { feints, chain: 6 });
    let reaches = chains.chain(feints).collect_vec();
    for (depth, &reach) in (0..).zip(&reaches) {
        search.budget.spend(4 * moves.len())?;
        let (forcing, rest) = search.forcing_moves(mark, reach)?;
        let forcing: HashSet<Spot> = forcing.into_iter().collect();
        for candidate in
            moves.iter_mut().filter(|c| c.bounds.exact().is_none() && forcing.contains(&c.spot))
        {
            if search.after(mark, candidate.spot, |next| next.defence_fails(mark, rest))? {
                candidate.bounds.narrow(Bounds::WIN);
                candidate.depth = 0;
            }
        }
        if moves.iter().any(|candidate| candidate.bounds == Bounds::WIN) {
            break;
        }

        let zone = search.chain(mark.other(), reach.chain, None)?;
        let mut cutoff = 0;
        for candidate in moves.iter_mut().filter(|c| c.bounds.worst == Outcome::Loss) {
            if zone.as_ref().is_some_and(|zone| !zone.contains(&candidate.spot)) {
                candidate.bounds.narrow(Bounds::LOSS);
            }
            while candidate.bounds != Bounds::LOSS
                && candidate.depth <= depth
                && candidate.promise >= cutoff
            {
                let reach = reaches[usize::from(candidate.depth)];
                if search
                    .after(mark, candidate.spot, |next| next.attack_wins(mark.other(), reach))?
                {
                    candidate.bounds.narrow(Bounds::LOSS);
                } else {
                    candidate.depth += 1;
                }
            }
            if candidate.bounds != Bounds::LOSS && (zone.is_none() || reach.feints > 0) {
                cutoff = cutoff.max(candidate.promise);
            }
        }
    }
    Ok(())
}
