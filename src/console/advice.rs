//! `hint`, `review` and `retry`: asks the engine, and shows what it says.

use super::dialogue::MoveNumber;
use super::game::{Change, Game};
use super::screen::{Picture, Screen};
use super::stop::Stop;
use super::text;
use crate::engine::{self, Lesson, Mistake, Review, analyze, review_with_progress};
use crate::game::Outcome;

/// Shows the value of each empty cell, and a best move. The player may have typed a `column`.
pub fn hint(game: &Game, column: Option<usize>, screen: &Screen) -> Result<(), Stop> {
    let think = || engine::hint(game.map(), game.mark(), game.rules(), game.turn_seed());
    let hint = screen.thinking(game, think)?;
    screen.present(game, Picture::Values(&hint))?;
    Ok(screen.say(&screen.wording.hint(&hint, game.mark(), column))?)
}

/// Looks back on a game. It keeps its review until a `retry` changes the game.
#[derive(Default)]
pub struct Reviewer(Option<Review>);

impl Reviewer {
    /// Shows the move with this `number`; or with none, the review's lines and the turning point.
    pub fn review(&mut self, game: &Game, number: MoveNumber, screen: &Screen) -> Result<(), Stop> {
        let teach = |lesson: Lesson| {
            screen.present(game, Picture::Lesson(&lesson))?;
            let lines = text::advice::after_forced_win(game, &lesson);
            Ok(lines.iter().try_for_each(|line| screen.say(line))?)
        };
        match number {
            MoveNumber::Missing => {
                let review = self.search(game, screen)?;
                screen.say(&screen.wording.review(review, game))?;
                let Some(lesson) = screen.thinking(game, || turning_point(game, review)) else {
                    return Ok(());
                };
                screen.say("")?;
                teach(lesson)
            }
            MoveNumber::Index(index) => {
                let review = self.search(game, screen)?;
                let nothing = || Ok(screen.say(&text::advice::nothing_on(index, review))?);
                screen.thinking(game, || review.lesson(index)).map_or_else(nothing, teach)
            }
            MoveNumber::Bad => Ok(screen.say(&text::advice::no_such_move(game.history().len()))?),
        }
    }

    /// Takes the game back to just before the move with this `number`, if there is such a move.
    pub fn retry(
        &mut self,
        game: &mut Game,
        number: MoveNumber,
        screen: &Screen,
    ) -> Result<Option<Change>, Stop> {
        let (index, turned) = match (number, game.last_move_by_a_person()) {
            (MoveNumber::Index(index), _) => (index, None),
            (MoveNumber::Missing, Some(index)) => (index, self.lost_since(game, index, screen)?),
            (MoveNumber::Missing, None) => return Ok(screen.say(text::NO_RETRY).map(|()| None)?),
            (MoveNumber::Bad, _) => {
                return Ok(screen.say(&text::bad_retry(game.history().len())).map(|()| None)?);
            }
        };
        screen.say(&text::practice(index, turned))?;
        *self = Self::default();
        Ok(Some(game.practise_from(index)))
    }

    /// If the position before the move at `index` is proved lost, its player's last mistake.
    fn lost_since(
        &mut self,
        game: &Game,
        index: usize,
        screen: &Screen,
    ) -> Result<Option<usize>, Stop> {
        let (review, mark) = (self.search(game, screen)?, game.history()[index].mark);
        let mut named = review.mistakes().iter().map(Mistake::index);
        let turned = named.rfind(|&one| one < index && game.history()[one].mark == mark);
        if turned.is_none() || review.was_lost(index) {
            return Ok(turned);
        }
        // A hint spends more on one position than a review does.
        let game_map = game.map_after(index, &[])?;
        let analysis = screen.thinking(game, || analyze(&game_map, mark, game.rules()))?;
        Ok(turned.filter(|_| analysis.outcome() == Some(Outcome::Loss)))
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
    let indexes = review.mistakes().iter().map(Mistake::index);
    review.lesson(indexes.max_by_key(|&index| (game.is_by_a_person(game.history()[index]), index))?)
}
