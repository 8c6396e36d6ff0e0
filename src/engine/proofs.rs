//! All that has been proved in one game and its practice, whether by a hint, a review or a lesson.
//!
//! What is proved of a position is also proved of the move that led to it. So, step by step back
//! along a game, the proofs can come to hold what is too deep for any one search to find.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::bounds::Bounds;
use super::position::Spot;
use super::rank::Candidate;
use super::turn::{Step, Turn};
use crate::game::Outcome;

/// What is known of one position, for the player to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Proof {
    value: Bounds,
    /// The move to advise: one that is proved to do best, or else the guess of a full search.
    best: Option<Spot>,
    signs: Signs,
}

/// What searches have shown of each move, as a hint's `+`, `=` and `-` do. On a big board nearly all
/// are alike, so only the others take up room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Signs {
    usual: Bounds,
    exceptions: BTreeMap<Spot, Bounds>,
}

impl Signs {
    fn get(&self, spot: Spot) -> Bounds {
        self.exceptions.get(&spot).copied().unwrap_or(self.usual)
    }

    /// These signs, with what one more search has shown. It lists every move.
    fn narrowed(&self, moves: &[Candidate]) -> Self {
        let narrow = |&Candidate { spot, mut bounds, .. }| {
            bounds.narrow(self.get(spot));
            (spot, bounds)
        };
        let signs = moves.iter().map(narrow).collect_vec();
        let count = |&wanted: &Bounds| signs.iter().filter(|&&(_, sign)| sign == wanted).count();
        let occurring = Bounds::ALL.into_iter().filter(|sign| count(sign) > 0);
        let usual = occurring.max_by_key(count).unwrap_or(Bounds::UNKNOWN); // The game may be over.
        Self { usual, exceptions: signs.into_iter().filter(|&(_, sign)| sign != usual).collect() }
    }
}

/// Bounds only ever narrow here, so whatever is added, in whatever order, no proof is lost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proofs(FxHashMap<Turn, Proof>);

impl Proofs {
    /// Adds what a search has shown of a position, and of each of its `moves`.
    pub(super) fn add_search(&mut self, turn: Turn, value: Bounds, moves: &[Candidate]) {
        self.add_value(turn, value);
        let proof = self.entry(turn);
        proof.signs = proof.signs.narrowed(moves);
    }

    /// Adds what a position is worth. Returns whether that is news.
    pub(super) fn add_value(&mut self, turn: Turn, value: Bounds) -> bool {
        let known = &mut self.entry(turn).value;
        let before = *known;
        known.narrow(value);
        *known != before
    }

    /// Adds what a move is worth, which tells of the positions before and after it. Returns whether
    /// that is news of either.
    pub(super) fn add_move(&mut self, step: Step, bounds: Bounds) -> bool {
        // It becomes the move to advise if it is sure of more than the present one is.
        let assured = self.best(step.before).map_or(Outcome::Loss, |best| self.of_move(best).worst);
        if bounds.worst > assured {
            self.entry(step.before).best = Some(step.spot);
        }
        // A position is worth as much as the best of its moves.
        let value = bounds.or(Bounds::at_most(self.best_of_other_moves(step)));
        let is_news_before = self.add_value(step.before, value);
        let is_news_after = self.add_value(step.after(), bounds.reversed());
        is_news_before || is_news_after
    }

    /// Makes this the move to advise. A player may follow the advice and then reach the same
    /// position in another order, so its sign is passed on to that position.
    pub(super) fn advise(&mut self, step: Step) {
        self.entry(step.before).best = Some(step.spot);
        self.settle_move(step);
    }

    /// Passes what is known along these `steps` of a game: on to the last, and back to the first.
    pub(super) fn settle(&mut self, steps: &[Step]) {
        for &step in chain(steps, steps.iter().rev()) {
            self.settle_move(step);
        }
    }

    /// Settles a game again, when only the position before the step at `index` has been searched
    /// since. The work follows how far the news travels, and not the length of the game.
    pub(super) fn settle_from(&mut self, steps: &[Step], index: usize) {
        let (earlier, later) = steps.split_at(index);
        if let Some((&played, rest)) = later.split_first() {
            // Go on even if this is no news: the search may have advised this move, and settled it.
            self.settle_move(played);
            self.settle_while_news(rest.iter());
        }
        self.settle_while_news(earlier.iter().rev());
    }

    fn settle_while_news<'a>(&mut self, steps: impl Iterator<Item = &'a Step>) {
        for &step in steps {
            if !self.settle_move(step) {
                break;
            }
        }
    }

    /// Passes what is known of one move to the positions before and after it.
    fn settle_move(&mut self, step: Step) -> bool {
        self.add_move(step, self.of_move(step))
    }

    fn entry(&mut self, turn: Turn) -> &mut Proof {
        self.0.entry(turn).or_default()
    }

    pub(super) fn value(&self, turn: Turn) -> Bounds {
        self.0.get(&turn).map_or(Bounds::UNKNOWN, |proof| proof.value)
    }

    /// The move to advise, unless it has been proved to lose.
    pub(super) fn best(&self, turn: Turn) -> Option<Step> {
        let best = turn.step(self.0.get(&turn)?.best?);
        (self.of_move(best) != Bounds::LOSS).then_some(best)
    }

    /// What each move of a `turn` is worth: as much as the position after it, and no more than
    /// the position before it.
    pub(super) fn of_moves(&self, turn: Turn) -> impl Fn(Spot) -> Bounds {
        let at_most = Bounds::at_most(self.value(turn).best);
        let proof = self.0.get(&turn);
        move |spot| {
            let mut bounds = proof.map_or(Bounds::UNKNOWN, |proof| proof.signs.get(spot));
            bounds.narrow(self.value(turn.step(spot).after()).reversed());
            bounds.narrow(at_most);
            bounds
        }
    }

    pub(super) fn of_move(&self, step: Step) -> Bounds {
        self.of_moves(step.before)(step.spot)
    }

    /// The most that any other move could do in the place of this one.
    pub(super) fn best_of_other_moves(&self, step: Step) -> Outcome {
        let Some(Proof { signs, .. }) = self.0.get(&step.before) else { return Outcome::Win };
        let of_move = self.of_moves(step.before);
        let mut most = signs.usual.best;
        for &spot in signs.exceptions.keys().filter(|&&spot| spot != step.spot) {
            if most == Outcome::Win {
                break; // A crowded board can have a thousand more.
            }
            most = most.max(of_move(spot).best);
        }
        most
    }
}
