//! The text of `--moves`. People keep it, so whatever it has ever meant, it must go on meaning.

use itertools::Itertools;

use super::answer::Answer;
use crate::game::rules::completed_a_line;
use crate::game::{BoardError, Cell, Mark, Move, map};

/// The biggest board whose columns can all have a letter.
const LETTERS: usize = 26;

/// How two numbers name a cell: as they do at the move prompt.
#[derive(Clone, Copy)]
pub enum Notation {
    ColumnThenRow,
    RowThenColumnFrom1,
}

/// What can be wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Unreadable,
    TooBigForLetters,
    OffBoard,
    Taken,
    AfterTheEnd,
}

/// The first move of a text that cannot be played.
#[derive(Debug, PartialEq)]
pub struct BadMove {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    pub fault: Fault,
}

pub fn write(moves: &[Move], notation: Notation) -> String {
    let pair = |&Move { cell: Cell { row, column }, .. }: &Move| match notation {
        Notation::ColumnThenRow => format!("{column},{row}"),
        Notation::RowThenColumnFrom1 => format!("{},{}", row + 1, column + 1),
    };
    moves.iter().map(pair).join(" ")
}

/// The cells of a legal game on this board, in the order played.
pub fn read(
    text: &str,
    notation: Notation,
    size: usize,
    win_length: usize,
) -> Result<Vec<Cell>, BadMove> {
    let text = Answer::new(text);
    let (mut game_map, mut cells, mut is_over) = (map::empty_map(size), Vec::new(), false);
    for (one, mark) in split(text.as_str()).zip(Mark::BOTH.into_iter().cycle()) {
        let bad = |fault| BadMove { number: cells.len() + 1, text: one.into(), fault };
        let play = Move { mark, cell: cell(one, notation, size).map_err(bad)? };
        match map::put(&mut game_map, play) {
            _ if is_over => return Err(bad(Fault::AfterTheEnd)),
            Err(BoardError::Occupied(_)) => return Err(bad(Fault::Taken)),
            Err(_) => return Err(bad(Fault::OffBoard)),
            Ok(()) => cells.push(play.cell),
        }
        is_over = cells.len() == size * size || completed_a_line(&game_map, play, win_length);
    }
    Ok(cells)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// Cuts the text into moves, such as `(1, 2)`, `h8` and `1 2`, without yet asking if they are good.
fn split(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let text = rest.trim_start_matches(is_separator);
        let find = |start: usize, wanted: fn(char) -> bool| {
            text[start..].find(wanted).map_or(text.len(), |offset| start + offset)
        };
        let ends_a_number = |c| is_separator(c) || c == '(';
        let end = match text.as_bytes() {
            [] => return None,
            [b'(', ..] => text.len().min(find(0, |c| c == ')') + 1),
            [b'a'..=b'z', b'0'..=b'9', ..] => find(1, |c| !c.is_ascii_digit()),
            [b'a'..=b'z', ..] => find(0, is_separator),
            _ => {
                let first_ends = find(0, ends_a_number);
                let second_starts = find(first_ends, |c| !is_separator(c));
                find(second_starts, ends_a_number)
            }
        };
        rest = &text[end..];
        Some(text[..end].trim_end_matches(is_separator))
    })
}

/// The cell that one move names. It may lie beyond the last row or column.
fn cell(text: &str, notation: Notation, size: usize) -> Result<Cell, Fault> {
    let any = 0..=usize::MAX;
    if let Some(letter) = text.bytes().next().filter(u8::is_ascii_lowercase) {
        let from_the_bottom = Answer::new(&text[1..]).number(&any).ok_or(Fault::Unreadable)?;
        if size > LETTERS {
            return Err(Fault::TooBigForLetters);
        }
        let row = size.checked_sub(from_the_bottom).ok_or(Fault::OffBoard)?;
        return Ok(Cell { row, column: usize::from(letter - b'a') });
    }
    match (notation, Answer::new(text).pair(&any).ok_or(Fault::Unreadable)?) {
        (Notation::ColumnThenRow, (column, row)) => Ok(Cell { row, column }),
        (Notation::RowThenColumnFrom1, (0, _) | (_, 0)) => Err(Fault::OffBoard),
        (Notation::RowThenColumnFrom1, (row, column)) => {
            Ok(Cell { row: row - 1, column: column - 1 })
        }
    }
}
