//! Hard positions: the solver's slowest, and a deep win for the threat search.

use tictactoe::{Mark, Move, Outcome, analyze};

use crate::maps::{DEEP_WIN, cells, in_a_row, moves, played};
use crate::measure::median;

pub fn run() {
    let all_x = |play| Move { mark: Mark::X, ..play };
    let five_marks = moves("0,1 2,3 5,3 1,0 4,5").into_iter().map(all_x).collect();
    for (name, size, length, moves, mark, outcome) in [
        ("empty 5,5,4", 5, 4, vec![], Mark::X, Outcome::Draw),
        ("5,5,4 after a move on the edge", 5, 4, moves("1,0"), Mark::O, Outcome::Draw),
        ("6,6,5 after three moves", 6, 5, moves("2,3 3,0 2,2"), Mark::O, Outcome::Draw),
        ("6,6,5 with five X and no O", 6, 5, five_marks, Mark::O, Outcome::Draw),
        ("a win in 17 plies on 15,15,5", 15, 5, moves(DEEP_WIN), Mark::X, Outcome::Win),
    ] {
        let time = median(5, || {
            let analysis = analyze(&played(size, &moves), mark, &in_a_row(length)).unwrap();
            assert_eq!(analysis.outcome(), Some(outcome));
            if moves.is_empty() {
                assert!(cells(size).all(|first_move| analysis.value(first_move) == Some(outcome)));
            }
        });
        println!("  {name}: {time:.0?}");
    }
}
