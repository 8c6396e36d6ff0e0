//! The slowest hint and the slowest reviews known, in the real program.

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use crate::maps::{lost_long_ago, spell, unwon_game};
use crate::measure::{median, session};

/// The slowest hint known comes after these moves on 6,6,5. It takes a dozen proofs of a narrow draw.
const NARROW_DRAW: &str = "4,1 0,5 1,4 0,0 4,4 0,2 1,1";

/// The slowest review known is of that draw, played on until each side has gone wrong twice.
const NARROW_DRAW_PLAYED_ON: &str = "4,1 0,5 1,4 0,0 4,4 0,2 1,1 3,5 5,3 2,0 5,2 0,3 0,1";

pub fn run() {
    report("a hint, a narrow draw", "6", "5", NARROW_DRAW, "hint\n", "(draws");
    report(
        "a review, a narrow draw",
        "6",
        "5",
        NARROW_DRAW_PLAYED_ON,
        "draw\nreview\n",
        "Move 13 is in",
    );
    for length in ["3", "4"] {
        report(
            "a review, a lattice",
            "99",
            length,
            &lattice(),
            "draw\nreview\n",
            "Move 1250 is in",
        );
    }
    report(
        "a review, thousands of fours",
        "99",
        "4",
        &many_fours(),
        "draw\nreview\n",
        " is in ( )",
    );

    let twice = "draw\nreview\nretry\ndraw\nreview\n";
    let game = unwon_game(85, 5, 6500, &mut Rng::with_seed(1));
    let second_lesson = format!("Move {} is in", game.len() - 1);
    let note = format!("two reviews, {} random moves", game.len());
    report(&note, "85", "5", &spell(&game), twice, &second_lesson);
    report("two reviews, lost long ago", "99", "5", &lost_long_ago(), twice, "already lost.");
}

fn report(note: &str, size: &str, length: &str, moves: &str, answers: &str, expected: &str) {
    let flags = ["--size", size, "--win-length", length, "--moves", moves];
    let mut peak = String::new();
    let time = median(5, || peak = session(&flags, answers, expected));
    println!("  {size},{size},{length}, {note}: {time:.1?}; peak memory {peak}");
}

/// Lone marks of both sides, all over the board.
fn lattice() -> String {
    let corners = iproduct!((0..99).step_by(4), (0..99).step_by(4));
    corners.map(|(y, x)| format!("{x},{y} {},{}", x + 2, y + 1)).join(" ")
}

/// X has lone marks in rows, which leave it thousands of fours to sort. O keeps to the bottom.
fn many_fours() -> String {
    let lone = iproduct!((0..60).step_by(3), (1..98).step_by(4));
    let pairs = iproduct!((0..99).rev(), 0..99).filter(|(y, x)| (x / 2 + y) % 2 == 0);
    lone.interleave_shortest(pairs).take(999).map(|(y, x)| format!("{x},{y}")).join(" ")
}
