//! `win`: who has a line, and where.

use std::collections::BTreeSet;

use tictactoe::{Cell, GameMap, Mark, Rules, win};

use crate::maps::{at, cells, empty, in_a_row, parse, windows};

fn winner(game_map: &GameMap, rules: &Rules) -> Option<(Mark, Vec<Cell>)> {
    let won = win(game_map, rules).unwrap()?;
    Some((won.mark(), won.cells().to_vec()))
}

fn naive_winner(game_map: &GameMap, length: usize) -> Option<(Mark, Vec<Cell>)> {
    [Mark::X, Mark::O].into_iter().find_map(|mark| {
        let owned = |cell: &Cell| game_map[cell.row][cell.column] == mark.code();
        let lit: BTreeSet<Cell> = windows(game_map.len(), length)
            .into_iter()
            .filter(|window| window.iter().all(owned))
            .flatten()
            .collect();
        (!lit.is_empty()).then(|| (mark, lit.into_iter().collect()))
    })
}

#[test]
fn agrees_with_a_naive_checker_for_every_size_and_length_up_to_9() {
    let mut rng = fastrand::Rng::with_seed(9);
    for size in 2..=9 {
        for length in 2..=size {
            let mut winners = Vec::new();
            for _ in 0..200 {
                // Maps range from nearly empty to nearly all one mark, so long lines turn up too.
                let (main_code, percent) = (rng.u8(1..=2), rng.u8(..100));
                let mut game_map = empty(size);
                for cell in cells(size) {
                    game_map[cell.row][cell.column] = match rng.u8(..100) {
                        roll if roll < percent => main_code,
                        roll if roll % 4 == 0 => 3 - main_code,
                        _ => 0,
                    };
                }
                if rng.u8(..20) == 0 {
                    game_map = empty(size);
                }
                let found = winner(&game_map, &in_a_row(length));
                assert_eq!(found, naive_winner(&game_map, length), "{game_map:?}");
                winners.push(found.map(|(mark, _)| mark));
            }
            for kind in [None, Some(Mark::X), Some(Mark::O)] {
                assert!(winners.contains(&kind), "no {kind:?} on {size},{length}");
            }
        }
    }
}

#[test]
fn maps_with_no_winner() {
    for picture in ".../.../... .O./..O/X.. XX./XOO/OOX XOX/XOO/OXX OXX/XOO/OOX".split(' ') {
        assert_eq!(winner(&parse(picture), &Rules::default()), None, "{picture}");
    }
}

#[test]
fn maps_won_by_either_mark() {
    for (picture, line) in [
        ("X../.XO/..X", [at(0, 0), at(1, 1), at(2, 2)]),
        ("O.X/.X./X..", [at(2, 0), at(1, 1), at(0, 2)]),
        (".X./.X./OX.", [at(1, 0), at(1, 1), at(1, 2)]),
        (".O./XXX/O..", [at(0, 1), at(1, 1), at(2, 1)]),
    ] {
        let swapped = picture.replace('X', "x").replace('O', "X").replace('x', "O");
        for (picture, mark) in [(picture, Mark::X), (&swapped, Mark::O)] {
            let found = winner(&parse(picture), &Rules::default());
            assert_eq!(found, Some((mark, line.to_vec())), "{picture}");
        }
    }
}

#[test]
fn a_run_longer_than_needed_is_lit_whole() {
    let game_map = parse("...../XXXX./...../...../.....");
    let run = vec![at(0, 1), at(1, 1), at(2, 1), at(3, 1)];
    assert_eq!(winner(&game_map, &in_a_row(3)), Some((Mark::X, run)));
}

#[test]
fn a_short_diagonal_counts() {
    let game_map = parse("..../...O/..O./.O..");
    let run = vec![at(3, 1), at(2, 2), at(1, 3)];
    assert_eq!(winner(&game_map, &in_a_row(3)), Some((Mark::O, run)));
}

#[test]
fn a_run_neither_jumps_a_gap_nor_wraps_around_an_edge() {
    for picture in
        ["XX.X/..../..../....", "..XX/X.../..../....", "..X./...X/X.../....", ".X../X.../...X/...."]
    {
        assert_eq!(winner(&parse(picture), &in_a_row(3)), None, "{picture}");
    }
}
