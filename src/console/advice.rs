//! `hint` and `review`: asks the engine, and shows what it says.

use std::collections::HashMap;

use super::dialogue::Dialogue;
use super::game::Game;
use super::screen::Screen;
use super::stop::Stop;
use super::text::advice as text;
use crate::engine::{self, Lesson, Mistake, Review};

/// Shows the value of each empty cell, and a best move. The player may have typed a `column`.
pub fn hint(
    game: &Game,
    column: Option<usize>,
    screen: &Screen,
    dialogue: &mut Dialogue,
) -> Result<(), Stop> {
    let hint = engine::hint(&game.map, game.mark(), &game.rules, game.turn_seed())?;
    dialogue.show(&screen.values(game, &hint))?;
    dialogue.say(&dialogue.text.hint(&hint))?;
    if let Some(column) = column.filter(|&column| column != hint.cell.column) {
        dialogue.say(&text::other_column(column))?;
    }
    Ok(())
}

/// Reviews one game, and keeps what it finds so that nothing is searched for twice.
#[derive(Default)]
pub struct Reviewer {
    review: Option<Review>,
    /// By the index of the move.
    lessons: HashMap<usize, Option<Lesson>>,
}

impl Reviewer {
    /// Shows the move at `index`; or with none, the review's lines and the turning point.
    pub fn show(
        &mut self,
        game: &Game,
        index: Option<usize>,
        screen: &Screen,
        dialogue: &mut Dialogue,
    ) -> Result<(), Stop> {
        let review = match &mut self.review {
            Some(review) => review,
            none => none.insert(search(game, dialogue)?),
        };
        let mut lesson_on = |mistake: &Mistake| {
            let index = mistake.index();
            let lesson = self.lessons.entry(index).or_insert_with(|| review.lesson(index));
            lesson.as_ref().map(|lesson| screen.lesson(game, mistake, lesson))
        };
        let mut mistakes = review.mistakes().iter();
        if let Some(index) = index {
            let lesson = mistakes.find(|mistake| mistake.index() == index).and_then(lesson_on);
            dialogue.print(&lesson.unwrap_or_else(|| text::nothing_on(index, review) + "\n"))?;
        } else {
            dialogue.say(&dialogue.text.review(review, game))?;
            let is_a_persons =
                |mistake: &&Mistake| game.is_by_a_person(game.history[mistake.index()]);
            let turning_point = mistakes.rfind(is_a_persons).or(review.mistakes().last());
            if let Some(lesson) = turning_point.and_then(&mut lesson_on) {
                dialogue.print(&format!("\n{lesson}"))?;
            }
        }
        Ok(())
    }
}

fn search(game: &Game, dialogue: &mut Dialogue) -> Result<Review, Stop> {
    let review = engine::review_with_progress(game.size(), &game.history, &game.rules, |index| {
        // If the output is broken, the next line printed will tell.
        let _ = dialogue.prompt.status(&text::reviewing(index));
    })?;
    dialogue.prompt.status("")?;
    Ok(review)
}
