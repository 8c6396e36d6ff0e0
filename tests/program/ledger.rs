//! Random sittings on boards that are not solved. Every verdict that is printed goes into a ledger,
//! by position, and no later answer may contradict or forget it.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use itertools::Itertools;
use tictactoe::Outcome::{self, Draw, Loss, Win};
use tictactoe::{Cell, GameMap, Mark, Move};

use crate::maps::{cells, free_cells, played, spell};
use crate::piped::{Conversation, assert_has, cell_in, tile};

/// How long a sitting is, hints aside.
const ANSWERS: usize = 60;

fn reversed(outcome: Outcome) -> Outcome {
    match outcome {
        Win => Loss,
        Draw => Draw,
        Loss => Win,
    }
}

/// The `game` with one more move.
fn then(game: &[Move], cell: Cell) -> Vec<Move> {
    let mark = [Mark::X, Mark::O][game.len() % 2];
    [game, &[Move { mark, cell }]].concat()
}

fn numbers_in(line: &str) -> impl Iterator<Item = usize> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// All that has been said, for the player to move. A position is given as the moves that led to it.
struct Ledger {
    size: usize,
    verdicts: HashMap<GameMap, Outcome>,
    signs: HashMap<(GameMap, Cell), Outcome>,
}

impl Ledger {
    fn of_position(&self, game: &[Move]) -> Option<Outcome> {
        self.verdicts.get(&played(self.size, game)).copied()
    }

    fn of_move(&self, game: &[Move], cell: Cell) -> Option<Outcome> {
        let sign = self.signs.get(&(played(self.size, game), cell)).copied();
        let by_after = self.of_position(&then(game, cell)).map(reversed);
        let by_before = self.of_position(game).filter(|&value| value == Loss);
        let said = [sign, by_after, by_before].into_iter().flatten().dedup();
        said.at_most_one().expect("no two verdicts disagree")
    }

    fn note_position(&mut self, game: &[Move], value: Outcome) {
        let earlier = self.verdicts.insert(played(self.size, game), value);
        assert_eq!(earlier.unwrap_or(value), value, "after {}", spell(game));
        if let (Loss, [before @ .., _]) = (value, game) {
            self.note_position(before, Win);
        }
    }

    /// A verdict in words, which tells of the position after the move too.
    fn note_move(&mut self, game: &[Move], cell: Cell, value: Outcome) {
        assert_eq!(self.of_move(game, cell).unwrap_or(value), value, "{cell}");
        self.note_position(&then(game, cell), reversed(value));
    }

    fn check_offer(&self, game: &[Move], cell: Cell) {
        assert_ne!(self.of_move(game, cell), Some(Loss), "{cell} is offered");
    }

    fn check_guess(&self, game: &[Move], cell: Cell) {
        assert_eq!(self.of_move(game, cell), None, "{cell} is called a guess");
    }

    fn check_unsolved(&self, game: &[Move], number: usize) {
        let said = self.of_move(&game[..number - 1], game[number - 1].cell);
        assert!(!matches!(said, Some(Win | Loss)), "move {number} was solved");
    }

    /// Returns the cell that is advised.
    fn read_hint(&mut self, game: &[Move], reply: &[String]) -> Cell {
        let game_map = played(self.size, game);
        let sign = |cell| match tile(reply, cell).trim() {
            "+" => Some(Win),
            "=" => Some(Draw),
            "-" => Some(Loss),
            _ => None,
        };
        let advised = cell_in(reply.iter().find(|line| line.starts_with("Hint: ")).unwrap());
        for cell in free_cells(&game_map) {
            assert_eq!(self.of_move(game, cell).or(sign(cell)), sign(cell), "the sign of {cell}");
            self.signs.extend(sign(cell).map(|value| ((game_map.clone(), cell), value)));
            assert!(sign(cell) != Some(Win) || sign(advised) == Some(Win), "{cell} wins");
            assert!(sign(advised) != Some(Loss) || sign(cell) == Some(Loss), "{cell} may hold");
        }
        match sign(advised) {
            Some(Loss) => self.note_position(game, Loss),
            Some(value) => self.note_move(game, advised, value),
            None => {}
        }
        advised
    }

    fn read_review(&mut self, game: &[Move], reply: &[String]) {
        let mut number = 0;
        for (index, line) in reply.iter().enumerate() {
            if ["Move ", "At move ", "After move "].iter().any(|start| line.starts_with(start)) {
                number = numbers_in(line).next().unwrap();
            }
            let before = &game[..number.saturating_sub(1)];
            if let Some((change, better)) = line.split_once(". Better: ") {
                let from = if change.contains("turned a win") { Win } else { Draw };
                let to = if change.ends_with("a loss") { Loss } else { Draw };
                self.note_move(before, cell_in(better), from);
                self.note_move(before, game[number - 1].cell, to);
            } else if line.starts_with("At move ") {
                self.note_move(before, cell_in(line), Win);
            } else if line.starts_with("After move ") || line.starts_with("Suppose ") {
                self.note_move(before, game[number - 1].cell, Loss);
            } else if line.ends_with("(best guess)") || line.ends_with("not proved to hold.") {
                self.check_guess(before, cell_in(line));
            } else if line.starts_with("Try instead") {
                self.check_offer(before, cell_in(line));
            } else if line.ends_with("already lost.") {
                self.note_position(before, Loss);
            } else if line.ends_with("could not be solved.") {
                self.check_unsolved(game, number);
            } else if line.starts_with("Could not solve") {
                for run in line.split(", ").filter(|run| !run.ends_with("earlier.")) {
                    let (first, last) = numbers_in(run).minmax().into_option().unwrap();
                    (first..=last).for_each(|number| self.check_unsolved(game, number));
                }
            } else if line.ends_with("in this order:") {
                let start = if line.starts_with("Then ") { &game[..number] } else { before };
                self.read_forced_win(start, &reply[index + 1..]);
            }
        }
    }

    fn read_forced_win(&mut self, start: &[Move], board: &[String]) {
        let number = |cell| Some((numbers_in(&tile(board, cell)).next()?, cell));
        let mut game = start.to_vec();
        for (number, cell) in cells(self.size).filter_map(number).sorted() {
            self.note_move(&game, cell, if number % 2 == 1 { Win } else { Loss });
            game = then(&game, cell);
        }
    }

    /// `game` is what the retry has left.
    fn read_retry(&mut self, game: &[Move], reply: &[String]) {
        for line in reply {
            if let Some((_, cell)) = line.split_once("The review's move: ") {
                self.check_offer(game, cell_in(cell));
            } else if line.starts_with("This position is already lost.") {
                self.note_position(game, Loss);
            }
        }
    }
}

/// Two learners who often take the advice, and often go back. Returns the kinds of verdict seen.
fn sitting(size: usize, length: usize, seed: u64) -> HashSet<Outcome> {
    let mut program = Conversation::start(&format!("--size {size} --win-length {length} --seed 1"));
    let mut ledger = Ledger { size, verdicts: HashMap::new(), signs: HashMap::new() };
    let mut rng = Rng::with_seed(seed);
    let mut game = Vec::new();
    let mut real_game = None; // Only while there is a practice game.
    let mut advised = None;
    for _ in 0..ANSWERS {
        // Near the end of the game, or anywhere in it.
        let earliest = if rng.bool() { game.len().saturating_sub(3) } else { 0 };
        let number = rng.choice(earliest + 1..game.len() + 1).unwrap_or(1);
        match (program.is_game_over(), rng.u8(..12)) {
            (_, 11) if real_game.is_some() => {
                game = real_game.take().unwrap();
                assert_has(&program.answer("real").concat(), "This is the real game");
            }
            (true, 0..3) => ledger.read_review(&game, &program.answer("review")),
            (true, 3..7) => ledger.read_review(&game, &program.answer(&format!("review {number}"))),
            (true, 7) => {
                real_game.get_or_insert_with(|| game.clone());
                game.pop();
                ledger.read_retry(&game, &program.answer("retry"));
            }
            (true, _) => {
                real_game.get_or_insert_with(|| game.clone());
                game.truncate(number - 1);
                ledger.read_retry(&game, &program.answer(&format!("retry {number}")));
            }
            (false, 0) if !game.is_empty() => drop(program.answer("draw")),
            (false, 1..4) => {
                game.pop();
                program.answer("undo");
            }
            (false, _) => {
                let is_central = |cell: &Cell| {
                    [cell.row, cell.column].iter().all(|index| index.abs_diff(size / 2) <= 3)
                };
                let free = free_cells(&played(size, &game)).into_iter().filter(is_central);
                let guess = rng.choice(free.collect_vec());
                let cell = advised.filter(|_| rng.u8(..3) > 0).or(guess).unwrap();
                game = then(&game, cell);
                program.answer(&format!("{} {}", cell.column, cell.row));
            }
        }
        let wants_a_hint = !program.is_game_over() && rng.u8(..3) > 0;
        advised = wants_a_hint.then(|| ledger.read_hint(&game, &program.answer("hint")));
    }
    ledger.verdicts.into_values().collect()
}

/// This is the smallest board that is not solved. In each of these sittings, a hint needs a verdict
/// that its own search cannot find again, and that only the proofs can give it. With seed 4, a review
/// also offers a move that is proved to draw, in a position that is not solved. With 6 and 12, what
/// was proved in a practice game is needed after `real`.
#[test]
fn no_advice_knows_less_than_earlier_advice_has_said() {
    let kinds = [4, 5, 6, 7, 12, 26].into_iter().flat_map(|seed| sitting(6, 4, seed));
    assert_eq!(kinds.unique().count(), 3, "wins, draws and losses");
}

#[test]
#[ignore = "takes minutes"]
fn on_bigger_boards_no_advice_knows_less_than_earlier_advice_has_said() {
    for (size, length) in [(7, 4), (7, 5), (9, 5), (12, 5)] {
        assert!((0..8).flat_map(|seed| sitting(size, length, seed)).count() > 0);
    }
}
