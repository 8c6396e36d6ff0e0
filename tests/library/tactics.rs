//! Five in a row on 15×15. Each picture is the middle of the board, from column 4 and row 4.

use std::sync::LazyLock;

use itertools::Itertools;
use tictactoe::{Analysis, Cell, GameMap, Mark, Outcome, analyze};

use crate::maps::{DEEP_WIN, at, empty, in_a_row, moves, parse, played, windows, with};

/// X wins by a VCF of this many fours and no fewer, and only one move starts it.
const VCFS: [(usize, &str, (usize, usize)); 6] = [
    (2, "OXX..../O..O.X./O..X..O/X.O.OXX/.O..O../.O...X./X..X...", (9, 8)),
    (3, "..OX..O/O.X.X../XO...../OXX..../X.O.OXO/OXO..../.X.....", (5, 8)),
    (4, "......./.X.O.XX/..OOX.O/OO....O/X...OXX/O.X.O../.OX.X.X", (9, 10)),
    (4, ".OXX..O/.X..X.X/O.X..O./OO....X/...X.XO/...OXO./..XOXOO", (12, 5)),
    (5, ".....XX/X.O..../..OO..X/O.XX.../O.....X/.O...../..XOO..", (10, 7)),
    (5, "X...XOX/XXO..OO/.X...../...O.X./.....O./.X...O./....O..", (5, 7)),
];

static WINDOWS: LazyLock<Vec<Vec<Cell>>> = LazyLock::new(|| windows(15, 5));

fn board(picture: &str) -> GameMap {
    let mut game_map = empty(15);
    for (row, codes) in game_map[4..].iter_mut().zip(parse(picture)) {
        row[4..4 + codes.len()].copy_from_slice(&codes);
    }
    game_map
}

fn look(game_map: &GameMap, mark: Mark) -> Analysis {
    analyze(game_map, mark, &in_a_row(5)).unwrap()
}

/// The empty cells of the windows that have `count` of `mark` and nothing else.
fn gaps(game_map: &GameMap, mark: Mark, count: usize) -> Vec<Cell> {
    let code = |cell: &Cell| game_map[cell.row][cell.column];
    let has = |line: &[Cell], wanted| line.iter().filter(|cell| code(cell) == wanted).count();
    let lines =
        WINDOWS.iter().filter(|line| (has(line, mark.code()), has(line, 0)) == (count, 5 - count));
    lines.flatten().copied().filter(|cell| code(cell) == 0).sorted().dedup().collect()
}

/// Whether X, playing `cell`, wins with at most `fours` fours. Tries them all.
fn starts_a_vcf(game_map: &GameMap, cell: Cell, fours: usize) -> bool {
    let next = with(game_map, cell, Mark::X);
    match gaps(&next, Mark::X, 4)[..] {
        _ if !gaps(&next, Mark::O, 4).is_empty() => false,
        [] => false,
        [block] => has_a_vcf(&with(&next, block, Mark::O), fours - 1),
        _ => true,
    }
}

fn has_a_vcf(game_map: &GameMap, fours: usize) -> bool {
    fours > 0 && gaps(game_map, Mark::X, 3).iter().any(|&cell| starts_a_vcf(game_map, cell, fours))
}

#[test]
fn a_vcf_is_found_and_followed_to_the_end() {
    for (fours, picture, (column, row)) in VCFS {
        let mut game_map = board(picture);
        assert!(starts_a_vcf(&game_map, at(column, row), fours));
        assert!(!has_a_vcf(&game_map, fours - 1));

        // Nothing but fours will do, though they need not be the fewest.
        while gaps(&game_map, Mark::X, 4).is_empty() {
            let analysis = look(&game_map, Mark::X);
            assert_eq!(analysis.outcome(), Some(Outcome::Win), "{picture}");
            let cell = analysis.best_moves()[0];
            assert!(starts_a_vcf(&game_map, cell, fours + 2), "{cell} in {picture}");
            game_map = with(&game_map, cell, Mark::X);
            game_map = with(&game_map, gaps(&game_map, Mark::X, 4)[0], Mark::O);
        }
    }
}

#[test]
fn the_opponents_vcf_is_stopped() {
    for (_, picture, _) in VCFS {
        let mut game_map = board(picture);
        let mut analysis = look(&game_map, Mark::O);
        assert_eq!(analysis.value(at(0, 14)), Some(Outcome::Loss), "{picture}");
        // O may play fours of its own first. X blocks them.
        while analysis.outcome() != Some(Outcome::Win) {
            game_map = with(&game_map, analysis.best_moves()[0], Mark::O);
            let [block] = gaps(&game_map, Mark::O, 4)[..] else {
                assert!(!has_a_vcf(&game_map, 6), "{picture}");
                break;
            };
            game_map = with(&game_map, block, Mark::X);
            analysis = look(&game_map, Mark::O);
        }
    }
}

#[test]
fn a_win_comes_before_a_block() {
    let analysis = look(&board("OXXXX./....../XOOOO."), Mark::O);
    assert_eq!(analysis.best_moves(), [at(9, 6)]);
    assert_eq!(analysis.value(at(9, 6)), Some(Outcome::Win));
}

#[test]
fn a_block_comes_before_an_open_four() {
    let analysis = look(&board("XX.XX./....../....../.OOO.."), Mark::O);
    assert_eq!(analysis.best_moves(), [at(6, 4)]);
    assert_eq!(analysis.value(at(8, 7)), Some(Outcome::Loss));
}

#[test]
fn an_open_four_is_blocked_though_the_game_is_lost() {
    let analysis = look(&board(".XXXX./..OO../...O.."), Mark::O);
    assert_eq!(analysis.outcome(), Some(Outcome::Loss));
    assert!([at(4, 4), at(9, 4)].contains(&analysis.best_moves()[0]));
}

#[test]
fn an_open_three_is_answered() {
    for (picture, columns) in
        [("..XXX../...O.../..O....", [5, 9, 9]), (".X.XX../...O.../..O....", [4, 6, 9])]
    {
        let analysis = look(&board(picture), Mark::O);
        let answers = columns.map(|column| at(column, 4));
        assert!(answers.contains(&analysis.best_moves()[0]), "{picture}");
        assert!(analysis.best_moves().iter().all(|cell| answers.contains(cell)));
    }
}

#[test]
fn two_open_threes_at_once_win() {
    let analysis = look(&board("O.....O/......./.XX..../...X.../...X.../......./O.....O"), Mark::X);
    assert_eq!(analysis.outcome(), Some(Outcome::Win));
    assert_eq!(analysis.value(at(7, 6)), Some(Outcome::Win));
}

#[test]
fn a_vcf_of_sixteen_fours_is_found() {
    let game_map = parse(
        ".............../.............../.............../O............../.......O.X...../\
         ....O........../....X......O.../.....O.X......./.....X...X...../.............../\
         ......O.O....../....O.O......../.......X...X.../.....X..XX...../.......X...X...",
    );
    assert!(!has_a_vcf(&game_map, 15));
    let analysis = look(&game_map, Mark::X);
    assert_eq!(analysis.outcome(), Some(Outcome::Win));
    assert!(starts_a_vcf(&game_map, analysis.best_moves()[0], 20));
}

#[test]
fn a_vct_of_several_open_threes_is_found() {
    for picture in [
        "XX...O./O....../....X../......./X.....O/.X..O../.....O.",
        ".X...X./XO...OX/O...O../.O...../...X.../....O../...X...",
        ".....O./.X...../..O.OX./......./.X...../X....X./O....O.",
        "......./..O.O../......./X....../......X/..X...O/XOO..X.",
        "...OOXX/.XO..../.....X./......./.....XO/......./...O...",
    ] {
        assert!(!has_a_vcf(&board(picture), 8));
        assert_eq!(look(&board(picture), Mark::X).outcome(), Some(Outcome::Win), "{picture}");
    }
}

#[test]
fn a_win_in_seventeen_plies_is_found() {
    let analysis = look(&played(15, &moves(DEEP_WIN)), Mark::X);
    assert_eq!(analysis.value(at(9, 3)), Some(Outcome::Win));
}

/// No proof finds these wins in time, so it takes the lookahead and its evaluation to choose them.
#[test]
fn in_a_quiet_position_the_guess_is_a_move_that_turns_out_to_win() {
    for game in ["10,9 5,5 8,10 9,7", "7,8 5,5 7,6 9,4 8,4 7,4", "9,7 8,9 8,4 4,8"] {
        let game_map = played(15, &moves(game));
        let analysis = look(&game_map, Mark::X);
        assert_eq!(analysis.outcome(), None, "{game}");
        let reply = look(&with(&game_map, analysis.best_moves()[0], Mark::X), Mark::O);
        assert_eq!(reply.outcome(), Some(Outcome::Loss), "{game}");
    }
}
