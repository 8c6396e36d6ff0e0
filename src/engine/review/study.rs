//! A review that is asked about one move at a time: its lesson, or why there is none.
//! What the answers prove is there for `retry` too.

use super::{Lesson, Review, step};
use crate::engine::bounds::Bounds;
use crate::engine::proofs::Proofs;
use crate::game::Move;

/// Why a move has no lesson. Of those that are true, the first is given.
pub enum NoLesson {
    /// Its player had lost before it: at the move with this index, if the review names one.
    AlreadyLost(Option<usize>),
    Unsolved,
    /// It kept the best result. If it passed up a move that wins at once, this is that move.
    Kept(Option<Move>),
}

pub struct Study {
    /// The review as it was made, whatever has been asked since.
    pub first: Review,
    /// The same review, with what each question about a move has added.
    closer: Review,
}

impl Study {
    pub fn new(first: Review) -> Self {
        Self { closer: first.clone(), first }
    }

    /// The lesson on the move at `index`. If that move is not solved, it is searched again first.
    pub fn lesson(&mut self, index: usize) -> Result<Lesson, NoLesson> {
        if self.closer.unsolved.contains(&index) {
            self.closer = self.closer.look_closer(index);
        }
        if let Some(lesson) = self.judge_of(index).lesson(index) {
            return Ok(lesson);
        }
        if self.closer.unsolved.contains(&index) {
            return Err(NoLesson::Unsolved);
        }
        // A named move lacks a lesson only if the search for another found that they all lose.
        if self.was_lost(index) || self.closer.mistake(index).is_some() {
            return Err(NoLesson::AlreadyLost(self.last_mistake_before(index)));
        }
        let Move { mark, cell: played } = self.closer.moves[index];
        let position = self.closer.position_before(index);
        let wins = position.all_threats(mark);
        let missed = wins.first().filter(|_| !wins.contains(&position.spot(played)));
        Err(NoLesson::Kept(missed.map(|&spot| Move { mark, cell: position.cell(spot) })))
    }

    /// If the position before the move at `index` is proved lost, the move at which it turned.
    pub fn turned_before(&self, index: usize) -> Option<usize> {
        self.last_mistake_before(index).filter(|_| self.was_lost(index))
    }

    /// All that has been proved, by this review and by the earlier ones.
    pub fn into_proofs(self) -> Proofs {
        let start = self.closer.position_before(0);
        let Review { moves, steps, mut proofs, .. } = self.closer;
        step::remember(start, &moves, &steps, &mut proofs);
        proofs
    }

    /// Whether the position before the move at `index` is proved lost for its player.
    fn was_lost(&self, index: usize) -> bool {
        self.closer.steps[index].value == Bounds::LOSS
    }

    /// The index of the last mistake that the player of the move at `index` made before it.
    fn last_mistake_before(&self, index: usize) -> Option<usize> {
        let mut own_moves = (index % 2..index).step_by(2);
        own_moves.rfind(|&earlier| self.judge_of(earlier).mistake(earlier).is_some())
    }

    /// The review whose verdict on the move at `index` stands. A closer look can prove that a
    /// losing move threw something away, yet not find the move that kept it. That leaves it no
    /// verdict, but the first review's guess is still good.
    fn judge_of(&self, index: usize) -> &Review {
        if self.closer.unsolved.contains(&index) { &self.first } else { &self.closer }
    }
}
