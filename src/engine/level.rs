//! The computer's three levels.

use itertools::Itertools;

use super::analysis::{Analysis, pick};
use super::ordering::move_score;
use super::position::{Position, Spot, Threats};
use super::proofs::Proofs;
use crate::game::{BoardError, Cell, Mark, Rules};

/// How far from a mark, in rows and in columns, the easy level strays.
const NEAR: usize = 2;

/// How well the computer plays. The [crate's first page](crate) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Completes its own line, and otherwise plays anywhere near the marks.
    Easy,
    /// Also blocks, and makes two threats if it can. Otherwise takes what looks best.
    Medium,
    /// Plays a best move of the analysis.
    Hard,
}

impl Level {
    /// A move for `mark`. The `seed` decides between equal moves, so vary it to vary the games.
    /// Within one version, a seed gives the same move on any machine.
    ///
    /// # Errors
    ///
    /// The game is over, or the map or the rules are refused as by [`win`](crate::win).
    pub fn choose(
        self,
        game_map: &[Vec<u8>],
        mark: Mark,
        rules: &Rules,
        seed: u64,
    ) -> Result<Cell, BoardError> {
        let mut position = Position::new(game_map, rules)?;
        if position.winner().is_some() {
            return Err(BoardError::GameOver);
        }
        let [wins, blocks] = [mark, mark.other()].map(|mark| position.all_threats(mark));
        let spots = match self {
            Self::Easy | Self::Medium if !wins.is_empty() => wins,
            Self::Easy => near_the_marks(&position),
            Self::Medium if !blocks.is_empty() => blocks,
            Self::Medium => {
                let mut spots = forks(&mut position, mark);
                if spots.is_empty() {
                    spots = position.empty_spots().collect();
                }
                spots.into_iter().max_set_by_key(|&spot| move_score(&position, spot, mark))
            }
            // The analysis would come to the same, but there is nothing to think about.
            Self::Hard if wins.is_empty() && blocks.len() == 1 => blocks,
            Self::Hard => {
                // It remembers nothing, so that a learner can try the same line again.
                let analysis = Analysis::of(&mut position, mark, &mut Proofs::default());
                analysis.hardest(&mut position, mark).spots
            }
        };
        Ok(position.cell(pick(&spots, seed)?))
    }
}

/// The moves that make two threats at once, in reading order.
fn forks(position: &mut Position, mark: Mark) -> Vec<Spot> {
    let mut fours = position.all_fours(mark);
    fours.retain(|&spot| {
        position.play(mark, spot);
        let threats = position.threats(mark);
        position.take_back(spot);
        matches!(threats, Threats::Two(..))
    });
    fours
}

/// The empty spots near a mark or, on an empty board, near the centre.
fn near_the_marks(position: &Position) -> Vec<Spot> {
    let size = position.size();
    let around = |spot| {
        let Cell { row, column } = position.cell(spot);
        let span = |index: usize| index.saturating_sub(NEAR)..size.min(index + NEAR + 1);
        let cells = span(row).cartesian_product(span(column));
        cells.map(|(row, column)| position.spot(Cell { row, column }))
    };
    let is_near = |&spot: &Spot| around(spot).any(|other| !position.is_empty(other));
    let near = position.empty_spots().filter(is_near).collect_vec();
    if near.is_empty() {
        let centre = around(position.spot(Cell { row: size / 2, column: size / 2 }));
        return centre.filter(|&spot| position.is_empty(spot)).collect();
    }
    near
}
