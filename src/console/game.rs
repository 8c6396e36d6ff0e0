//! One game as it stands: who plays, the map, and the moves that led to it. And the scores.

use crate::board::{View, game_board};
use crate::engine::Level;
use crate::game::map::{self, EMPTY};
use crate::game::rules::{replay, win};
use crate::game::{BoardError, Cell, GameMap, Mark, Move, Rules};

/// A seat. Scores belong to the seat, whichever mark it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    One,
    Two,
}

/// Who plays what in one game.
#[derive(Clone, Copy)]
pub struct Seats {
    pub starter: Player,
    pub player_1_mark: Mark,
    /// How well Player 2 plays, if that is the computer.
    pub computer: Option<Level>,
}

/// What has happened to a game since its board was last shown.
pub enum Change {
    NewGame,
    /// The classic game has asked for the marks, under its first board.
    MarksChosen,
    Loaded,
    /// A move on an empty cell, which `game_board` is to make.
    Played(Move),
    /// `undo` took these moves off the board. They are in the order played.
    Undone(Vec<Move>),
    /// `retry` has set the board for practice.
    Retried,
}

impl Change {
    /// The move to make. With none, `game_board` only draws, as for the Python's `just_display`.
    pub fn play(&self) -> Option<Move> {
        if let Self::Played(play) = *self { Some(play) } else { None }
    }
}

/// How a game ended.
#[derive(Clone, Copy)]
pub enum Ending {
    Won(Player),
    Drawn,
}

/// The results of a session so far.
#[derive(Default)]
pub struct Scores {
    pub player_1: u64,
    pub player_2: u64,
    pub draws: u64,
}

impl Scores {
    pub fn record(&mut self, ending: Ending) {
        match ending {
            Ending::Won(Player::One) => self.player_1 += 1,
            Ending::Won(Player::Two) => self.player_2 += 1,
            Ending::Drawn => self.draws += 1,
        }
    }
}

/// The map always has the moves of the history on it, and no others.
#[derive(Clone)]
pub struct Game {
    rules: Rules,
    map: GameMap,
    history: Vec<Move>,
    seats: Seats,
    seed: u64,
    is_resigned: bool,
    /// In a practice game, the moves of the real game: the one that stood before the first `retry`.
    real_moves: Option<Vec<Move>>,
}

impl Game {
    pub fn new(size: usize, rules: Rules, seats: Seats, seed: u64) -> Self {
        Self {
            rules,
            map: map::empty_map(size),
            history: Vec::new(),
            seats,
            seed,
            is_resigned: false,
            real_moves: None,
        }
    }

    /// Calls [`game_board`] on this game's map, and notes the move if there is one.
    pub fn game_board(&mut self, play: Option<Move>, view: &View) -> Result<String, BoardError> {
        let board = game_board(&mut self.map, play, view)?;
        self.history.extend(play);
        Ok(board)
    }

    /// Makes moves for each side in turn, without drawing them.
    pub fn load(&mut self, cells: &[Cell]) -> Result<(), BoardError> {
        for &cell in cells {
            let play = Move { mark: self.mark(), cell };
            map::put(&mut self.map, play)?;
            self.history.push(play);
        }
        Ok(())
    }

    /// The player to move gives up.
    pub fn resign(&mut self) -> Ending {
        self.is_resigned = true;
        Ending::Won(self.holder_of(self.mark().other()))
    }

    pub fn is_resigned(&self) -> bool {
        self.is_resigned
    }

    /// Takes back any resignation and all but the first moves, and returns the moves that it took.
    pub fn rewind(&mut self, kept: usize) -> Vec<Move> {
        self.is_resigned = false;
        let taken = self.history.split_off(kept);
        for Move { cell, .. } in &taken {
            self.map[cell.row][cell.column] = EMPTY;
        }
        taken
    }

    /// Goes back in the same way, and from now on the game is only practice.
    pub fn practise_from(&mut self, kept: usize) {
        self.real_moves.get_or_insert_with(|| self.history.clone());
        self.rewind(kept);
    }

    pub fn is_practice(&self) -> bool {
        self.real_moves.is_some()
    }

    pub fn real_moves(&self) -> Option<&[Move]> {
        self.real_moves.as_deref()
    }

    pub fn empty_cells(&self) -> usize {
        self.size().pow(2) - self.history.len()
    }

    /// Whether the board has no line and is not full, even if the game was given up or agreed drawn.
    pub fn has_a_next_move(&self) -> bool {
        self.empty_cells() > 0 && win(&self.map, &self.rules).is_ok_and(|won| won.is_none())
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn map(&self) -> &GameMap {
        &self.map
    }

    /// The moves that stand.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    pub fn size(&self) -> usize {
        self.map.len()
    }

    /// Who makes the move at `index`.
    pub fn player_of(&self, index: usize) -> Player {
        match (self.seats.starter, index % 2) {
            (Player::One, 0) | (Player::Two, 1) => Player::One,
            _ => Player::Two,
        }
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        self.player_of(self.history.len())
    }

    /// The mark that goes down next.
    pub fn mark(&self) -> Mark {
        match self.player() {
            Player::One => self.seats.player_1_mark,
            Player::Two => self.seats.player_1_mark.other(),
        }
    }

    pub fn holder_of(&self, mark: Mark) -> Player {
        if mark == self.seats.player_1_mark { Player::One } else { Player::Two }
    }

    /// The computer's level, if it plays this mark.
    pub fn computer(&self, mark: Mark) -> Option<Level> {
        self.seats.computer.filter(|_| self.holder_of(mark) == Player::Two)
    }

    pub fn is_by_a_person(&self, play: Move) -> bool {
        self.computer(play.mark).is_none()
    }

    pub fn is_the_computers(&self, change: &Change) -> bool {
        change.play().is_some_and(|play| !self.is_by_a_person(play))
    }

    pub fn last_move_by_a_person(&self) -> Option<usize> {
        self.history.iter().rposition(|&play| self.is_by_a_person(play))
    }

    /// A seed for this turn alone, so that a hint or an undo does not change the later ones.
    pub fn turn_seed(&self) -> u64 {
        self.seed.wrapping_add(self.history.len() as u64)
    }

    /// The map as it would be if the first `moves` had been followed by the `continuation`.
    pub fn map_after(&self, moves: usize, continuation: &[Move]) -> Result<GameMap, BoardError> {
        let moves = [&self.history[..moves], continuation].concat();
        replay(self.size(), &moves, &self.rules).map_err(|(_, error)| error)
    }
}
