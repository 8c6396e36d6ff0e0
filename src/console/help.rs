//! What `help` prints. It fits a screen of 80 by 24, with the prompt that follows.

use super::wording::Wording;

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

pub fn screen(wording: Wording) -> String {
    let answers = match wording {
        Wording::Default => DEFAULT_ANSWERS,
        Wording::Classic => CLASSIC_ANSWERS,
    };
    format!("{answers}\n{WORDS_AND_FLAGS}")
}
