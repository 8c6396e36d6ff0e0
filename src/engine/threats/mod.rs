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
mod vcf;
mod vct;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::bounds::Bounds;
use super::budget::{OutOfWork, price};
use super::position::{Spot, Threats};
use super::rank::Candidate;
use crate::game::{Mark, Outcome};
use search::Reach;
pub use search::{Memory, Search};

/// The reach of each pass. VCFs are cheap, so they come first and run long.
fn passes() -> impl Iterator<Item = Reach> {
    let vcfs = [1, 2, 3, 4, 6, 8, 12, 16, 32].map(|fours| Reach { depth: 0, fours });
    let vcts = (2..=24).step_by(2).map(|depth| Reach { depth, fours: 6 });
    vcfs.into_iter().chain(vcts)
}

/// The first move of a quick win for `mark`, who is to move.
pub fn find_win(search: &mut Search, mark: Mark) -> Result<Option<Spot>, OutOfWork> {
    passes().map(|reach| search.vct(mark, reach)).find_map(Result::transpose).transpose()
}

/// Whether `mark` wins by force with a move on `spot`, which completes no line.
pub fn move_wins(search: &mut Search, mark: Mark, spot: Spot) -> Result<bool, OutOfWork> {
    passes()
        .map(|reach| search.move_wins(mark, spot, reach))
        .process_results(|mut wins| wins.contains(&true))
}

/// Marks the moves that win or lose by force, looking a little further in each pass. Stops at the
/// first pass to find a win, which is therefore a short one, or to refute the lookahead's choice.
/// `moves` has the likeliest first.
pub fn deepen(moves: &mut [Candidate], search: &mut Search, mark: Mark) -> Result<(), OutOfWork> {
    let mut in_danger = false;
    for (pass, reach) in passes().enumerate() {
        search.budget.spend(price::MOVE_IN_PASS * moves.len())?;
        if !moves.iter().any(Candidate::is_unsolved) {
            break;
        }
        find_wins(moves, search, mark, pass, reach)?;
        if moves.iter().any(|candidate| candidate.bounds == Bounds::WIN) {
            break;
        }
        in_danger = in_danger || rule_out_far_moves(moves, search, mark, pass, reach)?;
        if in_danger {
            find_losses(moves, search, mark, pass, reach)?;
        }
        if moves.iter().any(Candidate::is_vetoed) {
            break;
        }
    }
    Ok(())
}

/// Marks the moves that win, in one walk over them: a crowded board can have thousands. Those that
/// were found before the work ran out are marked too.
fn find_wins(
    moves: &mut [Candidate],
    search: &mut Search,
    mark: Mark,
    pass: usize,
    reach: Reach,
) -> Result<(), OutOfWork> {
    let mut wins = FxHashSet::default();
    let finished = search.collect_wins(mark, reach, &mut wins);
    for candidate in moves.iter_mut().filter(|one| one.is_unsolved() && wins.contains(&one.spot)) {
        candidate.bounds.narrow(Bounds::WIN);
        candidate.winning_pass = Some(pass);
    }
    finished
}

/// Lets the opponent move twice. If that wins by force, every move outside the win's relevancy
/// zone loses. If not, no move is worse than passing, and so there is no need to test them.
/// Returns whether the moves are in danger.
fn rule_out_far_moves(
    moves: &mut [Candidate],
    search: &mut Search,
    mark: Mark,
    pass: usize,
    reach: Reach,
) -> Result<bool, OutOfWork> {
    if search.threats(mark.other())? != Threats::None {
        return Ok(true);
    }
    if search.vct(mark.other(), reach)?.is_none() {
        for candidate in moves.iter_mut().filter(|candidate| candidate.bounds != Bounds::LOSS) {
            candidate.passes_survived = candidate.passes_survived.max(pass + 1);
        }
        return Ok(false);
    }
    if let Some(zone) = search.zone(mark.other(), reach)? {
        for candidate in moves.iter_mut().filter(|candidate| !zone[candidate.spot]) {
            candidate.bounds.narrow(Bounds::LOSS);
        }
    }
    Ok(true)
}

/// Tries to refute the moves in their order. One that stands is all that play needs, so the rest
/// are left alone, except by the cheap passes.
fn find_losses(
    moves: &mut [Candidate],
    search: &mut Search,
    mark: Mark,
    pass: usize,
    reach: Reach,
) -> Result<(), OutOfWork> {
    for candidate in moves {
        // A move that earlier passes left alone has them to catch up on.
        for reach in passes().take(pass + 1).skip(candidate.passes_survived) {
            if !candidate.is_unsolved() || candidate.bounds.worst > Outcome::Loss {
                break;
            } else if search.move_loses(mark, candidate.spot, reach)? {
                candidate.bounds.narrow(Bounds::LOSS);
            } else {
                candidate.passes_survived += 1;
            }
        }
        if candidate.bounds != Bounds::LOSS && reach.depth > 0 {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::engine::budget::Budget;
    use crate::engine::{position::Position, root::Root, solver::Solver};

    #[test]
    fn wins_that_were_found_before_the_work_ran_out_are_marked() {
        let wins_within = |work| {
            let mut position = Position::with_xs(9, 3, [40]); // In the centre.
            let mut moves = Root::new(&mut position, Mark::X, &mut Budget::unlimited()).moves;
            let mut memory = Memory::new(&mut Budget::unlimited());
            let budget = &mut Budget::new(work);
            let search = &mut Search::new(&mut position, &mut memory, budget);
            let is_finished = deepen(&mut moves, search, Mark::X).is_ok();
            let wins = moves.iter().filter(|one| one.bounds == Bounds::WIN).count();
            (is_finished, wins, work - budget.left())
        };
        let (_, all, work) = wins_within(1 << 40);
        let (is_finished, some, _) = wins_within(work / 2);
        assert!(!is_finished);
        assert!(0 < some && some < all, "{some} of {all}");
    }

    /// The two share no searching code, so each is a check on the other.
    #[test]
    fn the_solver_agrees_with_all_that_the_threat_search_proves() {
        let (mut rng, mut proofs) = (Rng::with_seed(1), [0, 0]);
        let boards = [(4, 3, 3), (5, 4, 6), (6, 4, 7), (6, 4, 14), (7, 4, 15), (7, 5, 26)];
        for (size, length, marks) in boards.repeat(60) {
            let mut position = Position::random(size, length, marks, &mut rng);
            let mark = Mark::BOTH[marks % 2];
            if position.winner().is_some() || position.threats(mark) != Threats::None {
                continue;
            }
            let budget = &mut Budget::new(10_000_000);
            let mut moves = Root::new(&mut position, mark, budget).moves;
            moves.retain(Candidate::is_unsolved);
            let mut memory = Memory::new(budget);
            let _ = deepen(&mut moves, &mut Search::new(&mut position, &mut memory, budget), mark);

            let mut solver = Solver::new(&position).unwrap();
            for Candidate { spot, bounds, .. } in moves.into_iter().filter(|one| !one.is_unsolved())
            {
                let winner = if bounds == Bounds::WIN { mark } else { mark.other() };
                let agrees =
                    solver.can_win(winner, (mark, &[spot]), None, &mut Budget::new(1 << 40));
                assert!(matches!(agrees, Ok(true)), "{spot} on {size},{size},{length}");
                proofs[usize::from(winner == mark)] += 1;
            }
        }
        assert!(proofs.iter().all(|&count| count > 50), "losses and wins: {proofs:?}");
    }
}
