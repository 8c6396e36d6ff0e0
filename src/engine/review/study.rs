//! What a player can ask of a game: its mistakes, where it turned, the lesson on one move, or why
//! there is none. Every answer is read from the proofs, and whatever it proves is added to them.

use super::inquiry::inquire;
use super::lesson::Lesson;
use super::mistake::Mistake;
use super::timeline::Timeline;
use super::verdict::Verdict;
use crate::engine::bounds::Bounds;
use crate::engine::budget::{Budget, WORK_PER_MOVE, Work};
use crate::engine::proofs::Proofs;
use crate::engine::turn::Turn;
use crate::game::{BoardError, Mark, Move, Rules};

/// What it may cost to go back through a lost game, to the move at which it turned. No search
/// starts with less than a hint's work in hand, since it would make a poor guess.
const WORK_TO_GO_BACK: Work = 3 * WORK_PER_MOVE;

/// Why a move has no lesson. Of those that are true, the first is given.
pub enum NoLesson {
    /// Its player had lost before it. This is their last mistake, if the review names one.
    AlreadyLost(Option<Mistake>),
    Unsolved,
    /// It kept the best result. If it passed up a move that wins at once, this is that move.
    Kept(Option<Move>),
}

/// Serves one request of a player's. Only the proofs last from one to the next.
pub struct Study<'a> {
    game: Timeline<'a>,
    going_back: Budget,
}

impl<'a> Study<'a> {
    /// The `moves` must be a legal game on an empty board of this `size`.
    pub fn new(
        size: usize,
        moves: &[Move],
        rules: &Rules,
        proofs: &'a mut Proofs,
    ) -> Result<Self, BoardError> {
        let game = Timeline::new(size, moves, rules, proofs)?;
        Ok(Self { game, going_back: Budget::new(WORK_TO_GO_BACK) })
    }

    /// Does the work of a review. `on_move` hears the index of each move as work on it begins.
    pub fn review(&mut self, mut on_move: impl FnMut(usize)) {
        inquire(&mut self.game, &mut on_move);
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        (0..self.game.steps.len()).filter_map(|index| Mistake::at(index, &self.game)).collect()
    }

    pub fn unsolved(&self) -> Vec<usize> {
        (0..self.game.steps.len()).filter(|&index| self.is_unsolved(index)).collect()
    }

    /// The last mistake among the moves whose index is `wanted`. If the game was lost for so long
    /// that the work runs out on the way back, it [lacks a move](Mistake::lacks_a_move).
    pub fn turning_point(&mut self, wanted: impl Fn(usize) -> bool) -> Option<Mistake> {
        (0..self.game.steps.len()).rev().filter(|&index| wanted(index)).find_map(|index| {
            if self.lacks_a_move(index) && self.going_back.left() >= WORK_PER_MOVE {
                self.game.search(index, &mut self.going_back);
            }
            Mistake::at(index, &self.game)
        })
    }

    /// The last mistake that the player of the move at `index` made before it.
    pub fn last_mistake_before(&mut self, index: usize) -> Option<Mistake> {
        self.turning_point(|earlier| earlier < index && earlier % 2 == index % 2)
    }

    /// The lesson on the move at `index`. If that move is not solved, or there is no other to offer
    /// yet, it is searched again first. It is played out on the study's board, which ends the study.
    pub fn lesson(mut self, index: usize) -> Result<Lesson, NoLesson> {
        if self.lacks_a_move(index) || self.is_unsolved(index) {
            self.look_closer(index);
        }
        let Some(mistake) = Mistake::at(index, &self.game) else {
            return Err(self.why_no_lesson(index));
        };
        let may_be_lost = mistake.loses() && mistake.is_guess();
        let further_back = if may_be_lost { self.last_free_move_before(index) } else { None };
        self.game.go_to(index);
        Ok(Lesson::new(&mut self.game.position, mistake, further_back, self.game.proofs))
    }

    /// What the empty board is worth to whoever starts, by what is proved under either mark.
    pub fn first_value(&self) -> Bounds {
        let mut value = self.game.proofs.value(Turn::first(Mark::X));
        value.narrow(self.game.proofs.value(Turn::first(Mark::O)));
        value
    }

    /// What the last position is worth to the player to move.
    pub fn last_value(&self) -> Bounds {
        match self.game.steps.last() {
            Some(last) => self.game.proofs.value(last.after()),
            None => self.first_value(),
        }
    }

    /// Whether the position before the move at `index` is proved lost for its player.
    pub fn was_lost(&self, index: usize) -> bool {
        self.game.proofs.value(self.game.turn(index)) == Bounds::LOSS
    }

    fn is_unsolved(&self, index: usize) -> bool {
        self.game.verdict(index) == Verdict::Unsolved
    }

    fn lacks_a_move(&self, index: usize) -> bool {
        Mistake::at(index, &self.game).is_some_and(|mistake| mistake.lacks_a_move())
    }

    /// Gives a hint's work to the position after the move at `index`, unless that is solved, and
    /// then to the position before it.
    fn look_closer(&mut self, index: usize) {
        if self.game.proofs.of_move(self.game.steps[index]).exact().is_none() {
            self.game.search(index + 1, &mut Budget::unlimited());
        }
        self.game.search(index, &mut Budget::unlimited());
    }

    fn why_no_lesson(&mut self, index: usize) -> NoLesson {
        if self.is_unsolved(index) {
            return NoLesson::Unsolved;
        }
        if self.was_lost(index) {
            return NoLesson::AlreadyLost(self.last_mistake_before(index));
        }
        let mark = self.game.go_to(index);
        let wins = self.game.position.all_threats(mark);
        let missed = wins.first().filter(|_| !wins.contains(&self.game.steps[index].spot));
        NoLesson::Kept(missed.map(|&spot| Move { mark, cell: self.game.position.cell(spot) }))
    }

    /// The index of the last move that the player of the move at `index` made before it, with no
    /// threat to block.
    fn last_free_move_before(&mut self, index: usize) -> Option<usize> {
        (index % 2..index).step_by(2).rfind(|&earlier| {
            let mark = self.game.go_to(earlier);
            // `threats` would walk them all, and a long game can have hundreds at every move.
            self.game.position.windows_needing(1, mark.other()).is_empty()
        })
    }
}
