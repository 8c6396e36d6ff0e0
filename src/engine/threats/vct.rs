//! Victory by continuous threats. One winning attack is enough, but it must beat every defence.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::search::{Reach, Search, Tried};
use crate::engine::budget::{OutOfWork, price};
use crate::engine::ordering::move_score;
use crate::engine::position::{Spot, Threats};
use crate::game::Mark;

/// A move counts as an open three if a VCF this short would follow it.
const THREATENED_FOURS: u8 = 2;

/// What a move takes from the depth when it does not build on the one before.
const UNRELATED_ATTACK: u8 = 3;

/// A move that may have to be answered.
#[derive(Clone, Copy)]
struct Attack {
    spot: Spot,
    /// What it takes from the depth. The less likely it is to win, the more.
    cost: u8,
    /// The stronger attacks are tried first.
    strength: u16,
}

impl Attack {
    /// From how many windows it leaves needing one, as a four does, and how many needing two.
    fn new(spot: Spot, fours: usize, threes: usize, is_related: bool) -> Self {
        let cost = match (fours, threes) {
            (1.., 1..) => 1,
            (1.., 0) | (0, 2..) => 2,
            (0, _) => 4,
        };
        let cost = if is_related { cost } else { cost + UNRELATED_ATTACK };
        Self { spot, cost, strength: (5 * fours + 2 * threes) as u16 }
    }
}

impl Search<'_> {
    /// The first move of a win by force for `attacker`, who is to move.
    pub fn vct(&mut self, attacker: Mark, reach: Reach) -> Result<Option<Spot>, OutOfWork> {
        self.attack(attacker, reach, None)
    }

    /// Adds to `wins` each move that starts such a win, for as long as the budget lasts.
    pub fn collect_wins(
        &mut self,
        attacker: Mark,
        reach: Reach,
        wins: &mut FxHashSet<Spot>,
    ) -> Result<(), OutOfWork> {
        let Some(first) = self.vct(attacker, reach)? else { return Ok(()) };
        wins.insert(first);
        let starts = if reach.depth == 0 {
            let fours = self.position.all_fours(attacker).into_iter();
            fours.map(|spot| (spot, Reach { fours: reach.fours - 1, ..reach })).collect_vec()
        } else {
            let attacks = self.attacks(attacker, reach, None, None)?.into_iter();
            attacks
                .map(|one| (one.spot, Reach { depth: reach.depth - one.cost, ..reach }))
                .collect()
        };
        for (spot, rest) in starts {
            if self.after(attacker, spot, |next| next.defence_fails(attacker, rest, Some(spot)))? {
                wins.insert(spot);
            }
        }
        Ok(())
    }

    /// The relevancy zone of a win that [`vct`](Self::vct) has found: whether each spot is in it.
    pub fn zone(&mut self, attacker: Mark, reach: Reach) -> Result<Option<Vec<bool>>, OutOfWork> {
        let mut zone = vec![false; self.position.size().pow(2)];
        if self.vcf(attacker, reach.fours)?.is_some() {
            self.vcf_zone.iter().for_each(|&spot| zone[spot] = true);
            return Ok(Some(zone));
        }
        self.vct_zone = Some(zone);
        let win = self.vct(attacker, reach);
        let zone = self.vct_zone.take();
        Ok(win?.and(zone))
    }

    /// Whether `mark` loses by force after playing `spot`.
    pub fn move_loses(&mut self, mark: Mark, spot: Spot, reach: Reach) -> Result<bool, OutOfWork> {
        self.after(mark, spot, |next| Ok(next.vct(mark.other(), reach)?.is_some()))
    }

    /// Whether `mark` wins by force after playing `spot`, which completes no line.
    pub fn move_wins(&mut self, mark: Mark, spot: Spot, reach: Reach) -> Result<bool, OutOfWork> {
        self.after(mark, spot, |next| next.defence_fails(mark, reach, None))
    }

    /// The attacker's half of the search. `previous` is their last move that was not forced.
    fn attack(
        &mut self,
        attacker: Mark,
        reach: Reach,
        previous: Option<Spot>,
    ) -> Result<Option<Spot>, OutOfWork> {
        let hash = self.position.hash(attacker);
        let known = self.memory.attacks.get(hash).filter(|known| known.reach.fours == reach.fours);
        let known_win = known.and_then(|known| known.win).map(Spot::from);
        match (known.map(|known| known.reach.depth), known_win) {
            (Some(depth), None) if depth >= reach.depth => return Ok(None),
            // To gather its zone, a win has to be gone through again.
            (Some(depth), Some(_)) if depth <= reach.depth && self.vct_zone.is_none() => {
                return Ok(known_win);
            }
            _ => {}
        }
        let mut win = self.vcf(attacker, reach.fours)?;
        if win.is_none() {
            for Attack { spot, cost, .. } in self.attacks(attacker, reach, previous, known_win)? {
                let rest = Reach { depth: reach.depth - cost, ..reach };
                let previous = if cost == 0 { previous } else { Some(spot) };
                if self
                    .after(attacker, spot, |next| next.defence_fails(attacker, rest, previous))?
                {
                    self.note_relevant(&[spot], attacker.other())?;
                    win = Some(spot);
                    break;
                }
            }
        }
        self.memory.attacks.insert(hash, Tried { reach, win: win.map(|spot| spot as u16) });
        Ok(win)
    }

    /// The defender's half: whether `attacker`, who has just moved, wins whatever the reply.
    fn defence_fails(
        &mut self,
        attacker: Mark,
        reach: Reach,
        previous: Option<Spot>,
    ) -> Result<bool, OutOfWork> {
        let defender = attacker.other();
        if self.threats(defender)? != Threats::None {
            return Ok(false);
        }
        let replies = match self.threats(attacker)? {
            Threats::Two(first, second) => {
                self.note_relevant(&[first, second], defender)?;
                return Ok(true);
            }
            Threats::One(block) => smallvec![block],
            // Any reply outside the zone of this VCF loses to it.
            Threats::None => match self.vcf(attacker, reach.fours.min(THREATENED_FOURS))? {
                Some(_) => self.defences(defender)?,
                None => return Ok(false),
            },
        };
        for &reply in &replies {
            if self.after(defender, reply, |next| next.attack(attacker, reach, previous))?.is_none()
            {
                self.memory.defences.insert(self.position.hash(defender), reply as u16);
                return Ok(false);
            }
        }
        self.note_relevant(&replies, defender)?;
        Ok(true)
    }

    /// The moves that `attacker` can afford: the `known_win` first, and then the strongest.
    fn attacks(
        &mut self,
        attacker: Mark,
        reach: Reach,
        previous: Option<Spot>,
        known_win: Option<Spot>,
    ) -> Result<SmallVec<[Attack; 32]>, OutOfWork> {
        match self.threats(attacker.other())? {
            Threats::None if reach.depth > 0 => {}
            // A forced block is free, or the defender could stall with fours until the depth ran out.
            Threats::One(spot) => return Ok(smallvec![Attack { spot, cost: 0, strength: 0 }]),
            _ => return Ok(SmallVec::new()),
        }
        // A gap is listed once for each of its windows.
        let mut gaps = SmallVec::<[_; 128]>::new();
        for (need, makes_a_four) in [(2, true), (3, false)] {
            self.pay_for_gaps(need, attacker)?;
            for &window in self.position.windows_needing(need, attacker) {
                let is_related = self.is_related(window, previous);
                gaps.extend(
                    self.position.gaps(window).map(|gap| (gap as u16, makes_a_four, is_related)),
                );
            }
        }
        self.budget.spend(price::SORTED_GAP * gaps.len())?;
        gaps.sort_unstable_by_key(|&(gap, ..)| gap);
        let attack = |same: &[(u16, bool, bool)]| {
            let spot = Spot::from(same[0].0);
            let fours = same.iter().filter(|&&(_, makes_a_four, _)| makes_a_four).count();
            let is_related =
                Some(spot) == known_win || same.iter().any(|&(.., is_related)| is_related);
            Attack::new(spot, fours, same.len() - fours, is_related)
        };
        let attacks = gaps.chunk_by(|a, b| a.0 == b.0).map(attack);
        let mut attacks: SmallVec<[_; 32]> =
            attacks.filter(|one| one.cost <= reach.depth).collect();
        attacks.sort_unstable_by_key(|one| {
            (Some(one.spot) != known_win, Reverse(one.strength), one.spot)
        });
        Ok(attacks)
    }

    /// The zone of the VCF just found, with the replies that are likeliest to hold first.
    fn defences(&mut self, defender: Mark) -> Result<SmallVec<[Spot; 16]>, OutOfWork> {
        self.vcf_zone.sort_unstable();
        self.vcf_zone.dedup();
        self.budget.spend(price::MOVE_SCORE * self.position.win_length() * self.vcf_zone.len())?;
        let held = self.memory.defences.get(self.position.hash(defender)).map(Spot::from);
        let key = |&spot: &Spot| {
            (Some(spot) != held, Reverse(move_score(self.position, spot, defender)), spot)
        };
        let mut replies: SmallVec<[_; 16]> = self.vcf_zone.iter().map(key).collect();
        replies.sort_unstable();
        Ok(replies.into_iter().map(|(.., spot)| spot).collect())
    }
}
