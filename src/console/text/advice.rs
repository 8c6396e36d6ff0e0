//! What `hint` and `review` say.

use itertools::Itertools;

use super::Wording;
use crate::console::game::Game;
use crate::engine::{Hint, Mistake, Reason, Review};
use crate::game::Outcome;

pub fn reviewing(index: usize) -> String {
    format!("Reviewing move {}", index + 1)
}

impl Wording {
    /// What follows a hint's board.
    pub fn hint(self, hint: &Hint) -> String {
        let verdict = match hint.analysis.value(hint.cell) {
            Some(Outcome::Win) => "wins",
            Some(Outcome::Draw) => "draws",
            Some(Outcome::Loss) => "loses",
            None => "best guess",
        };
        let reason = match hint.reason {
            Some(Reason::CompletesLine) => ": completes a line".into(),
            Some(Reason::Blocks(mark)) => format!(": blocks {mark}'s line"),
            Some(Reason::TwoThreats) => ": makes two threats".into(),
            None => String::new(),
        };
        format!("+ wins   = draws   - loses\nHint: {} ({verdict}{reason})", self.cell(hint.cell))
    }

    pub fn review(self, review: &Review, game: &Game) -> String {
        let mut lines = review.mistakes().iter().map(|one| self.mistake(one, game)).collect_vec();
        let half_proved =
            review.mistakes().iter().filter(|one| one.before().and(one.after()).is_none());
        let unsolved = half_proved.map(Mistake::index).merge(review.unsolved().iter().copied());
        lines.extend(name_moves(unsolved).map(|moves| format!("Could not solve {moves}.")));
        if lines.is_empty() {
            "No mistakes: every move kept the best result.".into()
        } else {
            lines.join("\n")
        }
    }

    fn mistake(self, mistake: &Mistake, game: &Game) -> String {
        let (number, play) = (mistake.index() + 1, game.history[mistake.index()]);
        let (name, played) = (self.name(game.holder_of(play.mark)), self.cell(play.cell));
        match (mistake.before(), mistake.after(), mistake.better().map(|cell| self.cell(cell))) {
            (Some(from), Some(to), Some(better)) => {
                let change = format!("turned {} into {}", noun(from), noun(to));
                format!("Move {number}: {name} played {played} and {change}. Better: {better}")
            }
            (Some(_), None, Some(win)) => {
                format!("At move {number}, {name} had a forced win with {win}.")
            }
            _ => format!("After move {number}, {name} was lost against best play."),
        }
    }
}

fn noun(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "a win",
        Outcome::Draw => "a draw",
        Outcome::Loss => "a loss",
    }
}

/// `move 3` or `moves 1 to 8, 11`, from rising indexes.
fn name_moves(indexes: impl Iterator<Item = usize>) -> Option<String> {
    let runs = indexes
        .map(|index| (index + 1, index + 1))
        .coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) })
        .collect_vec();
    let name = |&(first, last): &(usize, usize)| {
        if first == last { format!("{first}") } else { format!("{first} to {last}") }
    };
    match runs[..] {
        [] => None,
        [(first, last)] if first == last => Some(format!("move {first}")),
        _ => Some(format!("moves {}", runs.iter().map(name).join(", "))),
    }
}

#[cfg(test)]
mod tests {
    use super::name_moves;

    #[test]
    fn neighbouring_moves_are_named_as_a_run() {
        let name = |indexes: &[usize]| name_moves(indexes.iter().copied());
        assert_eq!(name(&[]), None);
        assert_eq!(name(&[2]).unwrap(), "move 3");
        assert_eq!(name(&[0, 1, 2, 4, 6, 7]).unwrap(), "moves 1 to 3, 5, 7 to 8");
    }
}
