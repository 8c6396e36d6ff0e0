//! Wins by force, on a board too big to solve.
//!
//! The attacker tries only moves that must be answered, so the defender has few replies and the
//! search can look far ahead. With five in a row, the two kinds of move look like this:
//!
//! ```text
//!  O X X X * .      a four
//!  . X X * . .      an open three
//! ```
//!
//! Every defence is tried, so a win that is found is proved. One that is not found may still exist.

mod search;

use std::collections::HashSet;

use itertools::Itertools;

use super::bounds::Bounds;
use super::budget::{Budget, OutOfWork, price};
use super::position::{Position, Spot};
use super::rank::Candidate;
use crate::game::{Mark, Outcome};
use search::{Reach, Search};

/// With more moves than this, a lost position cannot be proved lost. Refuting one move after
/// another would only leave a pointless one far from the marks, so `FEW_REFUTED` is the limit.
const MANY_MOVES: usize = 900;
const FEW_REFUTED: usize = 16;

/// Marks the moves that win or lose by force. Stops at the first pass to find a win, which is
/// therefore a short one.
pub fn deepen(
    moves: &mut [Candidate],
    position: &mut Position,
    mark: Mark,
    budget: &mut Budget,
) -> Result<(), OutOfWork> {
    // VCFs are cheap, so they come first and run long. Each open three multiplies the cost.
    let vcfs = (1..=8).chain([12, 16, 32]).map(|fours| Reach { threes: 0, fours });
    let vcts = (1..=8).map(|threes| Reach { threes, fours: 6 });
    let passes = vcfs.chain(vcts).collect_vec();

    let mut search = Search::new(position, budget);
    for (index, &reach) in passes.iter().enumerate() {
        search.spend(price::MOVE_IN_PASS * moves.len())?;
        find_wins(moves, &mut search, mark, reach, index)?;
        if moves.iter().any(|candidate| candidate.bounds == Bounds::WIN) {
            break;
        }
        let in_danger = rule_out_far_moves(moves, &mut search, mark, reach)?;
        // Under a VCF few moves are left, and each is cheap to test against VCFs.
        let test_all = in_danger && reach.threes == 0;
        find_losses(moves, &mut search, mark, &passes[..=index], test_all)?;
    }
    Ok(())
}

fn find_wins(
    moves: &mut [Candidate],
    search: &mut Search,
    mark: Mark,
    reach: Reach,
    pass: usize,
) -> Result<(), OutOfWork> {
    let (forcing, rest) = search.forcing_moves(mark, reach)?;
    let forcing: HashSet<Spot> = forcing.into_iter().collect();
    for candidate in moves {
        if candidate.is_unsolved()
            && forcing.contains(&candidate.spot)
            && search.after(mark, candidate.spot, |next| next.defence_fails(mark, rest))?
        {
            candidate.bounds.narrow(Bounds::WIN);
            candidate.winning_pass = Some(pass);
        }
    }
    Ok(())
}

/// If the opponent has a VCF ready, every move outside its zone loses. Returns whether so.
fn rule_out_far_moves(
    moves: &mut [Candidate],
    search: &mut Search,
    mark: Mark,
    reach: Reach,
) -> Result<bool, OutOfWork> {
    let Some(zone) = search.vcf(mark.other(), reach.fours, None)? else {
        return Ok(false);
    };
    for candidate in moves.iter_mut().filter(|candidate| !zone.contains(&candidate.spot)) {
        candidate.bounds.narrow(Bounds::LOSS);
    }
    Ok(true)
}

/// Tries to refute the moves, best first. One that stands is all that play needs, so
/// unless `test_all` is set, the moves that score less than it are left alone.
fn find_losses(
    moves: &mut [Candidate],
    search: &mut Search,
    mark: Mark,
    passes: &[Reach],
    test_all: bool,
) -> Result<(), OutOfWork> {
    let (mut cutoff, mut refuted_by_vct) = (0, 0);
    let limit = if moves.len() > MANY_MOVES { FEW_REFUTED } else { moves.len() };
    for candidate in moves {
        if candidate.move_score < cutoff || refuted_by_vct == limit {
            break;
        }
        // A move that earlier passes left alone has them to catch up on.
        while candidate.is_unsolved() && candidate.bounds.worst == Outcome::Loss {
            let Some(&reach) = passes.get(candidate.passes_survived) else { break };
            if search.after(mark, candidate.spot, |next| next.vct(mark.other(), reach))? {
                candidate.bounds.narrow(Bounds::LOSS);
            } else {
                candidate.passes_survived += 1;
            }
        }
        if candidate.bounds == Bounds::LOSS {
            let last_look = passes.get(candidate.passes_survived);
            refuted_by_vct += usize::from(last_look.is_some_and(|reach| reach.threes > 0));
        } else if !test_all {
            cutoff = candidate.move_score;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::engine::{root, solver::Solver};
    use crate::game::{Rules, map::empty_map};

    /// The two share no searching code, so each is a check on the other.
    #[test]
    fn the_solver_agrees_with_all_that_the_threat_search_proves() {
        let (mut rng, mut proofs) = (Rng::with_seed(1), [0, 0]);
        for (size, length, marks) in [(4, 3, 3), (5, 4, 6), (6, 4, 14), (7, 5, 26)].repeat(60) {
            let rules = Rules::default().with_win_length(length);
            let mut position = Position::new(&empty_map(size), &rules).unwrap();
            let mut spots = position.empty_spots().collect_vec();
            rng.shuffle(&mut spots);
            for (index, &spot) in spots[..marks].iter().enumerate() {
                position.play(Mark::BOTH[index % 2], spot);
            }
            let mark = Mark::BOTH[marks % 2];
            if position.winner().is_some() || !position.threats(mark).is_empty() {
                continue;
            }
            let mut moves = root::list(&position, mark);
            moves.retain(Candidate::is_unsolved);
            let _ = deepen(&mut moves, &mut position, mark, &mut Budget::new(1_000_000));

            let mut solver = Solver::new(&position).unwrap();
            for Candidate { spot, bounds, .. } in moves.into_iter().filter(|one| !one.is_unsolved())
            {
                let winner = if bounds == Bounds::WIN { mark } else { mark.other() };
                let agrees = solver.can_win(winner, (mark, spot), None, &mut Budget::new(1 << 40));
                assert!(matches!(agrees, Ok(true)), "{spot} after {:?}", &spots[..marks]);
                proofs[usize::from(winner == mark)] += 1;
            }
        }
        assert!(proofs.iter().all(|&count| count > 50), "losses and wins: {proofs:?}");
    }
}
