//! A review that is asked about one move at a time: its lesson, or why there is none.

use super::{Lesson, Review};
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
        if self.closer.unsolved.contains(&index) {
            // A closer look can prove that a losing move threw something away, yet not find the
            // move that kept it. That leaves no verdict, but the first review's guess still stands.
            return self.first.lesson(index).ok_or(NoLesson::Unsolved);
        }
        if let Some(lesson) = self.closer.lesson(index) {
            return Ok(lesson);
        }
        // A named move lacks a lesson only if the search for another found that they all lose.
        if self.closer.was_lost(index) || self.closer.mistake(index).is_some() {
            return Err(NoLesson::AlreadyLost(self.closer.last_mistake_before(index)));
        }
        let Move { mark, cell: played } = self.closer.moves[index];
        let position = self.closer.position_before(index);
        let wins = position.all_threats(mark);
        let missed = wins.first().filter(|_| !wins.contains(&position.spot(played)));
        Err(NoLesson::Kept(missed.map(|&spot| Move { mark, cell: position.cell(spot) })))
    }
}
