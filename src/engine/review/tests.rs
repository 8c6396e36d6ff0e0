//! What one review leaves for the next: that it is true, and that it hides nothing.

use fastrand::Rng;
use itertools::Itertools;

use super::*;
use crate::engine::proofs::Proof;
use crate::engine::solver::Solver;
use crate::game::Mark;

/// The review does not solve this board in full. The solver can, after the first few moves.
const SIZE: usize = 6;
const FIRST_CHECKED: usize = 5;

fn rules() -> Rules {
    Rules::default().with_win_length(4)
}

fn position(game: &[Move]) -> Position {
    position_after(SIZE, game, &rules()).unwrap()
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
    let mut rng = Rng::with_seed(1);
    let mut checked = Vec::new();
    for _ in 0..3 {
        let mut proofs = Proofs::default();
        let mut games = Vec::new();
        let mut game = Vec::new();
        for _ in 0..4 {
            play_on(&mut game, &mut rng);
            let review = review_with_progress(SIZE, &game, &rules(), &proofs, |_| ()).unwrap();
            proofs = Study::new(review).into_proofs();
            games.push(game.clone());
            game.truncate(rng.usize(FIRST_CHECKED..game.len()));
        }
        let starts =
            games.iter().flat_map(|game| (FIRST_CHECKED..game.len()).map(|end| &game[..end]));
        for start in starts.unique() {
            let position = position(start);
            let mark = Mark::BOTH[start.len() % 2];
            let mut solver = Solver::new(&position).unwrap();
            let Proof { value, next } = proofs.of_position(&position, mark);
            for spot in position.empty_spots() {
                let mut remembered = proofs.of_move(&position, mark, spot);
                if next == Some(spot) {
                    remembered = value;
                }
                if remembered != Bounds::UNKNOWN {
                    let truth = solve(&position, &mut solver, mark, spot);
                    let allowed = remembered.worst..=remembered.best;
                    assert!(allowed.contains(&truth.best), "{spot} after {start:?}");
                    checked.extend(remembered.exact());
                }
            }
        }
    }
    let counts = checked.into_iter().counts();
    assert!(counts[&Outcome::Win] > 50 && counts[&Outcome::Loss] > 50, "{counts:?}");
}

#[test]
fn a_remembered_loser_is_named_though_no_search_finds_the_move_that_was_better() {
    // Each side has three in a row, and X looks away.
    let cells = [(0, 0), (0, 5), (1, 0), (1, 5), (2, 0), (2, 5), (5, 2)];
    let turns = cells.into_iter().zip(Mark::BOTH.into_iter().cycle());
    let game = turns.map(|((column, row), mark)| Move { mark, cell: Cell { row, column } });
    let game = game.collect_vec();
    let mut proofs = Proofs::default();
    let won = Proof { value: Bounds::WIN, next: None };
    proofs.insert(&position(&game[..6]), Mark::X, won);
    proofs.insert(&position(&game), Mark::O, won);

    let steps = step::recall(position(&[]), &game, &proofs);
    let on_move = &mut |_| ();
    let before_any_search = Inquiry::new(position(&game), &game, steps, &proofs, on_move);
    let lost = Verdict::Mistake { before: None, after: Some(Outcome::Loss) };
    assert!(before_any_search.verdict(6) == lost);
}
