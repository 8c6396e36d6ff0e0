//! The searches for a VCF and a VCT.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use crate::engine::budget::{Budget, OutOfWork, price};
use crate::engine::ordering::move_score;
use crate::engine::position::{Position, Spot};
use crate::game::Mark;

/// How far a search looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reach {
    /// How many open threes, or fours in their place, may come before the final VCF.
    pub threes: u8,
    /// How long a VCF may be. A four counts 1, or `UNRELATED_FOUR`.
    pub fours: u8,
}

/// What a four counts for when it does not build on the one before. Unrelated fours can be
/// played in any order, and trying them all would use up the budget.
const UNRELATED_FOUR: u8 = 4;

/// The relevancy zone of a VCF.
pub type Zone = Vec<Spot>;

pub struct Search<'a> {
    position: &'a mut Position,
    budget: &'a mut Budget,
    /// The transposition tables. By hash and attacker: the longest VCF that has been looked for in vain.
    vcf_table: HashMap<(u64, Mark), u8>,
    vct_table: HashMap<(u64, Mark, Reach), bool>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a mut Position, budget: &'a mut Budget) -> Self {
        Self { position, budget, vcf_table: HashMap::new(), vct_table: HashMap::new() }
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
        self.budget.spend(
            price::MOVE + price::WINDOW_OF_MOVE * self.position.windows_through(spot).len(),
        )?;
        self.position.play(mark, spot);
        let result = look(self);
        self.position.take_back(spot);
        result
    }

    /// Whether `attacker`, who is to move, wins by force.
    pub fn vct(&mut self, attacker: Mark, reach: Reach) -> Result<bool, OutOfWork> {
        let key = (self.position.hash(), attacker, reach);
        if let Some(&known) = self.vct_table.get(&key) {
            return Ok(known);
        }
        let mut wins = self.vcf(attacker, reach.fours, None)?.is_some();
        if !wins && reach.threes > 0 {
            let (moves, rest) = self.forcing_moves(attacker, reach)?;
            for spot in moves {
                if self.after(attacker, spot, |next| next.defence_fails(attacker, rest))? {
                    wins = true;
                    break;
                }
            }
        }
        self.vct_table.insert(key, wins);
        Ok(wins)
    }

    /// Whether `attacker`, who has just moved, wins by force whatever the reply.
    pub fn defence_fails(&mut self, attacker: Mark, reach: Reach) -> Result<bool, OutOfWork> {
        let defender = attacker.other();
        if !self.threats(defender)?.is_empty() {
            return Ok(false);
        }
        let replies = match self.threats(attacker)?[..] {
            [] => match self.vcf(attacker, reach.fours, None)? {
                Some(zone) => self.best_first(zone, defender)?,
                None => return Ok(false),
            },
            [block] => vec![block],
            _ => return Ok(true),
        };
        for reply in replies {
            if !self.after(defender, reply, |next| next.vct(attacker, reach))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Looks for a VCF that wins for `attacker`, who is to move and last played `previous`.
    pub fn vcf(
        &mut self,
        attacker: Mark,
        length: u8,
        previous: Option<Spot>,
    ) -> Result<Option<Zone>, OutOfWork> {
        if let [threat, ..] = self.threats(attacker)?[..] {
            return Ok(Some(vec![threat]));
        }
        if length == 0 || self.position.windows_needing(2, attacker).is_empty() {
            return Ok(None);
        }
        let key = (self.position.hash(), attacker);
        if self.vcf_table.get(&key).is_some_and(|&tried| tried >= length) {
            return Ok(None);
        }
        let blocks = self.threats(attacker.other())?;
        for spot in self.gaps_needing(2, attacker)? {
            let is_related =
                |previous| blocks == [spot] || self.builds_on(previous, spot, attacker);
            let cost = if previous.is_none_or(is_related) { 1 } else { UNRELATED_FOUR };
            // A threat of the defender's has to be blocked by the same move.
            if cost > length || blocks.iter().any(|&block| block != spot) {
                continue;
            }
            let rest = length - cost;
            if let Some(mut zone) =
                self.after(attacker, spot, |next| next.block(attacker, rest, spot))?
            {
                // A defender with one more mark on these windows would have a threat to play.
                zone.extend(self.gaps_needing(2, attacker.other())?);
                zone.push(spot);
                return Ok(Some(zone));
            }
        }
        self.vcf_table.insert(key, length);
        Ok(None)
    }

    /// The defender's half of a VCF: blocks the threat just made at `spot`, unless there are two.
    fn block(&mut self, attacker: Mark, length: u8, spot: Spot) -> Result<Option<Zone>, OutOfWork> {
        let threats = self.threats(attacker)?;
        let [block] = threats[..] else {
            return Ok(Some(threats));
        };
        let go_on = |next: &mut Self| next.vcf(attacker, length, Some(spot));
        let zone = self.after(attacker.other(), block, go_on)?;
        Ok(zone.map(|zone| [zone, threats].concat()))
    }

    /// Whether `spot` makes a threat on a window that passes through `previous`.
    fn builds_on(&self, previous: Spot, spot: Spot, attacker: Mark) -> bool {
        let position = &*self.position;
        position.windows_through(previous).iter().any(|&window| {
            position.progress(window, attacker) == Some(position.win_length() - 2)
                && position.gaps(window).contains(&spot)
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
            if reach.threes > 0 {
                spots.extend(self.gaps_needing(3, attacker)?);
                reach.threes -= 1;
            } else {
                reach.fours = reach.fours.saturating_sub(1);
            }
        }
        Ok((self.best_first(spots, attacker)?, reach))
    }

    fn best_first(&mut self, spots: Vec<Spot>, mark: Mark) -> Result<Vec<Spot>, OutOfWork> {
        self.budget.spend(spots.len() * price::MOVE_SCORE * self.position.win_length())?;
        let key = |&spot: &Spot| (Reverse(move_score(self.position, spot, mark)), spot);
        Ok(spots.into_iter().sorted_by_cached_key(key).dedup().collect())
    }

    fn threats(&mut self, mark: Mark) -> Result<Vec<Spot>, OutOfWork> {
        self.gaps_needing(1, mark)
    }

    /// [`Position::gaps_needing`], paid for from the budget.
    fn gaps_needing(&mut self, need: usize, mark: Mark) -> Result<Vec<Spot>, OutOfWork> {
        let windows = self.position.windows_needing(need, mark).len();
        if windows == 0 {
            return Ok(Vec::new());
        }
        self.budget
            .spend(price::GAPS + windows * (price::WINDOW_OF_GAPS + self.position.win_length()))?;
        Ok(self.position.gaps_needing(need, mark))
    }
}
