//! The main loop: games in turn, players in turn, and the scores.

use std::ops::ControlFlow::{self, Break, Continue};

use fastrand::Rng;

use super::advice::Coach;
use super::dialogue::{self, AfterGame, AtMove};
use super::game::{Change, Ending, Game, Player, Scores, Seats};
use super::screen::{Picture, Screen};
use super::settings::Settings;
use super::stop::{Failure, Stop};
use super::text;
use crate::board::show_winner;
use crate::game::rules::{is_draw, win};
use crate::game::{Mark, Move};

/// A run of games.
struct Session<'a> {
    settings: &'a Settings,
    screen: Screen,
    scores: Scores,
    /// Each game has a new one.
    coach: Coach,
    /// The source of every choice that is left to chance.
    rng: Rng,
}

impl Session<'_> {
    /// Game after game, until the players have had enough.
    fn play_games(&mut self) -> Result<(), Stop> {
        for (number, starter) in self.settings.starters.into_iter().cycle().enumerate() {
            let (mut game, start) = self.new_game(number == 0, starter)?;
            let ending = self.play_game(&mut game, start)?;
            self.scores.record(ending);
            self.screen.scores(&self.scores, ending)?;
            if !self.wants_another(&game)? {
                break;
            }
        }
        Ok(())
    }

    /// Move after move, until the game is over. The first `change` has no move, so it only displays.
    fn play_game(&mut self, game: &mut Game, mut change: Change) -> Result<Ending, Stop> {
        loop {
            let view = self.screen.view(game, &change);
            let board = game.game_board(change.play(), &view)?;
            self.screen.keep_for_parting(game, self.settings);
            if let Some(won) = win(game.map(), game.rules())? {
                self.screen.present(game, Picture::WinningChange(&change, &board))?;
                let lit = show_winner(game.map(), won.cells(), &view)?;
                self.screen.victory(game, &won, &lit)?;
                return Ok(Ending::Won(game.holder_of(won.mark())));
            }
            self.screen.show_change(game, &change, &board)?;
            self.screen.warn_if_dead(game, &change)?;
            if is_draw(game.map(), game.rules())? {
                self.screen.say(self.screen.wording.draw())?;
                return Ok(Ending::Drawn);
            }
            change = match self.take_turn(game)? {
                Continue(change) => change,
                Break(ending) => return Ok(ending),
            };
        }
    }

    /// Settles the size and the marks, and makes the moves of `--moves`.
    fn new_game(&mut self, is_first: bool, starter: Player) -> Result<(Game, Change), Stop> {
        let settings = self.settings;
        let screen = &mut self.screen;
        let seed = self.rng.u64(..);
        self.coach = Coach::default();
        if let Some(title) = screen.wording.new_game(is_first) {
            screen.say(title)?;
        }
        let size = match settings.size {
            Some(size) => size,
            None => dialogue::ask_size(screen, settings.win_length)?,
        };
        let game_with = |player_1_mark| {
            let seats = Seats { starter, player_1_mark, computer: settings.computer };
            Game::new(size, settings.rules(), seats, seed)
        };
        let mut game = game_with(Mark::X);
        let mut start = Change::NewGame;
        screen.warn_if_too_wide(&game)?;
        screen.announce(&game, settings.win_length)?;
        if settings.classic {
            let board = game.game_board(None, &screen.view(&game, &start))?;
            screen.show_change(&game, &start, &board)?;
            game = game_with(dialogue::ask_mark(screen)?);
            start = Change::MarksChosen;
        }
        if is_first && !settings.opening.is_empty() {
            game.load(&settings.opening)?;
            start = Change::Loaded;
        }
        Ok((game, start))
    }

    /// Has the computer choose, or asks a person until the answer ends their turn.
    fn take_turn(&mut self, game: &mut Game) -> Result<ControlFlow<Ending, Change>, Stop> {
        let screen = &mut self.screen;
        let wording = screen.wording;
        let mark = game.mark();
        let play = |cell| Ok(Continue(Change::Played(Move { mark, cell })));
        if let Some(level) = game.computer(mark) {
            let choose = || level.choose(game.map(), mark, game.rules(), game.turn_seed());
            let cell = screen.thinking(game, choose)?;
            screen.say(&wording.computer_plays(cell))?;
            return play(cell);
        }
        screen.turn(game)?;
        let mut column = None;
        loop {
            match dialogue::ask_move(screen, game, column)? {
                AtMove::Column(chosen) => column = Some(chosen),
                AtMove::Cell(cell) => return play(cell),
                AtMove::Occupied => {
                    screen.say(wording.occupied())?;
                    column = None;
                }
                AtMove::Undo if column.is_some() => column = None,
                AtMove::Undo => match game.last_move_by_a_person() {
                    Some(index) => return Ok(Continue(Change::Undone(game.rewind(index)))),
                    None => screen.say(text::NOTHING_TO_UNDO)?,
                },
                AtMove::Retry(number) => {
                    if let Some(change) = self.coach.retry(game, number, screen)? {
                        return Ok(Continue(change));
                    }
                }
                AtMove::Real => return Err(Stop::LeftPractice),
                AtMove::Hint => self.coach.hint(game, column, screen)?,
                AtMove::Board => screen.present(game, Picture::Again)?,
                AtMove::Moves => screen.commands(game, self.settings)?,
                AtMove::Draw => {
                    screen.say(wording.draw())?;
                    return Ok(Break(Ending::Drawn));
                }
                AtMove::Resign => {
                    screen.say(&wording.resignation(game))?;
                    return Ok(Break(game.resign()));
                }
            }
        }
    }

    /// Whether another game is to follow. Until that is said, the players study a copy of the real
    /// game, so that practice cannot change it.
    fn wants_another(&mut self, real_game: &Game) -> Result<bool, Stop> {
        loop {
            match self.review_and_retry(&mut real_game.clone()) {
                Err(Stop::LeftPractice) => {
                    self.coach.restore_real_notes();
                    self.screen.keep_for_parting(real_game, self.settings);
                    self.screen.present(real_game, Picture::Again)?;
                    self.screen.say(text::practice::BACK_IN_THE_REAL_GAME)?;
                }
                answer => return answer,
            }
        }
    }

    /// Serves the words after a game, until the players say yes or no to another, or leave practice.
    fn review_and_retry(&mut self, game: &mut Game) -> Result<bool, Stop> {
        loop {
            let screen = &mut self.screen;
            match dialogue::ask_after_game(screen, game)? {
                AfterGame::Again(again) => {
                    screen.forget_game(); // So `n` leaves with no command for it, unlike `quit`.
                    return Ok(again);
                }
                AfterGame::Quit => return Ok(false),
                AfterGame::Board => screen.present(game, Picture::Again)?,
                AfterGame::Moves => screen.commands(game, self.settings)?,
                AfterGame::Review(number) => self.coach.review(game, number, screen)?,
                AfterGame::Retry(number) => {
                    if let Some(start) = self.coach.retry(game, number, screen)? {
                        let ending = self.play_game(game, start)?;
                        self.coach.forget_lesson();
                        self.screen.say(text::practice::NOT_SCORED)?;
                        self.screen.scores(&self.scores, ending)?;
                        self.screen.say(text::practice::WAY_BACK)?;
                    }
                }
                AfterGame::Real => return Err(Stop::LeftPractice),
            }
        }
    }
}

/// Plays a whole session, from the welcome to the goodbye.
pub fn play(settings: &Settings) -> Result<(), Failure> {
    let rng = settings.seed.map_or_else(Rng::new, Rng::with_seed);
    let screen = Screen::new(settings)?;
    let wording = screen.wording;
    screen.say(&wording.welcome())?;
    let mut session =
        Session { settings, screen, scores: Scores::default(), coach: Coach::default(), rng };
    let result = session.play_games();
    let Session { screen, scores, .. } = session;
    match result {
        Ok(()) => {
            screen.parting_commands()?;
            Ok(screen.say(wording.goodbye())?)
        }
        Err(Stop::Quit) => {
            screen.parting_commands()?;
            screen.parting_scores(&scores)?;
            Ok(screen.say(wording.goodbye())?)
        }
        Err(Stop::Failed(refusal @ (Failure::Utf16 | Failure::LongLine(_)))) => {
            screen.parting_commands()?;
            screen.parting_scores(&scores)?;
            Err(refusal)
        }
        Err(Stop::Failed(failure)) => Err(failure),
        Err(Stop::LeftPractice) => unreachable!("`wants_another` catches this"),
    }
}
