//! Each kind of board that the console shows.

use super::game::Game;
use super::text::{self, Wording};
use crate::board::{self, View};
use crate::engine::{Hint, Lesson, Mistake};
use crate::game::Outcome;

/// Makes the text of boards. Each ends its own lines.
pub struct Screen {
    pub view: View,
    pub text: Wording,
}

impl Screen {
    /// The whole board as it stands.
    pub fn board(&self, game: &Game) -> String {
        board::show_move(&game.map, None, None, &self.view)
    }

    /// The same, with the last move pointed out.
    pub fn board_with_last_move(&self, game: &Game) -> String {
        board::show_move(&game.map, game.history.last().map(|last| last.cell), None, &self.view)
    }

    /// The value of each empty cell.
    pub fn values(&self, game: &Game, hint: &Hint) -> String {
        let board =
            board::show_values(&game.map, |cell| hint.analysis.value(cell), hint.cell, &self.view);
        board + text::advice::LEGEND
    }

    /// A mistake beside a better move, and then the forced win that shows why.
    pub fn lesson(&self, game: &Game, mistake: &Mistake, lesson: &Lesson) -> String {
        let (index, view, moves) = (mistake.index(), &self.view, lesson.forced_win());
        let (played, better) = (game.history[index].cell, lesson.better());
        let start = if mistake.after() == Some(Outcome::Loss) { index + 1 } else { index };
        let choice =
            board::show_move(&game.map_after(index + 1, &[]), Some(played), Some(better), view);
        let numbered = board::show_numbered(&game.map_after(start, moves), moves, view);
        let parts = [
            Some(text::advice::turning_point(index)),
            Some(choice),
            self.text.doubt(mistake, lesson),
            Some(self.text.forced_win(mistake, game, "*")),
            Some(numbered),
            (!lesson.is_complete()).then(|| text::advice::stops_early(lesson)),
            Some(text::advice::how_to_retry(index)),
        ];
        parts.iter().flatten().map(|part| format!("{}\n", part.trim_end_matches('\n'))).collect()
    }
}
