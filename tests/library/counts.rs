//! Whole game trees, counted and compared with the known totals.

use std::collections::HashSet;

use tictactoe::{GameMap, Mark, Move, Rules, View, game_board};

use crate::maps::{empty, free_cells, in_a_row, winner};

#[derive(Debug, Default, PartialEq)]
struct Endings {
    x: u32,
    o: u32,
    drawn: u32,
}

/// Plays out every game from here, except through positions that `enter` turns away.
fn walk(
    game_map: &mut GameMap,
    mark: Mark,
    rules: &Rules,
    enter: &mut impl FnMut(&GameMap) -> bool,
    endings: &mut Endings,
) {
    if !enter(game_map) {
        return;
    }
    let free = free_cells(game_map);
    match winner(game_map, rules) {
        Some(Mark::X) => endings.x += 1,
        Some(Mark::O) => endings.o += 1,
        None if free.is_empty() => endings.drawn += 1,
        None => {
            for cell in free {
                game_board(game_map, Some(Move { mark, cell }), &View::default()).unwrap();
                walk(game_map, mark.other(), rules, enter, endings);
                game_map[cell.row][cell.column] = 0;
            }
        }
    }
}

fn assert_positions(size: usize, length: usize, reachable: usize, [x, o, drawn]: [u32; 3]) {
    let mut seen = HashSet::new();
    let mut is_new = |game_map: &GameMap| {
        let codes = game_map.iter().flatten();
        seen.insert(codes.fold(0, |key, &code| key * 3 + u32::from(code)))
    };
    let (rules, mut endings) = (in_a_row(length), Endings::default());
    walk(&mut empty(size), Mark::X, &rules, &mut is_new, &mut endings);
    assert_eq!((seen.len(), endings), (reachable, Endings { x, o, drawn }));
}

#[test]
fn all_255_168_games_of_3x3() {
    let (rules, mut endings) = (Rules::default(), Endings::default());
    walk(&mut empty(3), Mark::X, &rules, &mut |_| true, &mut endings);
    let (x, o, drawn) = (131_184, 77_904, 46_080);
    assert_eq!(endings, Endings { x, o, drawn });
}

#[test]
fn positions_of_3x3() {
    assert_positions(3, 3, 5_478, [626, 316, 16]);
}

#[test]
#[ignore = "walks six million positions"]
fn positions_of_4x4_with_three_in_a_row() {
    assert_positions(4, 3, 6_036_001, [1_522_416, 1_050_026, 18]);
}

#[test]
#[ignore = "walks ten million positions"]
fn positions_of_4x4_with_four_in_a_row() {
    assert_positions(4, 4, 9_722_011, [401_096, 252_940, 5_356]);
}
