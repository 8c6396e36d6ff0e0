//! Whole games, in which the hard level's moves are the best moves of `analyze`.

use std::collections::HashSet;

use fastrand::Rng;
use tictactoe::{Cell, GameMap, Mark, Outcome, Rules, analyze};

use crate::maps::{at, empty, free_cells, in_a_row, parse, windows, winner, with};

fn best_moves(game_map: &GameMap, mark: Mark, rules: &Rules) -> Vec<Cell> {
    let best = analyze(game_map, mark, rules).unwrap().best_moves().to_vec();
    assert!(!best.is_empty(), "no move in {game_map:?}");
    best
}

/// Who wins, over the first `choices` best moves of `hard` and every move at all of the other mark.
fn all_endings(size: usize, length: usize, hard: Mark, choices: usize) -> HashSet<Option<Mark>> {
    let (rules, mut seen, mut endings) = (in_a_row(length), HashSet::new(), HashSet::new());
    let mut to_visit = vec![(empty(size), Mark::X)];
    while let Some((game_map, mark)) = to_visit.pop() {
        let (free, winner) = (free_cells(&game_map), winner(&game_map, &rules));
        if free.is_empty() || winner.is_some() {
            endings.insert(winner);
        } else if seen.insert(game_map.clone()) {
            let moves = if mark == hard {
                best_moves(&game_map, mark, &rules).into_iter().take(choices).collect()
            } else {
                free
            };
            to_visit.extend(moves.iter().map(|&cell| (with(&game_map, cell, mark), mark.other())));
        }
    }
    endings
}

/// Who wins when `hard` plays against the moves of `rival`.
fn play(
    size: usize,
    length: usize,
    hard: Mark,
    rng: &mut Rng,
    rival: impl Fn(&GameMap) -> Vec<Cell>,
) -> Option<Mark> {
    let (rules, mut game_map, mut mark) = (in_a_row(length), empty(size), Mark::X);
    while winner(&game_map, &rules).is_none() && !free_cells(&game_map).is_empty() {
        let moves =
            if mark == hard { best_moves(&game_map, mark, &rules) } else { rival(&game_map) };
        (game_map, mark) = (with(&game_map, rng.choice(moves).unwrap(), mark), mark.other());
    }
    winner(&game_map, &rules)
}

#[test]
fn hard_loses_no_line_of_play_on_3x3() {
    for hard in [Mark::X, Mark::O] {
        assert_eq!(all_endings(3, 3, hard, 9), HashSet::from([Some(hard), None]));
    }
}

#[test]
#[ignore = "analyses every defence, which takes a minute or two"]
fn moving_first_hard_wins_every_line_of_play_on_6x6_with_four() {
    assert_eq!(all_endings(6, 4, Mark::X, 1), HashSet::from([Some(Mark::X)]));
}

#[test]
fn moving_first_hard_wins_6x6_with_four_against_itself() {
    let itself = |game_map: &GameMap| best_moves(game_map, Mark::O, &in_a_row(4));
    assert_eq!(play(6, 4, Mark::X, &mut Rng::with_seed(1), itself), Some(Mark::X));
}

#[test]
fn moving_second_hard_beats_random_play() {
    let mut rng = Rng::with_seed(2);
    for (size, length) in [(6, 4), (6, 4), (9, 5), (15, 5), (30, 5)] {
        assert_eq!(play(size, length, Mark::O, &mut rng, free_cells), Some(Mark::O), "{size}");
    }
}

#[test]
fn hard_holds_a_full_line_game_against_a_greedy_attack() {
    let mut rng = Rng::with_seed(3);
    for size in 3..=12 {
        let lines = windows(size, size);
        let fullest_line = |game_map: &GameMap| {
            let count = |line: &[Cell], code| {
                line.iter().filter(|cell| game_map[cell.row][cell.column] == code).count()
            };
            let open = lines.iter().filter(|line| count(line, 2) == 0);
            let mut free = free_cells(game_map);
            if let Some(line) = open.max_by_key(|line| count(line, 1)) {
                free.retain(|cell| line.contains(cell));
            }
            free
        };
        assert_ne!(play(size, size, Mark::O, &mut rng, fullest_line), Some(Mark::X), "{size}");
    }
}

#[test]
fn a_defence_that_was_tested_is_not_dropped_for_one_that_was_not() {
    let game_map = parse("......./......./..X.XO./......./....X../......./....O..");
    let rules = in_a_row(5);
    for cell in best_moves(&game_map, Mark::O, &rules) {
        let reply = analyze(&with(&game_map, cell, Mark::O), Mark::X, &rules).unwrap();
        assert_ne!(reply.outcome(), Some(Outcome::Win), "{cell}");
    }
}

#[test]
fn a_lost_side_stays_near_the_marks_on_any_size() {
    for size in [9, 30, 31, 99] {
        let middle = size / 2;
        let game_map = with(&empty(size), at(middle, middle), Mark::X);
        for cell in best_moves(&game_map, Mark::O, &in_a_row(4)) {
            assert!(cell.row.abs_diff(middle) <= 2 && cell.column.abs_diff(middle) <= 2, "{cell}");
        }
    }
}
