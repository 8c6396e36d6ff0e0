//! Where a review spends its work.
//!
//! It goes backwards, because the last positions are the easiest to settle, and what is proved of
//! a position is also proved of the move that led to it. A short search of each position finds the
//! quick wins. Where a win appears or vanishes the game has turned, and most of the work goes there.
//!
//! A game may have thousands of moves. So whatever is done for each of them is either charged to the
//! budget, or takes no longer in a longer game.

use super::timeline::Timeline;
use super::verdict::Verdict;
use crate::engine::bounds::Bounds;
use crate::engine::budget::{Budget, WORK_PER_MOVE, Work};
use crate::engine::root::{Root, is_solved_board};
use crate::engine::threats::{self, Memory, Search};
use crate::game::Outcome;

/// What a whole review may cost, away from the solved boards.
const WORK_PER_REVIEW: Work = 7 * WORK_PER_MOVE;

/// Searches the positions of a `game`, and adds what it finds to its proofs.
pub fn inquire(game: &mut Timeline, on_move: &mut dyn FnMut(usize)) {
    let end = game.steps.len();
    let is_solved = is_solved_board(&game.position);
    // On a solved board, work is limited only in the search for the quickest win.
    let budget = if is_solved { Budget::unlimited() } else { Budget::new(WORK_PER_REVIEW) };
    let mut inquiry = Inquiry { game, effort: vec![0; end + 1], budget, on_move };
    inquiry.prove(end, WORK_PER_MOVE / 2);
    if is_solved {
        for index in (0..end).rev() {
            inquiry.prove(index, WORK_PER_MOVE / 2);
        }
        return;
    }
    inquiry.find_quick_wins(WORK_PER_MOVE / 2);
    inquiry.complete_half_proofs();
    inquiry.prove_unsolved_moves(inquiry.budget.left() / 3);
    inquiry.complete_half_proofs();
}

struct Inquiry<'a, 'proofs> {
    game: &'a mut Timeline<'proofs>,
    /// The most work that has gone into proofs at each position.
    effort: Vec<Work>,
    budget: Budget,
    on_move: &'a mut dyn FnMut(usize),
}

impl Inquiry<'_, '_> {
    /// Looks for a quick win before every move. The cost follows the marks, not the board.
    fn find_quick_wins(&mut self, work: Work) {
        let game = &mut *self.game;
        let floor = self.budget.left() - work;
        let mut memory = Memory::new(&mut self.budget);
        for index in (0..game.steps.len()).rev() {
            let played = game.steps[index];
            let bounds = game.proofs.of_move(played);
            if bounds == Bounds::WIN {
                continue;
            }
            (self.on_move)(index);
            let mark = game.go_to(index);
            let share = share(self.budget.left() - floor, index);
            let win = self.budget.lend(share, |share| {
                let search = &mut Search::new(&mut game.position, &mut memory, share);
                let win = threats::find_win(search, mark).ok().flatten()?;
                let may_win = win != played.spot && bounds.best == Outcome::Win;
                let wins_too =
                    may_win && threats::move_wins(search, mark, played.spot).unwrap_or(false);
                Some(if wins_too { played } else { played.before.step(win) })
            });
            if let Some(win) = win {
                game.proofs.add_move(win, Bounds::WIN);
                game.proofs.advise(win); // A win that was known already may be a slower one.
                game.proofs.settle_from(&game.steps, index);
            }
        }
    }

    /// Looks hard at each move that has half a proof against it, the latest first.
    fn complete_half_proofs(&mut self) {
        let end = self.game.steps.len();
        let close_look = WORK_PER_MOVE / 3;
        let mut next = end;
        while next > 0 && self.budget.left() > 0 {
            let index = next - 1;
            next = index;
            let Verdict::Mistake { before, after } = self.game.verdict(index) else { continue };
            if before.is_none() && self.game.proofs.best(self.game.turn(index)).is_none() {
                // The move loses. If all the others do too, the move before it is looked at next.
                self.find_alternative(index);
            } else if after.is_none() && index + 2 <= end {
                // The move may have kept its win. If so, the win is still there after the reply.
                let later = self.game.proofs.value(self.game.turn(index + 2));
                if later.exact().is_none() && self.effort[index + 2] < close_look {
                    self.prove(index + 2, close_look);
                    next = index + 2;
                }
            }
        }
    }

    /// Gives each move that is still unsolved a share of `work`, with every kind of proof.
    fn prove_unsolved_moves(&mut self, work: Work) {
        let floor = self.budget.left() - work;
        for index in (0..self.game.steps.len()).rev() {
            if self.game.verdict(index) == Verdict::Unsolved && self.budget.left() > floor {
                let listing = Root::price(&self.game.position) as Work;
                self.prove(index, listing.max(share(self.budget.left() - floor, index)));
            }
        }
    }

    fn find_alternative(&mut self, index: usize) {
        // Late in a lost game, it takes very little to refute every move.
        self.prove(index, WORK_PER_MOVE / 16);
        let needs_a_guess =
            matches!(self.game.verdict(index), Verdict::Mistake { before: None, .. });
        if needs_a_guess && self.budget.left() >= WORK_PER_MOVE {
            self.game.search(index, &mut self.budget);
        }
    }

    /// Proves what it can of a position, with this much `work`.
    fn prove(&mut self, index: usize, work: Work) {
        let last_move = self.game.steps.len().saturating_sub(1);
        (self.on_move)(index.min(last_move));
        self.budget.lend(work, |share| self.game.prove(index, share));
        self.effort[index] = self.effort[index].max(work);
    }
}

/// Twice an even share of `work`, for the move at `index`: more work settles the later moves.
fn share(work: Work, index: usize) -> Work {
    2 * work.max(0) / (index as Work + 2)
}
