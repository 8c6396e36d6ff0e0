//! A forced win, played out: the quickest attack against the most stubborn defence.

use super::Mistake;
use crate::engine::bounds::Bounds;
use crate::engine::budget::{Budget, WORK_PER_MOVE, Work};
use crate::engine::position::{Position, Spot};
use crate::engine::root::Root;
use crate::game::{Cell, Mark, Move};

const WORK_PER_LESSON: Work = 2 * WORK_PER_MOVE;

/// The most moves that a board can number, with a mark and two digits to a cell.
const LONGEST: usize = 99;

/// Why a move was a mistake. See [`Review::lesson`](crate::Review::lesson) for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    mistake: Mistake,
    better: Cell,
    forced_win: Vec<Move>,
    is_complete: bool,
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

    /// `game` starts with the mistake, and `wins` has the winning moves known along it.
    pub(super) fn new(
        mut position: Position,
        mistake: &Mistake,
        better: Cell,
        game: &[Move],
        wins: &[Option<Spot>],
    ) -> Self {
        let (Move { mark, cell }, mistake) = (game[0], mistake.clone());
        let mut lesson = Self { mistake, better, forced_win: Vec::new(), is_complete: false };
        if lesson.mistake.loses() {
            position.play(mark, position.spot(cell));
            lesson.play_out(position, mark.other(), &game[1..], &wins[1..]);
        } else {
            position.play(mark, position.spot(better));
            lesson.forced_win.push(Move { mark, cell: better });
            lesson.play_out(position, mark, &[], &[]);
        }
        lesson
    }

    /// A review can prove a win that is too deep to search for, step by step along the `game`. So
    /// for as long as the two agree, the game is there to fall back on.
    fn play_out(
        &mut self,
        mut position: Position,
        winner: Mark,
        game: &[Move],
        wins: &[Option<Spot>],
    ) {
        let mut budget = Budget::new(WORK_PER_LESSON);
        while position.winner().is_none() && self.forced_win.len() < LONGEST {
            let index = self.forced_win.len();
            let mark = self.forced_win.last().map_or(winner, |last| last.mark.other());
            let in_game = game.get(index).filter(|_| game.starts_with(&self.forced_win));
            let fallback = match in_game {
                Some(_) if mark == winner => wins[index],
                Some(play) if wins.get(index + 1).is_some_and(Option::is_some) => {
                    Some(position.spot(play.cell))
                }
                _ => None,
            };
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
            let Some(spot) = spot else { break };
            position.play(mark, spot);
            self.forced_win.push(Move { mark, cell: position.cell(spot) });
        }
        self.is_complete = position.winner().is_some();
    }
}
