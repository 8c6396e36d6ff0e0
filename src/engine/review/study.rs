//! What a player can ask of a review: where the game turned, the lesson on one move, or why there
//! is none. Whatever an answer proves, the review knows from then on.

use super::inquiry::Inquiry;
use super::{Lesson, Mistake, Review};
use crate::engine::bounds::Bounds;
use crate::engine::position::Threats;
use crate::engine::proofs::Proofs;
use crate::engine::turn::Turn;
use crate::game::{Mark, Move};

/// Why a move has no lesson. Of those that are true, the first is given.
pub enum NoLesson {
    /// Its player had lost before it: at the move with this index, if the review names one.
    AlreadyLost(Option<usize>),
    Unsolved,
    /// It kept the best result. If it passed up a move that wins at once, this is that move.
    Kept(Option<Move>),
}

impl Review {
    /// The index of the last mistake among the `wanted` moves. It is sure to have a lesson.
    pub(crate) fn turning_point(&mut self, wanted: impl Fn(&Mistake) -> bool) -> Option<usize> {
        loop {
            let &Mistake { index, better, .. } = self.mistakes.iter().rfind(|one| wanted(one))?;
            if better.is_some() {
                return Some(index);
            }
            // A search advises a loser only if every move loses. So this leaves the mistake with a
            // move to try, or shows that it was none because the game had turned earlier.
            self.look_closer(index);
            assert!(self.mistake(index).is_none_or(|mistake| mistake.better.is_some()));
        }
    }

    /// The lesson on the move at `index`. If that move is not solved, or there is no other to offer
    /// yet, it is searched again first.
    pub(crate) fn study(&mut self, index: usize) -> Result<Lesson, NoLesson> {
        let lacks_a_move = self.mistake(index).is_some_and(|mistake| mistake.better.is_none());
        if lacks_a_move || self.unsolved.contains(&index) {
            self.look_closer(index);
        }
        let mut position = self.position_before(index);
        if let Some(mistake @ &Mistake { better: Some(better), .. }) = self.mistake(index) {
            let lesson = Lesson::new(&mut position, mistake.clone(), better, self);
            self.judge(&position);
            return Ok(lesson);
        }
        if self.unsolved.contains(&index) {
            return Err(NoLesson::Unsolved);
        }
        if self.was_lost(index) {
            return Err(NoLesson::AlreadyLost(self.last_mistake_before(index)));
        }
        let Move { mark, cell: played } = self.moves[index];
        let wins = position.all_threats(mark);
        let missed = wins.first().filter(|_| !wins.contains(&position.spot(played)));
        Err(NoLesson::Kept(missed.map(|&spot| Move { mark, cell: position.cell(spot) })))
    }

    /// Whether the empty board is proved to be a win. The proof is under the mark that started.
    pub(crate) fn starter_wins(&self) -> bool {
        Mark::BOTH.into_iter().any(|mark| self.proofs.value(Turn::first(mark)) == Bounds::WIN)
    }

    /// Whether the position before the move at `index` is proved lost for its player.
    pub(crate) fn was_lost(&self, index: usize) -> bool {
        self.proofs.value(self.steps[index].before) == Bounds::LOSS
    }

    /// The index of the last mistake that the player of the move at `index` made before it.
    pub(crate) fn last_mistake_before(&mut self, index: usize) -> Option<usize> {
        let mark = self.moves[index].mark;
        self.turning_point(|mistake| mistake.index < index && mistake.play.mark == mark)
    }

    /// The index of the last move that the player of the move at `index` made before it, with no
    /// threat to block.
    pub(super) fn last_free_move_before(&self, index: usize) -> Option<usize> {
        let mark = self.moves[index].mark;
        let mut position = self.position_before(index);
        for (earlier, step) in self.steps[..index].iter().enumerate().rev() {
            position.take_back(step.spot);
            if step.before.to_move == mark && position.threats(mark.other()) == Threats::None {
                return Some(earlier);
            }
        }
        None
    }

    pub(crate) fn into_proofs(self) -> Proofs {
        self.proofs
    }

    fn look_closer(&mut self, index: usize) {
        let mut position = self.position_before(self.moves.len());
        Inquiry::new(&mut position, &self.steps, &mut self.proofs, &mut |_| ()).look_closer(index);
        self.judge(&position);
    }
}
