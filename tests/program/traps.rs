//! The count of traps that a hint gives, against plain minimax.

use fastrand::Rng;
use itertools::{Itertools, chain, repeat_n};
use tictactoe::{Cell, GameMap, Mark};

use crate::maps::{cells, free_cells, played, random_game};
use crate::minimax::{Minimax, is_won, unfinished_3x3};
use crate::piped::{assert_has, play};
use crate::reasons::{cell_in, replies};

/// The answers that put these marks on an empty board, ask for a hint, and take them off again.
fn ask_about(game_map: &GameMap) -> String {
    let held_by = |mark: Mark| {
        cells(game_map.len()).filter(move |cell| game_map[cell.row][cell.column] == mark.code())
    };
    let moves = held_by(Mark::X).interleave(held_by(Mark::O));
    let moves = moves.map(|cell| format!("{} {}", cell.column, cell.row)).collect_vec();
    let undos = repeat_n("undo", moves.len());
    chain!(moves.iter().map(String::as_str), ["hint"], undos).join("|")
}

/// The move that is advised in each position, and how many traps it is said to set. X started.
fn hints(size: usize, positions: &[(GameMap, Mark)]) -> Vec<(Cell, usize)> {
    let answers = positions.iter().map(|(game_map, _)| ask_about(game_map)).join("|");
    let output = play(&format!("--size {size} --seed 1"), &answers);
    let read = |((game_map, mark), reply): (&(GameMap, Mark), Vec<&str>)| {
        let mut lines = reply.into_iter().skip_while(|line| !line.starts_with("Hint: "));
        let cell = cell_in(lines.next().unwrap());
        let Some(rest) = lines.next().and_then(|line| line.strip_prefix("It sets a trap: after "))
        else {
            return (cell, 0);
        };
        let (count, rest) = rest.split_once(" of ").unwrap();
        let replies = free_cells(game_map).len() - 1;
        let rival = mark.other();
        assert_eq!(rest, format!("{rival}'s {replies} replies, {mark} can force a quick win."));
        assert_ne!(count, "0");
        (cell, count.parse().unwrap())
    };
    positions.iter().zip_eq(replies(&output, "hint")).map(read).collect()
}

/// The traps that a move sets, if it is one of several that draw. Of no other is a count given.
fn traps_to_tell(minimax: &mut Minimax, game_map: &GameMap, cell: Cell, mark: Mark) -> usize {
    if minimax.drawing_moves(game_map, mark).len() > 1 {
        minimax.traps(game_map, cell, mark)
    } else {
        0
    }
}

#[test]
fn on_3x3_the_count_is_exact() {
    let mut positions = unfinished_3x3();
    positions
        .retain(|(game_map, mark)| (free_cells(game_map).len() % 2 == 1) == (*mark == Mark::X));
    assert_eq!(positions.len(), 5_478 - 958);
    let mut minimax = Minimax::new(3);
    for ((game_map, mark), (cell, count)) in positions.iter().zip(hints(3, &positions)) {
        assert_eq!(count, traps_to_tell(&mut minimax, game_map, cell, *mark), "{game_map:?}");
    }
}

#[test]
fn on_4x4_the_count_is_never_too_high() {
    let mut rng = Rng::with_seed(1);
    let position = |marks: usize| {
        (played(4, &random_game(4, 4, marks, &mut rng)), [Mark::X, Mark::O][marks % 2])
    };
    let positions = [7, 8, 9].repeat(30).into_iter().map(position);
    let positions = positions.filter(|(game_map, _)| !is_won(game_map, 4)).collect_vec();
    let mut minimax = Minimax::new(4);
    let mut told = 0;
    for ((game_map, mark), (cell, count)) in positions.iter().zip(hints(4, &positions)) {
        assert!(count <= traps_to_tell(&mut minimax, game_map, cell, *mark), "{game_map:?}");
        told += usize::from(count > 0);
    }
    assert!(told >= 10, "only {told} hints told of a trap");
}

#[test]
fn the_count_is_given_in_the_classic_game_and_by_ear() {
    let trap = "(draws)\nIt sets a trap: after 7 of X's 8 replies, O can force a quick win.\n";
    assert_has(&play("--classic", "o|hint"), trap);
    assert_has(&play("--size 3 --first 2 --screen-reader", "hint"), trap);
}
