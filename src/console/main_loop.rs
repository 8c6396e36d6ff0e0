//! The main loop: games in turn, players in turn, and the scores.

use fastrand::Rng;

use super::advice;
use super::dialogue::{AfterGame, AtMove, CLASSIC_SIZE, Dialogue};
use super::game::{Ending, Game, Player, Scores};
use super::options::Options;
use super::stop::Stop;
use super::text;
use crate::board::{self, View, game_board, show_winner};
use crate::game::rules::{blocked_last_line, is_draw, win};
use crate::game::{Cell, Mark, Move, map};

impl Session<'_> {
    /// Game after game, until the players have had enough.
    fn play_games(&mut self) -> Result<(), Stop> {
        for (number, starter) in self.options.starters().enumerate() {
            let mut game = self.new_game(number, starter)?;
            let ending = self.play_game(&mut game)?;
            self.scores.record(ending);
            self.dialogue.say(&self.text.scores(&self.scores))?;
            if !self.wants_another(&game)? {
                break;
            }
        }
        Ok(())
    }

    /// Player after player, until the game is over.
    fn play_game(&mut self, game: &mut Game) -> Result<Ending, Stop> {
        while !is_draw(&game.map, &game.rules)? {
            let cell = match self.take_turn(game)? {
                Turn::Play(cell) => cell,
                Turn::Undone => continue,
                Turn::Draw => break,
            };
            let (player, play) = (game.player(), Move { mark: game.mark(), cell });
            let view = self.view.clone().with_move_ringed(game.computer_to_move().is_some());
            let board = game_board(&mut game.map, Some(play), &view)?;
            game.history.push(play);

            if let Some(won) = win(&game.map, &game.rules)? {
                let lit = show_winner(&game.map, won.cells(), &self.view)?;
                self.dialogue.say(&self.text.victory(player, play.mark, &board, &lit))?;
                return Ok(Ending::Won(player));
            }
            self.dialogue.print(&board)?;
            self.notice_a_dead_board(game, play)?;
        }
        self.dialogue.say(self.text.draw())?;
        Ok(Ending::Drawn)
    }
}

/// From this size up, a board that nobody can win is too long to play out, and the game says so.
const DEAD_NOTICE_FROM: usize = 5;

/// A run of games.
struct Session<'a> {
    options: &'a Options,
    text: text::Wording,
    view: View,
    dialogue: Dialogue,
    scores: Scores,
    rng: Rng,
}

/// What a player does with a turn.
enum Turn {
    /// Chooses this empty cell.
    Play(Cell),
    Undone,
    Draw,
}

/// Plays a whole session, from the welcome to the goodbye.
pub fn play(options: &Options) -> Result<(), Stop> {
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true); // Windows needs asking to obey escapes.

    let (text, view, rng) = (options.wording(), options.view(), options.rng());
    let (dialogue, scores) = (Dialogue::new(text), Scores::default());
    let mut session = Session { options, text, view, dialogue, scores, rng };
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
    /// Settles the size and the marks, and shows the empty board.
    fn new_game(&mut self, number: usize, starter: Player) -> Result<Game, Stop> {
        let (options, dialogue) = (self.options, &mut self.dialogue);
        dialogue.print(self.text.new_game(number == 0))?;
        let size = match options.size {
            _ if options.classic => CLASSIC_SIZE,
            Some(size) => size,
            None => dialogue.ask_size(options.win_length)?,
        };
        let needed = board::width(size, &self.view);
        if let Some(columns) = dialogue.prompt.columns().filter(|&width| width < needed) {
            dialogue.say(&text::too_wide(needed, columns))?;
        }
        if let Some(length) = options.win_length {
            dialogue.say(&text::win_length(length))?;
        }
        let mut map = map::empty_map(size);
        dialogue.show(&game_board(&mut map, None, &self.view)?)?;
        Ok(Game {
            rules: options.rules(),
            map,
            history: Vec::new(),
            starter,
            player_1_mark: if options.classic { dialogue.ask_mark()? } else { Mark::X },
            computer: options.computer,
            seed: self.rng.u64(..),
        })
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
                AtMove::Undo if game.undo() => {
                    dialogue.show(&game_board(&mut game.map, None, &self.view)?)?;
                    return Ok(Turn::Undone);
                }
                AtMove::Undo => dialogue.say(text::NOTHING_TO_UNDO)?,
                AtMove::Hint => advice::hint(game, &self.view, dialogue)?,
                AtMove::Draw => return Ok(Turn::Draw),
            }
        }
    }

    fn notice_a_dead_board(&mut self, game: &Game, last: Move) -> Result<(), Stop> {
        if game.size() >= DEAD_NOTICE_FROM
            && game.size().pow(2) - game.history.len() >= 2
            && blocked_last_line(&game.map, last, &game.rules)?
        {
            self.dialogue.say(text::DEAD_BOARD)?;
        }
        Ok(())
    }

    fn wants_another(&mut self, game: &Game) -> Result<bool, Stop> {
        loop {
            match self.dialogue.ask_after_game()? {
                AfterGame::Review => advice::review(game, &mut self.dialogue)?,
                AfterGame::Again(again) => return Ok(again),
            }
        }
    }
}
