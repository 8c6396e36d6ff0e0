//! Exact answers, when the empty cells that still matter fit in 64 bits.
//!
//! The solver answers one question: can the attacker force a line? Asked once for each mark, that
//! tells a win from a draw from a loss, and a yes or no prunes far better than a score does.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::budget::{Budget, OutOfWork, price};
use super::position::{Position, Spot};
use crate::game::{ByMark, Mark};

/// A set of cells, one bit each.
type Cells = u64;

/// The gaps of some windows. A solved board has few enough that they need no allocation.
type Gaps = SmallVec<[Cells; 32]>;

/// The transposition table starts afresh at this many entries, which keeps it to about 32 MiB.
const TABLE_LIMIT: usize = 900_000;

/// The weight of a full window. Each gap halves it.
const FULL_WINDOW: u64 = 1 << 32;

/// A board, as the *room* of each side: the cells it holds or could still take.
///
/// ```text
///  board      attacker X    defender O    empty
///  X . O      1 1 0         0 1 1         0 1 0
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    attacker_room: Cells,
    defender_room: Cells,
    attacker: Mark,
    attacker_to_move: bool,
    /// How many more moves the attacker may use, if that is limited.
    moves_left: Option<u8>,
}

impl Node {
    fn empty(self) -> Cells {
        self.attacker_room & self.defender_room
    }

    fn after(mut self, cell: Cells) -> Self {
        if self.attacker_to_move {
            self.defender_room &= !cell;
            self.moves_left = self.moves_left.map(|moves| moves.saturating_sub(1));
        } else {
            self.attacker_room &= !cell;
        }
        self.attacker_to_move = !self.attacker_to_move;
        self
    }
}

/// The windows that one side can still complete.
struct Open {
    /// The empty cells of each.
    gaps: Gaps,
    /// All their cells, empty or not.
    cover: Cells,
    /// The cells that would complete one.
    threats: Cells,
}

impl Open {
    fn new(windows: &[Cells], room: Cells, empty: Cells, moves_left: Option<u8>) -> Self {
        let mut gaps = Gaps::new();
        let mut cover = 0;
        let mut threats = 0;
        for &window in windows.iter().filter(|&&window| is_within(window, room)) {
            let gap = window & empty;
            if moves_left.is_none_or(|moves| gap.count_ones() <= moves.into()) {
                // A window that needs all that another needs adds nothing. That mostly happens
                // to windows that overlap end to end, so comparing neighbours is enough.
                match gaps.last_mut() {
                    Some(last) if is_within(*last, gap) || is_within(gap, *last) => *last &= gap,
                    _ => gaps.push(gap),
                }
                cover |= window;
                threats |= if gap.is_power_of_two() { gap } else { 0 };
            }
        }
        Self { gaps, cover, threats }
    }
}

pub struct Solver {
    /// The spot that each bit stands for, in rising order.
    spots: Vec<Spot>,
    /// For each mark, the gaps of the windows that were open to it at the start.
    windows: ByMark<Vec<Cells>>,
    table: FxHashMap<Node, bool>,
}

impl Solver {
    /// `None` if too many empty cells lie on open windows.
    pub fn new(position: &Position) -> Option<Self> {
        let is_open = |window, mark| position.progress(window, mark).is_some();
        let matters = |&spot: &Spot| {
            let mut windows = position.windows_through(spot).iter();
            windows.any(|&window| is_open(window, Mark::X) || is_open(window, Mark::O))
        };
        let spots = position.empty_spots().filter(matters);
        let spots = spots.take(Cells::BITS as usize + 1).collect_vec();
        (spots.len() <= Cells::BITS as usize).then(|| Self {
            windows: ByMark::new(|mark| {
                let open = position.windows().filter(|&window| is_open(window, mark));
                open.map(|window| position.gaps(window).map(|spot| bit(&spots, spot)).sum())
                    .collect()
            }),
            spots,
            table: FxHashMap::default(),
        })
    }

    /// Whether `attacker` can force a line after `mover` and the other side have played `spots` in
    /// turn, which must not end the game. `within` limits the attacker's moves, counting these.
    pub fn can_win(
        &mut self,
        attacker: Mark,
        (mover, spots): (Mark, &[Spot]),
        within: Option<u8>,
        budget: &mut Budget,
    ) -> Result<bool, OutOfWork> {
        let start = Node {
            attacker_room: Cells::MAX,
            defender_room: Cells::MAX,
            attacker,
            attacker_to_move: mover == attacker,
            moves_left: within,
        };
        let node = spots.iter().fold(start, |node, &spot| node.after(bit(&self.spots, spot)));
        self.attacker_wins(node, budget)
    }

    fn attacker_wins(&mut self, mut node: Node, budget: &mut Budget) -> Result<bool, OutOfWork> {
        let [attack, defence] =
            [node.attacker, node.attacker.other()].map(|mark| &self.windows[mark]);
        budget.spend(price::SOLVER_NODE + price::SOLVER_WINDOW * (attack.len() + defence.len()))?;
        let attack = Open::new(attack, node.attacker_room, node.empty(), node.moves_left);
        let defence = Open::new(defence, node.defender_room, node.empty(), None);

        // The answer that the side to move is playing for.
        let wanted = node.attacker_to_move;
        let (own, other) = if wanted { (&attack, &defence) } else { (&defence, &attack) };
        match (own.threats.count_ones(), other.threats.count_ones()) {
            (1.., _) => return Ok(wanted),
            (0, 2..) => return Ok(!wanted),
            (0, 1) => return self.attacker_wins(node.after(other.threats), budget),
            (0, 0) => {}
        }
        if is_hopeless(Gaps::from_slice(&attack.gaps), node.attacker_to_move) {
            return Ok(false);
        }

        // Boards that differ only in cells on no open window share one entry.
        let live = node.empty() & (attack.cover | defence.cover);
        node.attacker_room = live | attack.cover;
        node.defender_room = live | defence.cover;
        if let Some(&known) = self.table.get(&node) {
            return Ok(known);
        }
        let mut result = !wanted;
        for cell in moves_worth_trying(&own.gaps, &other.gaps) {
            if self.attacker_wins(node.after(cell), budget)? == wanted {
                result = wanted;
                break;
            }
        }
        if self.table.len() == TABLE_LIMIT {
            self.table.clear();
        }
        self.table.insert(node, result);
        Ok(result)
    }
}

/// A spot's bit. A spot on no open window has none, so playing there is a pass.
fn bit(spots: &[Spot], spot: Spot) -> Cells {
    spots.binary_search(&spot).map_or(0, |index| 1 << index)
}

fn is_within(part: Cells, whole: Cells) -> bool {
    part & !whole == 0
}

fn indexes(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}

fn weight(gap: Cells) -> u64 {
    FULL_WINDOW >> gap.count_ones().min(32)
}

/// Whether the defender can block all these windows without ever making a threat.
fn is_hopeless(mut gaps: Gaps, attacker_to_move: bool) -> bool {
    loop {
        // The bound of `Potential`. One move can at most double the total.
        let total: u64 = gaps.iter().copied().map(weight).sum();
        if total << u8::from(attacker_to_move) < FULL_WINDOW {
            return true;
        }
        // A pairing strategy: if two cells lie on just the same windows, the defender answers one
        // with the other. Setting those windows aside may leave new pairs.
        let on_all_its_windows = companions(&gaps);
        let mut paired = 0;
        for index in indexes(gaps.iter().fold(0, |live, gap| live | gap)) {
            let mut others = indexes(on_all_its_windows[index] & !(1 << index));
            if others.any(|other| is_within(1 << index, on_all_its_windows[other])) {
                paired |= 1 << index;
            }
        }
        if paired == 0 {
            return false;
        }
        gaps.retain(|gap| *gap & paired == 0);
    }
}

/// For each cell, the cells that lie on all of its windows.
fn companions<'a>(gaps: impl IntoIterator<Item = &'a Cells>) -> [Cells; Cells::BITS as usize] {
    let mut companions = [Cells::MAX; Cells::BITS as usize];
    for &gap in gaps {
        indexes(gap).for_each(|index| companions[index] &= gap);
    }
    companions
}

/// The cells on open windows, heaviest first. Dominated moves are left out: if all of a cell's
/// windows pass through an earlier cell, that one is at least as good for either side.
fn moves_worth_trying(own: &[Cells], other: &[Cells]) -> impl Iterator<Item = Cells> + use<> {
    let mut weights = [0; Cells::BITS as usize];
    let on_all_its_windows = companions(own.iter().chain(other));
    let mut live = 0;
    // The mover's own windows grow in weight faster, because a threat leaves just one reply to try.
    let building = own.iter().map(|&gap| (gap, (4 * weight(gap)) >> gap.count_ones().min(32)));
    let blocking = other.iter().map(|&gap| (gap, weight(gap) / 2));
    for (gap, weight) in building.chain(blocking) {
        live |= gap;
        for index in indexes(gap) {
            weights[index] += weight;
        }
    }
    let mut earlier = 0;
    let heaviest_first = indexes(live).sorted_by_key(|&index| Reverse(weights[index]));
    heaviest_first.filter_map(move |index| {
        let is_dominated = on_all_its_windows[index] & earlier != 0;
        earlier |= 1 << index;
        (!is_dominated).then_some(1 << index)
    })
}
