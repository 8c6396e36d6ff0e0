//! One game: turns, history and undo. Every move goes through `game_board` and `win`.

use super::answer::Answer;
use super::dialogue::Dialogue;
use super::entry::{CLASSIC_SIZE, Entry};
use super::options::Options;
use super::players::{Ending, Player};
use super::stop::Stop;
use super::wording::{self, Question, Wording};
use crate::board::{self, View, game_board, show_winner};
use crate::game::error::BoardError;
use crate::game::map::{self, Cell, EMPTY, GameMap, Mark, Move, SIZES};
use crate::game::rules::{Rules, has_open_line, win};

/// From this size up, a board that nobody can win is too long to play out, and the game says so.
const DEAD_NOTICE_FROM: usize = 5;

/// A game in progress.
pub struct Round<'a> {
    dialogue: &'a mut Dialogue,
    wording: Wording,
    rules: Rules,
    view: View,
    starter: Player,
    player_1_mark: Mark,
    game_map: GameMap,
    /// The moves that stand. Whose turn it is follows from their number.
    history: Vec<Move>,
    /// How many moves it took to block the last open line, once that has happened.
    dead_after: Option<usize>,
}

impl<'a> Round<'a> {
    /// Settles the size and the marks, and shows the empty board.
    pub fn start(
        options: &Options,
        dialogue: &'a mut Dialogue,
        starter: Player,
    ) -> Result<Self, Stop> {
        let size = choose_size(options, dialogue)?;
        let view = options.view();
        let needed = board::width(size, &view);
        if let Some(columns) = dialogue.prompt.columns().filter(|&width| width < needed) {
            dialogue.say(&Wording::too_wide(needed, columns))?;
        }
        if let Some(length) = options.win_length {
            dialogue.say(&Wording::win_length(length))?;
        }
        let mut round = Self {
            dialogue,
            wording: options.wording(),
            rules: options.rules(),
            view,
            starter,
            player_1_mark: Mark::X,
            game_map: map::empty_map(size),
            history: Vec::new(),
            dead_after: None,
        };
        round.show_board()?;
        if round.wording == Wording::Classic {
            round.player_1_mark = choose_mark(round.dialogue)?;
        }
        Ok(round)
    }

    /// Cycles the players until the game is over.
    pub fn play(&mut self) -> Result<Ending, Stop> {
        loop {
            if let Some(ending) = self.human_turn()? {
                return Ok(ending);
            }
        }
    }

    /// Asks until the board changes or the game ends.
    fn human_turn(&mut self) -> Result<Option<Ending>, Stop> {
        self.dialogue.say(&self.wording.turn(self.player()))?;
        let mut column = None;
        loop {
            match self.ask_entry(column)? {
                Entry::Column(chosen) => column = Some(chosen),
                Entry::Cell(cell) => match self.make_move(cell) {
                    Err(Stop::Board(BoardError::Occupied(_))) => {
                        self.dialogue.say(self.wording.occupied())?;
                        column = None;
                    }
                    result => return result,
                },
                Entry::Undo if column.is_some() => column = None,
                Entry::Undo if self.history.is_empty() => {
                    self.dialogue.say(wording::NOTHING_TO_UNDO)?;
                }
                Entry::Undo => {
                    self.undo()?;
                    return Ok(None);
                }
                Entry::Draw => return self.end_in_a_draw(),
            }
        }
    }

    fn ask_entry(&mut self, column: Option<usize>) -> Result<Entry, Stop> {
        let (size, mark) = (self.game_map.len(), self.mark());
        match (self.wording, column) {
            (Wording::Classic, _) => Entry::ask_classic(self.dialogue, mark),
            (Wording::Default, None) => Entry::ask_column(self.dialogue, size),
            (Wording::Default, Some(column)) => Entry::ask_row(self.dialogue, size, column),
        }
    }

    /// Plays `cell` for the current player and shows what comes of it.
    fn make_move(&mut self, cell: Cell) -> Result<Option<Ending>, Stop> {
        let (player, mark) = (self.player(), self.mark());
        let play = Move { mark, cell };
        let board = game_board(&mut self.game_map, Some(play), &self.view)?;
        self.history.push(play);
        self.dialogue.prompt.print(self.wording.above_board())?;

        if let Some(won) = win(&self.game_map, &self.rules)? {
            let lit = show_winner(&self.game_map, won.cells(), &self.view)?;
            let victory = self.wording.victory(player, mark, &board, &lit);
            self.dialogue.say(&victory)?;
            return Ok(Some(Ending::Won(player)));
        }
        self.dialogue.prompt.print(&board)?;
        if self.empty_cells() == 0 {
            return self.end_in_a_draw();
        }
        self.notice_a_dead_board()?;
        Ok(None)
    }

    fn notice_a_dead_board(&mut self) -> Result<(), Stop> {
        if self.game_map.len() >= DEAD_NOTICE_FROM
            && self.empty_cells() >= 2
            && self.dead_after.is_none()
            && !has_open_line(&self.game_map, &self.rules)?
        {
            self.dead_after = Some(self.history.len());
            self.dialogue.say(wording::DEAD_BOARD)?;
        }
        Ok(())
    }

    fn end_in_a_draw(&mut self) -> Result<Option<Ending>, Stop> {
        self.dialogue.say(self.wording.draw())?;
        Ok(Some(Ending::Drawn))
    }

    fn undo(&mut self) -> Result<(), Stop> {
        let kept = self.history.len() - 1;
        for Move { cell, .. } in self.history.drain(kept..) {
            self.game_map[cell.row][cell.column] = EMPTY;
        }
        self.dead_after = self.dead_after.filter(|&moves| moves <= kept);
        self.show_board()
    }

    fn show_board(&mut self) -> Result<(), Stop> {
        let board = game_board(&mut self.game_map, None, &self.view)?;
        self.dialogue.prompt.print(self.wording.above_board())?;
        Ok(self.dialogue.prompt.print(&board)?)
    }

    /// Whose turn it is.
    fn player(&self) -> Player {
        match self.history.len() % 2 {
            0 => self.starter,
            _ => self.starter.other(),
        }
    }

    /// The mark that goes down next.
    fn mark(&self) -> Mark {
        match self.player() {
            Player::One => self.player_1_mark,
            Player::Two => self.player_1_mark.other(),
        }
    }

    fn empty_cells(&self) -> usize {
        self.game_map.len().pow(2) - self.history.len()
    }
}

fn choose_size(options: &Options, dialogue: &mut Dialogue) -> Result<usize, Stop> {
    match (options.wording(), options.size) {
        (Wording::Classic, _) => Ok(CLASSIC_SIZE),
        (Wording::Default, Some(size)) => Ok(size),
        (Wording::Default, None) => {
            let sizes = options.win_length.unwrap_or(*SIZES.start())..=*SIZES.end();
            dialogue.ask(&Question::size(&sizes), |answer| answer.size(&sizes))
        }
    }
}

fn choose_mark(dialogue: &mut Dialogue) -> Result<Mark, Stop> {
    dialogue.say("")?;
    let mark = dialogue.ask(&Question::classic_mark(), Answer::mark)?;
    dialogue.say(&Wording::second_mark(mark.other()))?;
    Ok(mark)
}
