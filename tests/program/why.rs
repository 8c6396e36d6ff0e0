//! The `Why` line that a lesson should have, by a naive count of threats.

use itertools::Itertools;
use tictactoe::Move;

use crate::maps::{played, threats, with};
use crate::piped::cell_in;

/// The kind and the wording of the reason that is true of a spoken `lesson` on the last of `game`.
pub fn true_reason(size: usize, length: usize, game: &[Move], lesson: &[&str]) -> (u8, String) {
    let (&Move { mark, cell }, earlier) = game.split_last().unwrap();
    let (before, rival, number) = (played(size, earlier), mark.other(), game.len());
    let after = with(&before, cell, mark);
    if !threats(&before, length, mark).is_empty() {
        return (0, format!("Why: {mark} could have completed a line."));
    } else if !threats(&after, length, rival).is_empty() {
        assert!(!threats(&before, length, rival).contains(&cell));
        let why = format!("{rival} was one move from a line, and move {number} did not block it");
        return (1, format!("Why: {why}."));
    }
    let loses = lesson.iter().any(|line| line.starts_with("Then "));
    let (mut game_map, winner) = if loses { (after, rival) } else { (before, mark) };
    let numbered =
        lesson.iter().filter(|line| line.starts_with(char::is_numeric)).map(|line| cell_in(line));
    let mut turns = numbered.zip([winner, winner.other()].into_iter().cycle());
    let fork = turns.position(|(cell, mark)| {
        game_map = with(&game_map, cell, mark);
        threats(&game_map, length, winner).len() >= 2
    });
    let why = format!("number {} gives {winner} two threats at once (a fork)", fork.unwrap() + 1);
    let (first, second) =
        threats(&game_map, length, winner).into_iter().sorted().next_tuple().unwrap();
    let cells = format!("{winner} can then complete a line at {first} or at {second}.");
    (2, format!("Why: {why}; only one can be blocked.\n{cells}"))
}
