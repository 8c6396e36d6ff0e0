//! Loading a game with `--moves`, in the real program.

use crate::maps::{drawn_game, spell};
use crate::measure::{median, session};

pub fn run() {
    let flags = ["--size", "99", "--win-length", "5", "--moves", &spell(&drawn_game(99))];
    let time = median(21, || drop(session(&flags, "", "Draws : 1")));
    println!("  a full 99x99 game: {time:.0?}");

    // These have no separator to stop a scan. Linux allows an argument 128 KiB.
    for piece in ["white!", "black--", "white{}", "white1."] {
        for kilobytes in [12, 120] {
            let record = format!("1,1 {}", piece.repeat(kilobytes * 1000 / piece.len()));
            let flags = ["--size", "3", "--moves", &record];
            let time = median(21, || drop(session(&flags, "", "Current Player: 2")));
            println!("  one move, and {kilobytes} KB of {piece}: {time:.1?}");
        }
    }
}
