//! A coloured, line-oriented Tic Tac Toe for the terminal.
//!
//! A game is a [`GameMap`] and three functions: [`game_board`] plays a move and draws the board,
//! [`win`] finds the winning cells, and [`show_winner`] highlights them. None of them prints.
//! [`run`] is the whole program.
//!
//! A front end of your own can also [`place`] a move without drawing, ask if the game
//! [`is_draw`]n, have a [`Level`] of the computer move, [`analyze`] a position and [`review`] a game.
//!
//! # A whole game against the computer
//!
//! ```
//! use tictactoe::{Cell, Level, Mark, Move, Rules, is_draw, place, review, win};
//!
//! let mut game_map = vec![vec![0; 3]; 3];
//! let rules = Rules::default();
//! let mut moves = Vec::new();
//! let winner = loop {
//!     let mark = if moves.len() % 2 == 0 { Mark::X } else { Mark::O };
//!     let cell = match mark {
//!         // This is where you would ask your player. Ours takes the first empty cell.
//!         Mark::X => (0..9)
//!             .map(|index| Cell { row: index / 3, column: index % 3 })
//!             .find(|cell| Mark::from_code(game_map[cell.row][cell.column]).is_none())
//!             .expect("the board is not full"),
//!         Mark::O => Level::Hard.choose(&game_map, mark, &rules, moves.len() as u64)?,
//!     };
//!     place(&mut game_map, Move { mark, cell })?;
//!     moves.push(Move { mark, cell });
//!
//!     if let Some(won) = win(&game_map, &rules)? {
//!         break Some(won.mark());
//!     } else if is_draw(&game_map, &rules)? {
//!         break None;
//!     }
//! };
//! assert_eq!(winner, Some(Mark::O));
//!
//! // X's third move let O's diagonal through.
//! let review = review(3, &moves, &rules)?;
//! assert_eq!(review.mistakes()[0].index(), 4);
//! assert_eq!(review.mistakes()[0].better(), Some(Cell { row: 2, column: 0 }));
//! # Ok::<(), tictactoe::BoardError>(())
//! ```

mod board;
mod console;
mod engine;
mod game;

pub use board::{View, game_board, show_winner};
pub use console::run;
pub use engine::{Analysis, Lesson, Level, Mistake, Review, analyze, review};
pub use game::map::place;
pub use game::rules::{is_draw, win};
pub use game::{BoardError, Cell, GameMap, Mark, Move, Outcome, Rules, Win};

/// Has `cargo test` run the example in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
