//! `hint`, `review` and `retry`: asks the engine, and shows what it says.

use super::dialogue::MoveNumber;
use super::game::{Change, Game};
use super::screen::{Picture, Screen};
use super::stop::Stop;
use super::text;
use crate::engine::{self, Lesson, Proofs, Review, Study, review_with_progress};
use crate::game::{Cell, Move};

/// Advises on one game and its practice, and remembers what it has proved along the way.
#[derive(Default)]
pub struct Coach {
    /// The review of the game as it stands, until a `retry` changes the game.
    study: Option<Study>,
    /// What the reviews before that one proved.
    proofs: Proofs,
    /// The last lesson that was shown since the game ended.
    shown: Option<Shown>,
}

/// What `retry` repeats of a lesson.
struct Shown {
    /// The game up to and including the mistake. Practice may have put other moves in their place.
    moves: Vec<Move>,
    better: Cell,
}

impl Shown {
    fn of(game: &Game, lesson: &Lesson) -> Self {
        let moves = game.history()[..=lesson.mistake().index()].to_vec();
        Self { moves, better: lesson.better() }
    }
}

impl Coach {
    /// Shows the value of each empty cell, and a best move. The player may have typed a `column`.
    pub fn hint(&self, game: &Game, column: Option<usize>, screen: &Screen) -> Result<(), Stop> {
        let think =
            || engine::hint(game.map(), game.mark(), game.rules(), &self.proofs, game.turn_seed());
        let hint = screen.thinking(game, think)?;
        screen.present(game, Picture::Values(&hint))?;
        Ok(screen.say(&screen.wording.hint(&hint, game.mark(), column))?)
    }

    /// Shows the move with this `number`; or with none, the review's lines and the turning point.
    pub fn review(&mut self, game: &Game, number: MoveNumber, screen: &Screen) -> Result<(), Stop> {
        match number {
            MoveNumber::Missing => {
                let review = &self.study(game, screen)?.first;
                screen.say(&screen.wording.review(review, game))?;
                if let Some(lesson) = screen.thinking(game, || turning_point(game, review)) {
                    screen.turning_point(game, &lesson)?;
                    self.shown = Some(Shown::of(game, &lesson));
                }
            }
            MoveNumber::Index(index) => {
                let study = self.study(game, screen)?;
                match screen.thinking(game, || study.lesson(index)) {
                    Ok(lesson) => {
                        screen.lesson(game, &lesson)?;
                        self.shown = Some(Shown::of(game, &lesson));
                    }
                    Err(reason) => screen.say(&screen.wording.nothing_on(game, index, reason))?,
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
        let index = match (number, game.last_move_by_a_person()) {
            (MoveNumber::Index(index), _) | (MoveNumber::Missing, Some(index)) => index,
            (MoveNumber::Missing, None) => {
                screen.say(text::NOTHING_TO_RETRY)?;
                return Ok(None);
            }
            (MoveNumber::Bad, _) => {
                screen.say(&text::cannot_retry(game.history().len()))?;
                return Ok(None);
            }
        };
        let mut turned = None;
        if let MoveNumber::Missing = number {
            turned = self.study(game, screen)?.turned_before(index);
        }
        screen.say(&text::practice(index, turned))?;
        let play = game.history()[index];
        if let Some(shown) = &self.shown
            && shown.moves == game.history()[..=index]
            && game.is_by_a_person(play)
        {
            screen.say(&screen.wording.move_to_try(play.cell, shown.better))?;
        }
        if let Some(study) = self.study.take() {
            self.proofs = study.into_proofs();
        }
        game.practise_from(index);
        Ok(Some(Change::Retried))
    }

    /// A practice game has ended, and no lesson on it has been shown.
    pub fn end_practice(&mut self) {
        self.shown = None;
    }

    /// Reviews the game, unless that has been done.
    fn study(&mut self, game: &Game, screen: &Screen) -> Result<&mut Study, Stop> {
        let on_move = |index| screen.status(&text::advice::reviewing(index));
        let search = || {
            review_with_progress(game.size(), game.history(), game.rules(), &self.proofs, on_move)
        };
        let study = match self.study.take() {
            Some(study) => study,
            None => Study::new(search()?),
        };
        screen.status("");
        Ok(self.study.insert(study))
    }
}

/// The lesson on the last mistake: the last of a person's, if a person made one.
fn turning_point(game: &Game, review: &Review) -> Option<Lesson> {
    let mistakes = review.mistakes();
    let by_a_person = mistakes.iter().rfind(|mistake| game.is_by_a_person(mistake.play()));
    review.lesson(by_a_person.or(mistakes.last())?.index())
}
