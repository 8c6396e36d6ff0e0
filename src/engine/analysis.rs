//! The engine's findings, in the terms of the rest of the game.

use std::collections::BTreeMap;

use fastrand::Rng;
use itertools::Itertools;

use super::budget::{Budget, WORK_PER_MOVE};
use super::position::Position;
use super::pressing::{Hardest, Traps, hardest_to_answer};
use super::proofs::Proofs;
use super::root::{Root, is_solved_board};
use super::turn::{Turn, steps};
use crate::game::{BoardError, Cell, Mark, Move, Outcome, Rules};

/// What has been proved about a position, for the player to move. See [`analyze`] for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    outcome: Option<Outcome>,
    values: BTreeMap<Cell, Outcome>,
    best_moves: Vec<Cell>,
}

impl Analysis {
    pub(super) fn of(position: &mut Position, mark: Mark, proofs: &mut Proofs) -> Self {
        let root = Root::search(position, mark, proofs, &mut Budget::unlimited());
        let outcome = root.value().exact();
        let best = root.best();
        let moves = root.moves;
        Self {
            outcome,
            values: moves
                .iter()
                .filter_map(|one| Some((position.cell(one.spot), one.bounds.exact()?)))
                .collect(),
            best_moves: best.into_iter().map(|spot| position.cell(spot)).collect(),
        }
    }

    /// The moves that `hint` and the hard level pick from, in the `position` that this is an
    /// analysis of. Traps are counted only where they can decide between moves.
    pub(super) fn hardest(&self, position: &mut Position, mark: Mark) -> Hardest {
        let spots = self.best_moves.iter().map(|&cell| position.spot(cell)).collect_vec();
        if is_solved_board(position) && spots.len() > 1 && self.outcome != Some(Outcome::Win) {
            hardest_to_answer(position, mark, &spots, &mut Budget::new(WORK_PER_MOVE / 3))
        } else {
            Hardest { spots, traps: None }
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

    /// The value of each move that was solved.
    pub(crate) fn values(&self) -> impl ExactSizeIterator<Item = Outcome> {
        self.values.values().copied()
    }

    /// The equally best moves, in reading order. A finished game has none.
    ///
    /// Where [`value`](Self::value) has no answer for them, they are a guess. The hard computer
    /// plays one of them.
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
    Ok(Analysis::of(&mut Position::new(game_map, rules)?, mark, &mut Proofs::default()))
}

/// What a move does that can be seen at a glance.
#[derive(Clone, Copy)]
pub enum Reason {
    CompletesLine,
    /// Stops this mark from completing a line.
    Blocks(Mark),
    TwoThreats,
}

/// A best move, and the plain reason for it if there is one.
pub struct Hint {
    pub analysis: Analysis,
    pub cell: Cell,
    pub reason: Option<Reason>,
    /// Whether it leaves two threats, though the reason may be another.
    pub forks: bool,
    /// How many replies to it lose, if it was chosen for that.
    pub traps: Option<Traps>,
}

/// Advice for `mark`, in a game that is not over. It builds on the `proofs` and adds to them: of
/// this position, of the `history` that led to it, and of the position that its advice leads to.
pub fn hint(
    game_map: &[Vec<u8>],
    history: &[Move],
    mark: Mark,
    rules: &Rules,
    proofs: &mut Proofs,
    seed: u64,
) -> Result<Hint, BoardError> {
    let mut position = Position::new(game_map, rules)?;
    let mut steps = steps(&position, history);
    proofs.settle(&steps);
    let analysis = Analysis::of(&mut position, mark, proofs);
    let Hardest { spots, traps } = analysis.hardest(&mut position, mark);
    let spot = pick(&spots, seed)?;
    steps.push(Turn::of(&position, mark).step(spot));
    proofs.settle(&steps);

    let blocks = position.all_threats(mark.other()).contains(&spot);
    position.play(mark, spot);
    let forks = position.all_threats(mark).len() >= 2;
    let reason = if position.winner().is_some() {
        Some(Reason::CompletesLine)
    } else if blocks {
        Some(Reason::Blocks(mark.other()))
    } else {
        forks.then_some(Reason::TwoThreats)
    };
    Ok(Hint { analysis, cell: position.cell(spot), reason, forks, traps })
}

/// One of the `moves`. Drawing a `u32` gives the same one on 32-bit and 64-bit machines.
pub fn pick<T: Copy>(moves: &[T], seed: u64) -> Result<T, BoardError> {
    // The first numbers of neighbouring seeds are related. Forking mixes the seed once more.
    let mut rng = Rng::with_seed(seed).fork();
    match moves.len() as u32 {
        0 => Err(BoardError::GameOver),
        count => Ok(moves[rng.u32(..count) as usize]),
    }
}
