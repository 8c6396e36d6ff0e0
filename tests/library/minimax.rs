//! Plain minimax, to check the engine against.

use std::collections::HashMap;

use tictactoe::{Cell, GameMap, Mark, Outcome};

use crate::maps::{free_cells, in_a_row, winner, with};

/// Tries everything. A score is from the mover's side: 0 for a draw, 100 for a win on the spot,
/// and one nearer to 0 for each move that the end is put off.
pub struct Minimax {
    pub length: usize,
    known: HashMap<(GameMap, Mark), i32>,
}

impl Minimax {
    pub fn new(length: usize) -> Self {
        Self { length, known: HashMap::new() }
    }

    pub fn score(&mut self, game_map: &GameMap, cell: Cell, mark: Mark) -> i32 {
        let key = (with(game_map, cell, mark), mark);
        if let Some(&score) = self.known.get(&key) {
            return score;
        }
        let score = if is_won(&key.0, self.length) {
            100
        } else {
            let replies = free_cells(&key.0).into_iter();
            let best = replies.map(|reply| self.score(&key.0, reply, mark.other())).max();
            best.map_or(0, |best| best.signum() - best)
        };
        self.known.insert(key, score);
        score
    }
}

pub fn outcome(score: i32) -> Outcome {
    [Outcome::Loss, Outcome::Draw, Outcome::Win][(score.signum() + 1) as usize]
}

pub fn is_won(game_map: &GameMap, length: usize) -> bool {
    winner(game_map, &in_a_row(length)).is_some()
}
