//! Bad maps, moves and rules are errors, never panics, and they change nothing.

use proptest::collection::vec;
use proptest::prelude::*;
use tictactoe::{
    BoardError, GameMap, Level, Mark, Move, Rules, View, analyze, game_board, is_draw, place,
    show_winner, win,
};

use crate::maps::{at, empty, in_a_row, seeded};

/// A well-formed map, and a row and a column on it.
fn map_and_place() -> impl Strategy<Value = (GameMap, usize, usize)> {
    (2..8_usize).prop_flat_map(|size| (vec(vec(0..=2_u8, size), size), 0..size, 0..size))
}

fn assert_refused(game_map: &GameMap, error: &BoardError) {
    let (view, rules) = (View::default(), Rules::default());
    let (mark, cell) = (Mark::X, at(0, 0));
    for play in [None, Some(Move { mark, cell })] {
        let mut copy = game_map.clone();
        assert_eq!(game_board(&mut copy, play, &view).as_ref(), Err(error));
        assert_eq!(&copy, game_map);
    }
    assert_eq!(place(&mut game_map.clone(), Move { mark, cell }).as_ref(), Err(error));
    assert_eq!(is_draw(game_map, &rules).as_ref(), Err(error));
    assert_eq!(Level::Easy.choose(game_map, mark, &rules, 1).as_ref(), Err(error));
    assert_eq!(win(game_map, &rules).as_ref(), Err(error));
    assert_eq!(show_winner(game_map, &[cell], &view).as_ref(), Err(error));
    assert_eq!(analyze(game_map, mark, &rules).as_ref(), Err(error));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_ragged_map((mut game_map, row, _) in map_and_place(), length in 0..10_usize) {
        prop_assume!(length != game_map.len());
        game_map[row].resize(length, 0);
        assert_refused(&game_map, &BoardError::NotSquare { row });
    }

    #[test]
    fn a_badly_coded_map((mut game_map, row, column) in map_and_place(), code in 3..=255_u8) {
        game_map[row][column] = code;
        assert_refused(&game_map, &BoardError::BadCode(at(column, row)));
    }
}

#[test]
fn a_map_too_small_or_too_big() {
    for size in [0, 1, 100] {
        assert_refused(&empty(size), &BoardError::BadSize(size));
    }
}

#[test]
fn a_cell_off_the_board() {
    let (mut game_map, view, mark) = (empty(3), View::default(), Mark::O);
    for cell in [at(3, 0), at(0, 3), at(usize::MAX, usize::MAX)] {
        let error = Err(BoardError::OffBoard(cell));
        let play = Some(Move { mark, cell });
        assert_eq!(game_board(&mut game_map, play, &view), error);
        assert_eq!(show_winner(&game_map, &[cell], &view), error);
    }
    assert_eq!(game_map, empty(3));
}

#[test]
fn a_win_length_that_does_not_fit() {
    for length in [0, 1, 4, usize::MAX] {
        let error = BoardError::BadWinLength(length);
        assert_eq!(win(&empty(3), &in_a_row(length)), Err(error));
    }
}

#[test]
fn each_error_says_what_is_wrong() {
    for (error, message) in [
        (BoardError::BadSize(1), "a map needs 2 to 99 rows, not 1"),
        (BoardError::NotSquare { row: 2 }, "row 2 is not as long as the map is high"),
        (BoardError::BadCode(at(1, 2)), "column 1, row 2 holds a code other than 0, 1 or 2"),
        (BoardError::OffBoard(at(1, 2)), "column 1, row 2 is off the board"),
        (BoardError::Occupied(at(1, 2)), "column 1, row 2 is occupied"),
        (
            BoardError::BadWinLength(7),
            "the win length must be from 2 to the size of the board, not 7",
        ),
        (BoardError::GameOver, "the game is over"),
        (BoardError::OutOfTurn(at(1, 2)), "the move at column 1, row 2 is out of turn"),
    ] {
        assert_eq!(error.to_string(), message);
    }
}
