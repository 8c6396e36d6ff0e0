//! The main loop: games in turn, players in turn, and the scores.

use fastrand::Rng;

use super::advice::{self, Reviewer};
use super::dialogue::{AfterGame, AtMove, Dialogue, MoveNumber};
use super::game::{Ending, Game, Player, Scores};
use super::options::Options;
use super::prompt::Prompt;
use super::screen::Screen;
use super::stop::Stop;
use super::text::{self, Wording};
use crate::board::{game_board, show_winner};
use crate::game::rules::{blocked_last_line, is_draw, win};
use crate::game::{Cell, Mark, Move, map};

impl Session<'_> {
    /// Game after game, until the players have had enough.
    fn play_games(&mut self) -> Result<(), Stop> {
        for (number, starter) in self.options.starters().enumerate() {
            let (mut game, board) = self.new_game(number == 0, starter)?;
            let ending = self.play_game(&mut game, board)?;
            self.scores.record(ending);
            self.dialogue.say(&self.text.scores(&self.scores))?;
            if !self.wants_another(&mut game)? {
                break;
            }
        }
        Ok(())
    }

    /// Player after player, until the game is over. `board` is the next one to be shown.
    fn play_game(&mut self, game: &mut Game, mut board: String) -> Result<Ending, Stop> {
        loop {
            if let Some(won) = win(&game.map, &game.rules)? {
                let lit = show_winner(&game.map, won.cells(), &self.screen.view)?;
                self.dialogue.say(&self.screen.victory(game, &won, &board, &lit))?;
                return Ok(Ending::Won(game.holder_of(won.mark())));
            }
            self.dialogue.print(&board)?;
            if is_draw(&game.map, &game.rules)? {
                return self.end_in_a_draw();
            }
            board = match self.take_turn(game)? {
                Turn::Play(cell) => {
                    let play = Move { mark: game.mark(), cell };
                    let view = self.screen.view_of(game, play);
                    let drawn = game_board(&mut game.map, Some(play), &view)?;
                    game.history.push(play);
                    self.screen.after_move(game, play, drawn) + dead_board_notice(game)?
                }
                Turn::Undone => self.screen.board(game),
                Turn::End(ending) => return Ok(ending),
            };
        }
    }
}

/// From this size up, a board that nobody can win is too long to play out, and the game says so.
const DEAD_NOTICE_FROM: usize = 5;

/// A run of games.
struct Session<'a> {
    options: &'a Options,
    text: Wording,
    screen: Screen,
    dialogue: Dialogue,
    scores: Scores,
    rng: Rng,
}

/// What a player does with a turn.
enum Turn {
    /// Chooses this empty cell.
    Play(Cell),
    Undone,
    End(Ending),
}

/// Plays a whole session, from the welcome to the goodbye.
pub fn play(options: &Options) -> Result<(), Stop> {
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true); // Windows needs asking to obey escapes.

    let (text, rng) = (options.wording(), options.rng());
    let screen = Screen { view: options.view(), text, is_spoken: options.screen_reader };
    let dialogue = Dialogue { prompt: Prompt::new(options.screen_reader), text };
    let mut session = Session { options, text, screen, dialogue, scores: Scores::default(), rng };
    session.dialogue.say(text.welcome())?;
    let result = session.play_games();
    if let Err(Stop::Quit | Stop::Utf16 | Stop::LongLine { .. }) = result {
        session.dialogue.say(&format!("\n{}", text.scores(&session.scores)))?;
    }
    match result {
        Ok(()) | Err(Stop::Quit) => Ok(session.dialogue.say(text.goodbye())?),
        failure => failure,
    }
}

impl Session<'_> {
    /// Settles the size and the marks. Returns the game, and its first board if that is still to show.
    fn new_game(&mut self, is_first: bool, starter: Player) -> Result<(Game, String), Stop> {
        let (options, dialogue) = (self.options, &mut self.dialogue);
        dialogue.print(self.text.new_game(is_first))?;
        let size = match options.size() {
            Some(size) => size,
            None => dialogue.ask_size(options.win_length)?,
        };
        let needed = self.screen.width(size);
        if let Some(columns) = dialogue.prompt.columns().filter(|&width| width < needed) {
            dialogue.say(&text::too_wide(needed, columns))?;
        }
        if let Some(length) = options.win_length {
            dialogue.say(&text::win_length(length))?;
        }
        let mut game = Game {
            rules: options.rules(),
            map: map::empty_map(size),
            history: Vec::new(),
            starter,
            player_1_mark: Mark::X,
            computer: options.computer,
            seed: self.rng.u64(..),
        };
        let mut board = self.screen.first_board(&game);
        if options.classic {
            // This game shows its board before the question, which leaves none to show after it.
            dialogue.show(&board)?;
            board.clear();
            game.player_1_mark = dialogue.ask_mark()?;
        }
        if is_first && !options.opening.is_empty() {
            game.load(&options.opening);
            dialogue.print(self.text.above_board())?;
            board = self.screen.board(&game) + dead_board_notice(&game)?;
        }
        Ok((game, board))
    }

    /// Has the computer choose, or asks a person until the answer ends their turn.
    fn take_turn(&mut self, game: &mut Game) -> Result<Turn, Stop> {
        let dialogue = &mut self.dialogue;
        if let Some(level) = game.computer_to_move() {
            let cell = level.choose(&game.map, game.mark(), &game.rules, game.turn_seed())?;
            dialogue.say(&self.text.computer_plays(cell))?;
            return Ok(Turn::Play(cell));
        }
        dialogue.say(self.text.turn(game.player()))?;
        let mut column = None;
        loop {
            let answer = match column {
                _ if self.options.classic => dialogue.ask_classic_move(game.mark())?,
                None => dialogue.ask_column(game.size())?,
                Some(column) => dialogue.ask_row(game.size(), column)?,
            };
            match answer {
                AtMove::Column(chosen) => column = Some(chosen),
                AtMove::Cell(cell) if game.is_empty(cell) => {
                    dialogue.print(self.text.above_board())?;
                    return Ok(Turn::Play(cell));
                }
                AtMove::Cell(_) => {
                    dialogue.say(self.text.occupied())?;
                    column = None;
                }
                AtMove::Undo if column.is_some() => column = None,
                AtMove::Undo => {
                    if game.undo() {
                        dialogue.print(self.text.above_board())?;
                        return Ok(Turn::Undone);
                    }
                    dialogue.say(text::NOTHING_TO_UNDO)?;
                }
                AtMove::Hint => advice::hint(game, column, &self.screen, dialogue)?,
                AtMove::Board => dialogue.show(&self.screen.board_with_last_move(game))?,
                AtMove::Moves => dialogue.say(&self.options.command_for(game))?,
                AtMove::Draw => return self.end_in_a_draw().map(Turn::End),
                AtMove::Resign => {
                    dialogue.say(&self.text.resignation(game))?;
                    return Ok(Turn::End(Ending::Won(game.holder_of(game.mark().other()))));
                }
            }
        }
    }

    fn end_in_a_draw(&mut self) -> Result<Ending, Stop> {
        self.dialogue.say(self.text.draw())?;
        Ok(Ending::Drawn)
    }

    /// Lets the players study the game that has ended, until they say yes or no to another.
    fn wants_another(&mut self, game: &mut Game) -> Result<bool, Stop> {
        let mut reviewer = Reviewer::default();
        loop {
            let (moves, screen, dialogue) = (game.history.len(), &self.screen, &mut self.dialogue);
            match dialogue.ask_after_game(moves)? {
                AfterGame::Again(again) => return Ok(again),
                AfterGame::Board => dialogue.show(&screen.board_with_last_move(game))?,
                AfterGame::Moves => dialogue.say(&self.options.command_for(game))?,
                AfterGame::Review(MoveNumber::Missing) => {
                    reviewer.show(game, None, screen, dialogue)?
                }
                AfterGame::Review(MoveNumber::Index(index)) => {
                    reviewer.show(game, Some(index), screen, dialogue)?
                }
                AfterGame::Review(MoveNumber::Bad) => {
                    dialogue.say(&text::advice::no_such_move(moves))?
                }
                AfterGame::Retry(number) => {
                    let index = match number {
                        MoveNumber::Missing => {
                            game.history.iter().rposition(|&play| game.is_by_a_person(play))
                        }
                        MoveNumber::Index(index) => Some(index),
                        MoveNumber::Bad => None,
                    };
                    if let Some(index) = index {
                        self.practise(game, index)?;
                        reviewer = Reviewer::default();
                    } else {
                        dialogue.say(&text::cannot_retry(moves))?;
                    }
                }
            }
        }
    }

    /// Plays on from before the move at `index`. How that ends is not scored.
    fn practise(&mut self, game: &mut Game, index: usize) -> Result<(), Stop> {
        game.rewind(index);
        self.dialogue.say(&text::practice(index))?;
        self.dialogue.print(self.text.above_board())?;
        self.play_game(game, self.screen.board(game))?;
        Ok(self.dialogue.say(&self.text.scores(&self.scores))?)
    }
}

/// The line that follows the board if the last move left nobody able to win; or nothing.
fn dead_board_notice(game: &Game) -> Result<&'static str, Stop> {
    let is_long = game.size() >= DEAD_NOTICE_FROM && game.size().pow(2) - game.history.len() >= 2;
    Ok(match game.history.last() {
        Some(&last) if is_long && blocked_last_line(&game.map, last, &game.rules)? => {
            text::DEAD_BOARD
        }
        _ => "",
    })
}
