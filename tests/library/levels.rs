//! What sets the computer's levels apart.

use itertools::Itertools;
use tictactoe::{BoardError, Cell, GameMap, Level, Mark, Outcome, analyze};

use crate::maps::{at, empty, free_cells, in_a_row, moves, parse, played, threats, with};
use crate::minimax::{Minimax, unfinished_3x3};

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
fn with_seeds_that_count_up_one_choice_says_nothing_of_the_next() {
    let choose = |picture, seed| Level::Easy.choose(&parse(picture), Mark::O, &in_a_row(3), seed);
    for stride in [1, 2] {
        let pair = |seed| [choose(".../.../...", seed), choose("X../.O./...", seed + stride)];
        let counts = (0..63 * 200).map(pair).map(|pair| pair.map(Result::unwrap)).counts();
        assert_eq!(counts.len(), 9 * 7);
        // Each pair is expected 200 times, with a standard deviation of 14.
        assert!(counts.values().all(|count| (145..=255).contains(count)), "{counts:?}");
    }
}

#[test]
fn no_level_moves_in_a_finished_game() {
    for (level, picture) in LEVELS.into_iter().cartesian_product(["XXX/OO./...", "XOX/XOO/OXX"]) {
        let choice = level.choose(&parse(picture), Mark::O, &in_a_row(3), 1);
        assert_eq!(choice, Err(BoardError::GameOver));
    }
}

#[test]
fn medium_makes_two_threats_when_it_can() {
    let game_map = played(15, &moves("7,7 6,6 5,7 6,7 5,6 6,8 5,8"));
    let forks = choices(Level::Medium, &game_map, 5);
    assert!(forks.iter().all(|cell| [at(6, 5), at(6, 9)].contains(cell)), "{forks:?}");
    assert_eq!(choices(Level::Medium, &parse(".OO./O..X/O.X./.XX."), 4), [at(0, 0)]);
}

#[test]
fn medium_misses_no_fork_on_3x3() {
    let mut chances = 0;
    for (game_map, mark) in unfinished_3x3() {
        let is_urgent =
            [mark, mark.other()].iter().any(|&side| !threats(&game_map, 3, side).is_empty());
        let forks = |cell| threats(&with(&game_map, cell, mark), 3, mark).len() >= 2;
        if !is_urgent && free_cells(&game_map).into_iter().any(forks) {
            let choose = |seed| Level::Medium.choose(&game_map, mark, &in_a_row(3), seed).unwrap();
            assert!((0..8).map(choose).all(forks), "{mark} to move in {game_map:?}");
            chances += 1;
        }
    }
    assert!(chances > 0);
}

#[test]
fn in_every_drawn_position_of_3x3_hard_draws_and_plays_each_move_that_sets_the_most_traps() {
    let mut minimax = Minimax::new(3);
    let mut real_choices = 0;
    for (game_map, mark) in unfinished_3x3() {
        let draws = minimax.drawing_moves(&game_map, mark);
        let mut traps = |cell: &Cell| minimax.traps(&game_map, *cell, mark);
        let trickiest = draws.iter().copied().max_set_by_key(&mut traps);
        let Some(most) = trickiest.first().map(traps) else { continue };
        let choose = |seed| Level::Hard.choose(&game_map, mark, &in_a_row(3), seed).unwrap();
        let chosen = (0..50).map(choose).sorted().dedup().collect_vec();
        if most > 0 {
            assert_eq!(chosen, trickiest, "{mark} to move in {game_map:?}");
            real_choices += usize::from(trickiest.len() < draws.len());
        } else {
            assert!(chosen.iter().all(|cell| draws.contains(cell)), "{mark} in {game_map:?}");
        }
    }
    assert!(real_choices > 0);
}

#[test]
fn in_a_drawn_game_hard_sets_the_most_traps() {
    let rules = in_a_row(4);
    let quick_traps = ["O.../XO.X/O.../X.X.", "..../.O.X/OX../.XXO", "...O/OX.X/O..X/.X.."];
    // Here the most replies lose only if wins of more than three moves are counted too.
    let slow_traps = ["XX../XX.O/.O.O/.XO.", ".X.X./XO.../....O/..O.X/O...X"];
    for picture in quick_traps.into_iter().chain(slow_traps) {
        let game_map = parse(picture);
        let losing_replies = |cell| {
            let next = with(&game_map, cell, Mark::O);
            let replies = analyze(&next, Mark::X, &rules).unwrap();
            let count = free_cells(&next)
                .into_iter()
                .filter(|&reply| replies.value(reply) == Some(Outcome::Loss))
                .count();
            // If all but one lose, it may be a plain threat, which anyone would block.
            if count + 1 == free_cells(&next).len() { 0 } else { count }
        };
        let draws = analyze(&game_map, Mark::O, &rules).unwrap().best_moves().to_vec();
        let (fewest, most) =
            draws.iter().copied().map(losing_replies).minmax().into_option().unwrap();
        assert!(fewest < most, "{picture}");
        let trickiest = draws.into_iter().filter(|&cell| losing_replies(cell) == most);
        assert_eq!(choices(Level::Hard, &game_map, 4), trickiest.collect_vec(), "{picture}");
    }
}

#[test]
fn hard_opens_6x6_in_the_middle_and_varies_its_games() {
    let open = |seed| Level::Hard.choose(&empty(6), Mark::X, &in_a_row(5), seed).unwrap();
    let openings = (0..12).map(open).sorted().dedup().collect_vec();
    assert_eq!(openings, [at(2, 2), at(3, 2), at(2, 3), at(3, 3)]);
    assert_eq!(analyze(&empty(6), Mark::X, &in_a_row(5)).unwrap().best_moves().len(), 36);
}
