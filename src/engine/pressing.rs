//! Chooses among moves of one value on a solved board: which leaves the most ways to go wrong?

use itertools::Itertools;

use super::budget::{Budget, OutOfWork};
use super::ordering::move_score;
use super::position::{Position, Spot, Threats};
use super::solver::Solver;
use crate::game::Mark;

/// A reply counts as losing if it loses within this many of the winner's moves.
const SLOWEST_WIN: u8 = 6;

/// How many replies to a move lose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Traps {
    Exactly(usize),
    /// Other replies may lose too slowly to have been counted.
    AtLeast(usize),
}

/// Moves that are equally hard to answer.
pub struct Hardest {
    pub spots: Vec<Spot>,
    /// What each of them sets, if any trap was found.
    pub traps: Option<Traps>,
}

/// Those of the `moves` after which most replies lose or, if none sets a trap, those that look
/// best. The `moves` must not be winning ones.
pub fn hardest_to_answer(
    position: &mut Position,
    mark: Mark,
    moves: &[Spot],
    budget: &mut Budget,
) -> Hardest {
    let replies = position.empty_spots().count() - 1;
    let mut counts = vec![0; moves.len()];
    let mut counted_within = 0;
    if let Some(mut solver) = Solver::new(position) {
        // Quick wins are cheap to count. Slower ones are added for as long as the budget lasts.
        for within in 3..=SLOWEST_WIN {
            let count = |&spot| losing_replies(position, &mut solver, mark, spot, within, budget);
            let Ok(deeper) = moves.iter().map(count).try_collect() else { break };
            counts = deeper;
            counted_within = usize::from(within);
        }
    }
    let most = counts.iter().copied().max().unwrap_or(0);
    if most == 0 {
        let spots = moves.iter().copied().max_set_by_key(|&spot| move_score(position, spot, mark));
        return Hardest { spots, traps: None };
    }
    let spots = counts.iter().positions(|&count| count == most).map(|index| moves[index]).collect();
    // No win takes more moves than the board has room for. And some reply holds, or the move wins.
    let slowest_possible = 1 + replies / 2;
    let is_exact = counted_within >= slowest_possible || most == replies - 1;
    let traps = if is_exact { Traps::Exactly(most) } else { Traps::AtLeast(most) };
    Hardest { spots, traps: Some(traps) }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn when_the_work_runs_out_the_last_whole_count_stands_and_may_be_low() {
        // X opens 3×3 in the centre, and the four edges lose.
        let press = |budget: &mut Budget| {
            hardest_to_answer(&mut Position::with_xs(3, 3, []), Mark::X, &[4], budget)
        };
        let kinds = (0..200_000).step_by(100).map(|work| press(&mut Budget::new(work)).traps);
        let kinds = kinds.dedup().collect_vec();
        assert_eq!(kinds, [None, Some(Traps::AtLeast(4)), Some(Traps::Exactly(4))]);
    }
}
