//! What `help`, `--help` and a bad flag print. A help fits a screen of 80 by 24, prompt and all.

use std::fmt::Display;

use super::Wording;

const DEFAULT_ANSWERS: &str = "\
Answers
  size     2 to 99, such as 3 or 3x3
  move     the column, then the row, counted from 0; or both at once: 2 0
  again    y or n";

const CLASSIC_ANSWERS: &str = "\
Answers
  mark     X or O
  move     the row, then the column, counted from 1: 1,3 is the top right
  again    yes or no";

const WORDS_AND_FLAGS: &str = "\
Words
  undo     at a move prompt: take back a move, or the column just typed
  draw     at a move prompt: end the game as a draw
  hint     at a move prompt: show what each cell is worth, and a best move
  review   after a game: name the moves that gave away a win or a draw
  help, ?  show this
  quit, q  leave (so do exit and Ctrl-D)
Flags, given when starting tictactoe
  --size N                       play on N by N without being asked
  --win-length K                 K in a row wins, not a whole line
  --first 1|2|alternate          who starts
  --classic                      the ruled 3x3 game, with a choice of X or O
  --computer [easy|medium|hard]  the computer is Player 2
  --seed N                       its choices, and the hints, repeat
For example: tictactoe --size 15 --win-length 5 --computer hard";

impl Wording {
    pub fn help(self) -> String {
        format!("{}\n{WORDS_AND_FLAGS}", self.pick(DEFAULT_ANSWERS, CLASSIC_ANSWERS))
    }
}

pub const ABOUT: &str = "Tic Tac Toe in the terminal, on any board from 2x2 to 99x99";
pub const SIZE: &str = "Play on this size without being asked";
pub const WIN_LENGTH: &str = "This many in a row wins, not a whole line";
pub const FIRST: &str = "Who starts: 1 (default), 2 or alternate";
pub const CLASSIC: &str = "The ruled 3x3 game, with a choice of X or O";
pub const COMPUTER: &str = "Play the computer: easy, medium (default) or hard";
pub const SEED: &str = "Make the computer's choices and the hints repeat";
pub const COLOR: &str = "Use colour: auto (default), always or never";

pub const EXAMPLES: &str = "\
Examples:
  tictactoe                              two players; asks for a size
  tictactoe --size 15 --win-length 5     five in a row
  tictactoe --classic --computer hard    against a computer that never loses

At a prompt you can also type help, undo, draw, hint, review or quit.";

pub fn out_of_range(least: impl Display, most: impl Display) -> String {
    format!("it must be between {least} and {most}")
}

pub fn not_classic(flag: &str) -> String {
    format!("{flag} cannot be used with --classic, which is always 3x3 with 3 in a row")
}

pub fn does_not_fit(length: usize, size: usize) -> String {
    format!("--win-length {length} does not fit --size {size}: {}", out_of_range(2, size))
}
