//! `hint`, `review` and `retry`: asks the engine, and shows what it says.

use super::dialogue::MoveNumber;
use super::game::{Change, Game};
use super::screen::{Picture, Screen};
use super::stop::Stop;
use super::text;
use crate::engine::{self, Lesson, Mistake, Review, review_with_progress};

/// Shows the value of each empty cell, and a best move. The player may have typed a `column`.
pub fn hint(game: &Game, column: Option<usize>, screen: &Screen) -> Result<(), Stop> {
    let think = || engine::hint(game.map(), game.mark(), game.rules(), game.turn_seed());
    let hint = screen.thinking(game, think)?;
    screen.present(game, Picture::Values(&hint))?;
    Ok(screen.say(&screen.wording.hint(&hint, game.mark(), column))?)
}

/// Looks back on a game. It keeps its review until a `retry` changes the game.
#[derive(Default)]
pub struct Reviewer {
    review: Option<Review>,
    /// The same, with what each `review N` has added. A bare `review` keeps to the first.
    closer: Option<Review>,
}

impl Reviewer {
    /// Shows the move with this `number`; or with none, the review's lines and the turning point.
    pub fn review(&mut self, game: &Game, number: MoveNumber, screen: &Screen) -> Result<(), Stop> {
        match number {
            MoveNumber::Missing => {
                let review = self.search(game, screen)?;
                screen.say(&screen.wording.review(review, game))?;
                if let Some(lesson) = screen.thinking(game, || turning_point(game, review)) {
                    screen.lesson_under_review(game, &lesson)?;
                }
            }
            MoveNumber::Index(index) => {
                let first = self.search(game, screen)?.clone();
                let closer = self.closer.get_or_insert_with(|| first.clone());
                if closer.unsolved().contains(&index) {
                    *closer = screen.thinking(game, || closer.look_closer(index))?;
                }
                // Half a proof in the first review is better than no verdict in the closer one.
                let review = if closer.unsolved().contains(&index) { &first } else { closer };
                match screen.thinking(game, || review.lesson(index)) {
                    Some(lesson) => screen.lesson(game, &lesson)?,
                    None => screen.say(&text::advice::nothing_on(index, &first, review))?,
                }
            }
            MoveNumber::Bad => screen.say(&text::advice::no_such_move(game.history().len()))?,
        }
        Ok(())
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
            (MoveNumber::Missing, Some(index)) => {
                (index, lost_since(game, self.search(game, screen)?, index))
            }
            (MoveNumber::Missing, None) | (MoveNumber::Bad, _) => {
                let choices = if number == MoveNumber::Bad { game.history().len() } else { 0 };
                screen.say(&text::cannot_retry(choices))?;
                return Ok(None);
            }
        };
        screen.say(&text::practice(index, turned))?;
        *self = Self::default();
        Ok(Some(game.practise_from(index)))
    }

    fn search(&mut self, game: &Game, screen: &Screen) -> Result<&Review, Stop> {
        let on_move = |index| screen.status(&text::advice::reviewing(index));
        let search = || review_with_progress(game.size(), game.history(), game.rules(), on_move);
        let review = self.review.take().map_or_else(search, Ok)?;
        screen.status("");
        Ok(self.review.insert(review))
    }
}

/// If the position before the move at `index` is proved lost, its player's last mistake.
fn lost_since(game: &Game, review: &Review, index: usize) -> Option<usize> {
    let mut named = review.mistakes().iter().map(Mistake::index);
    let is_theirs = |&one: &usize| one < index && game.player_of(one) == game.player_of(index);
    named.rfind(is_theirs).filter(|_| review.was_lost(index))
}

/// The lesson on the last mistake: the last of a person's, if a person made one.
fn turning_point(game: &Game, review: &Review) -> Option<Lesson> {
    let indexes = review.mistakes().iter().map(Mistake::index);
    review.lesson(indexes.max_by_key(|&index| (game.is_by_a_person(game.history()[index]), index))?)
}
