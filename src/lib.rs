//! A coloured, line-oriented Tic Tac Toe for the terminal.
//!
//! A game is a [`GameMap`] and three functions: [`game_board`] plays a move and draws the board,
//! [`win`] finds the winning cells, and [`show_winner`] highlights them. None of them prints.
//! [`analyze`] tells what each move is worth, and [`run`] is the whole program.

mod board;
mod console;
mod engine;
mod game;

pub use board::{View, game_board, show_winner};
pub use console::run;
pub use engine::{Analysis, analyze};
pub use game::error::BoardError;
pub use game::map::{Cell, GameMap, Mark, Move};
pub use game::outcome::Outcome;
pub use game::rules::{Rules, Win, win};

/// Has `cargo test` run the example in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
