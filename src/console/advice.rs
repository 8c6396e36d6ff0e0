//! `hint`, `review` and `retry`: asks the engine, and shows what it says.

use std::mem;

use super::dialogue::MoveNumber;
use super::game::{Change, Game};
use super::screen::Screen;
use super::stop::Stop;
use super::text;
use crate::engine::{self, Lesson, Mistake, Proofs, Study};
use crate::game::{Move, Outcome};

/// Advises on one game and its practice, and remembers what it has proved along the way.
#[derive(Default)]
pub struct Coach {
    proofs: Proofs,
    notes: Notes,
    /// The notes on the real game, as they were when practice began.
    real_notes: Notes,
}

/// What the coach has done so far. Unlike the proofs, this applies only to the game on the board.
#[derive(Clone, Default)]
struct Notes {
    /// Whether the work of a review has been done since the last `retry`.
    is_reviewed: bool,
    /// The last lesson that was shown since the game ended.
    shown: Option<Shown>,
}

/// What `retry` repeats of a lesson.
#[derive(Clone)]
struct Shown {
    /// The game up to and including the mistake. Practice may have put other moves in their place.
    moves: Vec<Move>,
    lesson: Lesson,
}

impl Shown {
    fn of(game: &Game, lesson: Lesson) -> Self {
        let moves = game.history()[..=lesson.mistake().index()].to_vec();
        Self { moves, lesson }
    }
}

impl Coach {
    /// Shows the value of each empty cell, and a best move. The player may have typed a `column`.
    pub fn hint(
        &mut self,
        game: &Game,
        column: Option<usize>,
        screen: &mut Screen,
    ) -> Result<(), Stop> {
        let proofs = &mut self.proofs;
        let seed = game.turn_seed();
        let think =
            || engine::hint(game.map(), game.history(), game.mark(), game.rules(), proofs, seed);
        let hint = screen.thinking(game, think)?;
        Ok(screen.hint(game, &hint, column)?)
    }

    /// Shows the move with this `number`, or with none, the whole game.
    pub fn review(&mut self, game: &Game, number: MoveNumber, screen: &Screen) -> Result<(), Stop> {
        match number {
            MoveNumber::Missing => self.review_game(game, screen)?,
            MoveNumber::Index(index) => self.review_move(game, index, screen)?,
            MoveNumber::Bad { last } => screen.say(&text::review::no_such_move(last))?,
        }
        say_if_practice(game, screen)
    }

    /// Shows the review's lines, and then the last mistake.
    fn review_game(&mut self, game: &Game, screen: &Screen) -> Result<(), Stop> {
        let mut study = self.reviewed(game, screen)?;
        // This search can add to the lines, so it comes first.
        let turning_point = screen.thinking(game, || turning_point(game, &mut study));
        screen.say(&screen.wording.review(&study, game))?;
        let mistakes = study.mistakes();
        let value = study.last_value();
        if game.is_resigned() && value.worst > Outcome::Loss {
            // A lesson would send the player further back, and so away from this position.
            return Ok(screen.say(&screen.wording.needless_resignation(game, value))?);
        }
        let Some(mistake) = turning_point else { return Ok(()) };
        if mistake.lacks_a_move() {
            screen.say(text::review::REVIEW_AGAIN)?;
        } else if let Ok(lesson) = screen.thinking(game, || study.lesson(mistake.index())) {
            screen.turning_point(game, &lesson, &mistakes)?;
            self.notes.shown = Some(Shown::of(game, lesson));
        }
        Ok(())
    }

    /// Shows the lesson on the move at `index`, or why there is none.
    fn review_move(&mut self, game: &Game, index: usize, screen: &Screen) -> Result<(), Stop> {
        let study = self.reviewed(game, screen)?;
        match screen.thinking(game, || study.lesson(index)) {
            Ok(lesson) => {
                // The lesson's search can change other verdicts, so a new study reads them again.
                let mistakes = self.reviewed(game, screen)?.mistakes();
                screen.lesson(game, &lesson, &mistakes)?;
                self.notes.shown = Some(Shown::of(game, lesson));
            }
            Err(reason) => screen.say(&screen.wording.nothing_on(game, index, reason))?,
        }
        Ok(())
    }

    /// Starts practice just before the move with this `number`, which may be the one to come next.
    pub fn retry(
        &mut self,
        game: &mut Game,
        number: MoveNumber,
        screen: &Screen,
    ) -> Result<Option<Change>, Stop> {
        let index = match number {
            MoveNumber::Index(index) => index,
            MoveNumber::Missing => game.last_move_by_a_person().unwrap_or(game.history().len()),
            MoveNumber::Bad { last } => {
                screen.say(&text::practice::cannot_retry(last))?;
                say_if_practice(game, screen)?;
                return Ok(None);
            }
        };
        screen.say(&text::practice::heading(index))?;
        if let MoveNumber::Missing = number {
            let mut study = self.reviewed(game, screen)?;
            if study.was_lost(index) {
                let turned = screen.thinking(game, || study.last_mistake_before(index));
                screen.say(&text::review::already_lost(turned))?;
            }
        }
        if let Some(Shown { moves, lesson }) = &self.notes.shown
            && let Some(&play) = game.history().get(index)
            && *moves == game.history()[..=index]
            && game.is_by_a_person(play)
            && !lesson.is_refuted(&self.proofs)
        {
            screen.say(&screen.wording.move_to_try(play.cell, lesson.better()))?;
        }
        if !game.is_practice() {
            self.real_notes = self.notes.clone(); // For `real` to bring back.
            screen.say(text::practice::WAY_BACK)?;
        } else if let MoveNumber::Index(_) = number {
            screen.say(&text::practice::which_move(index))?;
        }
        game.practise_from(index);
        self.notes.is_reviewed = false;
        Ok(Some(Change::Retried))
    }

    /// A practice game has ended, and no lesson on it has been shown.
    pub fn forget_lesson(&mut self) {
        self.notes.shown = None;
    }

    /// The real game is back. Of the practice, only the proofs stay.
    pub fn restore_real_notes(&mut self) {
        self.notes = mem::take(&mut self.real_notes);
    }

    /// Reviews the game, unless that has been done.
    fn reviewed(&mut self, game: &Game, screen: &Screen) -> Result<Study<'_>, Stop> {
        let mut study = Study::new(game.size(), game.history(), game.rules(), &mut self.proofs)?;
        if !self.notes.is_reviewed {
            study.review(|index| screen.status(&text::review::reviewing(index)));
            screen.status("");
            self.notes.is_reviewed = true;
        }
        Ok(study)
    }
}

/// Ends an answer about a practice game, which could be taken for one about the real game.
fn say_if_practice(game: &Game, screen: &Screen) -> Result<(), Stop> {
    if game.is_practice() {
        screen.say(&text::practice::which_game())?;
    }
    Ok(())
}

/// The last mistake: the last of a person's, if a person made one.
fn turning_point(game: &Game, study: &mut Study) -> Option<Mistake> {
    let by_a_person = study.turning_point(|index| game.is_by_a_person(game.history()[index]));
    by_a_person.or_else(|| study.turning_point(|_| true))
}
