//! How good a position looks, and each move in it, kept up to date as marks come and go.
//!
//! Both are sums over the open windows, so a move changes only the terms of the windows through it.

use std::mem;

use crate::engine::position::{Position, Spot, WindowId};
use crate::game::{ByMark, Mark};

/// Greater is better, for the player to move.
pub type Score = i32;

/// What one window adds to the sums, by whose turn it is.
#[derive(Clone, Copy)]
struct Term {
    to_position: ByMark<Score>,
    to_each_move: ByMark<Score>,
}

impl Term {
    /// For a window that has `marks` of the `holder`'s, and no other.
    fn new(holder: Mark, marks: usize, win_length: usize) -> Self {
        // Found by self-play at five in a row. Having the move matters a great deal.
        let [with_the_move, without_it, to_build, to_block] = match win_length - marks {
            _ if marks == 0 => [0; 4],
            0..=2 => [17_500, 15_000, 8_200, 7_200],
            3 => [10_400, 3_600, 4_000, 3_300],
            // These fall away as the need grows, but each mark still counts for something.
            need => [1_500, 730, 1_750, 650]
                .map(|at_4| (at_4 * 4_usize.pow(4) / need.pow(4) + marks) as Score),
        };
        Self {
            to_position: ByMark::new(
                |mark| if mark == holder { with_the_move } else { -without_it },
            ),
            to_each_move: ByMark::new(|mark| if mark == holder { to_build } else { to_block }),
        }
    }

    fn minus(self, other: Self) -> Self {
        Self {
            to_position: ByMark::new(|mark| self.to_position[mark] - other.to_position[mark]),
            to_each_move: ByMark::new(|mark| self.to_each_move[mark] - other.to_each_move[mark]),
        }
    }
}

pub struct Evaluation {
    /// By holder, and then by how many marks the window has.
    terms: ByMark<Vec<Term>>,
    position: ByMark<Score>,
    moves: Vec<ByMark<Score>>,
    /// The spots that share a window with a mark. No other has a score, so no other is looked at.
    near: Vec<Spot>,
    is_near: Vec<bool>,
}

impl Evaluation {
    pub fn new(position: &Position) -> Self {
        let length = position.win_length();
        let spots = position.size().pow(2);
        let terms = |holder| (0..=length).map(|marks| Term::new(holder, marks, length)).collect();
        let mut evaluation = Self {
            terms: ByMark::new(terms),
            position: ByMark::default(),
            moves: vec![ByMark::default(); spots],
            near: Vec::new(),
            is_near: vec![false; spots],
        };
        for window in position.windows() {
            for mark in Mark::BOTH {
                if let Some(marks @ 1..) = position.progress(window, mark) {
                    evaluation.add(position, window, evaluation.terms[mark][marks], 1);
                    evaluation.bring_near(position, window);
                }
            }
        }
        evaluation
    }

    pub fn score(&self, to_move: Mark) -> Score {
        self.position[to_move]
    }

    /// How much a move would build and block. The search tries the greatest first.
    pub fn priority(&self, spot: Spot, mark: Mark) -> Score {
        self.moves[spot][mark]
    }

    pub fn near(&self) -> &[Spot] {
        &self.near
    }

    /// Makes a move. Returns how many spots were near before it, which `take_back` needs.
    pub fn play(&mut self, position: &mut Position, mark: Mark, spot: Spot) -> usize {
        let were_near = self.near.len();
        self.count(position, mark, spot, 1);
        position.play(mark, spot);
        were_near
    }

    pub fn take_back(&mut self, position: &mut Position, mark: Mark, spot: Spot, were_near: usize) {
        position.take_back(spot);
        self.count(position, mark, spot, -1);
        self.near.drain(were_near..).for_each(|spot| self.is_near[spot] = false);
    }

    /// Adds or subtracts, by `sign`, the difference that a move on this empty spot makes.
    fn count(&mut self, position: &Position, mark: Mark, spot: Spot, sign: Score) {
        for &window in position.windows_through(spot) {
            if let Some(marks) = position.progress(window, mark) {
                let gain = self.terms[mark][marks + 1].minus(self.terms[mark][marks]);
                self.add(position, window, gain, sign);
                if marks == 0 && sign > 0 {
                    self.bring_near(position, window);
                }
            } else if let Some(marks) = position.progress(window, mark.other()) {
                self.add(position, window, self.terms[mark.other()][marks], -sign);
            }
        }
    }

    fn add(&mut self, position: &Position, window: WindowId, term: Term, sign: Score) {
        for mark in Mark::BOTH {
            self.position[mark] += sign * term.to_position[mark];
        }
        for spot in position.spots(window) {
            for mark in Mark::BOTH {
                self.moves[spot][mark] += sign * term.to_each_move[mark];
            }
        }
    }

    fn bring_near(&mut self, position: &Position, window: WindowId) {
        for spot in position.spots(window) {
            if !mem::replace(&mut self.is_near[spot], true) {
                self.near.push(spot);
            }
        }
    }
}
