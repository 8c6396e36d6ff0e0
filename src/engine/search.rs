//! Wins by force, on a board too big to solve.
//!
//! The attacker tries only moves that must be answered, so the defender has few replies and the
//! search can look far ahead. With five in a row, the two kinds of move look like this:
//!
//! ```text
//!  O X X X * .      a threat: it must be blocked at once. A run of them is a chain.
//!  . X X * . .      a feint: left alone, it starts a chain that wins.
//! ```
//!
//! Every defence is tried, so a win that is found is proved. One that is not found may still exist.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::budget::{Budget, OutOfWork};
use super::position::{Position, Spot};
use super::weights::promise;
use crate::game::map::Mark;

/// How far a search looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reach {
    /// How many moves the attacker may choose before the final chain.
    pub feints: u8,
    /// How many threats a chain may have.
    pub chain: u8,
}

/// What a threat counts for when it does not build on the one before. Unrelated threats can be
/// played in any order, and trying them all would use up the budget.
const UNRELATED_THREAT: u8 = 4;

/// The spots where one more defending mark might stop a chain. Anywhere else, it still wins.
pub type Zone = Vec<Spot>;

pub struct Search<'a> {
    position: &'a mut Position,
    budget: &'a mut Budget,
    /// By fingerprint and attacker, the longest chain that has been looked for in vain.
    no_chain: HashMap<(u64, Mark), u8>,
    attacks: HashMap<(u64, Mark, Reach), bool>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a mut Position, budget: &'a mut Budget) -> Self {
        Self { position, budget, no_chain: HashMap::new(), attacks: HashMap::new() }
    }

    /// Pays for work done outside the search.
    pub fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.budget.spend(work)
    }

    /// Runs `look` with one more mark on the board.
    pub fn after<T>(
        &mut self,
        mark: Mark,
        spot: Spot,
        look: impl FnOnce(&mut Self) -> Result<T, OutOfWork>,
    ) -> Result<T, OutOfWork> {
        self.budget.spend(30 + 4 * self.position.lines_through(spot).len())?;
        self.position.play(mark, spot);
        let result = look(self);
        self.position.take_back(spot);
        result
    }

    /// Whether `attacker`, who is to move, wins by force.
    pub fn attack_wins(&mut self, attacker: Mark, reach: Reach) -> Result<bool, OutOfWork> {
        let key = (self.position.fingerprint(), attacker, reach);
        if let Some(&known) = self.attacks.get(&key) {
            return Ok(known);
        }
        let mut wins = self.chain(attacker, reach.chain, None)?.is_some();
        if !wins && reach.feints > 0 {
            let (moves, rest) = self.forcing_moves(attacker, reach)?;
            for spot in moves {
                if self.after(attacker, spot, |next| next.defence_fails(attacker, rest))? {
                    wins = true;
                    break;
                }
            }
        }
        self.attacks.insert(key, wins);
        Ok(wins)
    }

    /// Whether `attacker`, who has just moved, wins by force whatever the reply.
    pub fn defence_fails(&mut self, attacker: Mark, reach: Reach) -> Result<bool, OutOfWork> {
        let defender = attacker.other();
        if !self.threats(defender)?.is_empty() {
            return Ok(false);
        }
        let replies = match self.threats(attacker)?[..] {
            [] => match self.chain(attacker, reach.chain, None)? {
                Some(zone) => self.most_promising_first(zone, defender)?,
                None => return Ok(false),
            },
            [block] => vec![block],
            _ => return Ok(true),
        };
        for reply in replies {
            if !self.after(defender, reply, |next| next.attack_wins(attacker, reach))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Looks for a chain that wins for `attacker`, who is to move and last played `previous`.
    pub fn chain(
        &mut self,
        attacker: Mark,
        length: u8,
        previous: Option<Spot>,
    ) -> Result<Option<Zone>, OutOfWork> {
        if let [threat, ..] = self.threats(attacker)?[..] {
            return Ok(Some(vec![threat]));
        }
        if length == 0 || self.position.lines_needing(2, attacker).is_empty() {
            return Ok(None);
        }
        let key = (self.position.fingerprint(), attacker);
        if self.no_chain.get(&key).is_some_and(|&tried| tried >= length) {
            return Ok(None);
        }
        let blocks = self.threats(attacker.other())?;
        for spot in self.gaps_needing(2, attacker)? {
            let is_related =
                |previous| blocks == [spot] || self.builds_on(previous, spot, attacker);
            let cost = if previous.is_none_or(is_related) { 1 } else { UNRELATED_THREAT };
            // A threat of the defender's has to be blocked by the same move.
            if cost > length || blocks.iter().any(|&block| block != spot) {
                continue;
            }
            let rest = length - cost;
            if let Some(mut zone) =
                self.after(attacker, spot, |next| next.block(attacker, rest, spot))?
            {
                // A defender with one more mark on these lines would have a threat to play.
                zone.extend(self.gaps_needing(2, attacker.other())?);
                zone.push(spot);
                return Ok(Some(zone));
            }
        }
        self.no_chain.insert(key, length);
        Ok(None)
    }

    /// The defender's half of a chain: blocks the threat just made at `spot`, unless there are two.
    fn block(&mut self, attacker: Mark, length: u8, spot: Spot) -> Result<Option<Zone>, OutOfWork> {
        let threats = self.threats(attacker)?;
        let [block] = threats[..] else {
            return Ok(Some(threats));
        };
        let go_on = |next: &mut Self| next.chain(attacker, length, Some(spot));
        let zone = self.after(attacker.other(), block, go_on)?;
        Ok(zone.map(|zone| [zone, threats].concat()))
    }

    /// Whether `spot` makes a threat on a line that passes through `previous`.
    fn builds_on(&self, previous: Spot, spot: Spot, attacker: Mark) -> bool {
        let position = &*self.position;
        position.lines_through(previous).iter().any(|&line| {
            position.progress(line, attacker) == Some(position.win_length() - 2)
                && position.gaps(line).contains(&spot)
        })
    }

    /// The moves that an attack may start with, and the reach that is left after one of them.
    pub fn forcing_moves(
        &mut self,
        attacker: Mark,
        mut reach: Reach,
    ) -> Result<(Vec<Spot>, Reach), OutOfWork> {
        // A forced block is free, or the defender could stall with threats until the reach ran out.
        let mut spots = self.threats(attacker.other())?;
        if spots.is_empty() {
            spots = self.gaps_needing(2, attacker)?;
            if reach.feints > 0 {
                spots.extend(self.gaps_needing(3, attacker)?);
                reach.feints -= 1;
            } else {
                reach.chain = reach.chain.saturating_sub(1);
            }
        }
        Ok((self.most_promising_first(spots, attacker)?, reach))
    }

    fn most_promising_first(
        &mut self,
        spots: Vec<Spot>,
        mark: Mark,
    ) -> Result<Vec<Spot>, OutOfWork> {
        self.budget.spend(spots.len() * 8 * self.position.win_length())?;
        let key = |&spot: &Spot| (Reverse(promise(self.position, spot, mark)), spot);
        Ok(spots.into_iter().sorted_by_cached_key(key).dedup().collect())
    }

    fn threats(&mut self, mark: Mark) -> Result<Vec<Spot>, OutOfWork> {
        self.gaps_needing(1, mark)
    }

    /// [`Position::gaps_needing`], paid for from the budget.
    fn gaps_needing(&mut self, need: usize, mark: Mark) -> Result<Vec<Spot>, OutOfWork> {
        let lines = self.position.lines_needing(need, mark).len();
        if lines == 0 {
            return Ok(Vec::new());
        }
        self.budget.spend(20 + lines * (10 + self.position.win_length()))?;
        Ok(self.position.gaps_needing(need, mark))
    }
}
