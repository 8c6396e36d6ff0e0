//! `hint` and `review`: asks the engine, and shows what it says.

use super::dialogue::Dialogue;
use super::game::Game;
use super::stop::Stop;
use super::text;
use crate::board::{self, View};
use crate::engine;

/// Shows the value of each empty cell, and a best move.
pub fn hint(game: &Game, view: &View, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let hint = engine::hint(&game.map, game.mark(), &game.rules, game.turn_seed())?;
    dialogue.show(&board::show_values(&game.map, |cell| hint.analysis.value(cell), view)?)?;
    Ok(dialogue.say(&dialogue.text.hint(&hint))?)
}

/// Names each move that gave something away, and the moves that could not be judged.
pub fn review(game: &Game, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let review = engine::review_with_progress(game.size(), &game.history, &game.rules, |index| {
        // If the output is broken, the next line printed will tell.
        let _ = dialogue.prompt.status(&text::reviewing(index));
    })?;
    dialogue.prompt.status("")?;
    Ok(dialogue.say(&dialogue.text.review(&review, game))?)
}
