//! Where a review spends its work.
//!
//! It goes backwards, because the last positions are the easiest to settle, and what is proved of
//! a position is also proved of the move that led to it. A short search of each position finds the
//! quick wins. Where a win appears or vanishes the game has turned, and most of the work goes there.

use super::verdict::Verdict;
use crate::engine::bounds::Bounds;
use crate::engine::budget::{Budget, WORK_PER_MOVE, Work};
use crate::engine::position::Position;
use crate::engine::proofs::{Proof, Proofs};
use crate::engine::root::{Root, is_solved_board};
use crate::engine::threats::{self, Memory, Search};
use crate::engine::turn::{Step, Turn};
use crate::game::{Mark, Outcome};

/// What a whole review may cost, away from the solved boards.
const WORK_PER_REVIEW: Work = 7 * WORK_PER_MOVE;

/// Searches the positions of a game, and adds what it finds to the proofs. A position has the
/// index of the move that follows it.
pub struct Inquiry<'a> {
    steps: &'a [Step],
    position: &'a mut Position,
    /// How many of the steps have been made on `position`.
    steps_made: usize,
    proofs: &'a mut Proofs,
    /// The most work that has gone into proofs at each position.
    effort: Vec<Work>,
    budget: Budget,
    on_move: &'a mut dyn FnMut(usize),
}

impl<'a> Inquiry<'a> {
    /// `position` is the one after all the `steps`. It may be left at any of them.
    pub fn new(
        position: &'a mut Position,
        steps: &'a [Step],
        proofs: &'a mut Proofs,
        on_move: &'a mut dyn FnMut(usize),
    ) -> Self {
        // On a solved board, work is limited only in the search for the quickest win.
        let budget = if is_solved_board(position) {
            Budget::unlimited()
        } else {
            Budget::new(WORK_PER_REVIEW)
        };
        let effort = vec![0; steps.len() + 1];
        Self { steps, position, steps_made: steps.len(), proofs, effort, budget, on_move }
    }

    pub fn run(&mut self) {
        let end = self.steps.len();
        self.proofs.settle(self.steps);
        self.prove(end, WORK_PER_MOVE / 2);
        if is_solved_board(self.position) {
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

    /// Gives a hint's work to the position after the move at `index`, unless that is solved, and
    /// then to the position before it.
    pub fn look_closer(&mut self, index: usize) {
        if self.proofs.of_move(self.steps[index]).exact().is_none() {
            self.search(index + 1);
        }
        self.search(index);
    }

    /// Looks for a quick win before every move. The cost follows the marks, not the board.
    fn find_quick_wins(&mut self, work: Work) {
        let floor = self.budget.left() - work;
        let mut memory = Memory::new(&mut self.budget);
        for (index, &played) in self.steps.iter().enumerate().rev() {
            self.proofs.settle_move(played);
            let bounds = self.proofs.of_move(played);
            if bounds == Bounds::WIN {
                continue;
            }
            let mark = self.go_to(index).to_move;
            let share = share(self.budget.left() - floor, index);
            let win = self.budget.lend(share, |share| {
                let search = &mut Search::new(self.position, &mut memory, share);
                let win = threats::find_win(search, mark).ok().flatten()?;
                let may_win = win != played.spot && bounds.best == Outcome::Win;
                let wins_too =
                    may_win && threats::move_wins(search, mark, played.spot).unwrap_or(false);
                Some(if wins_too { played.spot } else { win })
            });
            if let Some(win) = win {
                self.proofs.add_move(played.before.step(win), Bounds::WIN);
                // A win that was known already may be a slower one.
                self.proofs.add(played.before, Proof { best: Some(win), ..Proof::default() });
            }
        }
        self.proofs.settle(self.steps);
    }

    /// Looks hard at each move that has half a proof against it, the latest first.
    fn complete_half_proofs(&mut self) {
        let end = self.steps.len();
        let close_look = WORK_PER_MOVE / 3;
        let mut next = end;
        while next > 0 && self.budget.left() > 0 {
            let index = next - 1;
            next = index;
            let Verdict::Mistake { before, after } = self.verdict(index) else { continue };
            if before.is_none() && self.proofs.best(self.turn(index)).is_none() {
                // The move loses. If all the others do too, the move before it is looked at next.
                self.find_alternative(index);
                self.proofs.settle(self.steps);
            } else if after.is_none() && index + 2 <= end {
                // The move may have kept its win. If so, the win is still there after the reply.
                let later = self.proofs.value(self.turn(index + 2));
                if later.exact().is_none() && self.effort[index + 2] < close_look {
                    self.prove(index + 2, close_look);
                    self.proofs.settle(self.steps);
                    next = index + 2;
                }
            }
        }
    }

    /// Gives each move that is still unsolved a share of `work`, with every kind of proof.
    fn prove_unsolved_moves(&mut self, work: Work) {
        let floor = self.budget.left() - work;
        for (index, &played) in self.steps.iter().enumerate().rev() {
            self.proofs.settle_move(played);
            if self.verdict(index) == Verdict::Unsolved && self.budget.left() > floor {
                let listing = Root::price(self.position) as Work;
                self.prove(index, listing.max(share(self.budget.left() - floor, index)));
            }
        }
        self.proofs.settle(self.steps);
    }

    fn find_alternative(&mut self, index: usize) {
        // Late in a lost game, it takes very little to refute every move.
        self.prove(index, WORK_PER_MOVE / 16);
        let needs_a_guess = matches!(self.verdict(index), Verdict::Mistake { before: None, .. });
        if needs_a_guess && self.budget.left() >= WORK_PER_MOVE {
            self.search(index);
        }
    }

    /// Proves what it can of a position, with this much `work`.
    fn prove(&mut self, index: usize, work: Work) {
        let turn = self.go_to(index);
        let mut proof = self.budget.lend(work, |share| {
            let mut root = Root::new(self.position, turn.to_move, share);
            root.narrow_by(self.proofs);
            root.prove(share);
            root.proof()
        });
        if proof.value.worst == Outcome::Loss {
            proof.best = None; // It is a guess, and was made without looking ahead.
        }
        self.proofs.add(turn, proof);
        self.effort[index] = self.effort[index].max(work);
    }

    /// Searches a position as a hint would.
    fn search(&mut self, index: usize) {
        let turn = self.go_to(index);
        Root::search(self.position, turn.to_move, self.proofs, &mut self.budget);
    }

    fn verdict(&self, index: usize) -> Verdict {
        Verdict::of(self.steps[index], self.proofs)
    }

    /// In a game with no moves, either mark will do.
    fn turn(&self, index: usize) -> Turn {
        let end = self.steps.last().map_or(Turn::first(Mark::X), |last| last.after());
        self.steps.get(index).map_or(end, |step| step.before)
    }

    /// Sets up the position at `index`.
    fn go_to(&mut self, index: usize) -> Turn {
        (self.on_move)(index.min(self.steps.len().saturating_sub(1)));
        for later in index..self.steps_made {
            self.position.take_back(self.steps[later].spot);
        }
        for earlier in self.steps_made..index {
            let Step { before, spot } = self.steps[earlier];
            self.position.play(before.to_move, spot);
        }
        self.steps_made = index;
        self.turn(index)
    }
}

/// Twice an even share of `work`, for the move at `index`: more work settles the later moves.
fn share(work: Work, index: usize) -> Work {
    2 * work.max(0) / (index as Work + 2)
}
