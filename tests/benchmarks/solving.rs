//! Solving empty boards, beside the `minimax` crate.

use itertools::iproduct;
use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe::{Cell, Mark, Outcome, Rules, analyze};

use crate::measure::median;

pub fn run() {
    let ours = median(101, || assert_every_first_move_draws(4, 4));
    let theirs = median(11, solve_with_minimax);
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    println!("  4,4,4: {ours:.2?}, and {theirs:.1?} with minimax: {ratio:.0} times faster");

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

/// One search to the end of the game, with a table, as the crate is meant to be used.
fn solve_with_minimax() {
    let options = IterativeOptions::new().with_table_byte_size(1 << 22);
    let mut search = IterativeSearch::new(NoOpinion, options);
    search.set_max_depth(16);
    assert!(search.choose_move(&Board::default()).is_some());
    assert_eq!(search.root_value(), 0);
}

/// 4×4 as bitboards, a row to each hex digit.
#[derive(Clone, Copy, Default)]
struct Board {
    to_move: u16,
    just_moved: u16,
}

const LINES: [u16; 10] =
    [0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x1248, 0x8421];
const CENTRE_FIRST: [u8; 16] = [5, 6, 9, 10, 0, 3, 12, 15, 1, 2, 4, 7, 8, 11, 13, 14];

struct FourInARow;

impl Game for FourInARow {
    type S = Board;
    type M = u16;

    fn generate_moves(board: &Board, moves: &mut Vec<u16>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            let cells = CENTRE_FIRST.iter().map(|index| 1 << index);
            moves.extend(cells.filter(|cell| cell & (board.to_move | board.just_moved) == 0));
        }
        winner
    }

    fn apply(board: &mut Board, cell: u16) -> Option<Board> {
        Some(Board { to_move: board.just_moved, just_moved: board.to_move | cell })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        if LINES.iter().any(|line| line & !board.just_moved == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        (board.to_move | board.just_moved == u16::MAX).then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Board) -> u64 {
        let both = u64::from(board.to_move) << 16 | u64::from(board.just_moved);
        fastrand::Rng::with_seed(both).u64(..)
    }
}

struct NoOpinion;

impl Evaluator for NoOpinion {
    type G = FourInARow;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}
