//! Plain minimax, to check the engine against.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use tictactoe::{Cell, GameMap, Mark, Outcome};

use crate::maps::{empty, free_cells, in_a_row, threats, winner, with};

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

    /// The moves that draw, in reading order, if the position is a draw.
    pub fn drawing_moves(&mut self, game_map: &GameMap, mark: Mark) -> Vec<Cell> {
        let free = free_cells(game_map).into_iter();
        let mut best = free.max_set_by_key(|&cell| self.score(game_map, cell, mark));
        best.retain(|&cell| self.score(game_map, cell, mark) == 0);
        best
    }

    /// How many replies to a move lose. A threat of either side's is too plain to be a trap.
    pub fn traps(&mut self, game_map: &GameMap, cell: Cell, mark: Mark) -> usize {
        let next = with(game_map, cell, mark);
        if [mark, mark.other()].iter().any(|&side| !threats(&next, self.length, side).is_empty()) {
            return 0;
        }
        let replies = free_cells(&next).into_iter();
        replies.filter(|&reply| self.score(&next, reply, mark.other()) < 0).count()
    }

    /// The traps that a move sets, if it is one of several that draw. Of no other is a count given.
    pub fn traps_to_tell(&mut self, game_map: &GameMap, cell: Cell, mark: Mark) -> usize {
        let has_a_choice = self.drawing_moves(game_map, mark).len() > 1;
        if has_a_choice { self.traps(game_map, cell, mark) } else { 0 }
    }
}

pub fn outcome(score: i32) -> Outcome {
    [Outcome::Loss, Outcome::Draw, Outcome::Win][(score.signum() + 1) as usize]
}

pub fn is_won(game_map: &GameMap, length: usize) -> bool {
    winner(game_map, &in_a_row(length)).is_some()
}

/// Every position of 3×3 that has a move, with either mark starting, and whose turn it is.
pub fn unfinished_3x3() -> Vec<(GameMap, Mark)> {
    let mut seen = HashSet::new();
    let mut unfinished = Vec::new();
    let mut to_visit = vec![(empty(3), Mark::X), (empty(3), Mark::O)];
    while let Some((game_map, mark)) = to_visit.pop() {
        let free = free_cells(&game_map);
        if seen.insert((game_map.clone(), mark)) && !free.is_empty() && !is_won(&game_map, 3) {
            to_visit.extend(free.iter().map(|&cell| (with(&game_map, cell, mark), mark.other())));
            unfinished.push((game_map, mark));
        }
    }
    assert_eq!(seen.len(), 2 * 5_478);
    unfinished
}
