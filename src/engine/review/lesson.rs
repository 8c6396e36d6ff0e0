//! A forced win, played out: the quickest attack against the most stubborn defence.

use super::step::next_in_forced_win;
use super::{Mistake, Review};
use crate::engine::bounds::Bounds;
use crate::engine::budget::{Budget, WORK_PER_MOVE, Work};
use crate::engine::position::{Position, Spot, Threats};
use crate::engine::root::Root;
use crate::game::{Cell, Mark, Move};

const WORK_PER_LESSON: Work = 2 * WORK_PER_MOVE;

/// The most moves that a board can number, with a mark and two digits to a cell.
const LONGEST: usize = 99;

/// The plainest thing that was wrong with a move. Of those that are true, the first is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// Its player could have completed a line.
    MissedLine,
    /// The opponent completes one next.
    MissedBlock,
    /// This move of the forced win, counted from 1, is the first to leave two threats.
    Fork { number: usize, threats: [Cell; 2] },
}

/// Why a move was a mistake. See [`Review::lesson`](crate::Review::lesson) for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    mistake: Mistake,
    better: Cell,
    forced_win: Vec<Move>,
    is_complete: bool,
    why: Option<Why>,
}

impl Lesson {
    /// What to play instead. It is a guess unless [`Mistake::before`](crate::Mistake::before) is known.
    pub fn better(&self) -> Cell {
        self.better
    }

    /// The moves of both sides, starting with the winner's. If the mistake loses, they follow it.
    /// If not, they take its place and start with [`better`](Self::better).
    pub fn forced_win(&self) -> &[Move] {
        &self.forced_win
    }

    /// Whether the forced win goes as far as the finished line. On a big board it may stop early.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(crate) fn mistake(&self) -> &Mistake {
        &self.mistake
    }

    /// There is none if the forced win stops before its fork.
    pub(crate) fn why(&self) -> Option<Why> {
        self.why
    }

    /// `position` is the one before the `mistake`, which the `review` has named.
    pub(super) fn new(
        mut position: Position,
        mistake: Mistake,
        better: Cell,
        review: &Review,
    ) -> Self {
        let Move { mark, cell } = mistake.play;
        let why = (position.threats(mark) != Threats::None).then_some(Why::MissedLine);
        let mut lesson = Self { mistake, better, forced_win: Vec::new(), is_complete: false, why };
        if lesson.mistake.loses() {
            position.play(mark, position.spot(cell));
            let is_unblocked = position.threats(mark.other()) != Threats::None;
            lesson.why = why.or(is_unblocked.then_some(Why::MissedBlock));
            lesson.play_out(position, mark.other(), review);
        } else {
            lesson.push(&mut position, Move { mark, cell: better });
            lesson.play_out(position, mark, review);
        }
        lesson
    }

    /// Adds a move to the forced win.
    fn push(&mut self, position: &mut Position, play: Move) {
        position.play(play.mark, position.spot(play.cell));
        self.forced_win.push(play);
        if let Threats::Two(first, second) = position.threats(self.forced_win[0].mark) {
            let threats = [position.cell(first), position.cell(second)];
            self.why.get_or_insert(Why::Fork { number: self.forced_win.len(), threats });
        }
    }

    /// A review can prove a win that is too deep to search for, step by step along the game. So
    /// for as long as the two agree, the game is there to fall back on, as are the earlier proofs.
    fn play_out(&mut self, mut position: Position, winner: Mark, review: &Review) {
        let mut budget = Budget::new(WORK_PER_LESSON);
        while position.winner().is_none() && self.forced_win.len() < LONGEST {
            let mark = self.forced_win.last().map_or(winner, |last| last.mark.other());
            let remembered = review.proofs.of_position(&position, mark).next;
            let fallback = self.move_from_game(&position, winner, review).or(remembered);
            let work = match fallback {
                Some(_) => budget.left() / 16, // Only to find a better move.
                None if mark == winner => budget.left() / 2, // The move must be proved.
                None => budget.left() / 4,     // It only has to be stubborn.
            };
            let spot = budget.lend(work, |share| {
                let mut root = Root::new(&mut position, mark, share);
                root.prove(share);
                let result = if mark == winner { Bounds::WIN } else { Bounds::LOSS };
                if root.value() != result && fallback.is_some() {
                    return fallback;
                }
                root.moves.retain(|candidate| {
                    candidate.bounds == result || (candidate.is_urgent && mark != winner)
                });
                root.best().first().copied()
            });
            let Some(cell) = spot.map(|spot| position.cell(spot)) else { break };
            self.push(&mut position, Move { mark, cell });
        }
        self.is_complete = position.winner().is_some();
    }

    /// The next move of the forced win, if that has followed the game and the game can supply one.
    /// A win that takes the place of the mistake never has.
    fn move_from_game(&self, position: &Position, winner: Mark, review: &Review) -> Option<Spot> {
        let start = self.mistake.index + 1;
        let rest = review.moves[start..].strip_prefix(self.forced_win.as_slice())?;
        next_in_forced_win(position, winner, rest, &review.steps[start + self.forced_win.len()..])
    }
}
