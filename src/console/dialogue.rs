//! Each question, and what its answer may be.

use std::io;

use super::answer::{Answer, Word};
use super::game::CLASSIC_SIZE;
use super::prompt::Prompt;
use super::stop::Stop;
use super::text::{self, Question, Wording};
use crate::game::map::SIZES;
use crate::game::{Cell, Mark};

/// A valid answer to a move prompt.
pub enum AtMove {
    /// Half a move: the row is still to be asked for.
    Column(usize),
    /// A cell on the board, empty or not.
    Cell(Cell),
    Undo,
    Draw,
    Hint,
    Resign,
    Board,
    Moves,
}

/// A valid answer to the question about another game.
pub enum AfterGame {
    Again(bool),
    Review(MoveNumber),
    Retry(MoveNumber),
    Board,
    Moves,
}

/// What followed `review` or `retry`.
pub enum MoveNumber {
    Missing,
    /// One of the game's moves, counted from 0.
    Index(usize),
    Bad,
}

/// The conversation with the players.
pub struct Dialogue {
    pub prompt: Prompt,
    pub text: Wording,
}

impl Dialogue {
    /// Prints `text` as it is.
    pub fn print(&mut self, text: &str) -> io::Result<()> {
        self.prompt.print(text)
    }

    /// Prints `text` and ends its line.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.print(&format!("{text}\n"))
    }

    /// Prints a board, which ends its own lines.
    pub fn show(&mut self, board: &str) -> io::Result<()> {
        self.print(self.text.above_board())?;
        self.print(board)
    }

    pub fn ask_size(&mut self, win_length: Option<usize>) -> Result<usize, Stop> {
        let sizes = win_length.unwrap_or(*SIZES.start())..=*SIZES.end();
        self.ask(&Question::size(&sizes), |answer| answer.size(&sizes))
    }

    /// Asks Player 1 for a mark, and tells Player 2 what is left.
    pub fn ask_mark(&mut self) -> Result<Mark, Stop> {
        self.say("")?;
        let mark = self.ask(&Question::classic_mark(), Answer::mark)?;
        self.say(&text::second_mark(mark.other()))?;
        Ok(mark)
    }

    /// Asks for a column, which may come with its row.
    pub fn ask_column(&mut self, size: usize) -> Result<AtMove, Stop> {
        let indexes = 0..=size - 1;
        self.ask_move(&Question::column(size), |answer| match answer.pair(&indexes) {
            Some((column, row)) => Some(AtMove::Cell(Cell { row, column })),
            None => answer.number(&indexes).map(AtMove::Column),
        })
    }

    /// Asks for the row that goes with `column`.
    pub fn ask_row(&mut self, size: usize, column: usize) -> Result<AtMove, Stop> {
        self.ask_move(&Question::row(size), |answer| {
            let row = answer.number(&(0..=size - 1))?;
            Some(AtMove::Cell(Cell { row, column }))
        })
    }

    /// Asks for `row, col`, counted from 1.
    pub fn ask_classic_move(&mut self, mark: Mark) -> Result<AtMove, Stop> {
        self.ask_move(&Question::classic_move(mark), |answer| {
            let (row, column) = answer.pair(&(1..=CLASSIC_SIZE))?;
            Some(AtMove::Cell(Cell { row: row - 1, column: column - 1 }))
        })
    }

    /// Asks what is to follow a game of this many `moves`.
    pub fn ask_after_game(&mut self, moves: usize) -> Result<AfterGame, Stop> {
        let number = |answer: &Answer| match answer.argument().map(|text| text.number(&(1..=moves)))
        {
            None => MoveNumber::Missing,
            Some(Some(number)) => MoveNumber::Index(number - 1),
            Some(None) => MoveNumber::Bad,
        };
        let answer = self.ask(&self.text.another_game(), |answer| match answer.word() {
            Some(Word::Review) => Some(AfterGame::Review(number(answer))),
            Some(Word::Retry) => Some(AfterGame::Retry(number(answer))),
            Some(Word::Board) => Some(AfterGame::Board),
            Some(Word::Moves) => Some(AfterGame::Moves),
            _ => answer.yes_or_no().map(AfterGame::Again),
        });
        match answer {
            // The scores have just been shown, so leaving here is the same as a no.
            Err(Stop::Quit) => Ok(AfterGame::Again(false)),
            answer => answer,
        }
    }

    fn ask_move(
        &mut self,
        question: &Question,
        read_move: impl Fn(&Answer) -> Option<AtMove>,
    ) -> Result<AtMove, Stop> {
        self.ask(question, |answer| match answer.word() {
            Some(Word::Undo) => Some(AtMove::Undo),
            Some(Word::Draw) => Some(AtMove::Draw),
            Some(Word::Hint) => Some(AtMove::Hint),
            Some(Word::Resign) => Some(AtMove::Resign),
            Some(Word::Board) => Some(AtMove::Board),
            Some(Word::Moves) => Some(AtMove::Moves),
            _ => read_move(answer),
        })
    }

    /// Asks until `read` makes a value of the answer, and sees to the words that it turns down.
    fn ask<T>(
        &mut self,
        question: &Question,
        read: impl Fn(&Answer) -> Option<T>,
    ) -> Result<T, Stop> {
        loop {
            let answer = Answer::new(&self.prompt.ask(&question.prompt)?);
            if let Some(value) = read(&answer) {
                return Ok(value);
            }
            match answer.word() {
                Some(Word::Quit) => return Err(Stop::Quit),
                Some(Word::Help) => self.say(&self.text.help())?,
                Some(word) => self.say(&question.not_here(word))?,
                None if answer.is_empty() => {}
                None => {
                    self.say(&question.error)?;
                    if let Some(word) = answer.nearest_word() {
                        self.say(&text::did_you_mean(word))?;
                    }
                }
            }
        }
    }
}
