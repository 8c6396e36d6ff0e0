//! Each question, and what its answer may be.

use super::answer::Answer;
use super::game::Game;
use super::notation::Notation;
use super::prompt::Entry;
use super::screen::Screen;
use super::stop::Stop;
use super::text::{self, Question, Slips};
use super::word::Word;
use crate::game::map::{self, EMPTY, SIZES};
use crate::game::{Cell, Mark};

/// A valid answer to a move prompt.
pub enum AtMove {
    /// Half a move: the row is still to be asked for.
    Column(usize),
    /// An empty cell.
    Cell(Cell),
    Occupied,
    Undo,
    Draw,
    Hint,
    Resign,
    /// Only in a practice game.
    Retry(MoveNumber),
    /// Only in a practice game.
    Real,
    Board,
    Moves,
}

/// A valid answer to the question about another game.
pub enum AfterGame {
    Again(bool),
    /// Any way of leaving but a no.
    Quit,
    Review(MoveNumber),
    Retry(MoveNumber),
    /// Only after a practice game.
    Real,
    Board,
    Moves,
}

/// What followed `review` or `retry`.
#[derive(Clone, Copy)]
pub enum MoveNumber {
    Missing,
    /// A move, counted from 0.
    Index(usize),
    /// Anything but a number from 1 to `last`.
    Bad {
        last: usize,
    },
}

impl MoveNumber {
    fn for_review(answer: &Answer, game: &Game) -> Self {
        Self::up_to(game.history().len(), answer)
    }

    /// Practice may also start at the move that would come next.
    fn for_retry(answer: &Answer, game: &Game) -> Self {
        Self::up_to(game.history().len() + usize::from(game.has_a_next_move()), answer)
    }

    fn up_to(last: usize, answer: &Answer) -> Self {
        let Some(argument) = answer.argument() else { return Self::Missing };
        let number = argument.number(&(1..=last));
        number.map_or(Self::Bad { last }, |number| Self::Index(number - 1))
    }
}

pub fn ask_size(screen: &mut Screen, win_length: Option<usize>) -> Result<usize, Stop> {
    let sizes = win_length.unwrap_or(*SIZES.start())..=*SIZES.end();
    ask(screen, &Question::size(&sizes), |answer| answer.size(&sizes))
}

/// Asks Player 1 for a mark, and tells Player 2 what is left.
pub fn ask_mark(screen: &mut Screen) -> Result<Mark, Stop> {
    let mark = ask(screen, &Question::classic_mark(), Answer::mark)?;
    screen.say(&text::second_mark(mark.other()))?;
    Ok(mark)
}

/// Asks for a move; or if its `column` has been typed, for the row.
pub fn ask_move(screen: &mut Screen, game: &Game, column: Option<usize>) -> Result<AtMove, Stop> {
    let notation = screen.wording.notation;
    let index = |answer: &Answer| answer.number(&(0..=game.size() - 1));
    let at = |cell| match map::code_at(game.map(), cell).ok()? {
        EMPTY => Some(AtMove::Cell(cell)),
        _ => Some(AtMove::Occupied),
    };
    let cell = |answer: &Answer| at(notation.cell(answer.pair()?)?);
    let question = match (notation, column) {
        (Notation::Classic, _) => Question::classic_move(game),
        (Notation::Default, None) => Question::column(game),
        (Notation::Default, Some(_)) => Question::row(game),
    };
    ask(screen, &question, |answer| match answer.word() {
        Some(Word::Undo) => Some(AtMove::Undo),
        Some(Word::Draw) => Some(AtMove::Draw),
        Some(Word::Hint) => Some(AtMove::Hint),
        Some(Word::Resign) => Some(AtMove::Resign),
        Some(Word::Board) => Some(AtMove::Board),
        Some(Word::Moves) => Some(AtMove::Moves),
        Some(Word::Retry) => {
            game.is_practice().then(|| AtMove::Retry(MoveNumber::for_retry(answer, game)))
        }
        Some(Word::Real) => game.is_practice().then_some(AtMove::Real),
        Some(Word::Help | Word::Quit | Word::Review) => None,
        None => match (notation, column) {
            (Notation::Classic, _) => cell(answer),
            (_, None) => cell(answer).or(index(answer).map(AtMove::Column)),
            (_, Some(column)) => at(Cell { row: index(answer)?, column }),
        },
    })
}

/// Asks what is to follow this game.
pub fn ask_after_game(screen: &mut Screen, game: &Game) -> Result<AfterGame, Stop> {
    let question = screen.wording.another_game(game);
    let answer = ask(screen, &question, |answer| match answer.word() {
        Some(Word::Review) => Some(AfterGame::Review(MoveNumber::for_review(answer, game))),
        Some(Word::Retry) => Some(AfterGame::Retry(MoveNumber::for_retry(answer, game))),
        Some(Word::Real) => game.is_practice().then_some(AfterGame::Real),
        Some(Word::Board) => Some(AfterGame::Board),
        Some(Word::Moves) => Some(AfterGame::Moves),
        Some(Word::Help | Word::Quit | Word::Undo | Word::Draw | Word::Hint | Word::Resign) => None,
        None => answer.yes_or_no().map(AfterGame::Again),
    });
    match answer {
        // The scores have not changed since the game ended, so this is no `Stop`, which repeats them.
        Err(Stop::Quit) => Ok(AfterGame::Quit),
        answer => answer,
    }
}

/// Asks until `read` makes a value of the answer, and replies to every answer that it refuses.
fn ask<T>(
    screen: &mut Screen,
    question: &Question,
    read: impl Fn(&Answer) -> Option<T>,
) -> Result<T, Stop> {
    loop {
        let answer = match screen.ask(&question.prompt)? {
            Entry::Line(line) => match question.slips {
                Slips::Suggested => Answer::new(&line),
                Slips::Corrected { .. } => Answer::new(&line).corrected(),
            },
            Entry::TabBetweenDigits => {
                screen.say(text::TAB_BETWEEN_DIGITS)?;
                continue;
            }
        };
        if let Some(value) = read(&answer) {
            return Ok(value);
        }
        match answer.word() {
            Some(Word::Quit) => return Err(Stop::Quit),
            Some(Word::Help) => screen.say(&screen.wording.help())?,
            Some(word) => screen.say(&question.not_here(word))?,
            None if answer.as_str().is_empty() => {}
            None => screen.say(&question.wrong_answer(&answer))?,
        }
    }
}
