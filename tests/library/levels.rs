//! What sets the computer's levels apart.

use itertools::Itertools;
use tictactoe::{BoardError, Cell, GameMap, Level, Mark};

use crate::maps::{at, in_a_row, parse};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// The cells that O picks over many seeds.
fn choices(level: Level, game_map: &GameMap, length: usize) -> Vec<Cell> {
    let choose = |seed| level.choose(game_map, Mark::O, &in_a_row(length), seed).unwrap();
    (0..50).map(choose).sorted().dedup().collect()
}

#[test]
fn every_level_completes_its_line_rather_than_block() {
    for level in LEVELS {
        assert_eq!(choices(level, &parse("XX./OO./X.."), 3), [at(2, 1)]);
    }
}

#[test]
fn only_easy_overlooks_a_threat() {
    let game_map = parse("X.X/.O./...");
    assert_eq!(choices(Level::Easy, &game_map, 3).len(), 6);
    assert_eq!(choices(Level::Medium, &game_map, 3), [at(1, 0)]);
    assert_eq!(choices(Level::Hard, &game_map, 3), [at(1, 0)]);
}

#[test]
fn no_level_moves_in_a_finished_game() {
    for (level, picture) in LEVELS.into_iter().cartesian_product(["XXX/OO./...", "XOX/XOO/OXX"]) {
        let choice = level.choose(&parse(picture), Mark::O, &in_a_row(3), 1);
        assert_eq!(choice, Err(BoardError::GameOver));
    }
}
