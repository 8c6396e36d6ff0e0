//! All that the players are shown: sentences, boards, and the blank lines and notices around them.

mod drawn;
mod spoken;

use std::io::{self, IsTerminal};
use std::mem;

use super::game::{Change, Ending, Game, Player, Scores};
use super::prompt::{self, Entry, Prompt, Text};
use super::record;
use super::settings::Settings;
use super::stop::{Failure, Stop};
use super::text::{self, Wording};
use crate::board::{View, in_color_of, width};
use crate::engine::{Hint, Lesson, Mistake};
use crate::game::rules::{blocked_last_line, is_dead};
use crate::game::{Outcome, Win};

/// From this size up, a board that nobody can win is too long to play out, and the game says so.
const DEAD_NOTICE_FROM: usize = 5;
/// From this size up, people expect five in a row to win, and are told that it does not.
const WHOLE_LINE_TIP_FROM: usize = 6;
/// From this size up, a move or a hint can take long enough to need a note.
const THINKING_NOTE_FROM: usize = 5;
/// The rows allowed for a lesson's sentences, its two boards' column numbers and the next prompt.
const LESSON_TEXT_ROWS: usize = 12;
/// In fewer columns than this, a lesson's sentences break and may take more rows.
const LESSON_TEXT_COLUMNS: usize = 80;

/// Each thing that is [`drawn`] as a grid or, for a screen reader, [`spoken`].
#[derive(Clone, Copy)]
pub enum Picture<'a> {
    /// The game after a change, with the board that `game_board` drew.
    Change(&'a Change, &'a str),
    /// The same, when a highlight is to follow.
    WinningChange(&'a Change, &'a str),
    /// The winning cells, with the board that `show_winner` drew.
    Highlight(&'a Win, &'a str),
    /// The whole board again, and its last move.
    Again,
    /// The value of each empty cell.
    Values(&'a Hint),
    /// A mistake beside a better move, and then the forced win that shows why.
    Lesson(&'a Lesson),
}

pub struct Screen {
    pub wording: Wording,
    prompt: Prompt,
    view: View,
    /// Whether pictures are put into words for a screen reader.
    is_spoken: bool,
    // Each tip is given once, and only on a terminal.
    owes_whole_line_tip: bool,
    owes_review_tip: bool,
    owes_undo_tip: bool,
}

impl Screen {
    pub fn new(settings: &Settings) -> io::Result<Self> {
        let against_computer = settings.computer.is_some();
        Ok(Self {
            wording: Wording { notation: settings.notation(), against_computer },
            prompt: Prompt::new(settings.screen_reader)?,
            view: View::default().with_color(settings.color).with_ruled_grid(settings.classic),
            is_spoken: settings.screen_reader,
            owes_whole_line_tip: io::stdout().is_terminal(),
            owes_review_tip: io::stdout().is_terminal() && against_computer,
            owes_undo_tip: io::stdout().is_terminal(),
        })
    }

    /// How `game_board` is to draw a change: the computer's move gets a ring.
    pub fn view(&self, game: &Game, change: &Change) -> View {
        self.view.clone().with_move_ringed(game.is_the_computers(change))
    }

    pub fn ask(&mut self, prompt: &str) -> Result<Entry, Stop> {
        self.prompt.ask(prompt)
    }

    /// Prints `lines`, and ends the last of them. On a terminal, they are broken to fit.
    pub fn say(&self, lines: &str) -> io::Result<()> {
        self.prompt.print(&(prompt::wrap(lines, self.prompt.columns()) + "\n"))
    }

    /// On a terminal, shows a short note for the next one to overwrite. An empty one wipes it.
    pub fn status(&self, note: &str) {
        let _ = self.prompt.status(note); // If the output is broken, the next line will tell.
    }

    /// Runs a `search` of this game, with a note on show meanwhile if it may be slow.
    pub fn thinking<T>(&self, game: &Game, search: impl FnOnce() -> T) -> T {
        if game.size() >= THINKING_NOTE_FROM {
            self.status(text::THINKING);
        }
        let found = search();
        self.status("");
        found
    }

    /// Heads a person's turn.
    pub fn turn(&self, game: &Game) -> io::Result<()> {
        self.say("")?;
        if let Some(line) = self.wording.turn(game.player()) {
            self.say(&in_color_of(game.mark(), line, &self.view))?;
        }
        Ok(())
    }

    pub fn scores(&mut self, scores: &Scores, ending: Ending) -> io::Result<()> {
        self.say(&self.wording.scores(scores))?;
        if matches!(ending, Ending::Won(Player::Two)) && mem::take(&mut self.owes_review_tip) {
            self.say(text::REVIEW_TIP)?;
        }
        Ok(())
    }

    /// The scores, for players who leave in the middle of a game.
    pub fn parting_scores(&self, scores: &Scores) -> io::Result<()> {
        self.say(&format!("\n{}", self.wording.scores(scores)))
    }

    /// Answers `moves`.
    pub fn commands(&self, game: &Game, settings: &Settings) -> io::Result<()> {
        self.prompt.print(&prompt::lay_out(&commands_for(game, settings)))
    }

    /// Has the same ready for a player who leaves this `game`, since one wrong key is enough for that.
    pub fn keep_for_parting(&self, game: &Game, settings: &Settings) {
        let has_something_to_lose = !game.history().is_empty() || game.is_practice();
        let mut parting = Vec::new();
        if has_something_to_lose && io::stdout().is_terminal() {
            parting.push(Text::Sentence(text::BRING_IT_BACK));
            parting.extend(commands_for(game, settings));
        }
        self.prompt.set_parting(parting);
    }

    /// The players are done with the game that was kept.
    pub fn forget_game(&self) {
        self.prompt.set_parting(Vec::new());
    }

    /// Gives the commands for the game that is kept, if one is.
    pub fn parting_commands(&self) -> io::Result<()> {
        self.prompt.print_parting()
    }

    /// Shows a hint. The player may have typed a `column`, and then `undo` would only forget that.
    pub fn hint(&mut self, game: &Game, hint: &Hint, column: Option<usize>) -> Result<(), Failure> {
        self.present(game, Picture::Values(hint))?;
        self.say(&self.wording.hint(game, hint, column))?;
        let is_lost = hint.analysis.outcome() == Some(Outcome::Loss);
        let has_moved = game.history().iter().any(|play| play.mark == game.mark());
        let can_go_back = column.is_none() && has_moved;
        if is_lost && can_go_back && mem::take(&mut self.owes_undo_tip) {
            self.say(&self.wording.undo_tip())?;
        }
        Ok(())
    }

    /// The lesson that follows a review's lines.
    pub fn turning_point(
        &self,
        game: &Game,
        lesson: &Lesson,
        mistakes: &[Mistake],
    ) -> Result<(), Failure> {
        self.say("")?;
        self.lesson(game, lesson, mistakes)
    }

    /// Shows a lesson, and the way to the others among the review's `mistakes`.
    pub fn lesson(
        &self,
        game: &Game,
        lesson: &Lesson,
        mistakes: &[Mistake],
    ) -> Result<(), Failure> {
        self.present(game, Picture::Lesson(lesson))?;
        let height = 2 * game.size() + LESSON_TEXT_ROWS;
        let is_short = self.prompt.rows().is_some_and(|rows| rows < height);
        let is_narrow = self.prompt.columns().is_some_and(|columns| columns < LESSON_TEXT_COLUMNS);
        let needs_recap = (is_short || is_narrow) && !self.is_spoken;
        self.say(&self.wording.after_forced_win(game, lesson, needs_recap))?;
        if let Some(line) = text::review::other_lessons(game, lesson, mistakes) {
            self.say(&line)?;
        }
        Ok(())
    }

    pub fn present(&self, game: &Game, picture: Picture) -> Result<(), Failure> {
        let follows_an_answer = match picture {
            Picture::Change(change, _) | Picture::WinningChange(change, _) => {
                !game.is_the_computers(change)
            }
            Picture::Again | Picture::Values(_) => true,
            Picture::Highlight(..) | Picture::Lesson(_) => false,
        };
        if follows_an_answer && self.wording.is_classic() {
            self.say("")?;
        }
        if self.is_spoken {
            spoken::present(self, game, picture)
        } else {
            drawn::present(self, game, picture)
        }
    }

    /// Shows a change that has won nothing.
    pub fn show_change(&self, game: &Game, change: &Change, board: &str) -> Result<(), Failure> {
        if !matches!(change, Change::MarksChosen) {
            self.present(game, Picture::Change(change, board))?;
        }
        if matches!(change, Change::NewGame) && self.wording.is_classic() {
            self.say("")?;
        }
        Ok(())
    }

    /// Says so if this change has left a big board on which nobody can win.
    pub fn warn_if_dead(&self, game: &Game, change: &Change) -> Result<(), Failure> {
        let is_long = game.size() >= DEAD_NOTICE_FROM && game.empty_cells() >= 2;
        let has_died = match *change {
            Change::Played(last) if is_long => blocked_last_line(game.map(), last, game.rules())?,
            Change::Loaded if is_long => is_dead(game.map(), game.rules())?,
            _ => false,
        };
        if has_died {
            self.say(text::DEAD_BOARD)?;
        }
        Ok(())
    }

    /// Says so if this game's boards will not fit the window. Spoken ones always fit.
    pub fn warn_if_too_wide(&self, game: &Game) -> io::Result<()> {
        let needed = width(game.size(), &self.view);
        match self.prompt.columns() {
            Some(columns) if columns < needed && !self.is_spoken => {
                self.say(&text::too_wide(needed, columns))
            }
            _ => Ok(()),
        }
    }

    /// Says how many in a row win, before a game's first board.
    pub fn announce(&mut self, game: &Game, win_length: Option<usize>) -> io::Result<()> {
        if let Some(length) = win_length {
            self.say(&text::win_length(length))?;
        } else if game.size() >= WHOLE_LINE_TIP_FROM && mem::take(&mut self.owes_whole_line_tip) {
            self.say(&text::whole_line_tip(game.size()))?;
        }
        Ok(())
    }

    /// Names the winner, above or below the board that `show_winner` has `lit`.
    pub fn victory(&self, game: &Game, won: &Win, lit: &str) -> Result<(), Failure> {
        let winner = self.wording.winner(game, won.mark());
        if self.wording.is_classic() {
            self.present(game, Picture::Highlight(won, lit))?;
            Ok(self.say(&format!("\n{winner}"))?)
        } else {
            self.say(&winner)?;
            self.present(game, Picture::Highlight(won, lit))?;
            Ok(self.say("")?)
        }
    }
}

/// The command for this game and, if it is practice, that for the real one.
fn commands_for(game: &Game, settings: &Settings) -> Vec<Text> {
    let mut lines = vec![Text::Command(record::command(game, game.history(), settings))];
    if let Some(moves) = game.real_moves() {
        lines.push(Text::Sentence(text::practice::RESTORE_THE_REAL_GAME));
        lines.push(Text::Command(record::command(game, moves, settings)));
    }
    lines
}
