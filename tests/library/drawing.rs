//! `game_board` and `show_winner`: the exact text.

use tictactoe::{BoardError, Mark, Move, View, game_board, show_winner};

use crate::maps::{at, cells, empty, parse, with};

fn x_at(column: usize, row: usize) -> Option<Move> {
    let (mark, cell) = (Mark::X, at(column, row));
    Some(Move { mark, cell })
}

#[test]
fn empty_cells_are_blank_up_to_size_4_and_dots_from_5() {
    let view = View::default();
    let board = game_board(&mut empty(4), x_at(2, 1), &view).unwrap();
    assert_eq!(board, "   0  1  2  3\n0\n1        X\n2\n3\n");
    let board = game_board(&mut empty(5), x_at(2, 1), &view).unwrap();
    assert_eq!(board.lines().nth(2), Some("1  .  .  X  .  ."));
}

#[test]
fn on_every_size_an_index_ends_above_its_mark() {
    for size in 2..=99 {
        for index in [0, size / 2, size - 1] {
            let board = game_board(&mut empty(size), x_at(index, index), &View::default()).unwrap();
            let lines: Vec<&str> = board.lines().collect();
            let (header, row) = (lines[0], lines[index + 1]);
            assert_eq!(lines.len(), size + 1);
            assert!(row.trim_start().starts_with(&format!("{index} ")));
            assert!(header[..=row.find('X').unwrap()].ends_with(&format!(" {index}")));
        }
    }
}

#[test]
fn row_labels_widen_only_when_there_is_a_row_10() {
    for (size, start) in [(10, "0  .  ."), (11, " 0  .  .")] {
        let board = game_board(&mut empty(size), None, &View::default()).unwrap();
        assert!(board.lines().nth(1).unwrap().starts_with(start), "{board}");
    }
}

#[test]
fn a_ruled_move_lands_on_a_free_cell_and_changes_nothing_on_a_taken_one() {
    let view = View::default().with_ruled_grid(true);
    for cell in cells(3) {
        let mut game_map = empty(3);
        let mut play = |mark| game_board(&mut game_map, Some(Move { mark, cell }), &view);
        let board = play(Mark::O).unwrap();
        let row = board.lines().nth(cell.row * 2).unwrap();
        assert_eq!(row.find('O'), Some(cell.column * 4 + 1));
        assert_eq!(play(Mark::X), Err(BoardError::Occupied(cell)));
        assert_eq!(game_map, with(&empty(3), cell, Mark::O));
    }
}

#[test]
fn colour_replaces_the_brackets_and_leaves_plain_views_plain() {
    let (game_map, lit) = (parse("OX/.X"), [at(1, 0), at(1, 1)]);
    let painted = show_winner(&game_map, &lit, &View::default().with_color(true)).unwrap();
    assert_eq!(
        painted,
        "   0  1\n0 \x1b[33m O \x1b[0m\x1b[1;48;5;127;38;5;51m X \x1b[0m\n1    \x1b[1;48;5;127;38;5;51m X \x1b[0m\n"
    );
    let plain = show_winner(&game_map, &lit, &View::default()).unwrap();
    assert_eq!(plain, "   0  1\n0  O [X]\n1    [X]\n");
}
