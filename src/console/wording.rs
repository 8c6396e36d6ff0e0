//! The lines of the default and the classic game.
//!
//! Scripts depend on these to the letter. The odd spacing and the long goodbye are those of the
//! Python original.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::players::Player;
use crate::game::map::{Cell, Mark};

pub const NOTHING_TO_UNDO: &str = "Nothing to undo";
pub const DEAD_BOARD: &str = "No line can be completed any more. Type draw to end the game.";

/// Up to this size a move prompt lists every index.
const LISTED_UP_TO: usize = 4;

/// A prompt, and what to say to an answer that does not fit it.
pub struct Question {
    pub prompt: String,
    pub error: String,
}

impl Question {
    fn new(prompt: impl Into<String>, wanted: &str) -> Self {
        Self { prompt: prompt.into(), error: format!("Error: Make sure you input {wanted}") }
    }

    pub fn size(sizes: &RangeInclusive<usize>) -> Self {
        Self::new(
            "What size (size > 1) game of Tic Tac Toe ? ",
            &format!("a size between {} and {}", sizes.start(), sizes.end()),
        )
    }

    pub fn column(size: usize) -> Self {
        Self::index("column", size)
    }

    pub fn row(size: usize) -> Self {
        Self::index("row", size)
    }

    fn index(axis: &str, size: usize) -> Self {
        let last = size - 1;
        let choices =
            if size <= LISTED_UP_TO { (0..size).join(" , ") } else { format!("0 to {last}") };
        Self::new(
            format!("What {axis} do you want to play? ( {choices} ) : "),
            &format!("row/column between 0 and {last}"),
        )
    }

    pub fn classic_mark() -> Self {
        Self::new("Player 1 do you want to be 'X' or 'O'? ", "X or O")
    }

    pub fn classic_move(mark: Mark) -> Self {
        Self::new(
            format!("What is your move Mr {mark} (row, col)? "),
            "row, col between 1 and 3, such as 1,3",
        )
    }
}

/// Which of the two games is speaking. A leading `\n` in a text is a blank line.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Default,
    Classic,
}

impl Wording {
    fn pick<T>(self, default: T, classic: T) -> T {
        match self {
            Self::Default => default,
            Self::Classic => classic,
        }
    }

    pub fn welcome(self) -> &'static str {
        self.pick(
            "Welcome to Tic Tac Toe\nType help at any prompt.",
            "Welcome to Tic Tac Toe game.\nType help at any prompt.",
        )
    }

    pub fn new_game(self, is_first: bool) -> Option<&'static str> {
        self.pick(Some("\nNew Game"), (!is_first).then_some("\n------>>> NEW GAME <<<------"))
    }

    pub fn win_length(length: usize) -> String {
        format!("{length} in a row wins")
    }

    pub fn too_wide(needed: usize, columns: usize) -> String {
        format!("Warning: the board is wider than the terminal ({needed} columns, not {columns}).")
    }

    pub fn second_mark(mark: Mark) -> String {
        format!("Player 2 you are '{mark}' then.")
    }

    /// What stands between an answer and the board that follows it.
    pub fn above_board(self) -> &'static str {
        self.pick("", "\n")
    }

    pub fn turn(self, player: Player) -> String {
        self.pick(format!("\nCurrent Player: {}", player.number()), String::new())
    }

    /// A cell, named the way that this game asks for one.
    pub fn cell(self, cell: Cell) -> String {
        let classic = format!("row {}, column {}", cell.row + 1, cell.column + 1);
        self.pick(cell.to_string(), classic)
    }

    pub fn computer_plays(self, cell: Cell) -> String {
        format!("\nComputer plays {}", self.cell(cell))
    }

    pub fn occupied(self) -> &'static str {
        self.pick(
            "This position is occupied !, Choose another",
            "This position is already taken. Choose another position.",
        )
    }

    /// All that a winning move prints, given the board and the same board highlighted.
    pub fn victory(self, winner: &str, mark: Mark, board: &str, lit: &str) -> String {
        self.pick(
            format!("{board}{winner} is the Winner!\n{lit}"),
            format!("{lit}\nCongratulations, {mark} has won the game!"),
        )
    }

    pub fn draw(self) -> &'static str {
        self.pick("\nDraw\n", "\nNo winner this time.")
    }

    pub fn another_match(self) -> Question {
        self.pick(
            Question::new("Do you want to play another match (y/n) : ", "y or n"),
            Question::new("Would you like to play again (YES/NO)? ", "y or n"),
        )
    }

    pub fn goodbye(self) -> &'static str {
        self.pick("Byeeeeeeee", "Bye bye!")
    }
}
