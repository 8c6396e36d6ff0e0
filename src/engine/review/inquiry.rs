//! Where a review spends its work.
//!
//! It goes backwards, because the last positions are the easiest to settle, and what is proved of
//! a position is also proved of the move that led to it. A short search of each position finds the
//! quick wins. Where a win appears or vanishes the game has turned, and most of the work goes there.

use super::step::Step;
use crate::engine::bounds::Bounds;
use crate::engine::budget::{Budget, WORK_PER_MOVE, Work};
use crate::engine::position::{Position, Spot};
use crate::engine::proofs::Proofs;
use crate::engine::root::{Root, is_solved_board};
use crate::engine::threats::{self, Memory, Search};
use crate::game::{Cell, Mark, Move, Outcome};

/// What a whole review may cost, away from the solved boards.
const WORK_PER_REVIEW: Work = 7 * WORK_PER_MOVE;

/// What a review makes of one move.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// No other move would have come out better.
    Kept,
    /// Both outcomes are proved and they differ; or a win before; or a loss after.
    Mistake {
        before: Option<Outcome>,
        after: Option<Outcome>,
    },
    Unsolved,
}

pub struct Inquiry<'a> {
    moves: &'a [Move],
    position: Position,
    /// How many of the moves are on `position`.
    moves_made: usize,
    pub steps: Vec<Step>,
    /// What earlier reviews proved.
    pub proofs: &'a Proofs,
    budget: Budget,
    on_move: &'a mut dyn FnMut(usize),
}

impl<'a> Inquiry<'a> {
    /// `position` has all the `moves` on it, and the `steps` have what is known so far.
    pub fn new(
        position: Position,
        moves: &'a [Move],
        steps: Vec<Step>,
        proofs: &'a Proofs,
        on_move: &'a mut dyn FnMut(usize),
    ) -> Self {
        // On a solved board, work is limited only in the search for the quickest win.
        let budget = if is_solved_board(&position) {
            Budget::unlimited()
        } else {
            Budget::new(WORK_PER_REVIEW)
        };
        Self { moves, position, moves_made: moves.len(), steps, proofs, budget, on_move }
    }

    pub fn run(&mut self) {
        let end = self.moves.len();
        if end == 0 {
            return;
        }
        self.prove(end, WORK_PER_MOVE / 2);
        if is_solved_board(&self.position) {
            for index in (0..end).rev() {
                self.prove(index, WORK_PER_MOVE / 2);
            }
            return;
        }
        self.find_quick_wins(WORK_PER_MOVE / 2);
        self.complete_half_proofs();
        self.prove_unsolved_moves(self.budget.left() / 3);
        self.complete_half_proofs();
    }

    /// Gives the positions after and before the move at `index` the work of a hint each.
    pub fn look_closer(&mut self, index: usize) {
        for index in [index + 1, index] {
            let mark = self.go_to(index);
            let root = Root::search(&mut self.position, mark, self.proofs, &mut self.budget);
            let findings = Findings::of(root, self.moves.get(index));
            self.learn(index, findings, false);
        }
        self.settle_all();
    }

    pub fn verdict(&self, index: usize) -> Verdict {
        let Step { value, others, better, .. } = &self.steps[index];
        let played = self.played(index);
        let is_kept_by_another = better.is_some() && others.worst >= value.worst;
        match (value.exact(), played.exact()) {
            // At its worst, the move is as good as any other at its best.
            _ if others.best.min(value.best) <= played.worst => Verdict::Kept,
            // It loses, and the position was not known to be lost.
            (before @ None, after @ Some(Outcome::Loss)) => Verdict::Mistake { before, after },
            // It loses, and only the value of the position is known, not the move that keeps it.
            // That is often all that is remembered, and it must not hide the loss. A first review
            // calls such a move unsolved, and scripts may rely on that: see `Study::judge_of`.
            (_, after @ Some(Outcome::Loss)) if !is_kept_by_another && !self.proofs.is_empty() => {
                Verdict::Mistake { before: None, after }
            }
            // Otherwise it is a mistake only if another move is proved to keep the value.
            _ if !is_kept_by_another => Verdict::Unsolved,
            (before @ Some(_), after @ Some(_)) | (before @ Some(Outcome::Win), after) => {
                Verdict::Mistake { before, after }
            }
            _ => Verdict::Unsolved,
        }
    }

    pub fn better(&self, index: usize) -> Option<Cell> {
        self.steps[index].better.map(|spot| self.position.cell(spot))
    }

    /// Looks for a quick win before every move. The cost follows the marks, not the board.
    fn find_quick_wins(&mut self, work: Work) {
        let floor = self.budget.left() - work;
        let mut memory = Memory::new(&mut self.budget);
        for index in (0..self.moves.len()).rev() {
            self.settle(index);
            let bounds = self.played(index);
            if bounds == Bounds::WIN {
                continue;
            }
            let mark = self.go_to(index);
            let played = self.spot(index);
            let share = share(self.budget.left() - floor, index);
            let win = self.budget.lend(share, |share| {
                let search = &mut Search::new(&mut self.position, &mut memory, share);
                let win = threats::find_win(search, mark).ok().flatten()?;
                let may_win = win != played && bounds.best == Outcome::Win;
                let wins_too = may_win && threats::move_wins(search, mark, played).unwrap_or(false);
                Some(if wins_too { played } else { win })
            });
            if win == Some(played) {
                self.steps[index + 1].value.narrow(Bounds::LOSS);
            } else if win.is_some() {
                self.steps[index].others.narrow(Bounds::WIN);
                self.steps[index].better = win;
            }
            self.settle(index);
        }
        self.settle_all();
    }

    /// Looks hard at each move that has half a proof against it, the latest first.
    fn complete_half_proofs(&mut self) {
        let end = self.moves.len();
        let close_look = WORK_PER_MOVE / 3;
        let mut next = end;
        while next > 0 && self.budget.left() > 0 {
            let index = next - 1;
            next = index;
            let Verdict::Mistake { before, after } = self.verdict(index) else { continue };
            if before.is_none() && self.steps[index].better.is_none() {
                // The move loses. If all the others do too, the move before it is looked at next.
                self.find_alternative(index);
                self.settle_all();
            } else if after.is_none() && index + 2 <= end {
                // The move may have kept its win. If so, the win is still there after the reply.
                let later = &self.steps[index + 2];
                if later.value.exact().is_none() && later.effort < close_look {
                    self.prove(index + 2, close_look);
                    self.settle_all();
                    next = index + 2;
                }
            }
        }
    }

    /// Gives each move that is still unsolved a share of `work`, with every kind of proof.
    fn prove_unsolved_moves(&mut self, work: Work) {
        let floor = self.budget.left() - work;
        for index in (0..self.moves.len()).rev() {
            self.settle(index);
            if self.verdict(index) == Verdict::Unsolved && self.budget.left() > floor {
                let listing = Root::price(&self.position) as Work;
                self.prove(index, listing.max(share(self.budget.left() - floor, index)));
            }
        }
        self.settle_all();
    }

    fn prove(&mut self, index: usize, work: Work) {
        let mark = self.go_to(index);
        let root = self.budget.lend(work, |share| {
            let mut root = Root::new(&mut self.position, mark, share);
            root.narrow_by(self.proofs);
            root.prove(share);
            root
        });
        let findings = Findings::of(root, self.moves.get(index));
        self.steps[index].effort = self.steps[index].effort.max(work);
        self.learn(index, findings, false);
    }

    fn find_alternative(&mut self, index: usize) {
        // Late in a lost game, it takes very little to refute every move.
        self.prove(index, WORK_PER_MOVE / 16);
        let needs_a_guess = matches!(self.verdict(index), Verdict::Mistake { before: None, .. });
        if needs_a_guess && self.budget.left() >= WORK_PER_MOVE {
            let mark = self.go_to(index);
            let proofs = self.proofs.with_loser(&self.position, mark, self.spot(index));
            let root = Root::search(&mut self.position, mark, &proofs, &mut self.budget);
            let findings = Findings::of(root, self.moves.get(index));
            self.learn(index, findings, true);
        }
    }

    fn learn(&mut self, index: usize, findings: Findings, take_a_guess: bool) {
        let step = &mut self.steps[index];
        step.value.narrow(findings.value);
        if index < self.moves.len() {
            let is_proved = findings.others.worst > step.others.worst;
            if is_proved || (take_a_guess && step.others.worst == Outcome::Loss) {
                step.better = findings.better;
            }
            step.others.narrow(findings.others);
            self.steps[index + 1].value.narrow(findings.played.reversed());
            self.settle(index);
        }
    }

    /// A position is worth as much as the best of its moves, and no move is worth more.
    fn settle(&mut self, index: usize) {
        let best = self.played(index).or(self.steps[index].others);
        self.steps[index].value.narrow(best);
        let at_most = self.steps[index].value.or_worse();
        self.steps[index + 1].value.narrow(at_most.reversed());
    }

    fn settle_all(&mut self) {
        for index in (0..self.moves.len()).rev() {
            self.settle(index);
        }
    }

    /// What the move at `index` is worth to its player.
    fn played(&self, index: usize) -> Bounds {
        self.steps[index + 1].value.reversed()
    }

    fn spot(&self, index: usize) -> Spot {
        self.position.spot(self.moves[index].cell)
    }

    /// Sets up the position before the move at `index`, and returns whose turn it is.
    fn go_to(&mut self, index: usize) -> Mark {
        (self.on_move)(index.min(self.moves.len() - 1));
        for later in index..self.moves_made {
            self.position.take_back(self.spot(later));
        }
        for earlier in self.moves_made..index {
            self.position.play(self.moves[earlier].mark, self.spot(earlier));
        }
        self.moves_made = index;
        match self.moves.get(index) {
            Some(play) => play.mark,
            None => self.moves[index - 1].mark.other(),
        }
    }
}

/// Twice an even share of `work`, for the move at `index`: more work settles the later moves.
fn share(work: Work, index: usize) -> Work {
    2 * work.max(0) / (index as Work + 2)
}

/// What a [`Root`] says of a position, split between the move that was played and the others.
struct Findings {
    value: Bounds,
    played: Bounds,
    others: Bounds,
    better: Option<Spot>,
}

impl Findings {
    fn of(mut root: Root, play: Option<&Move>) -> Self {
        let value = root.value();
        let played = play.and_then(|play| root.remove(play.cell)).unwrap_or_default();
        let others = root.moves.iter().map(|other| other.bounds).fold(Bounds::LOSS, Bounds::or);
        // A block ranks first even if it loses, but then so does every other move.
        Self { value, played, others, better: root.best().first().copied() }
    }
}
