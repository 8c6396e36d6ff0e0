//! Each picture, as a grid.

use super::{Picture, Screen};
use crate::board::{show_move, show_numbered, show_values};
use crate::console::game::Game;
use crate::console::stop::Failure;
use crate::console::text;
use crate::game::Win;
use crate::game::rules::win;

pub fn present(screen: &Screen, game: &Game, picture: Picture) -> Result<(), Failure> {
    let view = &screen.view;
    let draw = |board: &str| screen.prompt.print(board);
    match picture {
        Picture::WinningChange(..) if screen.wording.is_classic() => {} // The highlight is enough.
        Picture::Change(_, board) | Picture::WinningChange(_, board) => draw(board)?,
        Picture::Highlight(_, lit) => draw(lit)?,
        Picture::Again => {
            let last = game.history().last().map(|play| play.cell);
            draw(&show_move(game.map(), last, None, view))?;
        }
        Picture::Values(hint) => {
            draw(&show_values(game.map(), |cell| hint.analysis.value(cell), hint.cell, view))?;
            screen.say(text::hint::LEGEND)?;
            if (1..game.empty_cells()).contains(&hint.analysis.values().len()) {
                screen.say(text::hint::UNSOLVED_LEGEND)?;
            }
        }
        Picture::Lesson(lesson) => {
            let index = lesson.mistake().index();
            let played = lesson.mistake().play().cell;
            let game_map = game.map_after(index + 1, &[])?;
            screen.say(&text::review::lesson_heading(lesson.mistake()))?;
            draw(&show_move(&game_map, Some(played), Some(lesson.better()), view))?;
            screen.say(&screen.wording.before_forced_win(game, lesson, "*"))?;

            // The forced win follows a move that loses, and takes the place of one that missed it.
            let kept = lesson.mistake().loses().then_some(played);
            let moves = lesson.forced_win();
            let game_map = game.map_after(index + usize::from(kept.is_some()), moves)?;
            let won = win(&game_map, game.rules())?;
            let line = won.as_ref().map_or(&[][..], Win::cells);
            draw(&show_numbered(&game_map, moves, kept, line, view))?;
        }
    }
    Ok(())
}
