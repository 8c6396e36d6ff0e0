//! A game as one line: the command that `moves` prints, and the record that `--moves` reads.
//!
//! People keep these lines, so every line that `moves` has printed must load in every later release.
//! Another text with a move in it may be newly refused only where it could as well mean another
//! game.
//!
//! Reading has four steps. [`grammar`] splits the text into tokens, [`pairing`] joins the bare
//! numbers among them into moves, [`numbering`] checks the move numbers against those, and [`read`]
//! plays them on a board.

mod brackets;
mod grammar;
mod numbering;
mod pairing;
mod token;

use itertools::Itertools;

use super::answer::Answer;
use super::game::{Game, Player};
use super::notation::Notation;
use super::settings::Settings;
use crate::engine::Level;
use crate::game::rules::replay;
use crate::game::{BoardError, Cell, Mark, Move, Rules};
use token::Kind;

/// The biggest board whose columns can all have a letter.
const LETTERS: usize = 26;

/// What can be wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Unreadable,
    TooBigForLetters,
    OffBoard,
    Taken,
    AfterTheEnd,
    /// The same, where the game was won by a line longer than this win length.
    AfterALongLine(usize),
    AfterTheResult,
    Pass,
    WrongNumber,
    /// A tag between two moves.
    InnerTag,
    OpenTag,
    OpenComment,
    /// There is no move, tag or result, but a comment looks as if it were meant for a move.
    OnlyComments,
    DoubtfulPairing,
    Sgf,
}

/// The move at which a record is refused.
#[derive(Debug, PartialEq)]
pub struct BadMove {
    /// Counted from 1.
    pub number: usize,
    pub quote: String,
    pub fault: Fault,
}

/// The command that brings back a game set up as this `game` is, with these `moves` made.
pub fn command(game: &Game, moves: &[Move], settings: &Settings) -> String {
    let pairs = moves.iter().map(|play| settings.notation().write(play.cell)).join(" ");
    let flags = [
        Some(if settings.classic { "--classic".into() } else { format!("--size {}", game.size()) }),
        settings.win_length.map(|length| format!("--win-length {length}")),
        (game.player_of(0) == Player::Two).then(|| "--first 2".into()),
        settings.computer.map(|level| format!("--computer {}", level_name(level))),
        settings.screen_reader.then(|| "--screen-reader".into()),
        // Double quotes suit sh, cmd and PowerShell alike.
        (!moves.is_empty()).then(|| format!("--moves \"{pairs}\"")),
    ];
    format!("tictactoe {}", flags.into_iter().flatten().join(" "))
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
    }
}

/// The cells of a legal game on a board of this size, in the order played.
pub fn read(record: &str, size: usize, settings: &Settings) -> Result<Vec<Cell>, BadMove> {
    let record = Answer::new(record);
    let record = record.as_str();
    let mut tokens = pairing::moves(record, &grammar::tokens(record));
    numbering::check(record, &mut tokens);
    tokens.retain(|token| !token.kind.is_for_counting());
    let text = |index: usize| tokens[index].text(record);
    let bad = |index: usize, fault| BadMove { number: index + 1, quote: text(index).into(), fault };
    let cell_at = |index: usize| cell(tokens[index].kind, text(index), settings.notation(), size);
    let cells = (0..tokens.len()).map(cell_at).collect_vec();

    // The first fault is the one to name, so the moves before an unreadable one are played first.
    let turns = cells.iter().map_while(|cell| cell.ok()).zip(Mark::BOTH.into_iter().cycle());
    let moves = turns.map(|(cell, mark)| Move { mark, cell }).collect_vec();
    if cells.get(moves.len()) == Some(&Err(Fault::DoubtfulPairing)) {
        // The pairs before a doubt are not played, since they may be no moves at all.
        return Err(bad(moves.len(), Fault::DoubtfulPairing));
    }
    let length = settings.win_length.unwrap_or(size);
    let full_board = size * size;
    let play = |length| replay(size, &moves, &Rules::default().with_win_length(length));
    play(length).map_err(|(index, error)| match error {
        // If a win length of one more would end the game there too, its line was a long one.
        BoardError::GameOver if play(length + 1) == Err((index, BoardError::GameOver)) => {
            bad(index, Fault::AfterALongLine(length))
        }
        BoardError::Occupied(_) if index < full_board => bad(index, Fault::Taken),
        BoardError::OffBoard(_) if index < full_board => bad(index, Fault::OffBoard),
        _ => bad(index, Fault::AfterTheEnd),
    })?;
    (0..).zip(cells).map(|(index, cell)| cell.map_err(|fault| bad(index, fault))).collect()
}

/// The cell that one move names. It may lie beyond the last row or column.
fn cell(kind: Kind, text: &str, notation: Notation, size: usize) -> Result<Cell, Fault> {
    if let Kind::Bad(fault) = kind {
        return Err(fault);
    }
    if kind == Kind::Letters {
        let from_the_bottom = text[1..].parse().map_err(|_| Fault::Unreadable)?;
        if size > LETTERS {
            return Err(Fault::TooBigForLetters);
        }
        let row = size.checked_sub(from_the_bottom).ok_or(Fault::OffBoard)?;
        return Ok(Cell { row, column: usize::from(text.as_bytes()[0] - b'a') });
    }
    notation.cell(Answer::new(text).pair().ok_or(Fault::Unreadable)?).ok_or(Fault::OffBoard)
}
