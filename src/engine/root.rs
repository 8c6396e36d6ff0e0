//! Proves what it can about every move, with the cheapest tool that will do.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bounds::Bounds;
use super::budget::{Budget, OutOfWork, WORK_PER_MOVE, Work, price};
use super::ordering::move_score;
use super::position::{Position, Spot};
use super::potential::Potential;
use super::rank::Candidate;
use super::solver::Solver;
use super::threats::{Memory, Search, deepen};
use crate::game::{Cell, Mark, Outcome};

/// The moves of one position, and what is known of each. A finished game has none.
pub struct Root<'a> {
    position: &'a mut Position,
    mark: Mark,
    pub moves: Vec<Candidate>,
}

// Running out of work is no error here, hence `let _ =`: whatever has been proved by then stands.
impl<'a> Root<'a> {
    pub fn new(position: &'a mut Position, mark: Mark, budget: &mut Budget) -> Self {
        let _ = budget.spend(Self::price(position));
        let moves = if position.winner().is_none() { list(position, mark) } else { Vec::new() };
        Self { position, mark, moves }
    }

    /// What it costs to list the moves.
    pub fn price(position: &Position) -> usize {
        let cells = position.windows().len() * position.win_length();
        price::LISTED_CELL * cells + price::LISTED_MOVE * position.size().pow(2)
    }

    /// All that `hint` and the hard level do.
    pub fn for_hint(position: &'a mut Position, mark: Mark, budget: &mut Budget) -> Self {
        budget.lend(WORK_PER_MOVE, |budget| {
            let mut root = Self::new(position, mark, budget);
            root.think(budget);
            root
        })
    }

    pub fn think(&mut self, budget: &mut Budget) {
        self.prove(budget);
    }

    /// Proves what it can about every move.
    pub fn prove(&mut self, budget: &mut Budget) {
        let (position, moves, mark) = (&mut *self.position, &mut self.moves[..], self.mark);
        let mut solver = Solver::new(position);
        if let Some(solver) = solver.as_mut().filter(|_| is_solved_board(position)) {
            let _ = solve(moves, solver, mark, &mut Budget::new(Work::MAX));
            if position.all_threats(mark).is_empty() {
                let _ = measure(moves, solver, mark, budget);
            }
        } else if moves.iter().any(Candidate::is_unsolved) {
            let mut memory = Memory::new(budget);
            let work = if solver.is_some() { budget.left() / 2 } else { budget.left() };
            let _ = budget.lend(work, |share| {
                deepen(moves, &mut Search::new(position, &mut memory, share), mark)
            });
            if let Some(solver) = &mut solver {
                let _ = solve(moves, solver, mark, budget);
            }
        }
    }

    /// Takes a move off the list, and returns what was known of it.
    pub fn remove(&mut self, cell: Cell) -> Option<Bounds> {
        let index = self.moves.iter().position(|one| one.spot == self.position.spot(cell))?;
        Some(self.moves.remove(index).bounds)
    }

    /// What the position is worth to the player to move.
    pub fn value(&self) -> Bounds {
        match self.position.winner() {
            Some(winner) if winner == self.mark => Bounds::WIN,
            Some(_) => Bounds::LOSS,
            None => {
                self.moves.iter().map(|one| one.bounds).reduce(Bounds::or).unwrap_or(Bounds::DRAW)
            }
        }
    }

    /// The equally best moves, in reading order.
    pub fn best(&self) -> Vec<Spot> {
        let on_solved_board = is_solved_board(self.position);
        let best = self.moves.iter().max_set_by_key(|candidate| candidate.rank(on_solved_board));
        best.into_iter().map(|candidate| candidate.spot).sorted().collect()
    }
}

/// Lists the moves, highest move score first, with what is plain without a search.
fn list(position: &Position, mark: Mark) -> Vec<Candidate> {
    let [own, other] = [mark, mark.other()].map(|attacker| Potential::new(position, attacker));
    let [wins, blocks] = [mark, mark.other()].map(|mark| position.all_threats(mark));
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

/// Whether the solver always finishes on this board, so that it needs no budget.
pub fn is_solved_board(position: &Position) -> bool {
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
