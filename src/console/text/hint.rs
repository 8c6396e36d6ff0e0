//! What `hint` says.

use itertools::{Itertools, chain};

use super::{FORK, Wording};
use crate::console::game::Game;
use crate::engine::{Hint, Reason, Traps};
use crate::game::Outcome;

pub const LEGEND: &str = "+ wins   = draws   - loses";
pub const UNSOLVED_LEGEND: &str = ". is not solved";

impl Wording {
    /// What follows the board of a hint. The player may have typed a `column`.
    pub fn hint(self, game: &Game, hint: &Hint, column: Option<usize>) -> String {
        let mark = game.mark();
        let value = hint.analysis.value(hint.cell);
        let verdict = match value {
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
        // In a lost game, the traps only choose the move.
        let trap = hint.traps.filter(|_| value == Some(Outcome::Draw)).map(|traps| {
            let count = match traps {
                Traps::Exactly(count) => format!("{count}"),
                Traps::AtLeast(count) => format!("at least {count}"),
            };
            let replies = game.empty_cells() - 1;
            let losing = format!("{count} of {}'s {replies} replies", mark.other());
            format!("It sets a trap: after {losing}, {mark} can force a quick win.")
        });
        let idea = match (value, hint.reason) {
            (Some(Outcome::Loss), _) => Some("Every move loses against best play.".into()),
            (Some(Outcome::Win), Some(Reason::Blocks(_))) if hint.forks => {
                Some(format!("It also makes {FORK}."))
            }
            // There is no threat now, and a single one can be blocked. So a win takes a fork.
            (Some(Outcome::Win), None) => Some(format!("That move lets {mark} force {FORK}.")),
            (Some(Outcome::Draw), None) if hint.analysis.values().contains(&Outcome::Loss) => {
                // The trap line has just spoken of losing moves too: the opponent's.
                let whose = if trap.is_some() { &format!("{mark}'s own") } else { "The" };
                Some(format!("{whose} losing moves let {} force {FORK}.", mark.other()))
            }
            _ => None,
        };
        let reminder = column
            .filter(|&column| column != hint.cell.column)
            .map(|column| format!("You chose column {column}. Type undo to choose another."));
        let advice = format!("Hint: {} ({verdict}{reason})", self.cell(hint.cell));
        chain!([advice], trap, idea, reminder).join("\n")
    }
}
