//! The solver, on its hardest known positions.

use itertools::iproduct;
use tictactoe::{Cell, Mark, Outcome, Rules, analyze};

use crate::measure::median;

pub fn run() {
    let time = median(11, || assert_every_first_move_draws(5, 4));
    println!("  all 25 first moves of 5,5,4: {time:.0?}");

    // No budget cuts a solved board short, so a hard position takes as long as it takes.
    let mut game_map = vec![vec![0; 6]; 6];
    (game_map[3][2], game_map[0][3], game_map[2][2]) = (1, 2, 1);
    let time = median(5, || {
        let analysis = analyze(&game_map, Mark::O, &Rules::default().with_win_length(5));
        assert_eq!(analysis.unwrap().outcome(), Some(Outcome::Draw));
    });
    println!("  the slowest known position of 6,6,5: {time:.0?}");
}

fn assert_every_first_move_draws(size: usize, length: usize) {
    let rules = Rules::default().with_win_length(length);
    let analysis = analyze(&vec![vec![0; size]; size], Mark::X, &rules).unwrap();
    for (row, column) in iproduct!(0..size, 0..size) {
        assert_eq!(analysis.value(Cell { row, column }), Some(Outcome::Draw));
    }
}
