//! Proves that a side cannot win by weighing its windows, with no search.

use super::position::{Position, Spot};
use crate::game::Mark;

/// Wide enough for 2 to the power of the longest win length, summed over every window.
type Weight = u128;

/// The Erdős–Selfridge potential of one attacker.
///
/// A window open to the attacker weighs 1, doubled for each mark on it, and a spot weighs as much
/// as the windows through it. The attacker's move adds its spot's weight to the total, and the
/// defender's takes it away. So a defender who always takes the heaviest spot never lets the total
/// grow from one turn to the next. If it is under the weight of a full one, no window gets full.
pub struct Potential {
    spots: Vec<Weight>,
    heaviest: Weight,
    total: Weight,
    full_window: Weight,
}

impl Potential {
    pub fn new(position: &Position, attacker: Mark) -> Self {
        let mut spots = vec![0; position.size().pow(2)];
        let mut total = 0;
        for window in position.windows() {
            if let Some(marks) = position.progress(window, attacker) {
                total += 1 << marks;
                for spot in position.gaps(window) {
                    spots[spot] += 1 << marks;
                }
            }
        }
        Self {
            heaviest: spots.iter().copied().max().unwrap_or(0),
            spots,
            total,
            full_window: 1 << position.win_length(),
        }
    }

    /// Whether the attacker can be held off for good after playing `spot`.
    pub fn is_held_after_attack(&self, spot: Spot) -> bool {
        self.total + self.spots[spot] < self.full_window
    }

    /// Whether the attacker can be held off for good after the defender plays `spot`.
    pub fn is_held_after_defence(&self, spot: Spot) -> bool {
        let total = self.total - self.spots[spot];
        total + self.heaviest.min(total) < self.full_window
    }
}
