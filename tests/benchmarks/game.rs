//! A game with no console, built from the public names alone.

use fastrand::Rng;
use tictactoe::{Cell, GameMap, Level, Mark, Move, Rules, is_draw, place};

use crate::maps::{empty, free_cells, in_a_row, winner, with};

pub const MARKS: [Mark; 2] = [Mark::X, Mark::O];

/// X starts.
pub struct Game {
    pub rules: Rules,
    pub game_map: GameMap,
    pub history: Vec<Move>,
}

impl Game {
    pub fn new(size: usize, length: usize) -> Self {
        Self { rules: in_a_row(length), game_map: empty(size), history: Vec::new() }
    }

    pub fn mark(&self) -> Mark {
        MARKS[self.history.len() % 2]
    }

    pub fn winner(&self) -> Option<Mark> {
        winner(&self.game_map, &self.rules)
    }

    pub fn is_over(&self) -> bool {
        is_draw(&self.game_map, &self.rules).unwrap() || self.winner().is_some()
    }

    pub fn turn(&mut self, level: Level, rng: &mut Rng) {
        let cell = level.choose(&self.game_map, self.mark(), &self.rules, rng.u64(..));
        self.place(cell.unwrap());
    }

    /// Completes a line, or else blocks one, or else moves at random.
    pub fn careless_turn(&mut self, rng: &mut Rng) {
        let free = free_cells(&self.game_map);
        let completes = |mark| {
            free.iter()
                .find(|&&cell| winner(&with(&self.game_map, cell, mark), &self.rules).is_some())
        };
        let cell = completes(self.mark()).or(completes(self.mark().other())).or(rng.choice(&free));
        self.place(*cell.unwrap());
    }

    pub fn place(&mut self, cell: Cell) {
        let play = Move { mark: self.mark(), cell };
        place(&mut self.game_map, play).unwrap();
        self.history.push(play);
    }

    /// Two moves, anywhere in the middle 7×7.
    pub fn open_at_random(&mut self, rng: &mut Rng) {
        let corner = self.game_map.len() / 2 - 3;
        while self.history.len() < 2 {
            let [row, column] = [(); 2].map(|()| corner + rng.u32(..7) as usize);
            if self.game_map[row][column] == 0 {
                self.place(Cell { row, column });
            }
        }
    }
}
