//! A game as one line: the command that `moves` prints, and the record that `--moves` reads.
//!
//! People keep these lines, so whatever one has ever meant, it must go on meaning.

use itertools::Itertools;

use super::answer::Answer;
use super::game::{Game, Player};
use super::notation::Notation;
use super::settings::Settings;
use crate::engine::Level;
use crate::game::rules::replay;
use crate::game::{BoardError, Cell, Mark, Move};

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
}

/// The first move of a record that cannot be played.
#[derive(Debug, PartialEq)]
pub struct BadMove {
    /// Counted from 1.
    pub number: usize,
    pub typed: String,
    pub fault: Fault,
}

/// The command that brings `game` back. Double quotes suit sh, cmd and PowerShell alike.
pub fn command(game: &Game, settings: &Settings) -> String {
    let moves = game.history().iter().map(|play| settings.notation().write(play.cell)).join(" ");
    let flags = [
        Some(if settings.classic { "--classic".into() } else { format!("--size {}", game.size()) }),
        settings.win_length.map(|length| format!("--win-length {length}")),
        (game.player_of(0) == Player::Two).then(|| "--first 2".into()),
        settings.computer.map(|level| format!("--computer {}", level_name(level))),
        (!moves.is_empty()).then(|| format!("--moves \"{moves}\"")),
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
    let typed = split(record.as_str()).collect_vec();
    let bad =
        |index: usize, fault| BadMove { number: index + 1, typed: typed[index].into(), fault };
    let cells = typed.iter().map(|typed| cell(typed, settings.notation(), size)).collect_vec();

    // The first fault is the one to name, so the moves before an unreadable one are played first.
    let turns = cells.iter().map_while(|cell| cell.ok()).zip(Mark::BOTH.into_iter().cycle());
    let moves = turns.map(|(cell, mark)| Move { mark, cell }).collect_vec();
    replay(size, &moves, &settings.rules()).map_err(|(index, error)| match error {
        BoardError::Occupied(_) if index < size * size => bad(index, Fault::Taken),
        BoardError::OffBoard(_) if index < size * size => bad(index, Fault::OffBoard),
        _ => bad(index, Fault::AfterTheEnd),
    })?;
    (0..).zip(cells).map(|(index, cell)| cell.map_err(|fault| bad(index, fault))).collect()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// Cuts a record into moves, such as `(1, 2)`, `h8` and `1 2`, without yet asking if they are good.
fn split(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let next = rest.trim_start_matches(is_separator);
        let find = |start: usize, wanted: fn(char) -> bool| {
            next[start..].find(wanted).map_or(next.len(), |offset| start + offset)
        };
        let ends_a_number = |c| is_separator(c) || c == '(';
        let end = match next.as_bytes() {
            [] => return None,
            [b'(', ..] => next.len().min(find(0, |c| c == ')') + 1),
            [b'a'..=b'z', b'0'..=b'9', ..] => find(1, |c| !c.is_ascii_digit()),
            [b'a'..=b'z', ..] => find(0, is_separator),
            _ => {
                let first_ends = find(0, ends_a_number);
                let second_starts = find(first_ends, |c| !is_separator(c));
                find(second_starts, ends_a_number)
            }
        };
        rest = &next[end..];
        Some(next[..end].trim_end_matches(is_separator))
    })
}

/// The cell that one move names. It may lie beyond the last row or column.
fn cell(typed: &str, notation: Notation, size: usize) -> Result<Cell, Fault> {
    if let Some(letter) = typed.bytes().next().filter(u8::is_ascii_lowercase) {
        let from_the_bottom = typed[1..].parse().map_err(|_| Fault::Unreadable)?;
        if size > LETTERS {
            return Err(Fault::TooBigForLetters);
        }
        let row = size.checked_sub(from_the_bottom).ok_or(Fault::OffBoard)?;
        return Ok(Cell { row, column: usize::from(letter - b'a') });
    }
    notation.cell(Answer::new(typed).pair().ok_or(Fault::Unreadable)?).ok_or(Fault::OffBoard)
}
