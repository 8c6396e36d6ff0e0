//! A forced win, played out: the quickest attack against the most stubborn defence.

use super::mistake::Mistake;
use crate::engine::bounds::Bounds;
use crate::engine::budget::{Budget, WORK_PER_MOVE, Work};
use crate::engine::ordering::move_score;
use crate::engine::position::{Position, Spot, Threats};
use crate::engine::proofs::Proofs;
use crate::engine::root::Root;
use crate::engine::turn::{Step, Turn};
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
    /// The same move, as the proofs know it.
    better_step: Step,
    forced_win: Vec<Move>,
    is_complete: bool,
    why: Option<Why>,
    further_back: Option<usize>,
}

impl Lesson {
    /// What to play instead: the move of [`Mistake::better`](crate::Mistake::better), which says how
    /// much is proved of it. Where that has none, the lesson's own search finds one.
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

    /// Whether the `proofs` have since shown that the move to play instead loses too.
    pub(crate) fn is_refuted(&self, proofs: &Proofs) -> bool {
        proofs.of_move(self.better_step) == Bounds::LOSS
    }

    /// If the move to play instead is only a guess, the index of an earlier move to try again.
    pub(crate) fn further_back(&self) -> Option<usize> {
        self.further_back
    }

    /// There is none if the forced win stops before its fork.
    pub(crate) fn why(&self) -> Option<Why> {
        self.why
    }

    /// `position` is the one before the `mistake`, which must have a move to offer. The forced win
    /// is played out on it, and added to the `proofs`.
    pub(super) fn new(
        position: &mut Position,
        mistake: Mistake,
        further_back: Option<usize>,
        proofs: &mut Proofs,
    ) -> Self {
        let Move { mark, cell } = mistake.play();
        let better = mistake.better().expect("a search leaves a mistake with a move to try");
        let why = (position.threats(mark) != Threats::None).then_some(Why::MissedLine);
        let better_step = Turn::of(position, mark).step(position.spot(better));
        let mut lesson = Self {
            mistake,
            better,
            better_step,
            forced_win: Vec::new(),
            is_complete: false,
            why,
            further_back,
        };
        if lesson.mistake.loses() {
            position.play(mark, position.spot(cell));
            let is_unblocked = position.threats(mark.other()) != Threats::None;
            lesson.why = why.or(is_unblocked.then_some(Why::MissedBlock));
            lesson.play_out(position, mark.other(), proofs);
        } else {
            lesson.push(position, Move { mark, cell: better });
            lesson.play_out(position, mark, proofs);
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

    /// The proofs can hold a win that is too deep to search for, so they are there to fall back on.
    fn play_out(&mut self, position: &mut Position, winner: Mark, proofs: &mut Proofs) {
        let mut budget = Budget::new(WORK_PER_LESSON);
        while position.winner().is_none() && self.forced_win.len() < LONGEST {
            let mark = self.forced_win.last().map_or(winner, |last| last.mark.other());
            let result = if mark == winner { Bounds::WIN } else { Bounds::LOSS };
            let fallback = known_move(position, mark, winner, proofs);
            let work = match fallback {
                Some(_) => budget.left() / 16, // Only to find a better move.
                None if mark == winner => budget.left() / 2, // The move must be proved.
                None => budget.left() / 4,     // It only has to be stubborn.
            };
            let spot = budget.lend(work, |share| {
                let mut root = Root::new(position, mark, share);
                root.prove(share);
                if root.value() != result && fallback.is_some() {
                    return fallback;
                }
                root.moves.retain(|candidate| {
                    candidate.bounds == result || (candidate.is_urgent && mark != winner)
                });
                root.best().first().copied()
            });
            let Some(spot) = spot else { break };
            proofs.add_move(Turn::of(position, mark).step(spot), result);
            self.push(position, Move { mark, cell: position.cell(spot) });
        }
        self.is_complete = position.winner().is_some();
    }
}

/// The move of `mark` in a forced win, if the `proofs` know one: a move that wins, or a defence
/// whose answer is known and which overlooks no threat.
fn known_move(position: &Position, mark: Mark, winner: Mark, proofs: &Proofs) -> Option<Spot> {
    let win = |turn: Turn| proofs.best(turn).filter(|&best| proofs.of_move(best) == Bounds::WIN);
    let turn = Turn::of(position, mark);
    if mark == winner {
        return win(turn).map(|win| win.spot);
    }
    let blocks = position.all_threats(winner);
    let defences = if blocks.is_empty() { position.empty_spots().collect() } else { blocks };
    let answered = defences.into_iter().filter(|&spot| win(turn.step(spot).after()).is_some());
    answered.max_by_key(|&spot| move_score(position, spot, mark))
}
