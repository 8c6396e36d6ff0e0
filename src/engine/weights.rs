//! What can be said of a move by weighing the lines, with no looking ahead.

use super::position::{Position, Spot};
use crate::game::map::Mark;

/// Wide enough for 2 to the power of the longest win length, summed over every line.
pub type Weight = u128;

/// How good a spot looks to `mark`: for the lines it builds, and for those it blocks.
pub fn promise(position: &Position, spot: Spot, mark: Mark) -> Weight {
    // Each mark makes a line worth four times as much, or twice from the ninth, to fit a `Weight`.
    let worth = |marks: usize| -> Weight { 1 << (marks + marks.min(8)) };
    // A threat that wins nothing is simply blocked. So an own line counts only up to where a move
    // would leave it needing two more.
    let most_counted = position.win_length().saturating_sub(3).max(1);
    let lines = position.lines_through(spot).iter();
    lines
        .map(|&line| {
            let built = position.progress(line, mark).map(|marks| marks.min(most_counted));
            let blocked = position.progress(line, mark.other());
            // Between equal lines, building beats blocking.
            5 * built.map_or(0, worth) + 4 * blocked.map_or(0, worth)
        })
        .sum()
}

/// The Erdős–Selfridge bound on one attacker.
///
/// A line open to the attacker weighs 1, doubled for each mark on it, and a spot weighs as much
/// as the lines through it. The attacker's move adds its spot's weight to the total, and the
/// defender's takes it away. So a defender who always takes the heaviest spot never lets the total
/// grow from one turn to the next. If it is under the weight of a full line, no line gets full.
pub struct Danger {
    spots: Vec<Weight>,
    heaviest: Weight,
    total: Weight,
    full_line: Weight,
}

impl Danger {
    pub fn new(position: &Position, attacker: Mark) -> Self {
        let mut spots = vec![0; position.size().pow(2)];
        let mut total = 0;
        for line in position.lines() {
            if let Some(marks) = position.progress(line, attacker) {
                total += 1 << marks;
                for spot in position.gaps(line) {
                    spots[spot] += 1 << marks;
                }
            }
        }
        Self {
            heaviest: spots.iter().copied().max().unwrap_or(0),
            spots,
            total,
            full_line: 1 << position.win_length(),
        }
    }

    /// Whether the attacker can be held off for good after playing `spot`.
    pub fn is_held_after_attack(&self, spot: Spot) -> bool {
        self.total + self.spots[spot] < self.full_line
    }

    /// Whether the attacker can be held off for good after the defender plays `spot`.
    pub fn is_held_after_defence(&self, spot: Spot) -> bool {
        let total = self.total - self.spots[spot];
        total + self.heaviest.min(total) < self.full_line
    }
}
