//! The map: its codes, and the checks that keep it well formed.

use std::ops::RangeInclusive;

use super::error::BoardError;
use super::moves::{Cell, Mark, Move};

/// A square board, indexed `[row][column]`: 0 is empty, 1 is X and 2 is O.
///
/// ```
/// let game_map: tictactoe::GameMap = vec![vec![0; 3]; 3];
/// ```
pub type GameMap = Vec<Vec<u8>>;

/// The code of a cell with no mark.
pub const EMPTY: u8 = 0;

/// The sizes a board can have. Two digits are all that fit above a cell.
pub const SIZES: RangeInclusive<usize> = 2..=99;

/// A map with no marks on it.
pub fn empty_map(size: usize) -> GameMap {
    vec![vec![EMPTY; size]; size]
}

/// Checks that the map is well formed, and returns its size.
///
/// Every public function starts here, so the code behind it can index freely.
pub fn validate(game_map: &[Vec<u8>]) -> Result<usize, BoardError> {
    let size = game_map.len();
    if !SIZES.contains(&size) {
        return Err(BoardError::BadSize(size));
    }
    for (row, codes) in game_map.iter().enumerate() {
        if codes.len() != size {
            return Err(BoardError::NotSquare { row });
        }
        if let Some(column) = codes.iter().position(|&code| code > Mark::O.code()) {
            return Err(BoardError::BadCode(Cell { row, column }));
        }
    }
    Ok(size)
}

/// The code at `cell`, which may be off the board.
pub fn code_at(game_map: &[Vec<u8>], cell: Cell) -> Result<u8, BoardError> {
    let code = game_map.get(cell.row).and_then(|row| row.get(cell.column));
    code.copied().ok_or(BoardError::OffBoard(cell))
}

/// Plays a move without drawing the board.
///
/// # Errors
///
/// The map is not a square of 2 to 99 rows of the codes 0, 1 and 2, or the move's cell is
/// occupied or off the board. An error leaves the map untouched.
///
/// # Examples
///
/// ```
/// use tictactoe::{Cell, Mark, Move, place};
///
/// let mut game_map = vec![vec![0; 2]; 2];
/// place(&mut game_map, Move { mark: Mark::O, cell: Cell { row: 1, column: 0 } })?;
/// assert_eq!(game_map, [[0, 0], [2, 0]]);
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
pub fn place(game_map: &mut [Vec<u8>], play: Move) -> Result<(), BoardError> {
    validate(game_map)?;
    put(game_map, play)
}

/// [`place`], for a map that is known to be well formed.
pub fn put(game_map: &mut [Vec<u8>], Move { mark, cell }: Move) -> Result<(), BoardError> {
    if code_at(game_map, cell)? != EMPTY {
        return Err(BoardError::Occupied(cell));
    }
    game_map[cell.row][cell.column] = mark.code();
    Ok(())
}
