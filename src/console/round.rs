//! The turns of one game. Every move goes through `game_board` and `win`.

use super::advice;
use super::dialogue::Dialogue;
use super::entry::Entry;
use super::players::Ending;
use super::stop::Stop;
use super::table::Table;
use super::wording::{self, Wording};
use crate::board::{View, game_board, show_winner};
use crate::engine::Level;
use crate::game::error::BoardError;
use crate::game::map::{Cell, Move};
use crate::game::rules::{has_open_line, win};

/// From this size up, a board that nobody can win is too long to play out, and the game says so.
const DEAD_NOTICE_FROM: usize = 5;

/// Cycles the players until the game is over.
pub fn play(table: &mut Table, view: &View, dialogue: &mut Dialogue) -> Result<Ending, Stop> {
    let mut round = Round { table, view, dialogue, dead_after: None };
    loop {
        let ending = match round.table.computer_to_move() {
            Some(level) => round.computer_turn(level)?,
            None => round.human_turn()?,
        };
        if let Some(ending) = ending {
            return Ok(ending);
        }
    }
}

struct Round<'a> {
    table: &'a mut Table,
    view: &'a View,
    dialogue: &'a mut Dialogue,
    /// How many moves it took to block the last open line, once that has happened.
    dead_after: Option<usize>,
}

impl Round<'_> {
    /// Asks until the board changes or the game ends.
    fn human_turn(&mut self) -> Result<Option<Ending>, Stop> {
        self.dialogue.say(&self.dialogue.wording.turn(self.table.player()))?;
        let mut column = None;
        loop {
            match self.ask_entry(column)? {
                Entry::Column(chosen) => column = Some(chosen),
                Entry::Cell(cell) => match self.make_move(cell) {
                    Err(Stop::Board(BoardError::Occupied(_))) => {
                        self.dialogue.say(self.dialogue.wording.occupied())?;
                        column = None;
                    }
                    result => return result,
                },
                Entry::Undo if column.is_some() => column = None,
                Entry::Undo => {
                    if self.undo()? {
                        return Ok(None);
                    }
                }
                Entry::Hint => advice::hint(self.table, self.view, self.dialogue)?,
                Entry::Draw => return self.end_in_a_draw(),
            }
        }
    }

    fn ask_entry(&mut self, column: Option<usize>) -> Result<Entry, Stop> {
        let (size, mark) = (self.table.game_map.len(), self.table.mark());
        match (self.dialogue.wording, column) {
            (Wording::Classic, _) => Entry::ask_classic(self.dialogue, mark),
            (Wording::Default, None) => Entry::ask_column(self.dialogue, size),
            (Wording::Default, Some(column)) => Entry::ask_row(self.dialogue, size, column),
        }
    }

    fn computer_turn(&mut self, level: Level) -> Result<Option<Ending>, Stop> {
        let table = &*self.table;
        match level.choose(&table.game_map, table.mark(), &table.rules, &mut table.rng())? {
            Some(cell) => {
                self.dialogue.say(&self.dialogue.wording.computer_plays(cell))?;
                self.make_move(cell)
            }
            None => self.end_in_a_draw(),
        }
    }

    /// Plays `cell` for the current player and shows what comes of it.
    fn make_move(&mut self, cell: Cell) -> Result<Option<Ending>, Stop> {
        let (player, mark) = (self.table.player(), self.table.mark());
        let by_computer = self.table.computer_to_move().is_some();
        let view = self.view.clone().with_move_ringed(by_computer);
        let play = Move { mark, cell };
        let board = game_board(&mut self.table.game_map, Some(play), &view)?;
        self.table.history.push(play);
        if !by_computer {
            self.dialogue.prompt.print(self.dialogue.wording.above_board())?;
        }

        if let Some(won) = win(&self.table.game_map, &self.table.rules)? {
            let lit = show_winner(&self.table.game_map, won.cells(), self.view)?;
            let victory =
                self.dialogue.wording.victory(self.table.name(player), mark, &board, &lit);
            self.dialogue.say(&victory)?;
            return Ok(Some(Ending::Won(player)));
        }
        self.dialogue.prompt.print(&board)?;
        if self.table.empty_cells() == 0 {
            return self.end_in_a_draw();
        }
        self.notice_a_dead_board()?;
        Ok(None)
    }

    fn notice_a_dead_board(&mut self) -> Result<(), Stop> {
        let table = &*self.table;
        if table.game_map.len() >= DEAD_NOTICE_FROM
            && table.empty_cells() >= 2
            && self.dead_after.is_none()
            && !has_open_line(&table.game_map, &table.rules)?
        {
            self.dead_after = Some(table.history.len());
            self.dialogue.say(wording::DEAD_BOARD)?;
        }
        Ok(())
    }

    fn end_in_a_draw(&mut self) -> Result<Option<Ending>, Stop> {
        self.dialogue.say(self.dialogue.wording.draw())?;
        Ok(Some(Ending::Drawn))
    }

    /// Returns whether anything was taken back.
    fn undo(&mut self) -> Result<bool, Stop> {
        if !self.table.undo() {
            self.dialogue.say(wording::NOTHING_TO_UNDO)?;
            return Ok(false);
        }
        self.dead_after = self.dead_after.filter(|&moves| moves <= self.table.history.len());
        self.dialogue.show(&game_board(&mut self.table.game_map, None, self.view)?)?;
        Ok(true)
    }
}
