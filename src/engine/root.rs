//! The moves of the position in hand: proves what it can of each, and guesses among the rest.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bounds::Bounds;
use super::budget::{Budget, Fraction, OutOfWork, WORK_PER_MOVE, WORK_PER_SECOND_CHOICE, price};
use super::lookahead::Lookahead;
use super::ordering::{move_score, off_centre};
use super::position::{Position, Spot, Threats};
use super::potential::Potential;
use super::proofs::Proofs;
use super::rank::Candidate;
use super::solver::Solver;
use super::threats::{Memory, Search, deepen};
use super::turn::Turn;
use crate::game::{Mark, Outcome};

/// For the first proofs. Quick wins and losses are cheap to find, and most of the work is needed
/// to choose among the other moves.
const FIRST_PROOFS: Fraction = Fraction(1, 5);
/// The same, where the solver can be used: it may settle everything, and leave nothing to choose.
const FIRST_PROOFS_WITH_SOLVER: Fraction = Fraction(1, 2);
/// For the lookahead, which weighs many moves. The rest is to test the one that it proposes.
const LOOKAHEAD: Fraction = Fraction(7, 10);
/// For the threat search, before the solver. Only the solver can prove a draw, so it gets more.
const THREATS_BEFORE_SOLVER: Fraction = Fraction(1, 3);
/// For asking if a pass would lose. A yes says nothing of any move, so most is kept for them.
const PASSING: Fraction = Fraction(1, 3);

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

    /// The search of the hard level, of `hint`, and of a review that needs a move to offer. It adds
    /// what it finds to the `proofs`.
    ///
    /// It turns to them only after it has thought without them. So its best move is never one that
    /// it would mark as losing without them, and a quick win comes before a remembered one.
    /// Away from the solved boards, it takes at most the work of a move and of a second choice.
    pub fn search(
        position: &'a mut Position,
        mark: Mark,
        proofs: &mut Proofs,
        budget: &mut Budget,
    ) -> Self {
        let mut root = budget.lend(WORK_PER_MOVE, |share| {
            let mut root = Self::new(position, mark, share);
            root.think(share);
            root
        });
        let turn = root.turn();
        let is_loser = |spot| proofs.of_move(turn.step(spot)) == Bounds::LOSS;
        let chose_a_loser = root.best().into_iter().any(is_loser);
        root.narrow_by(proofs);
        if chose_a_loser && root.value().exact().is_none() {
            budget.lend(WORK_PER_SECOND_CHOICE, |share| root.choose_again(proofs, share));
        }
        proofs.add_search(turn, root.value(), &root.moves);
        root.advise(proofs);
        root
    }

    /// A search that builds on the `proofs` and adds to them, but does not look ahead. So its best
    /// move is worth advising only if it is proved not to lose.
    pub fn search_for_proofs(
        position: &'a mut Position,
        mark: Mark,
        proofs: &mut Proofs,
        budget: &mut Budget,
    ) {
        let mut root = Self::new(position, mark, budget);
        root.narrow_by(proofs);
        root.prove(budget);
        proofs.add_search(root.turn(), root.value(), &root.moves);
        if root.value().worst > Outcome::Loss {
            root.advise(proofs);
        }
    }

    fn turn(&self) -> Turn {
        Turn::of(self.position, self.mark)
    }

    /// Adds what has been proved of these moves before.
    fn narrow_by(&mut self, proofs: &Proofs) {
        if is_solved_board(self.position) {
            return; // The solver finds it all again, and so gives the same answer every time.
        }
        let proved = proofs.of_moves(self.turn());
        for candidate in &mut self.moves {
            candidate.bounds.narrow(proved(candidate.spot));
        }
    }

    fn advise(&self, proofs: &mut Proofs) {
        if let Some(&best) = self.best().first() {
            proofs.advise(self.turn().step(best));
        }
    }

    /// Replaces a choice that is known to lose. Earlier advice stands until it is refuted too.
    fn choose_again(&mut self, proofs: &Proofs, budget: &mut Budget) {
        let choice = match proofs.best(self.turn()) {
            Some(earlier) => Some(earlier.spot),
            None => {
                self.think(budget);
                self.best().first().copied()
            }
        };
        for candidate in &mut self.moves {
            candidate.is_proposed = Some(candidate.spot) == choice;
        }
    }

    /// Proves what it can, and then looks ahead to choose among the moves that are left.
    fn think(&mut self, budget: &mut Budget) {
        if is_solved_board(self.position) {
            return self.prove(budget);
        }
        let mut memory = Memory::new(budget);
        let solver = Solver::new(self.position);
        let first = if solver.is_some() { FIRST_PROOFS_WITH_SOLVER } else { FIRST_PROOFS };
        budget.lend(budget.part(first), |share| self.prove_with(solver, &mut memory, share));

        let mut lookahead = None;
        while self.value().exact().is_none() && budget.left() > 0 {
            let lookahead = lookahead.get_or_insert_with(|| Lookahead::new(self.position, budget));
            let work = budget.part(LOOKAHEAD);
            budget.lend(work, |share| self.propose(lookahead, &mut memory, share));
            let search = &mut Search::new(self.position, &mut memory, budget);
            let _ = deepen(&mut self.moves, search, self.mark);
            if !self.moves.iter().any(Candidate::is_vetoed) {
                break;
            }
        }
    }

    /// Has the lookahead choose, and puts its choice first, where the threat search starts.
    fn propose(&mut self, lookahead: &mut Lookahead, memory: &mut Memory, budget: &mut Budget) {
        let rivals = self.moves.iter().max_set_by_key(|candidate| candidate.standing());
        let mut spots = rivals.into_iter().map(|candidate| candidate.spot).collect_vec();
        if spots.len() > 1 {
            spots =
                lookahead.choose(&mut Search::new(self.position, memory, budget), self.mark, spots);
        }
        for candidate in &mut self.moves {
            candidate.is_proposed = spots.contains(&candidate.spot);
        }
        self.moves.sort_by_key(|candidate| !candidate.is_proposed);
    }

    /// Proves what it can about every move.
    pub fn prove(&mut self, budget: &mut Budget) {
        match Solver::new(self.position) {
            Some(mut solver) if is_solved_board(self.position) => {
                let _ = solve(&mut self.moves, &mut solver, self.mark, &mut Budget::unlimited());
                if self.position.threats(self.mark) == Threats::None {
                    let _ = measure(&mut self.moves, &mut solver, self.mark, budget);
                }
            }
            _ if !self.moves.iter().any(Candidate::is_unsolved) => {}
            solver => self.prove_with(solver, &mut Memory::new(budget), budget),
        }
    }

    /// The threat search goes first, since it finds the quick wins that the solver gets lost among.
    fn prove_with(&mut self, solver: Option<Solver>, memory: &mut Memory, budget: &mut Budget) {
        let Self { position, moves, mark } = self;
        let work =
            if solver.is_some() { budget.part(THREATS_BEFORE_SOLVER) } else { budget.left() };
        let _ = budget
            .lend(work, |share| deepen(moves, &mut Search::new(position, memory, share), *mark));
        if let Some(mut solver) = solver {
            let _ = solve(moves, &mut solver, *mark, budget);
        }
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
        Candidate {
            spot,
            bounds,
            is_urgent: urgent.binary_search(&spot).is_ok(),
            is_safe,
            move_score: move_score(position, spot, mark),
            off_centre: off_centre(position, spot),
            ..Candidate::default()
        }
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
    // One more mark never hurts its owner. So if passing would not lose, no move does.
    let may_lose =
        |candidate: &Candidate| candidate.is_unsolved() && candidate.bounds.worst == Outcome::Loss;
    let passing_loses =
        |share: &mut Budget| solver.can_win(mark.other(), (mark.other(), &[]), None, share);
    if moves.iter().any(may_lose)
        && matches!(budget.lend(budget.part(PASSING), passing_loses), Ok(false))
    {
        moves.iter_mut().for_each(|candidate| candidate.bounds.narrow(Bounds::NO_LOSS));
    }
    for Candidate { spot, bounds, .. } in moves {
        if bounds.exact().is_none() && bounds.best == Outcome::Win {
            let wins = solver.can_win(mark, (mark, &[*spot]), None, budget)?;
            bounds.narrow(if wins { Bounds::WIN } else { Bounds::NO_WIN });
        }
        if bounds.exact().is_none() {
            let loses = solver.can_win(mark.other(), (mark, &[*spot]), None, budget)?;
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
            if !solver.can_win(winner, (mark, &[candidate.spot]), Some(within), budget)? {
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
