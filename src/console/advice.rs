//! `hint`, `review` and `retry`: asks the engine, and shows what it says.

use super::dialogue::MoveNumber;
use super::game::{Change, Game};
use super::screen::{Picture, Screen};
use super::stop::Stop;
use super::text;
use crate::engine::{self, Lesson, Review, review_with_progress};

/// Shows the value of each empty cell, and a best move. The player may have typed a `column`.
pub fn hint(game: &Game, column: Option<usize>, screen: &Screen) -> Result<(), Stop> {
    let hint = engine::hint(game.map(), game.mark(), game.rules(), game.turn_seed())?;
    screen.present(game, Picture::Values(&hint))?;
    Ok(screen.say(&screen.wording.hint(&hint, column))?)
}

/// Takes the game back to just before the move with this `number`, if there is such a move.
pub fn retry(game: &mut Game, number: MoveNumber, screen: &Screen) -> Result<Option<Change>, Stop> {
    let index = match number {
        MoveNumber::Missing => game.last_move_by_a_person(),
        MoveNumber::Index(index) => Some(index),
        MoveNumber::Bad => None,
    };
    screen.say(&index.map_or(text::cannot_retry(game.history().len()), text::practice))?;
    Ok(index.map(|index| game.rewind(index)))
}

/// Reviews one game, and keeps the review so that it is searched for only once.
#[derive(Default)]
pub struct Reviewer(Option<Review>);

impl Reviewer {
    /// Shows the move with this `number`; or with none, the review's lines and the turning point.
    pub fn review(&mut self, game: &Game, number: MoveNumber, screen: &Screen) -> Result<(), Stop> {
        let teach = |lesson: Lesson| {
            screen.present(game, Picture::Lesson(&lesson))?;
            Ok(screen.say(&text::advice::after_forced_win(&lesson))?)
        };
        match number {
            MoveNumber::Missing => {
                let review = self.search(game, screen)?;
                screen.say(&screen.wording.review(review, game))?;
                let Some(lesson) = turning_point(game, review) else { return Ok(()) };
                screen.say("")?;
                teach(lesson)
            }
            MoveNumber::Index(index) => {
                let review = self.search(game, screen)?;
                let nothing = || Ok(screen.say(&text::advice::nothing_on(index, review))?);
                review.lesson(index).map_or_else(nothing, teach)
            }
            MoveNumber::Bad => Ok(screen.say(&text::advice::no_such_move(game.history().len()))?),
        }
    }

    fn search(&mut self, game: &Game, screen: &Screen) -> Result<&Review, Stop> {
        let on_move = |index| screen.status(&text::advice::reviewing(index));
        let search = || review_with_progress(game.size(), game.history(), game.rules(), on_move);
        let review = self.0.take().map_or_else(search, Ok)?;
        screen.status("");
        Ok(self.0.insert(review))
    }
}

/// The lesson on the last mistake: the last of a person's, if a person made one.
fn turning_point(game: &Game, review: &Review) -> Option<Lesson> {
    let indexes = review.mistakes().iter().map(|mistake| mistake.index());
    review.lesson(indexes.max_by_key(|&index| (game.is_by_a_person(game.history()[index]), index))?)
}
