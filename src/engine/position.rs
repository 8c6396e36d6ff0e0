//! A board that knows its windows, and keeps count of them as moves are made and taken back.
//!
//! ```text
//!  . X X . X O      five in a row wins
//!  └───────┘        open to X, and needs 2
//!    └───────┘      open to nobody
//! ```

use itertools::Itertools;

use super::zobrist;
use crate::game::{BoardError, ByMark, Cell, Line, Mark, Rules};

/// A cell as one number: `row * size + column`.
pub type Spot = usize;

/// An index into a position's windows.
pub type WindowId = usize;

/// The windows that need this many marks, or fewer, are kept in lists for the searches.
const LISTED_NEED: usize = 3;

struct Window {
    first: u16,
    step: u16,
    marks: ByMark<u8>,
}

/// The windows that are open to one mark, by their need.
#[derive(Default)]
struct Lists {
    by_need: [Vec<WindowId>; LISTED_NEED + 1],
    /// Where each listed window stands in its list, so that it can be taken out in one step.
    slots: Vec<u32>,
}

impl Lists {
    fn insert(&mut self, window: WindowId, need: usize) {
        if let Some(list) = self.by_need.get_mut(need) {
            self.slots[window] = list.len() as u32;
            list.push(window);
        }
    }

    fn remove(&mut self, window: WindowId, need: usize) {
        if let Some(list) = self.by_need.get_mut(need) {
            let slot = self.slots[window];
            self.slots[list[list.len() - 1]] = slot;
            list.swap_remove(slot as usize);
        }
    }
}

/// As much as a search needs to know of one side's threats.
#[derive(Clone, Copy, PartialEq)]
pub enum Threats {
    None,
    One(Spot),
    /// Two or more, of which these come first in reading order.
    Two(Spot, Spot),
}

pub struct Position {
    size: usize,
    win_length: usize,
    marks: Vec<Option<Mark>>,
    windows: Vec<Window>,
    /// For each spot, the windows that pass through it.
    through: Vec<Vec<WindowId>>,
    lists: ByMark<Lists>,
    hash: u64,
}

impl Position {
    pub fn new(game_map: &[Vec<u8>], rules: &Rules) -> Result<Self, BoardError> {
        let size = game_map.len();
        let win_length = rules.win_length_on(game_map)?;
        let mut position = Self {
            size,
            win_length,
            marks: vec![None; size * size],
            windows: Vec::new(),
            through: vec![Vec::new(); size * size],
            lists: ByMark::default(),
            hash: 0,
        };
        for line in Line::across(size).flat_map(|line| line.parts(win_length)) {
            position.add_window(line);
        }
        for (spot, &code) in game_map.iter().flatten().enumerate() {
            if let Some(mark) = Mark::from_code(code) {
                position.play(mark, spot);
            }
        }
        Ok(position)
    }

    fn add_window(&mut self, line: Line) {
        let id = self.windows.len();
        let spots = line.cells().map(|cell| self.spot(cell)).collect_vec();
        let first = spots[0] as u16;
        let step = (spots[1] - spots[0]) as u16;
        self.windows.push(Window { first, step, marks: ByMark::default() });
        for spot in spots {
            self.through[spot].push(id);
        }
        for mark in Mark::BOTH {
            self.lists[mark].slots.push(0);
            self.lists[mark].insert(id, self.win_length);
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn win_length(&self) -> usize {
        self.win_length
    }

    /// The Zobrist hash of the marks on the board, and of whose turn it is.
    pub fn hash(&self, to_move: Mark) -> u64 {
        if to_move == Mark::X { self.hash } else { !self.hash }
    }

    /// The Zobrist hash of the marks alone.
    pub fn hash_of_marks(&self) -> u64 {
        self.hash
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        cell.row * self.size + cell.column
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell { row: spot / self.size, column: spot % self.size }
    }

    pub fn is_empty(&self, spot: Spot) -> bool {
        self.marks[spot].is_none()
    }

    pub fn empty_spots(&self) -> impl Iterator<Item = Spot> {
        self.marks.iter().positions(Option::is_none)
    }

    pub fn windows(&self) -> std::ops::Range<WindowId> {
        0..self.windows.len()
    }

    pub fn windows_through(&self, spot: Spot) -> &[WindowId] {
        &self.through[spot]
    }

    /// The windows open to `mark` that need exactly `need` more, which is at most 3.
    ///
    /// Their order depends on the moves that were tried before, so nothing else may depend on it.
    pub fn windows_needing(&self, need: usize, mark: Mark) -> &[WindowId] {
        &self.lists[mark].by_need[need]
    }

    /// How many marks `mark` has on a window, if the window is open to it.
    pub fn progress(&self, window: WindowId, mark: Mark) -> Option<usize> {
        let marks = self.windows[window].marks;
        (marks[mark.other()] == 0).then_some(marks[mark].into())
    }

    /// The spots of a window, in reading order.
    pub fn spots(&self, window: WindowId) -> impl Iterator<Item = Spot> + use<> {
        let Window { first, step, .. } = self.windows[window];
        (0..self.win_length).map(move |index| Spot::from(first) + index * Spot::from(step))
    }

    /// The empty spots of a window.
    pub fn gaps(&self, window: WindowId) -> impl Iterator<Item = Spot> {
        self.spots(window).filter(|&spot| self.is_empty(spot))
    }

    /// The gaps of the windows that need `need` more of `mark`, once for each window.
    pub fn gaps_needing(&self, need: usize, mark: Mark) -> impl Iterator<Item = Spot> {
        self.windows_needing(need, mark).iter().flat_map(|&window| self.gaps(window))
    }

    /// Every threat of `mark`, in reading order.
    pub fn all_threats(&self, mark: Mark) -> Vec<Spot> {
        self.distinct_gaps(1, mark)
    }

    /// Every four that `mark` could play, in reading order.
    pub fn all_fours(&self, mark: Mark) -> Vec<Spot> {
        self.distinct_gaps(2, mark)
    }

    fn distinct_gaps(&self, need: usize, mark: Mark) -> Vec<Spot> {
        self.gaps_needing(need, mark).sorted_unstable().dedup().collect()
    }

    pub fn threats(&self, mark: Mark) -> Threats {
        self.gaps_needing(1, mark).fold(Threats::None, |threats, gap| match threats {
            Threats::None => Threats::One(gap),
            Threats::One(first) | Threats::Two(first, _) if gap < first => Threats::Two(gap, first),
            Threats::One(first) if gap > first => Threats::Two(first, gap),
            Threats::Two(first, second) if gap > first => Threats::Two(first, second.min(gap)),
            same => same,
        })
    }

    /// Who has a full line. If both have, X is named.
    pub fn winner(&self) -> Option<Mark> {
        let has_line = |&mark: &Mark| !self.windows_needing(0, mark).is_empty();
        Mark::BOTH.into_iter().find(has_line)
    }

    /// Puts a mark on an empty spot.
    pub fn play(&mut self, mark: Mark, spot: Spot) {
        self.marks[spot] = Some(mark);
        self.hash ^= zobrist::key(mark, spot);
        for &window in &self.through[spot] {
            let marks = &mut self.windows[window].marks;
            let own = usize::from(marks[mark]);
            let other = usize::from(marks[mark.other()]);
            marks[mark] += 1;
            if other == 0 {
                self.lists[mark].remove(window, self.win_length - own);
                self.lists[mark].insert(window, self.win_length - own - 1);
            }
            if own == 0 {
                self.lists[mark.other()].remove(window, self.win_length - other);
            }
        }
    }

    /// Takes the mark off a spot.
    pub fn take_back(&mut self, spot: Spot) {
        let Some(mark) = self.marks[spot].take() else { return };
        self.hash ^= zobrist::key(mark, spot);
        for &window in &self.through[spot] {
            let marks = &mut self.windows[window].marks;
            marks[mark] -= 1;
            let own = usize::from(marks[mark]);
            let other = usize::from(marks[mark.other()]);
            if other == 0 {
                self.lists[mark].remove(window, self.win_length - own - 1);
                self.lists[mark].insert(window, self.win_length - own);
            }
            if own == 0 {
                self.lists[mark.other()].insert(window, self.win_length - other);
            }
        }
    }
}

#[cfg(test)]
impl Position {
    /// A position with an X on each of these spots, and no O.
    pub fn with_xs(size: usize, win_length: usize, spots: impl IntoIterator<Item = Spot>) -> Self {
        let rules = Rules::default().with_win_length(win_length);
        let mut position = Self::new(&crate::game::map::empty_map(size), &rules).unwrap();
        for spot in spots {
            position.play(Mark::X, spot);
        }
        position
    }

    /// A position of so many random moves, of which X made the first. It may have a line.
    pub fn random(size: usize, win_length: usize, moves: usize, rng: &mut fastrand::Rng) -> Self {
        let mut position = Self::with_xs(size, win_length, []);
        let mut spots = position.empty_spots().collect_vec();
        rng.shuffle(&mut spots);
        for (index, &spot) in spots[..moves].iter().enumerate() {
            position.play(Mark::BOTH[index % 2], spot);
        }
        position
    }
}
