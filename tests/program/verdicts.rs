//! The answer to `review N` on every move of small games, against plain negamax.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use itertools::Itertools;
use tictactoe::{Cell, Move};

use crate::maps::{played, random_game, spell, threats, windows};
use crate::piped::{assert_has, play, replies};
use crate::why::true_reason;

/// A set of cells on a board of up to 4×4, with one bit for each.
type Cells = u16;

fn bit(cell: Cell) -> Cells {
    1 << (4 * cell.row + cell.column)
}

/// A value is -1, 0 or 1: a loss, a draw or a win for the player to move.
struct Negamax {
    cells: Vec<Cells>,
    lines: Vec<Cells>,
    known: HashMap<(Cells, Cells, i8), bool>,
}

impl Negamax {
    fn new(size: usize, length: usize) -> Self {
        let line = |window: Vec<Cell>| window.into_iter().map(bit).sum::<Cells>();
        Self {
            cells: crate::maps::cells(size).map(bit).collect(),
            lines: windows(size, length).into_iter().map(line).collect(),
            known: HashMap::new(),
        }
    }

    fn value_after(&mut self, moves: &[Move]) -> i8 {
        let every_other =
            |skip| moves.iter().rev().skip(skip).step_by(2).map(|play| bit(play.cell)).sum();
        let mut reached = [1, 0].into_iter();
        reached.find(|&goal| self.reaches(every_other(1), every_other(0), goal)).unwrap_or(-1)
    }

    /// Whether the value is at least `goal`, which is 0 or 1, with the `own` cells' player to move.
    fn reaches(&mut self, own: Cells, other: Cells, goal: i8) -> bool {
        if let Some(&known) = self.known.get(&(own, other, goal)) {
            return known;
        }
        if self.lines.iter().any(|line| line & other == *line) {
            return false;
        }
        let free =
            self.cells.iter().copied().filter(|cell| cell & (own | other) == 0).collect_vec();
        let reaches = match free[..] {
            [] => goal == 0,
            _ => free.iter().any(|cell| !self.reaches(other, own | cell, 1 - goal)),
        };
        self.known.insert((own, other, goal), reaches);
        reaches
    }
}

#[test]
fn review_with_a_number_says_what_is_true_of_every_move() {
    let mut rng = Rng::with_seed(18);
    let mut kinds = HashSet::new();
    for (size, length, games) in [(3, 3, 60), (4, 3, 20), (4, 4, 30)] {
        let mut negamax = Negamax::new(size, length);
        for _ in 0..games {
            let game = random_game(size, length, usize::MAX, &mut rng);
            let values =
                (0..=game.len()).map(|end| negamax.value_after(&game[..end])).collect_vec();
            let is_mistake = |index: &usize| values[*index] != -values[index + 1];

            let flags = format!("--size {size} --win-length {length} --moves \"{}\"", spell(&game));
            let answers = (1..=game.len()).map(|number| format!("review {number}")).join("|");
            let output = play(&format!("{flags} --screen-reader"), &answers);
            for (index, reply) in (0..game.len()).zip_eq(replies(&output, "review")) {
                let number = index + 1;
                if is_mistake(&index) {
                    let (_, reason) = true_reason(size, length, &game[..number], &reply);
                    assert_has(&reply.join("\n"), &format!("\n{reason}\nType retry {number} "));
                    let suppose = format!("Suppose move {number} stays as it was played.");
                    assert_eq!(reply[1] == suppose, values[number] == 1, "{flags}");
                    continue;
                }
                let (verdict, more) = if values[index] == -1 {
                    let turned = (index % 2..index).step_by(2).rfind(is_mistake);
                    let point =
                        |at: usize| format!("Type review {} to see where it turned.", at + 1);
                    ("the game was already lost", turned.map(point))
                } else {
                    let Move { mark, cell } = game[index];
                    let wins = threats(&played(size, &game[..index]), length, mark);
                    let missed = wins.iter().min().filter(|_| !wins.contains(&cell));
                    let but = |win| format!("But {mark} could have won at once, with {win}.");
                    ("it kept the best result", missed.map(but))
                };
                kinds.insert((verdict, more.is_some()));
                let player = 1 + index % 2;
                let mut truth = vec![
                    format!(
                        "Move {number} of the game was Player {player}'s: {}.",
                        game[index].cell
                    ),
                    format!("The review has nothing on move {number}: {verdict}."),
                ];
                truth.extend(more);
                assert_eq!(reply, truth, "{flags}");
            }
        }
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn a_move_with_no_lesson_is_named_by_its_seat_in_either_notation() {
    let output = play("--size 3 --computer --first 2 --moves \"2,0 1,1\"", "draw|review 1");
    assert_has(&output, "\nMove 1 of the game was Computer's: column 2, row 0.\nThe review");
    let output = play("--classic --moves \"1,3\"", "o|draw|review 1");
    assert_has(&output, "\nMove 1 of the game was Player 1's: row 1, column 3.\nThe review");
}

#[test]
fn a_blunder_in_a_lost_game_is_not_praised() {
    let output = play("--size 3 --moves \"0,0 1,0 0,1 2,2 0,2\"", "review 4");
    let lost = "move 4: the game was already lost.\nType review 2 to see where it turned.\nDo you";
    assert_has(&output, lost);
}

#[test]
fn a_slower_win_is_shown_the_quick_one_in_either_notation() {
    let kept = "move 7: it kept the best result.\nBut X could have won at once, with";
    let output = play("--size 3 --moves \"0,0 1,0 0,1 0,2 1,1 2,0 1,2 2,2 2,1\"", "review 7");
    assert_has(&output, &format!("{kept} column 2, row 1.\n"));
    let output = play("--classic --moves \"1,1 1,2 2,1 3,1 2,2 1,3 3,2 3,3 2,3\"", "x|review 7");
    assert_has(&output, &format!("{kept} row 2, column 3.\n"));
}
