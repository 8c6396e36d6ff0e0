//! Asks a question until it has an answer, and looks after the words that work everywhere.

use std::io;

use super::answer::{Answer, Word};
use super::help;
use super::prompt::Prompt;
use super::stop::Stop;
use super::wording::{Question, Wording};

/// The conversation with the players.
pub struct Dialogue {
    pub prompt: Prompt,
    pub wording: Wording,
}

impl Dialogue {
    pub fn new(wording: Wording) -> Self {
        Self { prompt: Prompt::new(), wording }
    }

    /// Prints `text` and ends its line.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.prompt.print(&format!("{text}\n"))
    }

    /// Prints a board, which ends its own lines.
    pub fn show(&mut self, board: &str) -> io::Result<()> {
        self.prompt.print(self.wording.above_board())?;
        self.prompt.print(board)
    }

    /// Asks until `read` makes a value of the answer.
    pub fn ask<T>(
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
                Some(Word::Help) => self.say(&help::screen(self.wording))?,
                Some(Word::Undo) => self.say("undo works at a move prompt, during a game.")?,
                Some(Word::Draw) => self.say("draw works at a move prompt, during a game.")?,
                Some(Word::Hint) => self.say("hint works at a move prompt, during a game.")?,
                Some(Word::Review) => {
                    self.say("review works after a game, at the question about another match.")?
                }
                None if answer.is_empty() => {}
                None => self.say(&question.error)?,
            }
        }
    }
}
