//! Who has won, and whether anybody still can.

use itertools::Itertools;

use super::error::BoardError;
use super::line::Line;
use super::map::{self, EMPTY, GameMap, SIZES};
use super::moves::{Cell, Mark, Move};

/// What it takes to win. By default that is a full row, column or diagonal.
///
/// ```
/// use tictactoe::{Rules, win};
///
/// let game_map = vec![vec![1, 1, 0], vec![0, 2, 0], vec![0, 0, 0]];
/// assert!(win(&game_map, &Rules::default())?.is_none());
/// assert!(win(&game_map, &Rules::default().with_win_length(2))?.is_some());
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    win_length: Option<usize>,
}

impl Rules {
    /// Makes `length` or more marks in a row win, on any row, column or diagonal.
    #[must_use]
    pub fn with_win_length(mut self, length: usize) -> Self {
        self.win_length = Some(length);
        self
    }

    /// The win length on this map. Checks the map, and that the length fits it.
    pub(crate) fn win_length_on(&self, game_map: &[Vec<u8>]) -> Result<usize, BoardError> {
        let size = map::validate(game_map)?;
        let length = self.win_length.unwrap_or(size);
        if (*SIZES.start()..=size).contains(&length) {
            Ok(length)
        } else {
            Err(BoardError::BadWinLength(length))
        }
    }
}

/// A won game. See [`win`] for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    mark: Mark,
    cells: Vec<Cell>,
}

impl Win {
    /// The winner's mark.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    /// Every cell of every winning line, once each, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// Finds the winner and every winning cell.
///
/// The position need not be one that a real game reaches. If both marks have a line, X is named.
///
/// # Errors
///
/// The map is not a square of 2 to 99 rows of the codes 0, 1 and 2, or the win length does not
/// fit it.
///
/// # Examples
///
/// ```
/// use tictactoe::{Cell, Mark, Rules, win};
///
/// let game_map = vec![vec![2, 1], vec![0, 1]];
/// let won = win(&game_map, &Rules::default())?.expect("X fills column 1");
/// assert_eq!(won.mark(), Mark::X);
/// assert_eq!(won.cells(), [Cell { row: 0, column: 1 }, Cell { row: 1, column: 1 }]);
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
pub fn win(game_map: &[Vec<u8>], rules: &Rules) -> Result<Option<Win>, BoardError> {
    let length = rules.win_length_on(game_map)?;
    Ok(Mark::BOTH.into_iter().find_map(|mark| {
        let is_held = |cell: Cell| game_map[cell.row][cell.column] == mark.code();
        let cells = runs(Line::across(game_map.len()), length, is_held)
            .into_iter()
            .flat_map(Line::cells)
            .sorted()
            .dedup()
            .collect_vec();
        (!cells.is_empty()).then_some(Win { mark, cells })
    }))
}

/// Whether the board is full and nobody has a line.
///
/// # Errors
///
/// The same as for [`win`].
///
/// # Examples
///
/// ```
/// use tictactoe::{Rules, is_draw};
///
/// let game_map = vec![vec![1, 2, 1], vec![1, 2, 2], vec![2, 1, 1]];
/// assert!(is_draw(&game_map, &Rules::default())?);
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
pub fn is_draw(game_map: &[Vec<u8>], rules: &Rules) -> Result<bool, BoardError> {
    rules.win_length_on(game_map)?;
    let is_full = game_map.iter().all(|row| !row.contains(&EMPTY));
    Ok(is_full && win(game_map, rules)?.is_none())
}

/// The map after the `moves` of a game; or the index of the first that cannot be made, and why.
pub fn replay(size: usize, moves: &[Move], rules: &Rules) -> Result<GameMap, (usize, BoardError)> {
    if !SIZES.contains(&size) {
        return Err((0, BoardError::BadSize(size)));
    }
    let mut game_map = map::empty_map(size);
    let length = rules.win_length_on(&game_map).map_err(|error| (0, error))?;
    for (index, &play) in moves.iter().enumerate() {
        let made = match moves[..index].last() {
            Some(&last) if completed_a_line(&game_map, last, length) => Err(BoardError::GameOver),
            Some(last) if last.mark == play.mark => Err(BoardError::OutOfTurn(play.cell)),
            _ => map::put(&mut game_map, play),
        };
        made.map_err(|error| (index, error))?;
    }
    Ok(game_map)
}

/// Whether a line through `last`, which is on a well-formed map, has `length` of its mark in a row.
fn completed_a_line(game_map: &[Vec<u8>], last: Move, length: usize) -> bool {
    let is_held = |cell: Cell| game_map[cell.row][cell.column] == last.mark.code();
    !runs(Line::through(last.cell, game_map.len()), length, is_held).is_empty()
}

/// Whether neither mark has room for a line.
pub fn is_dead(game_map: &[Vec<u8>], rules: &Rules) -> Result<bool, BoardError> {
    let length = rules.win_length_on(game_map)?;
    Ok(Mark::BOTH.into_iter().all(|blocker| {
        let is_room = |cell: Cell| game_map[cell.row][cell.column] != blocker.code();
        runs(Line::across(game_map.len()), length, is_room).is_empty()
    }))
}

/// Whether `last`, which is on the map, took away the last room that either mark had for a line.
pub fn blocked_last_line(
    game_map: &[Vec<u8>],
    last: Move,
    rules: &Rules,
) -> Result<bool, BoardError> {
    let size = game_map.len();
    let length = rules.win_length_on(game_map)?;
    let was_room =
        |cell: Cell| cell == last.cell || game_map[cell.row][cell.column] != last.mark.code();
    let had_room = !runs(Line::through(last.cell, size), length, was_room).is_empty();
    Ok(had_room && is_dead(game_map, rules)?)
}

/// The unbroken runs of `length` or more cells of `lines` that pass `check`.
///
/// A cell is visited at most once in each direction, however great `length` is.
fn runs(
    lines: impl Iterator<Item = Line>,
    length: usize,
    check: impl Fn(Cell) -> bool,
) -> Vec<Line> {
    let mut runs = Vec::new();
    for line in lines {
        let mut start = 0; // Where the current run starts.
        for (index, cell) in line.cells().enumerate() {
            if !check(cell) {
                if start + length <= index {
                    runs.push(line.part(start..index));
                }
                start = index + 1;
                if start + length > line.len() {
                    break; // The rest of the line has no room for a run.
                }
            }
        }
        if start + length <= line.len() {
            runs.push(line.part(start..line.len()));
        }
    }
    runs
}
