//! A best move, and the plain reason for it if there is one.

use fastrand::Rng;

use super::analysis::Analysis;
use super::opponent::pick;
use super::position::Position;
use crate::game::error::BoardError;
use crate::game::map::{Cell, Mark};
use crate::game::rules::Rules;

/// What a move does that can be seen at a glance.
#[derive(Clone, Copy)]
pub enum Reason {
    CompletesLine,
    /// Stops this mark from completing a line.
    Blocks(Mark),
    TwoThreats,
}

pub struct Hint {
    pub analysis: Analysis,
    pub cell: Cell,
    pub reason: Option<Reason>,
}

/// Advice for `mark`, unless the game is over.
pub fn hint(
    game_map: &[Vec<u8>],
    mark: Mark,
    rules: &Rules,
    rng: &mut Rng,
) -> Result<Option<Hint>, BoardError> {
    let mut position = Position::new(game_map, rules)?;
    let analysis = Analysis::of(&mut position, mark);
    Ok(pick(analysis.best_moves(), rng).map(|cell| Hint {
        analysis,
        cell,
        reason: reason(position, mark, cell),
    }))
}

fn reason(mut position: Position, mark: Mark, cell: Cell) -> Option<Reason> {
    let spot = position.spot(cell);
    let blocks = position.threats(mark.other()).contains(&spot);
    position.play(mark, spot);
    if position.winner().is_some() {
        Some(Reason::CompletesLine)
    } else if blocks {
        Some(Reason::Blocks(mark.other()))
    } else {
        (position.threats(mark).len() >= 2).then_some(Reason::TwoThreats)
    }
}
