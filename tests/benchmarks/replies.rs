//! How long a hint and a review take at worst, and the memory they need.
//!
//! A hard reply is the same analysis as a hint, so the slowest hint bounds both.

use std::time::Duration;

use fastrand::Rng;
use itertools::Itertools;
use tictactoe::{Level, Move, analyze, review};

use crate::matches::Game;
use crate::measure::{sitting, timed};

/// Who plays X and O in each of the games on a board.
const PAIRINGS: [[Level; 2]; 5] = [
    [Level::Hard, Level::Hard],
    [Level::Hard, Level::Medium],
    [Level::Medium, Level::Hard],
    [Level::Easy, Level::Hard],
    [Level::Easy, Level::Easy],
];

/// A game that lasts this long is left unfinished.
const MOST_MOVES: usize = 300;

pub fn run() {
    for (size, length) in [(3, 3), (5, 4), (6, 5), (6, 4), (15, 5), (99, 5), (99, 99)] {
        let rounds = if size <= 6 { 5 } else { 1 };
        let games = (0..).zip(PAIRINGS.repeat(rounds));
        let games = games.map(|(seed, levels)| play(size, length, levels, seed)).collect_vec();
        let hints: usize = games.iter().map(|game| game.hints).sum();
        let review = games.iter().map(|game| game.review).max().unwrap();
        let worst = games.iter().max_by_key(|game| game.slowest_hint).unwrap();

        let line = |play: &Move| format!("{} {}\n", play.cell.column, play.cell.row);
        let answers = worst.slowest_after.iter().map(line).join("") + "hint\ndraw\nreview\n";
        let flags = format!("--size {size} --win-length {length}");
        println!(
            "  {size},{size},{length}: slowest of {hints} hints {:.0?}, slowest review {review:.1?}, peak memory {}",
            worst.slowest_hint,
            sitting(&flags, &answers, "Hint: "),
        );
    }
}

#[derive(Default)]
struct Timings {
    hints: usize,
    slowest_hint: Duration,
    /// The moves that led to the slowest hint.
    slowest_after: Vec<Move>,
    review: Duration,
}

/// Plays a game with a hint before every move, and reviews it.
fn play(size: usize, length: usize, levels: [Level; 2], seed: u64) -> Timings {
    let (mut play, mut rng) = (Game::new(size, length), Rng::with_seed(seed));
    let mut timings = Timings::default();
    while !play.is_over() && play.history.len() < MOST_MOVES {
        let (time, analysis) = timed(|| analyze(&play.game_map, play.mark(), &play.rules));
        timings.hints += 1;
        if time > timings.slowest_hint {
            (timings.slowest_hint, timings.slowest_after) = (time, play.history.clone());
        }
        match levels[play.mark() as usize] {
            Level::Hard => play.place(*rng.choice(analysis.unwrap().best_moves()).unwrap()),
            level => play.turn(level, &mut rng),
        }
    }
    let (time, review) = timed(|| review(size, &play.history, &play.rules));
    for mistake in review.unwrap().mistakes() {
        let level = levels[play.history[mistake.index()].mark as usize];
        assert!(size > 5 || level != Level::Hard, "hard gave something away");
    }
    Timings { review: time, ..timings }
}
