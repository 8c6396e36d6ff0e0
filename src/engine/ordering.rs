//! How good a move looks at a glance. This is a guess, and proves nothing.

use super::position::{Position, Spot};
use crate::game::{Cell, Mark};

pub type MoveScore = u128;

/// How good a spot looks to `mark`: for the windows it builds, and for those it blocks.
pub fn move_score(position: &Position, spot: Spot, mark: Mark) -> MoveScore {
    // An empty window is worth 1, and each of its first eight marks multiplies that by four. Later
    // marks only double it, or a window with 98 marks would be worth more than a `u128` holds.
    let worth = |marks: usize| -> MoveScore { 1 << (marks + marks.min(8)) };
    // A threat that wins nothing is simply blocked. So an own window counts only up to where a move
    // would leave it needing two more.
    let most_counted = position.win_length().saturating_sub(3).max(1);
    let windows = position.windows_through(spot).iter();
    windows
        .map(|&window| {
            let built = position.progress(window, mark).map(|marks| marks.min(most_counted));
            let blocked = position.progress(window, mark.other());
            // Between equal windows, building beats blocking.
            5 * built.map_or(0, worth) + 4 * blocked.map_or(0, worth)
        })
        .sum()
}

/// How far a spot is from the centre, in half cells. The middle few count as equal.
pub fn off_centre(position: &Position, spot: Spot) -> usize {
    let Cell { row, column } = position.cell(spot);
    let [down, across] = [row, column].map(|index| (2 * index + 1).abs_diff(position.size()));
    down.max(across).max(2)
}
