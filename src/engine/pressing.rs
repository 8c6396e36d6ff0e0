//! Chooses among moves of one value on a solved board: which leaves the most ways to go wrong?

use itertools::Itertools;

use super::budget::{Budget, OutOfWork};
use super::ordering::move_score;
use super::position::{Position, Spot, Threats};
use super::solver::Solver;
use crate::game::Mark;

/// A reply counts as losing if it loses within this many of the winner's moves.
const SLOWEST_WIN: u8 = 6;

/// Moves that are equally hard to answer.
pub struct Hardest {
    pub spots: Vec<Spot>,
    /// How many replies to each were shown to lose.
    pub traps: usize,
}

/// Those of the `moves` after which most replies lose or, if none sets a trap, those that look
/// best. The `moves` must not be winning ones.
pub fn hardest_to_answer(
    position: &mut Position,
    mark: Mark,
    moves: &[Spot],
    budget: &mut Budget,
) -> Hardest {
    let mut counts = vec![0; moves.len()];
    if let Some(mut solver) = Solver::new(position) {
        // Quick wins are cheap to count. Slower ones are added for as long as the budget lasts.
        for within in 3..=SLOWEST_WIN {
            let count = |&spot| losing_replies(position, &mut solver, mark, spot, within, budget);
            let Ok(deeper) = moves.iter().map(count).try_collect() else { break };
            counts = deeper;
        }
    }
    let traps = counts.iter().copied().max().unwrap_or(0);
    let spots = if traps == 0 {
        moves.iter().copied().max_set_by_key(|&spot| move_score(position, spot, mark))
    } else {
        counts.iter().positions(|&count| count == traps).map(|index| moves[index]).collect()
    };
    Hardest { spots, traps }
}

/// How many replies to `spot` let `mark` win `within` so many moves, counting that one.
fn losing_replies(
    position: &mut Position,
    solver: &mut Solver,
    mark: Mark,
    spot: Spot,
    within: u8,
    budget: &mut Budget,
) -> Result<usize, OutOfWork> {
    position.play(mark, spot);
    // Nobody overlooks a line to finish or to block, so a threat sets no trap.
    let is_obvious = Mark::BOTH.into_iter().any(|mark| position.threats(mark) != Threats::None);
    let replies = position.empty_spots().filter(|_| !is_obvious).collect_vec();
    position.take_back(spot);
    let loses = |reply| solver.can_win(mark, (mark, &[spot, reply]), Some(within), budget);
    replies.into_iter().map(loses).process_results(|loses| loses.filter(|&loses| loses).count())
}
