//! Maps for tests, and a slow, obvious statement of the rules to check the real one against.

use std::collections::HashSet;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use proptest::test_runner::{Config, RngSeed};
use tictactoe::{Cell, GameMap, Mark, Move, Rules, place, win};

/// On 15,15,5, X now wins with 9,3, in 17 plies. From the tests of renju-note/quintet.
pub const DEEP_WIN: &str = "6,5 8,4 8,5 5,5 9,5 6,6 5,6 7,6 9,6 8,6 7,7 8,7 \
                            9,7 10,7 8,8 7,8 8,9 9,8 9,9 11,8 10,9 7,9 8,10 10,10";

/// On 20,20,5, O loses at move 16. X's move 25 is not the quickest, but keeps the win.
pub const SLOW_WIN: &str = "3,5 3,4 4,5 4,4 5,6 5,5 2,4 4,6 6,4 3,3 6,6 2,2 1,1 6,3 4,3 9,11 \
                            7,5 5,3 5,7 8,4 4,7 6,7 3,9 4,8 3,8 3,6 6,5 7,4 2,9";

/// On 15,15,5, a game of so many mistakes that a review's budget runs out. It is lost at move 8.
pub const MANY_MISTAKES: &str = "7,6 8,6 10,5 11,5 8,7 9,6 9,4 6,5 11,6 8,3 6,7 8,5 7,4 7,5 8,4 \
    10,4 9,7 7,7 9,5 6,4 9,3 7,3 5,5 6,3 5,3 12,7 6,2 9,2 5,6 5,4 4,5 3,4 4,4 3,5 4,3 4,6 3,3 2,2 \
    5,7 7,8 9,8 5,8 6,8 1,3 2,4 10,7 11,8 4,2 12,8 8,8 7,9 11,7 13,7 8,10 9,9 10,9 6,9 9,11 10,10 \
    6,10 5,9 8,9 8,11 4,9 4,10 13,8 3,7 2,7 5,10 11,9 5,11 3,9";

/// On 15,15,5, the last move loses to a win that is too deep for a lesson to play out.
pub const TOO_DEEP_TO_SHOW: &str =
    "8,7 6,6 8,6 6,8 8,8 8,5 6,7 8,10 5,7 7,7 7,8 9,6 5,6 4,5 5,5 5,4";

/// On 15,15,5, a review's `Try instead` for move 8 is a guess, and the next hint refutes it.
pub const REFUTED_GUESS: &str =
    "7,7 6,8 6,6 5,5 8,7 9,7 7,6 8,8 5,6 8,6 6,5 9,8 7,8 7,5 6,4 12,8 6,3 10,8 6,2";

/// On 15,15,5, X seems to miss a win at move 25. The one at move 27 is too deep for a first look.
pub const MISSED_DEEP_WIN: &str = "5,6 4,4 5,2 5,5 3,4 4,5 4,3 2,5 3,5 3,3 6,6 4,6 4,7 6,5 7,5 \
    3,7 6,4 2,8 1,9 2,7 2,6 8,6 8,4 9,3 2,2 4,8 3,8 2,9 2,10 7,4";

/// On 15,15,5, X passes up an open four at move 7, with a move that may win too.
pub const MISSED_OPEN_FOUR: &str = "5,7 0,0 6,7 14,0 7,7 0,14 14,14 8,7";

/// On 15,15,9, X fails to block at move 17. The block is proved not to lose, and might even win.
pub const MISSED_SAFE_BLOCK: &str =
    "5,6 0,0 6,6 1,0 7,6 2,0 8,6 3,0 5,7 4,0 6,7 5,0 7,7 6,0 8,7 7,0 9,9 8,0";

/// A property test's settings: the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

/// A cell, named in the order that the prompts ask for it.
pub fn at(column: usize, row: usize) -> Cell {
    Cell { row, column }
}

pub fn in_a_row(length: usize) -> Rules {
    Rules::default().with_win_length(length)
}

pub fn empty(size: usize) -> GameMap {
    vec![vec![0; size]; size]
}

/// Reads a picture such as `X../.O./...`.
pub fn parse(picture: &str) -> GameMap {
    let code = |symbol| ".XO".find(symbol).expect("one of . X O") as u8;
    let rows = picture.split('/');
    rows.map(|row| row.chars().map(code).collect()).collect()
}

/// Reads a game such as `0,0 1,0`: a column and a row for each move, and X starts.
pub fn moves(text: &str) -> Vec<Move> {
    let cell = |pair: &str| {
        let (column, row) = pair.split_once(',').unwrap();
        at(column.parse().unwrap(), row.parse().unwrap())
    };
    let turns = text.split_whitespace().zip([Mark::X, Mark::O].into_iter().cycle());
    turns.map(|(pair, mark)| Move { mark, cell: cell(pair) }).collect()
}

/// The map after these moves.
pub fn played(size: usize, moves: &[Move]) -> GameMap {
    let mut game_map = empty(size);
    moves.iter().for_each(|&play| place(&mut game_map, play).unwrap());
    game_map
}

/// A game of random moves, to its end or to `most` moves. X starts.
pub fn random_game(size: usize, length: usize, most: usize, rng: &mut Rng) -> Vec<Move> {
    let (mut game_map, mut moves, mut free) = (empty(size), Vec::new(), cells(size).collect_vec());
    rng.shuffle(&mut free);
    for (cell, mark) in free.into_iter().take(most).zip([Mark::X, Mark::O].into_iter().cycle()) {
        if winner(&game_map, &in_a_row(length)).is_none() {
            place(&mut game_map, Move { mark, cell }).unwrap();
            moves.push(Move { mark, cell });
        }
    }
    moves
}

/// Up to `most` random moves, of which none completes a line. X starts.
pub fn unwon_game(size: usize, length: usize, most: usize, rng: &mut Rng) -> Vec<Move> {
    let mut free = cells(size).collect_vec();
    rng.shuffle(&mut free);
    let mut game_map = empty(size);
    let mut moves = Vec::new();
    for cell in free {
        let mark = [Mark::X, Mark::O][moves.len() % 2];
        let next = with(&game_map, cell, mark);
        if moves.len() < most && winner(&next, &in_a_row(length)).is_none() {
            game_map = next;
            moves.push(Move { mark, cell });
        }
    }
    moves
}

/// Moves that fill a board in pairs of columns, so that nobody has three in a row.
pub fn drawn_game(size: usize) -> Vec<Move> {
    let moves = |mark, parity| {
        let cells = cells(size).filter(move |cell| (cell.column / 2 + cell.row) % 2 == parity);
        cells.map(move |cell| Move { mark, cell })
    };
    moves(Mark::X, 0).interleave(moves(Mark::O, 1)).collect()
}

/// On 99,99,5, X makes 130 open fours and completes none, while O makes squares. Then both fill the
/// top half. O loses at move 6, and a review has to go back to it one move at a time.
pub fn lost_long_ago() -> String {
    let places = iproduct!((62..99).step_by(4), (1..92).step_by(7), 0..4);
    let mut fours =
        places.map(|(y, x, n)| format!("{},{y} {},{}", x + n, x + n % 2, y - 1 - n / 2));
    format!("{} {}", fours.join(" "), spell(&drawn_game(99)[..5000]))
}

/// The opposite of [`moves`].
pub fn spell(moves: &[Move]) -> String {
    moves.iter().map(|play| format!("{},{}", play.cell.column, play.cell.row)).join(" ")
}

pub fn cells(size: usize) -> impl Iterator<Item = Cell> {
    iproduct!(0..size, 0..size).map(|(row, column)| Cell { row, column })
}

pub fn free_cells(game_map: &GameMap) -> Vec<Cell> {
    let free = |cell: &Cell| game_map[cell.row][cell.column] == 0;
    cells(game_map.len()).filter(free).collect()
}

pub fn winner(game_map: &GameMap, rules: &Rules) -> Option<Mark> {
    win(game_map, rules).unwrap().map(|won| won.mark())
}

/// A copy of the map with one more mark.
pub fn with(game_map: &GameMap, cell: Cell, mark: Mark) -> GameMap {
    let mut next = game_map.clone();
    next[cell.row][cell.column] = mark.code();
    next
}

/// Every straight stretch of exactly `length` cells.
pub fn windows(size: usize, length: usize) -> Vec<Vec<Cell>> {
    let window = |start: Cell, (across, down): (isize, isize)| {
        (0..length as isize)
            .map(|step| {
                let column = start.column.checked_add_signed(step * across)?;
                let row = start.row.checked_add_signed(step * down)?;
                (column < size && row < size).then_some(Cell { row, column })
            })
            .collect()
    };
    iproduct!(cells(size), [(1, 0), (0, 1), (1, 1), (-1, 1)])
        .filter_map(|(start, direction)| window(start, direction))
        .collect()
}

/// The cells on which `mark` would complete a line.
pub fn threats(game_map: &GameMap, length: usize, mark: Mark) -> HashSet<Cell> {
    let code = |cell: &Cell| game_map[cell.row][cell.column];
    let gap = |window: Vec<Cell>| {
        let missing = window.into_iter().filter(|cell| code(cell) != mark.code());
        missing.exactly_one().ok().filter(|cell| code(cell) == 0)
    };
    windows(game_map.len(), length).into_iter().filter_map(gap).collect()
}
