//! What is known about one move, and which moves are best.

use std::cmp::Reverse;

use super::bounds::Bounds;
use super::ordering::MoveScore;
use super::position::Spot;
use crate::game::Outcome;

/// One empty spot, seen by the player to move.
#[derive(Default)]
pub struct Candidate {
    pub spot: Spot,
    pub bounds: Bounds,
    /// Whether it completes a line or, if no move does, blocks one.
    pub is_urgent: bool,
    /// Whether the potential is enough to hold the draw from here, with no search.
    pub is_safe: bool,
    /// Whether the lookahead chose it.
    pub is_proposed: bool,
    /// The pass of the threat search that proved it to win.
    pub winning_pass: Option<usize>,
    /// How many passes of the threat search have failed to refute it.
    pub passes_survived: usize,
    /// In a won or lost game, how many more moves the solver has shown that the winner needs.
    pub moves_to_end: u8,
    pub move_score: MoveScore,
    pub off_centre: usize,
}

/// Greater is better. The fields compare from the top, so the first difference decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// Even in a lost game, a threat is blocked.
    is_urgent: bool,
    prospect: Prospect,
}

/// A later variant is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// On a solved board, moves of one value differ only in how soon the game ends.
    SolvedLoss {
        moves_to_end: u8,
    },
    SolvedDraw,
    SolvedWin {
        moves_to_end: Reverse<u8>,
    },
    /// Elsewhere, any move that is not proved to win.
    Open {
        standing: Standing,
        is_proposed: bool,
        /// A move that has stood up to a search is worth more than one that, unchecked, might win.
        passes_survived: usize,
        best: Outcome,
        move_score: MoveScore,
        off_centre: Reverse<usize>,
    },
    /// A win that the threat search missed is likely to be slow, and hard to find again next move.
    SolverWin {
        move_score: MoveScore,
    },
    ThreatWin {
        pass: Reverse<usize>,
        move_score: MoveScore,
    },
}

/// What proofs say of a move that is not proved to win. The lookahead chooses among the greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    is_safe: bool,
    worst: Outcome,
    may_hold: bool,
}

impl Candidate {
    /// Whether the lookahead chose it, and a proof has since shown that it loses.
    pub fn is_vetoed(&self) -> bool {
        self.is_proposed && self.bounds == Bounds::LOSS
    }

    pub fn standing(&self) -> Standing {
        let Bounds { worst, best } = self.bounds;
        Standing { is_safe: self.is_safe, worst, may_hold: best > Outcome::Loss }
    }

    pub fn is_unsolved(&self) -> bool {
        self.bounds.exact().is_none()
    }

    pub fn rank(&self, on_solved_board: bool) -> Rank {
        let Self { is_urgent, is_proposed, passes_survived, moves_to_end, move_score, .. } = *self;
        let Bounds { worst, best } = self.bounds;
        let prospect = match (on_solved_board, worst, self.winning_pass) {
            (true, Outcome::Loss, _) => Prospect::SolvedLoss { moves_to_end },
            (true, Outcome::Draw, _) => Prospect::SolvedDraw,
            (true, Outcome::Win, _) => Prospect::SolvedWin { moves_to_end: Reverse(moves_to_end) },
            (false, _, Some(pass)) => Prospect::ThreatWin { pass: Reverse(pass), move_score },
            (false, Outcome::Win, None) => Prospect::SolverWin { move_score },
            (false, ..) => Prospect::Open {
                standing: self.standing(),
                is_proposed,
                passes_survived,
                best,
                move_score,
                off_centre: Reverse(self.off_centre),
            },
        };
        Rank { is_urgent, prospect }
    }
}
