//! What a player can enter at a move prompt.

use super::answer::{Answer, Word};
use super::dialogue::Dialogue;
use super::stop::Stop;
use super::wording::Question;
use crate::game::map::{Cell, Mark};

/// The size of the classic board.
pub const CLASSIC_SIZE: usize = 3;

/// A valid answer to a move prompt.
pub enum Entry {
    /// Half a move: the row is still to be asked for.
    Column(usize),
    Cell(Cell),
    Undo,
    Draw,
    Hint,
}

impl Entry {
    /// Asks for a column, which may come with its row.
    pub fn ask_column(dialogue: &mut Dialogue, size: usize) -> Result<Self, Stop> {
        let indexes = 0..=size - 1;
        Self::ask(dialogue, &Question::column(size), |answer| match answer.pair(&indexes) {
            Some((column, row)) => Some(Self::Cell(Cell { row, column })),
            None => answer.number(&indexes).map(Self::Column),
        })
    }

    /// Asks for the row that goes with `column`.
    pub fn ask_row(dialogue: &mut Dialogue, size: usize, column: usize) -> Result<Self, Stop> {
        Self::ask(dialogue, &Question::row(size), |answer| {
            let row = answer.number(&(0..=size - 1))?;
            Some(Self::Cell(Cell { row, column }))
        })
    }

    /// Asks for `row, col`, counted from 1.
    pub fn ask_classic(dialogue: &mut Dialogue, mark: Mark) -> Result<Self, Stop> {
        Self::ask(dialogue, &Question::classic_move(mark), |answer| {
            let (row, column) = answer.pair(&(1..=CLASSIC_SIZE))?;
            Some(Self::Cell(Cell { row: row - 1, column: column - 1 }))
        })
    }

    fn ask(
        dialogue: &mut Dialogue,
        question: &Question,
        read_move: impl Fn(&Answer) -> Option<Self>,
    ) -> Result<Self, Stop> {
        dialogue.ask(question, |answer| match answer.word() {
            Some(Word::Undo) => Some(Self::Undo),
            Some(Word::Draw) => Some(Self::Draw),
            Some(Word::Hint) => Some(Self::Hint),
            _ => read_move(answer),
        })
    }
}
