//! The computer's three levels.

use fastrand::Rng;
use itertools::Itertools;

use super::analysis::Analysis;
use super::position::{Position, Spot};
use super::weights::promise;
use crate::game::error::BoardError;
use crate::game::map::{Cell, Mark};
use crate::game::rules::Rules;

/// How far from a mark, in rows and in columns, the easy level strays.
const NEAR: usize = 2;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    /// Completes its own line, and otherwise plays anywhere near the marks.
    Easy,
    /// Also blocks, and takes the cell that looks best now.
    Medium,
    /// Plays a best move of the analysis.
    Hard,
}

impl Level {
    /// A move for `mark` in a game that is not over.
    pub fn choose(
        self,
        game_map: &[Vec<u8>],
        mark: Mark,
        rules: &Rules,
        rng: &mut Rng,
    ) -> Result<Option<Cell>, BoardError> {
        let mut position = Position::new(game_map, rules)?;
        let [wins, blocks] = [mark, mark.other()].map(|mark| position.threats(mark));
        let spots = match self {
            Self::Easy | Self::Medium if !wins.is_empty() => wins,
            Self::Easy => near_the_marks(&position),
            Self::Medium if !blocks.is_empty() => blocks,
            Self::Medium => {
                position.empty_spots().max_set_by_key(|&spot| promise(&position, spot, mark))
            }
            // The analysis would come to the same, but there is nothing to think about.
            Self::Hard if wins.is_empty() && blocks.len() == 1 => blocks,
            Self::Hard => return Ok(pick(Analysis::of(&mut position, mark).best_moves(), rng)),
        };
        Ok(pick(&spots, rng).map(|spot| position.cell(spot)))
    }
}

/// One of `choices`. Drawing a `u32` gives the same one on 32-bit and 64-bit machines.
pub fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> Option<T> {
    (!choices.is_empty()).then(|| choices[rng.u32(..choices.len() as u32) as usize])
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
        let (row, column) = (size / 2, size / 2);
        let centre = around(position.spot(Cell { row, column }));
        return centre.filter(|&spot| position.is_empty(spot)).collect();
    }
    near
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells that O picks over many seeds, as row and column.
    fn choices(level: Level, game_map: [[u8; 3]; 3]) -> Vec<(usize, usize)> {
        let (game_map, rules) = (game_map.map(Vec::from), Rules::default());
        let choose = |seed| level.choose(&game_map, Mark::O, &rules, &mut Rng::with_seed(seed));
        let cells = (0..50).map(|seed| choose(seed).unwrap().unwrap());
        cells.map(|cell| (cell.row, cell.column)).sorted().dedup().collect()
    }

    #[test]
    fn every_level_completes_its_line_rather_than_block() {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            assert_eq!(choices(level, [[1, 1, 0], [2, 2, 0], [1, 0, 0]]), [(1, 2)]);
        }
    }

    #[test]
    fn only_easy_overlooks_a_threat() {
        let game_map = [[1, 0, 1], [0, 2, 0], [0, 0, 0]];
        assert_eq!(choices(Level::Easy, game_map).len(), 6);
        assert_eq!(choices(Level::Medium, game_map), [(0, 1)]);
        assert_eq!(choices(Level::Hard, game_map), [(0, 1)]);
    }
}
