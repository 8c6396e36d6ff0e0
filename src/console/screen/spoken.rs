//! Each picture, in words for a screen reader. A big board is told by its marks alone.

use itertools::{Itertools, iproduct};

use super::{Picture, Screen};
use crate::console::game::{Change, Game};
use crate::console::notation::Notation;
use crate::console::stop::Failure;
use crate::engine::Analysis;
use crate::game::map::EMPTY;
use crate::game::{Cell, Mark, Move, Outcome};

/// Up to this size every cell of a board is read out.
const READ_IN_FULL_UP_TO: usize = 4;

/// A hint names up to this many cells of one value. It counts more, unless they are unsolved.
const MOST_LISTED: usize = 5;

pub fn present(screen: &Screen, game: &Game, picture: Picture) -> Result<(), Failure> {
    let notation = screen.wording.notation;
    let one_move = |Move { mark, cell }| format!("{mark} at {}.", notation.name(cell));
    let words = match picture {
        Picture::Change(change, _) | Picture::WinningChange(change, _) => match *change {
            Change::NewGame | Change::MarksChosen => empty_board(game.size()),
            Change::Loaded | Change::Retried => rows(game, notation),
            Change::Undone(ref moves) => {
                for &play in moves.iter().rev() {
                    screen.say(&format!("Took back {}", one_move(play)))?;
                }
                rows(game, notation)
            }
            Change::Played(play) if game.is_by_a_person(play) => one_move(play),
            Change::Played(_) => return Ok(()), // The computer has just said what it plays.
        },
        Picture::Highlight(won, _) => format!("Winning cells: {}.", list(won.cells(), notation)),
        Picture::Again => match game.history().last() {
            Some(&last) => format!("{}\nLast move: {}", rows(game, notation), one_move(last)),
            None => rows(game, notation),
        },
        Picture::Values(hint) => values(&hint.analysis, game, notation),
        Picture::Lesson(lesson) => {
            let number = lesson.mistake().index() + 1;
            let played = notation.name(lesson.mistake().play().cell);
            let better = notation.name(lesson.better());
            let advice = if lesson.mistake().is_guess() { "Try" } else { "Better was" };
            screen.say(&format!("Move {number} was {played}. {advice} {better}."))?;
            screen.say(&screen.wording.before_forced_win(game, lesson, &better))?;
            let moves = (1..).zip(lesson.forced_win());
            moves.map(|(number, &play)| format!("{number}. {}", one_move(play))).join("\n")
        }
    };
    Ok(screen.say(&words)?)
}

fn empty_board(size: usize) -> String {
    format!("Empty board, {size} by {size}.")
}

fn rows(game: &Game, notation: Notation) -> String {
    let mut lines = Vec::new();
    for (row, codes) in (notation.first()..).zip(game.map()) {
        let mut words = Vec::new();
        for (column, &code) in (notation.first()..).zip(codes) {
            match (Mark::from_code(code), game.size()) {
                (Some(mark), ..=READ_IN_FULL_UP_TO) => words.push(mark.to_string()),
                (None, ..=READ_IN_FULL_UP_TO) => words.push("empty".into()),
                (Some(mark), _) => words.push(format!("{mark} at column {column}")),
                (None, _) => {}
            }
        }
        if !words.is_empty() {
            lines.push(format!("Row {row}: {}.", words.join(", ")));
        }
    }
    if lines.is_empty() { empty_board(game.size()) } else { lines.join("\n") }
}

fn values(analysis: &Analysis, game: &Game, notation: Notation) -> String {
    let cells_worth = |value| {
        let cells =
            iproduct!(0..game.size(), 0..game.size()).map(|(row, column)| Cell { row, column });
        let empty = cells.filter(|cell| game.map()[cell.row][cell.column] == EMPTY);
        empty.filter(|&cell| analysis.value(cell) == value).collect_vec()
    };
    let line = |(heading, value)| {
        let cells = cells_worth(Some(value));
        match cells.len() {
            0 => None,
            1..=MOST_LISTED => Some(format!("{heading}: {}.", list(&cells, notation))),
            count => Some(format!("{heading}: {count} cells.")),
        }
    };
    let values = [("Wins", Outcome::Win), ("Draws", Outcome::Draw), ("Loses", Outcome::Loss)];
    let solved = values.into_iter().filter_map(line).join("\n");
    let unsolved = cells_worth(None);
    match unsolved.len() {
        _ if solved.is_empty() => "No cell is solved.".into(),
        1..=MOST_LISTED => format!("{solved}\nNot solved: {}.", list(&unsolved, notation)),
        _ => solved,
    }
}

fn list(cells: &[Cell], notation: Notation) -> String {
    cells.iter().map(|&cell| notation.name(cell)).join("; ")
}
