//! What a front end needs besides the boards: moves, draws and reviews.

use tictactoe::{BoardError, Mark, Move, Outcome, is_draw, place, review};

use crate::maps::{at, in_a_row, moves, parse};

#[test]
fn each_code_turns_back_into_its_mark() {
    assert_eq!([0, 1, 2, 3].map(Mark::from_code), [None, Some(Mark::X), Some(Mark::O), None]);
}

#[test]
fn a_move_is_placed_only_on_an_empty_cell() {
    let mut game_map = parse("X./..");
    let mut play = |cell| place(&mut game_map, Move { mark: Mark::O, cell });
    assert_eq!(play(at(0, 0)), Err(BoardError::Occupied(at(0, 0))));
    assert_eq!(play(at(2, 0)), Err(BoardError::OffBoard(at(2, 0))));
    assert_eq!(play(at(1, 0)), Ok(()));
    assert_eq!(game_map, parse("XO/.."));
}

#[test]
fn a_draw_is_a_full_board_with_no_line() {
    for (picture, drawn) in [("XOX/XOO/OXX", true), ("XOX/XOO/OX.", false), ("XOX/OXO/OXX", false)]
    {
        assert_eq!(is_draw(&parse(picture), &in_a_row(3)), Ok(drawn), "{picture}");
    }
}

#[test]
fn a_review_names_a_mistake_and_a_better_move() {
    let review = review(3, &moves("0,0 1,0"), &in_a_row(3)).unwrap();
    let [mistake] = review.mistakes() else { panic!("{review:?}") };
    assert_eq!((mistake.index(), mistake.better()), (1, Some(at(1, 1))));
    assert_eq!((mistake.before(), mistake.after()), (Some(Outcome::Draw), Some(Outcome::Loss)));
    assert!(review.unsolved().is_empty());
}

#[test]
fn a_review_refuses_moves_that_are_no_game() {
    let twice = [at(0, 0), at(1, 1)].map(|cell| Move { mark: Mark::X, cell });
    for (size, moves, error) in [
        (usize::MAX, vec![], BoardError::BadSize(usize::MAX)),
        (2, vec![], BoardError::BadWinLength(3)),
        (3, moves("0,0 3,0"), BoardError::OffBoard(at(3, 0))),
        (3, moves("0,0 0,0"), BoardError::Occupied(at(0, 0))),
        (3, twice.to_vec(), BoardError::OutOfTurn(at(1, 1))),
        (3, moves("0,0 0,1 1,0 1,1 2,0 2,1"), BoardError::GameOver),
    ] {
        assert_eq!(review(size, &moves, &in_a_row(3)), Err(error));
    }
}
