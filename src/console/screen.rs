//! Each kind of board that the console shows: drawn or, for a screen reader, put into words.

use super::game::Game;
use super::text::{Wording, advice, spoken};
use crate::board::{self, View};
use crate::engine::{Hint, Lesson, Mistake};
use crate::game::{Move, Outcome, Win};

/// Makes the text of boards. Each ends its own lines.
pub struct Screen {
    pub view: View,
    pub text: Wording,
    pub is_spoken: bool,
}

impl Screen {
    /// How many terminal columns a board needs. Words can wrap.
    pub fn width(&self, size: usize) -> usize {
        if self.is_spoken { 0 } else { board::width(size, &self.view) }
    }

    /// The board of a game with no moves yet.
    pub fn first_board(&self, game: &Game) -> String {
        if self.is_spoken { spoken::empty_board(game.size()) } else { self.board(game) }
    }

    /// The whole board as it stands.
    pub fn board(&self, game: &Game) -> String {
        self.board_with(game, None)
    }

    pub fn board_with_last_move(&self, game: &Game) -> String {
        self.board_with(game, game.history.last())
    }

    fn board_with(&self, game: &Game, ringed: Option<&Move>) -> String {
        if self.is_spoken {
            return self.text.spoken_board(&game.map);
        }
        board::show_move(&game.map, ringed.map(|play| play.cell), None, &self.view)
    }

    /// How `game_board` is to draw this move.
    pub fn view_of(&self, game: &Game, play: Move) -> View {
        self.view.clone().with_move_ringed(!game.is_by_a_person(play))
    }

    /// What to show of a move, given the board that `game_board` has `drawn`.
    pub fn after_move(&self, game: &Game, play: Move, drawn: String) -> String {
        match (self.is_spoken, game.is_by_a_person(play)) {
            (false, _) => drawn,
            (true, true) => self.text.spoken_move(play),
            (true, false) => String::new(), // The computer has just said what it plays.
        }
    }

    /// All that a winning move prints, given its `board` and what `show_winner` has `lit`.
    pub fn victory(&self, game: &Game, won: &Win, board: &str, lit: &str) -> String {
        let victory =
            |board, lit| self.text.victory(game.holder_of(won.mark()), won.mark(), board, lit);
        if self.is_spoken {
            // The classic game shows the last move only in the highlight, but words need both.
            return board.to_owned() + &victory("", &self.text.spoken_highlight(won.cells()));
        }
        victory(board, lit)
    }

    /// The value of each empty cell.
    pub fn values(&self, game: &Game, hint: &Hint) -> String {
        if self.is_spoken {
            return self.text.spoken_values(&hint.analysis, game.size());
        }
        let value = |cell| hint.analysis.value(cell);
        board::show_values(&game.map, value, hint.cell, &self.view) + advice::LEGEND
    }

    /// A mistake beside a better move, and then the forced win that shows why.
    pub fn lesson(&self, game: &Game, mistake: &Mistake, lesson: &Lesson) -> String {
        let (index, text, moves) = (mistake.index(), self.text, lesson.forced_win());
        let (played, better) = (game.history[index].cell, lesson.better());
        let (choice, better_name, numbered) = if self.is_spoken {
            (
                text.spoken_turning_point(index, played, better),
                text.cell(better),
                text.spoken_numbered(moves),
            )
        } else {
            let start = if mistake.after() == Some(Outcome::Loss) { index + 1 } else { index };
            let choice = board::show_move(
                &game.map_after(index + 1, &[]),
                Some(played),
                Some(better),
                &self.view,
            );
            let numbered = board::show_numbered(&game.map_after(start, moves), moves, &self.view);
            (advice::turning_point(index) + &choice, advice::STAR.into(), numbered)
        };
        let (doubt, heading) =
            (text.doubt(mistake, lesson), text.forced_win(mistake, game, &better_name));
        format!("{choice}{doubt}{heading}{numbered}{}", advice::after_forced_win(index, lesson))
    }
}
