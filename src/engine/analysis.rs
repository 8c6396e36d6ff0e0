//! The engine's findings, in the terms of the rest of the game.

use std::collections::BTreeMap;

use super::budget::{Budget, WORK_PER_MOVE};
use super::candidate;
use super::evaluate::evaluate;
use super::position::Position;
use crate::game::error::BoardError;
use crate::game::map::{Cell, Mark};
use crate::game::outcome::Outcome;
use crate::game::rules::Rules;

/// What has been proved about a position, for the player to move. See [`analyze`] for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    outcome: Option<Outcome>,
    values: BTreeMap<Cell, Outcome>,
    best_moves: Vec<Cell>,
}

impl Analysis {
    pub(super) fn of(position: &mut Position, mark: Mark) -> Self {
        let moves = evaluate(position, mark, &mut Budget::new(WORK_PER_MOVE));
        let best = candidate::best(&moves, position, mark);
        Self {
            outcome: candidate::value(&moves, position, mark).exact(),
            values: moves
                .iter()
                .filter_map(|one| Some((position.cell(one.spot), one.bounds.exact()?)))
                .collect(),
            best_moves: best.into_iter().map(|spot| position.cell(spot)).collect(),
        }
    }

    /// How the game comes out with best play, if that was proved.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How the game comes out after a move on `cell`, if that is a legal move and was solved.
    pub fn value(&self, cell: Cell) -> Option<Outcome> {
        self.values.get(&cell).copied()
    }

    /// The moves that the hard computer chooses from, in reading order. A finished game has none.
    ///
    /// Where [`value`](Self::value) has no answer for them, they are a guess.
    pub fn best_moves(&self) -> &[Cell] {
        &self.best_moves
    }
}

/// Values the moves of `mark`, whose turn it is taken to be.
///
/// Every move gets its value on boards up to 5×5, and on 6×6 with five or six in a row. Elsewhere
/// a fixed amount of work is done, and only what it proves is reported. The same position always
/// gives the same result.
///
/// # Errors
///
/// The map is not a square of 2 to 99 rows of the codes 0, 1 and 2, or the win length does not
/// fit it.
///
/// # Examples
///
/// ```
/// use tictactoe::{Cell, Mark, Outcome, Rules, analyze};
///
/// // X has opened in a corner. Only the centre saves O.
/// let game_map = vec![vec![1, 0, 0], vec![0, 0, 0], vec![0, 0, 0]];
/// let analysis = analyze(&game_map, Mark::O, &Rules::default())?;
/// assert_eq!(analysis.outcome(), Some(Outcome::Draw));
/// assert_eq!(analysis.best_moves(), [Cell { row: 1, column: 1 }]);
/// assert_eq!(analysis.value(Cell { row: 0, column: 1 }), Some(Outcome::Loss));
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
pub fn analyze(game_map: &[Vec<u8>], mark: Mark, rules: &Rules) -> Result<Analysis, BoardError> {
    Ok(Analysis::of(&mut Position::new(game_map, rules)?, mark))
}
