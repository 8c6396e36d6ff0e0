//! What `help`, `--help` and a bad flag print. A help fits a screen of 80 by 24, prompt and all.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::Wording;
use crate::console::answer::visible_argument;
use crate::console::notation::Notation;
use crate::console::record::{BadMove, Fault};

/// A message quotes no more than this many characters of a move.
const LONGEST_QUOTE: usize = 24;

const DOUBTFUL_PAIRING: &str = "It is not clear which numbers pair up. \
The usual causes are a move number with no dot, and three numbers to a move.";

const MISCOUNTS: &str = "look for a missing move, an extra one or a second game";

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
Words at a move prompt
  undo           take back a move, or the column just typed
  hint           show what each cell is worth, and a best move
  draw, resign   end the game as a draw, or give it up
Words after a game
  review [N]     show where the game turned, or what was wrong with move N
  retry [N]      practise from before your last move, or before move N
                 retry works at a move prompt of a practice game too
  real           go back to the real game, during practice or after it
Other words
  board, moves   show the board again; print a command that restores the game
  help, quit     show this; leave (so do q, exit and Ctrl-D)
Flags, given when starting (tictactoe --help has them all)
  --size N, --win-length K       play on N by N; K in a row wins
  --computer [easy|medium|hard]  the computer is Player 2
  --first 1|2|alternate          who starts
  --classic                      the ruled 3x3 game, with a choice of X or O
  --screen-reader                say each board in words, and draw nothing";

impl Wording {
    pub fn help(self) -> String {
        format!("{}\n{WORDS_AND_FLAGS}", self.pick(DEFAULT_ANSWERS, CLASSIC_ANSWERS))
    }
}

pub fn bad_move(bad: &BadMove, size: usize, notation: Notation) -> String {
    let BadMove { number, quote, fault } = bad;
    let pair = match notation {
        Notation::Default => "a column and a row, such as 0,1",
        Notation::Classic => "a row and a column, such as 1,3",
    };
    let forms = format!("it must be {pair}, or a letter and a number, such as h8");
    let cause = match fault {
        Fault::Unreadable => format!("is unreadable: {forms}"),
        Fault::DoubtfulPairing => format!("is unreadable: {forms}\n{DOUBTFUL_PAIRING}"),
        Fault::Sgf => format!("is SGF, which does not load: {forms}"),
        Fault::WrongNumber => format!("is a move number that does not fit: {MISCOUNTS}"),
        Fault::InnerTag => "is a tag between two moves: give one game only".into(),
        Fault::OpenTag => "is a tag that is not closed before the next one starts".into(),
        Fault::OpenComment => "is a comment that is not closed with }".into(),
        Fault::OnlyComments => "is a comment, and there is no move outside the braces".into(),
        Fault::Pass => "is a pass, which this game does not have".into(),
        Fault::AfterTheResult => "comes after the result: give one game only".into(),
        Fault::TooBigForLetters => "is unreadable: letters name columns only up to 26x26".into(),
        Fault::OffBoard => format!("is off the board, which is {size}x{size}"),
        Fault::Taken => "is on a cell that is already taken".into(),
        Fault::AfterTheEnd => "comes after the end of the game".into(),
        Fault::AfterALongLine(length) => {
            format!("comes after the end of the game: {length} or more in a row wins here")
        }
    };
    let quoted: String = quote.chars().take(LONGEST_QUOTE).collect();
    let rest = if quoted.len() < quote.len() { "..." } else { "" };
    format!("--moves: move {number}, '{}{rest}', {cause}", visible_argument(&quoted))
}

pub const ABOUT: &str = "Tic Tac Toe in the terminal, on any board from 2x2 to 99x99";
pub const SIZE: &str = "Play on this size without being asked";
pub const WIN_LENGTH: &str = "This many in a row wins, not a whole line";
pub const FIRST: &str = "Who starts: 1 (default), 2 or alternate";
pub const CLASSIC: &str = "The ruled 3x3 game, with a choice of X or O";
pub const COMPUTER: &str = "Play the computer: easy, medium (default) or hard";
pub const MOVES: &str = "Start with these moves made, such as \"0,0 1,1\"";
pub const SCREEN_READER: &str = "Say each board in words, and draw nothing";
pub const SEED: &str = "Make the computer's choices and the hints repeat";
pub const COLOR: &str = "Use colour: auto (default), always or never";

pub const EXAMPLES: &str = "\
Examples:
  tictactoe                              two players; asks for a size
  tictactoe --size 15 --win-length 5     five in a row
  tictactoe --classic --computer hard    against a computer that never loses
At a prompt you can also type help, undo, draw, hint, review, retry, real,
resign, board, moves or quit.";

pub const MOVES_NEED_A_SIZE: &str = "--moves needs --size or --classic";

pub const NOTHING_TO_PAINT: &str =
    "--color always cannot be used with --screen-reader, which draws nothing";

pub fn out_of_range(range: RangeInclusive<impl Display>) -> String {
    format!("it must be between {} and {}", range.start(), range.end())
}

pub fn not_classic(flag: &str) -> String {
    format!("{flag} cannot be used with --classic, which is always 3x3 with 3 in a row")
}

pub fn does_not_fit(length: usize, size: usize) -> String {
    format!("--win-length {length} does not fit --size {size}: {}", out_of_range(2..=size))
}
