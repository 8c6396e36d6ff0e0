//! How long a hint and a review take, usually and at worst, and the memory they need.

use std::time::Duration;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use tictactoe::{Level, Move, analyze, review};

use crate::game::Game;
use crate::maps::{in_a_row, moves, played, random_game, spell, winner};
use crate::measure::{session, timed};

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

/// On 15,15,5, a game that is slow to review.
const SEVERAL_MISTAKES: &str = "7,7 6,7 7,8 6,8 7,9 7,6 6,9 7,10 8,9 5,9 5,10 4,11 8,5 9,6 8,6 9,9 \
    9,7 8,8 10,8 7,5 8,7 8,4 6,6 11,7 7,3 4,9 4,10 3,10 5,8 11,9 11,8 2,9 5,12";

pub fn run() {
    let boards =
        [(3, 3), (5, 4), (6, 5), (6, 4), (7, 5), (8, 5), (15, 5), (99, 5), (99, 50), (99, 99)];
    for (size, length) in boards {
        let rounds = if size <= 6 { 5 } else { 1 };
        let games = (0..).zip(PAIRINGS.repeat(rounds));
        let games = games.map(|(seed, levels)| play(size, length, levels, seed)).collect_vec();
        report("", size, length, &games);
    }
    // Random moves leave a crowded board, with threats everywhere.
    let crowded = |seed| {
        let moves = random_game(99, 5, usize::MAX, &mut Rng::with_seed(seed));
        let mut timings = Timings::default();
        (0..moves.len()).step_by(100).for_each(|count| timings.hint(99, 5, &moves[..count]));
        timings.review(99, 5, &moves);
        timings
    };
    report(" at random", 99, 5, &(0..5).map(crowded).collect_vec());
}

/// Games such as people play, which are harder than those between the levels.
pub fn with_mistakes() {
    let rng = &mut Rng::with_seed(1);
    let openings = (0..50).map(|_| study(6, 5, &random_game(6, 5, 10, rng))).collect_vec();
    report(", ten random moves", 6, 5, &openings);
    for size in [11, 15, 19] {
        let games = (0..10).map(|_| study(size, 5, &uneven_game(size, rng))).collect_vec();
        report(", uneven play", size, 5, &games);
    }
    report(", several mistakes", 15, 5, &[study(15, 5, &moves(SEVERAL_MISTAKES))]);
}

/// Hints in many positions of one game on the biggest board, in the real program. Each position is
/// one move on from the same start, so the hints of a case all show much the same signs.
pub fn remembering() {
    let cells = iproduct!(1..=15, 1..=20);
    let answers = cells.map(|(row, column)| format!("{column} {row}\nhint\nundo\n")).join("");
    for (note, length, start, verdict) in [
        ("few moves are solved", "5", "50,50 51,51", "(best guess"),
        ("nearly all lose", "5", "50,50 0,98 51,50 98,98 52,50 98,0", "(best guess"),
        ("all draw", "99", "50,50 51,51", "(draws"),
    ] {
        let flags = ["--size", "99", "--win-length", length, "--moves", start];
        let (time, peak) = timed(|| session(&flags, &answers, verdict));
        let mean = time / 300;
        println!("  300 hints on 99,99,{length}, {note}: mean {mean:.0?}; peak memory {peak}");
    }
}

/// Up to 60 moves of five in a row. Each is by a level drawn at random, most often `medium`.
fn uneven_game(size: usize, rng: &mut Rng) -> Vec<Move> {
    let levels = [Level::Easy, Level::Medium, Level::Medium, Level::Medium, Level::Hard];
    let mut game = Game::new(size, 5);
    while !game.is_over() && game.history.len() < 60 {
        game.turn(rng.choice(levels).unwrap(), rng);
    }
    game.history
}

/// Asks for a hint in every position of a game that has a move, and reviews it.
fn study(size: usize, length: usize, game: &[Move]) -> Timings {
    let mut timings = Timings::default();
    let is_won = winner(&played(size, game), &in_a_row(length)).is_some();
    (0..game.len() + usize::from(!is_won))
        .for_each(|count| timings.hint(size, length, &game[..count]));
    timings.review(size, length, game);
    timings
}

fn report(note: &str, size: usize, length: usize, games: &[Timings]) {
    let hints: u32 = games.iter().map(|game| game.hints).sum();
    let mean = games.iter().map(|game| game.all_hints).sum::<Duration>() / hints;
    let reviews = games.iter().map(|game| game.review).sorted().collect_vec();
    let (usual, review) = (reviews[reviews.len() / 2], reviews[reviews.len() - 1]);
    let worst = games.iter().max_by_key(|game| game.slowest_hint).unwrap();
    let (size, length, moves) = (size.to_string(), length.to_string(), spell(&worst.slowest_after));
    let flags = ["--size", &size, "--win-length", &length, "--moves", &moves];
    println!(
        "  {size},{size},{length}{note}: {hints} hints, mean {mean:.0?}, slowest {:.2?}; median review {usual:.1?}, slowest {review:.1?}; peak memory {}",
        worst.slowest_hint,
        session(&flags, "hint\ndraw\nreview\n", "Hint: "),
    );
}

#[derive(Default)]
struct Timings {
    hints: u32,
    all_hints: Duration,
    slowest_hint: Duration,
    /// The moves that led to the slowest hint.
    slowest_after: Vec<Move>,
    review: Duration,
}

impl Timings {
    /// A hint is an analysis and, on a solved board, the hard level's choice among its best moves.
    fn hint(&mut self, size: usize, length: usize, moves: &[Move]) {
        let (game_map, rules) = (played(size, moves), in_a_row(length));
        let mark = crate::game::MARKS[moves.len() % 2];
        let (mut time, analysis) = timed(|| analyze(&game_map, mark, &rules));
        assert!(!analysis.unwrap().best_moves().is_empty());
        if size <= 6 {
            time = time.max(timed(|| Level::Hard.choose(&game_map, mark, &rules, 0)).0);
        }
        self.hints += 1;
        self.all_hints += time;
        if time > self.slowest_hint {
            (self.slowest_hint, self.slowest_after) = (time, moves.to_vec());
        }
    }

    /// Times a review with the boards of its turning point. Returns the indexes of the mistakes.
    fn review(&mut self, size: usize, length: usize, moves: &[Move]) -> Vec<usize> {
        let (time, mistakes) = timed(|| {
            let review = review(size, moves, &in_a_row(length)).unwrap();
            let mistakes = review.mistakes().iter().map(|mistake| mistake.index()).collect_vec();
            std::hint::black_box(mistakes.last().map(|&index| review.lesson(index)));
            mistakes
        });
        self.review = time;
        mistakes
    }
}

/// Plays a game with a hint before every move, and reviews it.
fn play(size: usize, length: usize, levels: [Level; 2], seed: u64) -> Timings {
    let (mut game, mut rng) = (Game::new(size, length), Rng::with_seed(seed));
    let mut timings = Timings::default();
    while !game.is_over() && game.history.len() < MOST_MOVES {
        timings.hint(size, length, &game.history);
        game.turn(levels[game.history.len() % 2], &mut rng);
    }
    for index in timings.review(size, length, &game.history) {
        assert!(size > 5 || levels[index % 2] != Level::Hard, "hard gave something away");
    }
    timings
}
