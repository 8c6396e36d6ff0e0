//! What a review knows of each position of its game, and how that passes from one review to the next.

use crate::engine::bounds::Bounds;
use crate::engine::budget::Work;
use crate::engine::position::{Position, Spot, Threats};
use crate::engine::proofs::{Proof, Proofs};
use crate::engine::root::is_solved_board;
use crate::game::{Mark, Move, Outcome};

/// What is known of the position before one move, for the player who made it. A game has a step
/// for each move, and one for its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub value: Bounds,
    /// The best that the moves not played could do.
    pub others: Bounds,
    /// The best of those moves, once it is proved to be or has been searched for in full.
    pub better: Option<Spot>,
    /// The most work that has gone into proofs here.
    pub effort: Work,
}

/// The steps of a `game` that starts from `position`, with what the `proofs` already say of them.
pub fn recall(mut position: Position, game: &[Move], proofs: &Proofs) -> Vec<Step> {
    let mut steps = vec![Step::default(); game.len() + 1];
    for (index, &Move { mark, cell }) in game.iter().enumerate() {
        let played = position.spot(cell);
        let Proof { value, next } = proofs.of_position(&position, mark);
        steps[index].value.narrow(value);
        if value == Bounds::WIN && next.is_some_and(|win| win != played) {
            steps[index].others = Bounds::WIN;
            steps[index].better = next;
        }
        steps[index + 1].value = proofs.of_move(&position, mark, played).reversed();
        position.play(mark, played);
    }
    steps
}

/// The opposite of [`recall`]: adds to the `proofs` each solved position that a move has led to.
pub fn remember(mut position: Position, game: &[Move], steps: &[Step], proofs: &mut Proofs) {
    if is_solved_board(&position) {
        return; // There every search finds it all for itself.
    }
    for (made, &Move { mark, cell }) in (1..).zip(game) {
        position.play(mark, position.spot(cell));
        let to_move = mark.other();
        let value = steps[made].value;
        let won_by = |winner| next_in_forced_win(&position, winner, &game[made..], &steps[made..]);
        let next = match value.exact() {
            Some(Outcome::Win) => won_by(to_move),
            Some(Outcome::Loss) => won_by(mark),
            Some(Outcome::Draw) => None,
            None => continue,
        };
        proofs.insert(&position, to_move, Proof { value, next });
    }
}

/// The next move of the `winner`'s forced win, if the `game` can supply one. That and its `steps`
/// go on from the `position`.
pub fn next_in_forced_win(
    position: &Position,
    winner: Mark,
    game: &[Move],
    steps: &[Step],
) -> Option<Spot> {
    let Move { mark, cell } = *game.first()?;
    let played = position.spot(cell);
    if mark == winner {
        return winning_move(steps, played);
    }
    // A defence is of use only if the win after it is known, and it did not overlook a threat.
    let is_beaten = winning_move(&steps[1..], position.spot(game.get(1)?.cell)).is_some();
    let is_lapse = matches!(position.threats(winner), Threats::One(gap) if gap != played);
    (is_beaten && !is_lapse).then_some(played)
}

/// A move that is proved to win at the first of these `steps`: another, or the one `played`.
fn winning_move(steps: &[Step], played: Spot) -> Option<Spot> {
    let other = steps[0].better.filter(|_| steps[0].others == Bounds::WIN);
    other.or((steps[1].value == Bounds::LOSS).then_some(played))
}
