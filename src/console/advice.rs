//! What `hint` and `review` print.

use itertools::Itertools;

use super::dialogue::Dialogue;
use super::stop::Stop;
use super::table::Table;
use super::wording::Wording;
use crate::board::{self, View};
use crate::engine::{self, Clue, Reason, Verdict};
use crate::game::outcome::Outcome;

const LEGEND: &str = "+ wins   = draws   - loses";
const NO_MISTAKES: &str = "No mistakes: every move kept the best result.";

/// Shows the value of each empty cell, and a best move.
pub fn hint(table: &Table, view: &View, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let Some(hint) = engine::hint(&table.game_map, table.mark(), &table.rules, &mut table.rng())?
    else {
        return Ok(());
    };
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
    let cell = dialogue.wording.cell(hint.cell);
    dialogue.show(&board::show_values(&table.game_map, |cell| hint.analysis.value(cell), view)?)?;
    Ok(dialogue.say(&format!("{LEGEND}\nHint: {cell} ({verdict}{reason})"))?)
}

/// Names each move that gave something away, and the moves that could not be judged.
pub fn review(table: &Table, dialogue: &mut Dialogue) -> Result<(), Stop> {
    let verdicts = engine::review(&table.game_map, &table.history, &table.rules, |index| {
        // If the output is broken, the next line printed will tell.
        let _ = dialogue.prompt.status(&format!("Reviewing move {}", index + 1));
    })?;
    dialogue.prompt.status("")?;

    for (index, &verdict) in verdicts.iter().enumerate() {
        if let Some(remark) = remark(table, index, verdict, dialogue.wording) {
            dialogue.say(&remark)?;
        }
    }
    let unsolved = verdicts.iter().positions(|verdict| matches!(verdict, Verdict::Unsolved(_)));
    if let Some(moves) = name_moves(unsolved) {
        dialogue.say(&format!("Could not solve {moves}."))?;
    } else if verdicts.iter().all(|&verdict| verdict == Verdict::Kept) {
        dialogue.say(NO_MISTAKES)?;
    }
    Ok(())
}

/// What there is to say about the move at `index`.
fn remark(table: &Table, index: usize, verdict: Verdict, wording: Wording) -> Option<String> {
    let (number, name) = (index + 1, table.name(table.player_after(index)));
    let played = wording.cell(table.history[index].cell);
    Some(match verdict {
        Verdict::Kept | Verdict::Unsolved(None) => return None,
        Verdict::Mistake { from, to, better } => {
            let change = format!("turned {} into {}", noun(from), noun(to));
            let better = wording.cell(better);
            format!("Move {number}: {name} played {played} and {change}. Better: {better}")
        }
        Verdict::Unsolved(Some(Clue::PassedOver(win))) => {
            format!("At move {number}, {name} had a forced win with {}.", wording.cell(win))
        }
        Verdict::Unsolved(Some(Clue::Loses)) => {
            format!("After move {number}, {name} was lost against best play.")
        }
    })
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
