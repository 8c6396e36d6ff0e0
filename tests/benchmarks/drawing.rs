//! The two-player game: what a move costs, and that a long sitting stays small.

use std::hint::black_box;

use itertools::{Itertools, iproduct};
use tictactoe::{Cell, Mark, Move, Rules, View, game_board, win};

use crate::measure::{median, sitting};

pub fn run() {
    for (size, length) in [(10, 10), (30, 30), (60, 60), (99, 99), (99, 50), (99, 5)] {
        let nanoseconds = cost_per_cell(size, length);
        println!("  a move on {size},{size},{length}: {nanoseconds:.1} ns a cell");
    }

    let line = |play: Move| format!("{}\n{}\n", play.cell.column, play.cell.row);
    let answers = format!("30\n{}", drawn_game(30).map(line).join(""));
    for flags in ["--color never", "--color always"] {
        let time = median(21, || drop(sitting(flags, &answers, "Draws : 1")));
        println!("  900 moves on 30x30, piped, {flags}: {time:.1?}");
    }

    for matches in [1, 100_000] {
        let answers = "3\n0 0\n0 1\n1 0\n1 1\n2 0\ny\n".repeat(matches);
        let peak = sitting("", &answers, &format!("Player 1 : {matches} ,"));
        println!("  peak memory after {matches} matches of 3x3: {peak}");
    }
}

/// Moves that fill the board in pairs of columns, so that nobody has three in a row.
fn drawn_game(size: usize) -> impl Iterator<Item = Move> {
    let moves = |mark, parity| {
        iproduct!(0..size, 0..size)
            .filter(move |(row, column)| (column / 2 + row) % 2 == parity)
            .map(move |(row, column)| Move { mark, cell: Cell { row, column } })
    };
    moves(Mark::X, 0).interleave(moves(Mark::O, 1))
}

/// The time of `game_board` and `win` over a whole game, for each cell drawn.
fn cost_per_cell(size: usize, length: usize) -> f64 {
    let rules = Rules::default().with_win_length(length);
    let time = median(if size < 50 { 21 } else { 3 }, || {
        let mut game_map = vec![vec![0; size]; size];
        for play in drawn_game(size) {
            black_box(game_board(&mut game_map, Some(play), &View::default()).unwrap());
            assert_eq!(win(&game_map, &rules), Ok(None));
        }
    });
    time.as_secs_f64() * 1e9 / size.pow(4) as f64
}
