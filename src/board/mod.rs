//! Boards as text: `game_board` and `show_winner`.

mod grid;
mod ink;
mod tile;
mod view;

use crate::game::{BoardError, Cell, Mark, Move, Outcome, map};

pub use grid::width;
use ink::{Emphasis, Ink};
use tile::{Frame, Tile};
pub use view::View;

/// Plays the move, if there is one, and draws the board. Every line ends in a newline.
///
/// # Errors
///
/// The map is not a square of 2 to 99 rows of the codes 0, 1 and 2, or the move's cell is
/// occupied or off the board. An error leaves the map untouched.
///
/// # Examples
///
/// ```
/// use tictactoe::{Cell, Mark, Move, View, game_board};
///
/// let mut game_map = vec![vec![0; 2]; 2];
/// let play = Move { mark: Mark::X, cell: Cell { row: 0, column: 1 } };
/// let board = game_board(&mut game_map, Some(play), &View::default())?;
/// assert_eq!(board, "   0  1\n0     X\n1\n");
/// assert_eq!(game_map, [[0, 1], [0, 0]]);
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
pub fn game_board(
    game_map: &mut [Vec<u8>],
    play: Option<Move>,
    view: &View,
) -> Result<String, BoardError> {
    let size = map::validate(game_map)?;
    if let Some(play) = play {
        map::put(game_map, play)?;
    }
    let ringed = play.filter(|_| view.move_ringed).map(|play| play.cell);
    Ok(grid::draw(size, view, |cell| {
        Tile::at(game_map, cell).framed_if(ringed == Some(cell), Frame::Ring)
    }))
}

/// Draws the board with `cells` highlighted: bold and bright on magenta, or else in brackets.
///
/// # Errors
///
/// The map is not a square of 2 to 99 rows of the codes 0, 1 and 2, or one of the cells is off
/// the board.
///
/// # Examples
///
/// ```
/// use tictactoe::{Rules, View, show_winner, win};
///
/// let game_map = vec![vec![2, 1], vec![1, 0]];
/// let won = win(&game_map, &Rules::default())?.expect("X has a diagonal");
/// let board = show_winner(&game_map, won.cells(), &View::default())?;
/// assert_eq!(board, "   0  1\n0  O [X]\n1 [X]\n");
/// # Ok::<(), tictactoe::BoardError>(())
/// ```
pub fn show_winner(
    game_map: &[Vec<u8>],
    cells: &[Cell],
    view: &View,
) -> Result<String, BoardError> {
    let size = map::validate(game_map)?;
    let mut lit = vec![vec![false; size]; size];
    for &cell in cells {
        map::code_at(game_map, cell)?;
        lit[cell.row][cell.column] = true;
    }
    Ok(grid::draw(size, view, |cell| {
        Tile::at(game_map, cell).framed_if(lit[cell.row][cell.column], Frame::Lit)
    }))
}

/// Draws a well-formed map with a sign on each cell that has a `value`.
pub fn show_values(
    game_map: &[Vec<u8>],
    value: impl Fn(Cell) -> Option<Outcome>,
    hinted: Cell,
    view: &View,
) -> String {
    grid::draw(game_map.len(), view, |cell| {
        let tile = value(cell).map_or(Tile::at(game_map, cell), Tile::worth);
        tile.framed_if(cell == hinted, Frame::Hinted)
    })
}

/// Draws a well-formed map, with the move `played` in parentheses and a star on a `better` one.
pub fn show_move(
    game_map: &[Vec<u8>],
    played: Option<Cell>,
    better: Option<Cell>,
    view: &View,
) -> String {
    grid::draw(game_map.len(), view, |cell| {
        let tile = if Some(cell) == better { Tile::STAR } else { Tile::at(game_map, cell) };
        tile.framed_if(Some(cell) == played, Frame::Ring)
    })
}

/// Draws a well-formed map, with a number on each of these `moves`. They are already on it.
///
/// In colour it also rings the `mistake` and lights the finished `line`.
pub fn show_numbered(
    game_map: &[Vec<u8>],
    moves: &[Move],
    mistake: Option<Cell>,
    line: &[Cell],
    view: &View,
) -> String {
    grid::draw(game_map.len(), view, |cell| {
        Tile::at(game_map, cell)
            .numbered(moves.iter().position(|play| play.cell == cell).map(|index| index + 1))
            .framed_if(view.color && mistake == Some(cell), Frame::Ring)
            .framed_if(view.color && line.contains(&cell), Frame::Lit)
    })
}

/// `words` in the colour of `mark`, if the view has colour.
pub fn in_color_of(mark: Mark, words: &str, view: &View) -> String {
    if !view.color {
        return words.into();
    }
    let mut painted = String::new();
    Ink::of(mark).paint(Emphasis::None, &Vec::from_iter(words.chars()), &mut painted);
    painted
}
