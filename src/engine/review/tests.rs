//! What advice leaves for later advice: that it is true, and that it hides nothing.

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use super::timeline::Timeline;
use super::*;
use crate::engine::analysis::hint;
use crate::engine::bounds::Bounds;
use crate::engine::budget::Budget;
use crate::engine::position::Position;
use crate::engine::rank::Candidate;
use crate::engine::solver::Solver;
use crate::engine::turn::{Step, Turn, steps};
use crate::game::rules::replay;
use crate::game::{Cell, Mark, Outcome};

/// The review does not solve this board in full. The solver can, after the first few moves.
const SIZE: usize = 7;
const FIRST_CHECKED: usize = 8;

fn rules() -> Rules {
    Rules::default().with_win_length(5)
}

fn position(game: &[Move]) -> Position {
    Position::new(&replay(SIZE, game, &rules()).unwrap(), &rules()).unwrap()
}

fn review_with<'a>(game: &[Move], proofs: &'a mut Proofs) -> Study<'a> {
    let mut study = Study::new(SIZE, game, &rules(), proofs).unwrap();
    study.review(|_| ());
    study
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
        let mut study = review_with(&game, &mut proofs);
        if let Some(mistake) = study.turning_point(|_| true) {
            assert!(study.lesson(mistake.index()).is_ok());
        }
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

#[test]
fn every_move_of_a_lessons_forced_win_is_remembered() {
    let mut game = Vec::new();
    play_on(&mut game, &mut Rng::with_seed(5));
    let mut proofs = Proofs::default();
    let study = review_with(&game, &mut proofs);
    let index = study.mistakes().into_iter().find(Mistake::loses).unwrap().index();
    let lesson = study.lesson(index).ok().unwrap();
    assert!(lesson.forced_win().len() >= 3);

    let steps = steps(&position(&[]), &[&game[..=index], lesson.forced_win()].concat());
    for (&step, result) in steps[index..].iter().zip([Bounds::LOSS, Bounds::WIN].iter().cycle()) {
        assert_eq!(proofs.of_move(step), *result);
    }
}

#[test]
fn settling_from_the_position_that_was_searched_leaves_nothing_to_settle() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..10 {
        let mut moves = Vec::new();
        play_on(&mut moves, &mut rng);
        let mut proofs = Proofs::default();
        let mut game = Timeline::new(SIZE, &moves, &rules(), &mut proofs).unwrap();
        for _ in 0..moves.len() {
            game.prove(rng.usize(..=moves.len()), &mut Budget::new(2_000_000));
            let mut settled = game.proofs.clone();
            settled.settle(&game.steps);
            assert!(settled == *game.proofs, "{moves:?}");
        }
    }
}

#[test]
fn going_back_through_a_long_lost_game_stops_and_goes_on_at_the_next_request() {
    // X has an open four from move 7. Then both fill the top rows, with never three in a row.
    let x = (50..54).map(|column| Cell { row: 90, column });
    let o = (0..4).map(|index| Cell { row: 98, column: 9 * index });
    let top = iproduct!(0..4, 0..96).map(|(row, column)| Cell { row, column });
    let (more_x, more_o): (Vec<_>, Vec<_>) =
        top.partition(|cell| (cell.column / 2 + cell.row) % 2 == 0);
    let turns = x.chain(more_x).interleave(o.chain(more_o)).zip(Mark::BOTH.into_iter().cycle());
    let game = turns.map(|(cell, mark)| Move { mark, cell }).collect_vec();

    let mut proofs = Proofs::default();
    let mut timeline = Timeline::new(99, &game, &rules(), &mut proofs).unwrap();
    timeline.search(game.len(), &mut Budget::unlimited());
    let mut ask = || Study::new(99, &game, &rules(), &mut proofs).unwrap().turning_point(|_| true);
    let on_the_way = ask().unwrap();
    assert!((6..game.len() - 100).contains(&on_the_way.index()));
    assert!(on_the_way.lacks_a_move());
    let turned = ask().unwrap();
    assert_eq!(turned.index(), 5);
    assert!(!turned.lacks_a_move());
}

// No search solves the first moves on this board. So the proofs below are made up, and what a
// review says of those moves can only have come from them.

const CORNER: Move = Move { mark: Mark::X, cell: Cell { row: 0, column: 0 } };
const CENTRE: Move = Move { mark: Mark::X, cell: Cell { row: 3, column: 3 } };

fn first_step(play: Move) -> Step {
    Turn::first(play.mark).step(position(&[]).spot(play.cell))
}

#[test]
fn a_review_offers_the_winning_move_of_a_remembered_position() {
    let mut proofs = Proofs::default();
    proofs.add_move(first_step(CORNER), Bounds::WIN);
    assert_eq!(review_with(&[CENTRE], &mut proofs).mistakes()[0].better(), Some(CORNER.cell));
}

#[test]
fn a_review_offers_a_move_that_leads_to_a_remembered_win() {
    let mut proofs = Proofs::default();
    proofs.add_value(first_step(CORNER).after(), Bounds::LOSS);
    assert_eq!(review_with(&[CENTRE], &mut proofs).mistakes()[0].better(), Some(CORNER.cell));
}

#[test]
fn a_remembered_loser_is_named_though_no_search_finds_the_move_that_was_better() {
    let mut proofs = Proofs::default();
    proofs.add_value(Turn::first(Mark::X), Bounds::WIN);
    proofs.add_move(first_step(CORNER), Bounds::LOSS);
    assert!(review_with(&[CORNER], &mut proofs).mistakes()[0].loses());
}

/// Adds a search of the empty board that gave the corner this `sign`, and proved nothing else.
fn add_sign_of_corner(proofs: &mut Proofs, sign: Bounds) {
    let candidate = |spot| {
        let bounds = if spot == first_step(CORNER).spot { sign } else { Bounds::UNKNOWN };
        Candidate { spot, bounds, ..Candidate::default() }
    };
    let moves = position(&[]).empty_spots().map(candidate).collect_vec();
    proofs.add_search(Turn::first(Mark::X), Bounds::UNKNOWN, &moves);
}

fn corner_wins() -> Proofs {
    let mut proofs = Proofs::default();
    add_sign_of_corner(&mut proofs, Bounds::WIN);
    proofs
}

#[test]
fn a_search_that_proves_less_than_an_earlier_one_erases_no_sign() {
    let mut proofs = corner_wins();
    add_sign_of_corner(&mut proofs, Bounds::UNKNOWN);
    assert_eq!(proofs.of_move(first_step(CORNER)), Bounds::WIN);
}

#[test]
fn a_search_with_no_moves_leaves_no_sign() {
    let mut proofs = Proofs::default();
    proofs.add_search(Turn::first(Mark::X), Bounds::UNKNOWN, &[]);
    assert_eq!(proofs.of_move(first_step(CORNER)), Bounds::UNKNOWN);
}

#[test]
fn a_review_knows_the_sign_of_a_move_that_was_played_but_never_advised() {
    let game = [CORNER, Move { mark: Mark::O, ..CENTRE }];
    assert!(Study::new(SIZE, &game, &rules(), &mut corner_wins()).unwrap().was_lost(1));
}

#[test]
fn a_hint_knows_the_sign_of_a_move_that_was_played_but_never_advised() {
    let game_map = replay(SIZE, &[CORNER], &rules()).unwrap();
    let hint = hint(&game_map, &[CORNER], Mark::O, &rules(), &mut corner_wins(), 0);
    assert_eq!(hint.unwrap().analysis.outcome(), Some(Outcome::Loss));
}

#[test]
fn the_position_after_a_reviews_winning_move_is_lost_however_it_is_reached() {
    let mut proofs = corner_wins();
    assert_eq!(review_with(&[CENTRE], &mut proofs).mistakes()[0].better(), Some(CORNER.cell));
    let game_map = replay(SIZE, &[CORNER], &rules()).unwrap();
    let hint = hint(&game_map, &[], Mark::O, &rules(), &mut proofs, 0);
    assert_eq!(hint.unwrap().analysis.outcome(), Some(Outcome::Loss));
}
