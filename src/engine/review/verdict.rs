//! What the proofs say of one move of a game.

use crate::engine::proofs::Proofs;
use crate::engine::turn::Step;
use crate::game::Outcome;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    /// No other move would have come out better.
    Kept,
    /// Both outcomes are proved and they differ; or a win before; or a loss after.
    Mistake {
        before: Option<Outcome>,
        after: Option<Outcome>,
    },
    Unsolved,
}

impl Verdict {
    pub fn of(step: Step, proofs: &Proofs) -> Self {
        let value = proofs.value(step.before);
        let played = proofs.of_move(step);
        // At its worst, the move is as good as any other at its best.
        if proofs.best_of_other_moves(step).min(value.best) <= played.worst {
            return Self::Kept;
        }
        // What could have been had counts only if there is a move to show for it.
        let has_a_move = proofs.best(step.before).is_some_and(|best| proofs.of_move(best) == value);
        match (value.exact().filter(|_| has_a_move), played.exact()) {
            (before @ Some(Outcome::Win), after) | (before, after @ Some(Outcome::Loss)) => {
                Self::Mistake { before, after }
            }
            _ => Self::Unsolved,
        }
    }
}
