//! Victory by continuous fours. Every reply is forced, so the search is over the attacker's moves.

use itertools::Itertools;
use smallvec::SmallVec;

use super::search::Search;
use crate::engine::budget::{OutOfWork, price};
use crate::engine::position::{Spot, Threats};
use crate::game::Mark;

/// What a four counts for when it does not build on the one before. Unrelated fours can be
/// played in any order, and trying them all would use up the budget.
const UNRELATED_FOUR: u8 = 4;

/// The price of gathering fours covers the sorting of this many. A crowded board has thousands.
const FOURS_SORTED_FREE: usize = 64;

/// One window's part in a four. A move on two windows is listed twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Four {
    spot: Spot,
    /// The window's other gap.
    threat: Spot,
    is_related: bool,
}

impl Search<'_> {
    /// The first move of a VCF for `attacker`, who is to move, if there is one within `fours`.
    pub fn vcf(&mut self, attacker: Mark, fours: u8) -> Result<Option<Spot>, OutOfWork> {
        self.vcf_zone.clear();
        if let Threats::One(spot) | Threats::Two(spot, _) = self.threats(attacker)? {
            return self.found(&[spot], attacker.other());
        }
        self.continue_vcf(attacker, fours, None)
    }

    fn continue_vcf(
        &mut self,
        attacker: Mark,
        fours: u8,
        previous: Option<Spot>,
    ) -> Result<Option<Spot>, OutOfWork> {
        let defender = attacker.other();
        let hash = self.position.hash(attacker);
        if fours == 0 || self.position.windows_needing(2, attacker).is_empty() {
            return Ok(None);
        }
        if self.memory.no_vcf.get(hash).is_some_and(|tried| tried >= fours) {
            return Ok(None);
        }
        // A threat of the defender's has to be blocked by the same move.
        let forced = match self.threats(defender)? {
            Threats::None => None,
            Threats::One(block) => Some(block),
            Threats::Two(..) => return Ok(None),
        };
        let options = self.fours(attacker, forced, previous)?;
        let is_double = |(a, b): &(&Four, &Four)| a.spot == b.spot && a.threat != b.threat;
        if let Some((a, b)) = options.iter().tuple_windows().find(is_double) {
            return self.found(&[a.spot, a.threat, b.threat], defender);
        }
        for same_move in options.chunk_by(|a, b| a.spot == b.spot) {
            let Four { spot, threat, is_related } = same_move[same_move.len() - 1];
            let cost = if is_related || forced.is_some() { 1 } else { UNRELATED_FOUR };
            let rest = fours.saturating_sub(cost);
            if rest == 0 || (rest < UNRELATED_FOUR && !self.prepares_a_four(attacker, spot)) {
                continue;
            }
            let go_on = |next: &mut Self| next.continue_vcf(attacker, rest, Some(spot));
            if self.after(attacker, spot, |next| next.after(defender, threat, go_on))?.is_some() {
                return self.found(&[spot, threat], defender);
            }
        }
        self.memory.no_vcf.insert(hash, fours);
        Ok(None)
    }

    /// The fours that `attacker` may play, in reading order.
    fn fours(
        &mut self,
        attacker: Mark,
        forced: Option<Spot>,
        previous: Option<Spot>,
    ) -> Result<SmallVec<[Four; 16]>, OutOfWork> {
        self.pay_for_gaps(2, attacker)?;
        let mut fours = SmallVec::new();
        for &window in self.position.windows_needing(2, attacker) {
            let is_related = self.is_related(window, previous);
            let Some((a, b)) = self.position.gaps(window).next_tuple() else { continue };
            for (spot, threat) in [(a, b), (b, a)] {
                if forced.is_none_or(|block| block == spot) {
                    fours.push(Four { spot, threat, is_related });
                }
            }
        }
        self.budget.spend(price::SORTED_GAP * fours.len().saturating_sub(FOURS_SORTED_FREE))?;
        fours.sort_unstable();
        Ok(fours)
    }

    /// Whether a move on `spot` leaves some window needing two.
    fn prepares_a_four(&self, attacker: Mark, spot: Spot) -> bool {
        let needs_three = |marks| marks + 3 == self.position.win_length();
        let mut windows = self.position.windows_through(spot).iter();
        windows.any(|&window| self.position.progress(window, attacker).is_some_and(needs_three))
    }

    /// Adds a step of the win to its relevancy zone. The first of the `spots` is the move.
    fn found(&mut self, spots: &[Spot], defender: Mark) -> Result<Option<Spot>, OutOfWork> {
        self.vcf_zone.extend(spots);
        // With one more mark on these gaps, the defender would have a threat to answer with.
        self.vcf_zone.extend(self.position.gaps_needing(2, defender));
        self.pay_for_gaps(2, defender)?;
        self.note_relevant(spots, defender)?;
        Ok(Some(spots[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::budget::{Budget, Work};
    use crate::engine::position::Position;
    use crate::engine::threats::Memory;

    #[test]
    fn a_long_list_of_fours_is_charged_for_its_sorting() {
        // With three in a row, a lone mark lies on 12 windows, and each has two fours.
        let work_with = |marks: usize| {
            let lone = (0..marks).map(|index| 2 * 99 + 2 + 5 * index);
            let mut position = Position::with_xs(99, 3, lone);
            let mut memory = Memory::new(&mut Budget::unlimited());
            let budget = &mut Budget::unlimited();
            let fours = Search::new(&mut position, &mut memory, budget).fours(Mark::X, None, None);
            assert!(fours.is_ok_and(|fours| fours.len() == 24 * marks));
            Work::MAX - budget.left()
        };
        assert_eq!(work_with(2), 2 * work_with(1));
        let sorting = price::SORTED_GAP * (240 - FOURS_SORTED_FREE);
        assert_eq!(work_with(10), 10 * work_with(1) + sorting as Work);
    }
}
