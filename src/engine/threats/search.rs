//! What the searches for a VCF and a VCT share.

use crate::engine::budget::{Budget, OutOfWork, price};
use crate::engine::position::{Position, Spot, Threats, WindowId};
use crate::engine::table::Table;
use crate::game::Mark;

/// How far a search looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Reach {
    /// What the attacker may spend before the final VCF, at the costs that `vct` sets.
    pub depth: u8,
    /// How long a VCF may be. A four counts 1, or more if it is unrelated to the one before.
    pub fours: u8,
}

/// What came of an attack on a position.
#[derive(Clone, Copy)]
pub struct Tried {
    pub reach: Reach,
    /// The first move of the win, if there was one.
    pub win: Option<u16>,
}

/// What a threat search keeps from one question to the next.
pub struct Memory {
    /// The longest VCF that has been looked for in vain.
    pub(super) no_vcf: Table<u8>,
    /// Where the attacker is to move.
    pub(super) attacks: Table<Tried>,
    /// Where the defender is to move: the reply that last held.
    pub(super) defences: Table<u16>,
}

impl Memory {
    pub fn new(budget: &mut Budget) -> Self {
        let _ = budget.spend(3 * price::TABLE);
        Self { no_vcf: Table::new(), attacks: Table::new(), defences: Table::new() }
    }
}

pub struct Search<'a> {
    pub position: &'a mut Position,
    pub budget: &'a mut Budget,
    pub(super) memory: &'a mut Memory,
    pub(super) vcf_zone: Vec<Spot>,
    /// While the relevancy zone of a whole VCT is being gathered: whether each spot is in it.
    pub(super) vct_zone: Option<Vec<bool>>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a mut Position, memory: &'a mut Memory, budget: &'a mut Budget) -> Self {
        Self { position, budget, memory, vcf_zone: Vec::new(), vct_zone: None }
    }

    /// The relevancy zone of the VCF that was just found, with repeats.
    pub fn vcf_zone(&self) -> &[Spot] {
        &self.vcf_zone
    }

    /// Runs `look` with one more mark on the board.
    pub(super) fn after<T>(
        &mut self,
        mark: Mark,
        spot: Spot,
        look: impl FnOnce(&mut Self) -> Result<T, OutOfWork>,
    ) -> Result<T, OutOfWork> {
        let windows = self.position.windows_through(spot).len();
        self.budget.spend(price::MOVE + price::WINDOW_OF_MOVE * windows)?;
        self.position.play(mark, spot);
        let result = look(self);
        self.position.take_back(spot);
        result
    }

    /// Pays for going over the gaps of the windows that need `need` more of `mark`.
    pub(super) fn pay_for_gaps(&mut self, need: usize, mark: Mark) -> Result<(), OutOfWork> {
        let windows = self.position.windows_needing(need, mark).len();
        self.budget.spend(price::GAP * windows * self.position.win_length())
    }

    pub fn threats(&mut self, mark: Mark) -> Result<Threats, OutOfWork> {
        if self.position.windows_needing(1, mark).is_empty() {
            return Ok(Threats::None);
        }
        self.pay_for_gaps(1, mark)?;
        Ok(self.position.threats(mark))
    }

    /// Whether a window builds on the `previous` move. At the start of an attack, any does.
    pub(super) fn is_related(&self, window: WindowId, previous: Option<Spot>) -> bool {
        previous.is_none_or(|previous| self.position.spots(window).any(|spot| spot == previous))
    }

    /// Adds a step of a win to the VCT's zone, if that is being gathered: the `spots` that it uses,
    /// and those where one more mark would give the defender a four now or after any one reply.
    pub(super) fn note_relevant(
        &mut self,
        spots: &[Spot],
        defender: Mark,
    ) -> Result<(), OutOfWork> {
        if let Some(zone) = &mut self.vct_zone {
            let gaps =
                [2, 3].into_iter().flat_map(|need| self.position.gaps_needing(need, defender));
            gaps.chain(spots.iter().copied()).for_each(|spot| zone[spot] = true);
            self.pay_for_gaps(3, defender)?;
        }
        Ok(())
    }
}
