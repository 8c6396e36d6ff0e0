//! Asks the program the same thing in many positions.

use itertools::Itertools;
use tictactoe::{GameMap, Mark};

use crate::maps::cells;
use crate::minimax::unfinished_3x3;
use crate::piped::{play, replies};

/// What the program said in one position, in which `mark` was to move.
pub struct Reply {
    pub game_map: GameMap,
    pub mark: Mark,
    pub lines: Vec<String>,
}

/// The reply to `word` in every position of 3×3 that has a move, with either mark starting. Each
/// gets a game of its own, and then its `answers`, which must have that word and end the game.
pub fn in_every_3x3_position(answers: impl Fn(&GameMap) -> String, word: &str) -> Vec<Reply> {
    let mut all = Vec::new();
    for starter in [Mark::X, Mark::O] {
        let mut positions = unfinished_3x3();
        positions.retain(|(game_map, mark)| starter_of(game_map, *mark) == starter);
        assert_eq!(positions.len(), 5_478 - 958);
        let game = |(game_map, _): &(GameMap, Mark)| set_up(game_map, starter) + &answers(game_map);
        let flags = format!("--size 3 --seed 1 --first {}", starter.code());
        let output = play(&flags, &positions.iter().map(game).join("|y|"));
        for ((game_map, mark), lines) in positions.into_iter().zip_eq(replies(&output, word)) {
            let lines = lines.into_iter().map(String::from).collect();
            all.push(Reply { game_map, mark, lines });
        }
    }
    all
}

fn starter_of(game_map: &GameMap, to_move: Mark) -> Mark {
    let marks = game_map.iter().flatten().filter(|&&code| code != 0).count();
    if marks % 2 == 0 { to_move } else { to_move.other() }
}

/// The answers that put these marks on an empty board.
fn set_up(game_map: &GameMap, starter: Mark) -> String {
    let held_by = |mark: Mark| {
        cells(game_map.len()).filter(move |cell| game_map[cell.row][cell.column] == mark.code())
    };
    let moves = held_by(starter).interleave(held_by(starter.other()));
    moves.map(|cell| format!("{} {}|", cell.column, cell.row)).collect()
}
