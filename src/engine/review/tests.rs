//! What advice leaves for later advice: that it is true, and that it hides nothing.

use fastrand::Rng;
use itertools::Itertools;

use super::*;
use crate::engine::analysis::hint;
use crate::engine::bounds::Bounds;
use crate::engine::budget::Budget;
use crate::engine::proofs::Proof;
use crate::engine::solver::Solver;
use crate::engine::turn::Turn;
use crate::game::Mark;

/// The review does not solve this board in full. The solver can, after the first few moves.
const SIZE: usize = 7;
const FIRST_CHECKED: usize = 8;

fn rules() -> Rules {
    Rules::default().with_win_length(5)
}

fn position(game: &[Move]) -> Position {
    position_after(SIZE, game, &rules()).unwrap()
}

fn review_with(game: &[Move], proofs: Proofs) -> Review {
    review_with_progress(SIZE, game, &rules(), proofs, |_| ()).unwrap()
}

/// Plays at random to the end of the game.
fn play_on(game: &mut Vec<Move>, rng: &mut Rng) {
    let mut position = position(game);
    while position.winner().is_none() {
        let Some(spot) = rng.choice(position.empty_spots().collect_vec()) else { break };
        let mark = Mark::BOTH[game.len() % 2];
        position.play(mark, spot);
        game.push(Move { mark, cell: position.cell(spot) });
    }
}

/// The true value of a move, by the solver alone.
fn solve(position: &Position, solver: &mut Solver, mark: Mark, spot: usize) -> Bounds {
    if position.all_threats(mark).contains(&spot) {
        return Bounds::WIN;
    }
    let mut can_win = |attacker| {
        matches!(
            solver.can_win(attacker, (mark, &[spot]), None, &mut Budget::unlimited()),
            Ok(true)
        )
    };
    if can_win(mark) {
        Bounds::WIN
    } else if can_win(mark.other()) {
        Bounds::LOSS
    } else {
        Bounds::DRAW
    }
}

#[test]
fn the_solver_agrees_with_all_that_is_remembered() {
    let mut rng = Rng::with_seed(5);
    let mut proofs = Proofs::default();
    let mut starts = Vec::new();
    let mut game = Vec::new();
    for _ in 0..3 {
        play_on(&mut game, &mut rng);
        let mut review = review_with(&game, proofs);
        if let Some(index) = review.turning_point(|_| true) {
            assert!(review.study(index).is_ok());
        }
        proofs = review.into_proofs();
        starts.extend((FIRST_CHECKED..game.len()).map(|end| game[..end].to_vec()));
        game.truncate(rng.usize(FIRST_CHECKED..game.len()));
        let game_map = replay(SIZE, &game, &rules()).unwrap();
        hint(&game_map, &game, Mark::BOTH[game.len() % 2], &rules(), &mut proofs, 0).unwrap();
    }
    let mut values = Vec::new();
    for start in starts.iter().unique() {
        let position = position(start);
        let mark = Mark::BOTH[start.len() % 2];
        let mut solver = Solver::new(&position).unwrap();
        let turn = Turn::of(&position, mark);
        for spot in position.empty_spots() {
            let remembered = proofs.of_move(turn.step(spot));
            if remembered != Bounds::UNKNOWN {
                let truth = solve(&position, &mut solver, mark, spot);
                let allowed = remembered.worst..=remembered.best;
                assert!(allowed.contains(&truth.best), "{spot} after {start:?}");
            }
        }
        values.push(proofs.value(turn).exact());
    }
    assert_eq!(values.iter().unique().count(), 4, "wins, draws, losses and unsolved: {values:?}");
}

// No search solves the first moves on this board. So the proofs below are made up, and what a
// review says of those moves can only have come from them.

const CORNER: Move = Move { mark: Mark::X, cell: Cell { row: 0, column: 0 } };
const CENTRE: Move = Move { mark: Mark::X, cell: Cell { row: 3, column: 3 } };

fn worth(value: Bounds) -> Proof {
    Proof { value, ..Proof::default() }
}

fn first_step(play: Move) -> Step {
    Turn::first(play.mark).step(position(&[]).spot(play.cell))
}

#[test]
fn a_review_offers_the_winning_move_of_a_remembered_position() {
    let mut proofs = Proofs::default();
    proofs.add_move(first_step(CORNER), Bounds::WIN);
    assert_eq!(review_with(&[CENTRE], proofs).mistakes()[0].better(), Some(CORNER.cell));
}

#[test]
fn a_review_offers_a_move_that_leads_to_a_remembered_win() {
    let mut proofs = Proofs::default();
    proofs.add(first_step(CORNER).after(), worth(Bounds::LOSS));
    assert_eq!(review_with(&[CENTRE], proofs).mistakes()[0].better(), Some(CORNER.cell));
}

#[test]
fn a_remembered_loser_is_named_though_no_search_finds_the_move_that_was_better() {
    let mut proofs = Proofs::default();
    proofs.add(Turn::first(Mark::X), worth(Bounds::WIN));
    proofs.add_move(first_step(CORNER), Bounds::LOSS);
    assert!(review_with(&[CORNER], proofs).mistakes()[0].loses());
}
