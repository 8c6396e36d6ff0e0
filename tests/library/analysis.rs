//! `analyze` against plain minimax, and against the published values.

use fastrand::Rng;
use itertools::Itertools;
use tictactoe::{Cell, GameMap, Mark, Outcome, analyze};

use crate::maps::{at, cells, empty, free_cells, in_a_row, parse, with};
use crate::minimax::{Minimax, is_won, outcome, unfinished_3x3};

impl Minimax {
    /// Checks every value. Returns the moves with the top score, and those that `analyze` chose.
    fn check_values(&mut self, game_map: &GameMap, mark: Mark) -> [Vec<Cell>; 2] {
        let analysis = analyze(game_map, mark, &in_a_row(self.length)).unwrap();
        let free = free_cells(game_map).into_iter();
        let scores = free.map(|cell| (cell, self.score(game_map, cell, mark))).collect_vec();
        for &(cell, score) in &scores {
            assert_eq!(analysis.value(cell), Some(outcome(score)), "{cell} of {game_map:?}");
        }
        let top = scores.into_iter().max_set_by_key(|&(_, score)| score);
        assert_eq!(analysis.outcome(), Some(outcome(top[0].1)), "{game_map:?}");
        for &cell in analysis.best_moves() {
            assert_eq!(analysis.value(cell), analysis.outcome(), "{game_map:?}");
        }
        [top.into_iter().map(|(cell, _)| cell).collect(), analysis.best_moves().to_vec()]
    }

    /// The same, and that the choice is the shortest wins, the draws or the longest defences.
    fn check(&mut self, game_map: &GameMap, mark: Mark) {
        let [mut top, chosen] = self.check_values(game_map, mark);
        // Against two threats every move loses as fast, but only a block is a defence.
        let wins = |cell, mark| is_won(&with(game_map, cell, mark), self.length);
        if !wins(top[0], mark) && top.iter().any(|&cell| wins(cell, mark.other())) {
            top.retain(|&cell| wins(cell, mark.other()));
        }
        assert_eq!(chosen, top, "{mark} to move in {game_map:?}");
    }
}

/// A position after `moves` random moves that complete no line, and whose turn it is.
fn random_position(size: usize, length: usize, moves: usize, rng: &mut Rng) -> (GameMap, Mark) {
    let (mut game_map, mut mark) = (empty(size), if rng.bool() { Mark::X } else { Mark::O });
    for _ in 0..moves {
        let options = free_cells(&game_map).into_iter().map(|cell| with(&game_map, cell, mark));
        let options = options.filter(|next| !is_won(next, length)).collect_vec();
        match rng.choice(options) {
            Some(next) => (game_map, mark) = (next, mark.other()),
            None => return random_position(size, length, moves, rng),
        }
    }
    (game_map, mark)
}

#[test]
fn every_position_of_3x3_with_either_mark_starting() {
    let mut minimax = Minimax::new(3);
    for (game_map, mark) in unfinished_3x3() {
        minimax.check(&game_map, mark);
    }
}

#[test]
fn random_positions_of_4x4_with_each_win_length() {
    let mut rng = Rng::with_seed(4);
    for (length, moves) in [(2, 0..=6), (3, 5..=11), (4, 6..=13)] {
        let mut minimax = Minimax::new(length);
        for moves in moves.cycle().take(60) {
            let (game_map, mark) = random_position(4, length, moves, &mut rng);
            minimax.check(&game_map, mark);
        }
    }
}

#[test]
fn random_endgames_of_bigger_boards() {
    let mut rng = Rng::with_seed(5);
    for (size, length) in [(5, 4), (5, 5), (6, 4), (6, 5), (7, 5), (9, 6)].repeat(15) {
        let (game_map, mark) = random_position(size, length, size * size - 8, &mut rng);
        Minimax::new(length).check_values(&game_map, mark);
    }
}

#[test]
fn the_published_values_of_empty_boards() {
    use Outcome::{Draw, Win};
    for (size, length, value) in
        [(3, 3, Draw), (4, 3, Win), (4, 4, Draw), (5, 4, Draw), (5, 5, Draw), (6, 5, Draw)]
    {
        let analysis = analyze(&empty(size), Mark::X, &in_a_row(length)).unwrap();
        assert_eq!(analysis.outcome(), Some(value), "{size},{size},{length}");
        assert!(cells(size).all(|cell| analysis.value(cell).is_some()));
    }
}

#[test]
fn on_5x5_with_four_only_the_diagonal_neighbours_answer_the_centre() {
    let game_map = with(&empty(5), at(2, 2), Mark::X);
    let analysis = analyze(&game_map, Mark::O, &in_a_row(4)).unwrap();
    let holding = [at(1, 1), at(3, 1), at(1, 3), at(3, 3)];
    assert_eq!(analysis.best_moves(), holding);
    for cell in free_cells(&game_map) {
        let value = if holding.contains(&cell) { Outcome::Draw } else { Outcome::Loss };
        assert_eq!(analysis.value(cell), Some(value));
    }
}

#[test]
fn what_is_not_proved_is_not_claimed() {
    let analysis = analyze(&empty(15), Mark::X, &in_a_row(5)).unwrap();
    assert_eq!(analysis.outcome(), None);
    assert!(cells(15).all(|cell| analysis.value(cell).is_none()));
    assert!(analysis.best_moves().contains(&at(7, 7)));
}

#[test]
fn a_finished_game_has_an_outcome_and_no_moves() {
    for (picture, mark, outcome) in [
        ("XXX/OO./...", Mark::O, Outcome::Loss),
        ("XXX/OO./...", Mark::X, Outcome::Win),
        ("XOX/XOO/OXX", Mark::O, Outcome::Draw),
    ] {
        let analysis = analyze(&parse(picture), mark, &in_a_row(3)).unwrap();
        assert_eq!((analysis.outcome(), analysis.best_moves()), (Some(outcome), &[][..]));
        assert!(cells(3).all(|cell| analysis.value(cell).is_none()));
    }
}
