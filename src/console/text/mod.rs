//! Every sentence that a player reads. This file has those of a game, in its two wordings.
//!
//! Scripts depend on these to the letter. The odd spacing and the long goodbye are those of the
//! Python original.

pub mod advice;
pub mod help;
pub mod spoken;

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::answer::Word;
use super::game::{Game, Player, Scores};
use super::stop::Stop;
use crate::game::{Cell, Mark};

pub const NOTHING_TO_UNDO: &str = "Nothing to undo";
pub const DEAD_BOARD: &str = "No line can be completed any more. Type draw to end the game.\n";

/// Up to this size a move prompt lists every index.
const LISTED_UP_TO: usize = 4;

/// A prompt, and what to say to an answer that does not fit it.
pub struct Question {
    pub prompt: String,
    pub error: String,
    follows_a_game: bool,
}

impl Question {
    fn new(prompt: impl Into<String>, wanted: &str) -> Self {
        let error = format!("Error: Make sure you input {wanted}");
        Self { prompt: prompt.into(), error, follows_a_game: false }
    }

    /// Where a word works, given that it does not here.
    pub fn not_here(&self, word: Word) -> String {
        let place = match word {
            Word::Undo if self.follows_a_game => {
                "at a move prompt, during a game.\nType retry to go back into this one."
            }
            Word::Review | Word::Retry => "after a game, at the question about another match.",
            Word::Board | Word::Moves => "at a move prompt, and after a game.",
            _ => "at a move prompt, during a game.",
        };
        format!("{} works {place}", word.spelling())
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

pub fn win_length(length: usize) -> String {
    format!("{length} in a row wins")
}

pub fn too_wide(needed: usize, columns: usize) -> String {
    format!("Warning: the board is wider than the terminal ({needed} columns, not {columns}).")
}

pub fn second_mark(mark: Mark) -> String {
    format!("Player 2 you are '{mark}' then.")
}

pub fn did_you_mean(word: &str) -> String {
    format!("Did you mean {word}?")
}

pub fn practice(index: usize) -> String {
    format!("Practice from move {}: the scores stay as they are.", index + 1)
}

/// The answer to a `retry` that names none of these `moves`.
pub fn cannot_retry(moves: usize) -> String {
    match moves {
        0 => "Error: There is no move to retry".into(),
        _ => format!("Error: Make sure you input retry and a move between 1 and {moves}"),
    }
}

/// The line for stderr.
pub fn stopped(stop: &Stop) -> String {
    let cause = match stop {
        Stop::Quit => "the player left".into(),
        Stop::Utf16 => "the input is UTF-16; save it as UTF-8".into(),
        Stop::LongLine { limit } => format!("a line of the input is over {limit} bytes long"),
        Stop::Io(error) => format!("input or output failed: {error}"),
        Stop::Board(error) => error.to_string(),
    };
    format!("tictactoe: {cause}")
}

/// The lines that depend on the flags. A leading `\n` in a text is a blank line.
#[derive(Clone, Copy)]
pub struct Wording {
    pub classic: bool,
    pub against_computer: bool,
}

impl Wording {
    fn pick<T>(self, default: T, classic: T) -> T {
        if self.classic { classic } else { default }
    }

    fn name(self, player: Player) -> &'static str {
        match player {
            Player::One => "Player 1",
            Player::Two if self.against_computer => "Computer",
            Player::Two => "Player 2",
        }
    }

    pub fn scores(self, &Scores { player_1, player_2, draws }: &Scores) -> String {
        let rival = self.name(Player::Two);
        let draws = if draws > 0 { format!(" , Draws : {draws}") } else { String::new() };
        format!("Scores , Player 1 : {player_1} , {rival} : {player_2}{draws}")
    }

    pub fn welcome(self) -> &'static str {
        self.pick(
            "Welcome to Tic Tac Toe\nType help at any prompt.",
            "Welcome to Tic Tac Toe game.\nType help at any prompt.",
        )
    }

    pub fn new_game(self, is_first: bool) -> &'static str {
        self.pick("\nNew Game\n", if is_first { "" } else { "\n------>>> NEW GAME <<<------\n" })
    }

    /// What stands between an answer and the board that follows it.
    pub fn above_board(self) -> &'static str {
        self.pick("", "\n")
    }

    pub fn turn(self, player: Player) -> &'static str {
        match player {
            Player::One => self.pick("\nCurrent Player: 1", ""),
            Player::Two => self.pick("\nCurrent Player: 2", ""),
        }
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
    pub fn victory(self, winner: Player, mark: Mark, board: &str, lit: &str) -> String {
        let line = self.winner(winner, mark);
        self.pick(format!("{board}{line}\n{lit}"), format!("{lit}\n{line}"))
    }

    pub fn resignation(self, game: &Game) -> String {
        let (loser, mark) = (game.player(), game.mark());
        let line = self.winner(game.holder_of(mark.other()), mark.other());
        self.pick(
            format!("{} resigns.\n{line}\n", self.name(loser)),
            format!("{mark} resigns.\n{line}"),
        )
    }

    fn winner(self, winner: Player, mark: Mark) -> String {
        self.pick(
            format!("{} is the Winner!", self.name(winner)),
            format!("Congratulations, {mark} has won the game!"),
        )
    }

    pub fn draw(self) -> &'static str {
        self.pick("\nDraw\n", "\nNo winner this time.")
    }

    pub fn another_game(self) -> Question {
        let prompt = self.pick(
            "Do you want to play another match (y/n) : ",
            "Would you like to play again (YES/NO)? ",
        );
        Question { follows_a_game: true, ..Question::new(prompt, "y or n") }
    }

    pub fn goodbye(self) -> &'static str {
        self.pick("Byeeeeeeee", "Bye bye!")
    }
}
