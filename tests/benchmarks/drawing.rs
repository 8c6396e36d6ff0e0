//! The two-player game: what a move costs, and that a long session stays small.

use std::hint::black_box;

use itertools::Itertools;
use tictactoe::{Move, View, game_board, win};

use crate::maps::{drawn_game, empty, in_a_row};
use crate::measure::{median, session};

pub fn run() {
    for (size, length) in [(10, 10), (30, 30), (60, 60), (99, 99), (99, 50), (99, 5)] {
        let nanoseconds = cost_per_cell(size, length);
        println!("  a move on {size},{size},{length}: {nanoseconds:.1} ns a cell");
    }

    let line = |play: Move| format!("{}\n{}\n", play.cell.column, play.cell.row);
    let answers = format!("30\n{}", drawn_game(30).into_iter().map(line).join(""));
    for when in ["never", "always"] {
        let time = median(21, || drop(session(&["--color", when], &answers, "Draws : 1")));
        println!("  900 moves on 30x30, piped, --color {when}: {time:.1?}");
    }

    for games in [1, 100_000] {
        let answers = "3\n0 0\n0 1\n1 0\n1 1\n2 0\ny\n".repeat(games);
        let peak = session(&[], &answers, &format!("Player 1 : {games} ,"));
        println!("  peak memory after {games} games of 3x3: {peak}");
    }
}

/// The time of `game_board` and `win` over a whole game, for each cell drawn.
fn cost_per_cell(size: usize, length: usize) -> f64 {
    let rules = in_a_row(length);
    let moves = drawn_game(size);
    let time = median(if size < 50 { 21 } else { 3 }, || {
        let mut game_map = empty(size);
        for &play in &moves {
            black_box(game_board(&mut game_map, Some(play), &View::default()).unwrap());
            assert_eq!(win(&game_map, &rules), Ok(None));
        }
    });
    time.as_secs_f64() * 1e9 / size.pow(4) as f64
}
