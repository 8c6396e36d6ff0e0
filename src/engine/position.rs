//! A board that knows its windows, and keeps count of them as moves are made and taken back.
//!
//! ```text
//!  . X X . X O      five in a row wins
//!  └───────┘        open to X, and needs 2
//!    └───────┘      open to nobody
//! ```

use fastrand::Rng;
use itertools::Itertools;

use crate::game::{BoardError, Cell, Line, Mark, Rules};

/// A cell as one number: `row * size + column`.
pub type Spot = usize;

/// An index into a position's windows.
pub type WindowId = usize;

/// The windows that need this many marks, or fewer, are kept in lists for the searches.
const LISTED_NEED: usize = 3;

/// One window. Its arrays are indexed by `Mark as usize`.
struct Window {
    first: Spot,
    step: usize,
    marks: [usize; 2],
    /// Where the window stands in its list, if it is listed.
    slot: [usize; 2],
}

pub struct Position {
    size: usize,
    win_length: usize,
    marks: Vec<Option<Mark>>,
    windows: Vec<Window>,
    /// For each spot, the windows that pass through it.
    through: Vec<Vec<WindowId>>,
    /// `lists[mark][need]`: the windows open to that mark that need that many more.
    lists: [[Vec<WindowId>; LISTED_NEED + 1]; 2],
    hash: u64,
}

impl Position {
    pub fn new(game_map: &[Vec<u8>], rules: &Rules) -> Result<Self, BoardError> {
        let (size, win_length) = (game_map.len(), rules.win_length_on(game_map)?);
        let mut position = Self {
            size,
            win_length,
            marks: vec![None; size * size],
            windows: Vec::new(),
            through: vec![Vec::new(); size * size],
            lists: Default::default(),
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
        self.windows.push(Window {
            first: spots[0],
            step: spots[1] - spots[0],
            marks: [0; 2],
            slot: [0; 2],
        });
        for spot in spots {
            self.through[spot].push(id);
        }
        self.list(id);
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn win_length(&self) -> usize {
        self.win_length
    }

    /// The Zobrist hash of the marks on the board.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        cell.row * self.size + cell.column
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let (row, column) = (spot / self.size, spot % self.size);
        Cell { row, column }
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
    pub fn windows_needing(&self, need: usize, mark: Mark) -> &[WindowId] {
        &self.lists[mark as usize][need]
    }

    /// How many marks `mark` has on a window, if the window is open to it.
    pub fn progress(&self, window: WindowId, mark: Mark) -> Option<usize> {
        let marks = self.windows[window].marks;
        (marks[mark.other() as usize] == 0).then_some(marks[mark as usize])
    }

    /// The empty spots of a window.
    pub fn gaps(&self, window: WindowId) -> impl Iterator<Item = Spot> {
        let Window { first, step, .. } = self.windows[window];
        let spots = (0..self.win_length).map(move |index| first + index * step);
        spots.filter(|&spot| self.is_empty(spot))
    }

    /// The empty spots of the windows that need `need` more of `mark`, once each, in reading order.
    pub fn gaps_needing(&self, need: usize, mark: Mark) -> Vec<Spot> {
        let windows = self.windows_needing(need, mark).iter();
        windows.flat_map(|&window| self.gaps(window)).sorted_unstable().dedup().collect()
    }

    /// The threats of `mark`, in reading order.
    pub fn threats(&self, mark: Mark) -> Vec<Spot> {
        self.gaps_needing(1, mark)
    }

    /// Who has a full line. If both have, X is named.
    pub fn winner(&self) -> Option<Mark> {
        let has_line = |&mark: &Mark| !self.windows_needing(0, mark).is_empty();
        Mark::BOTH.into_iter().find(has_line)
    }

    /// Puts a mark on an empty spot.
    pub fn play(&mut self, mark: Mark, spot: Spot) {
        self.marks[spot] = Some(mark);
        self.recount(mark, spot, |marks| marks + 1);
    }

    /// Takes the mark off a spot.
    pub fn take_back(&mut self, spot: Spot) {
        if let Some(mark) = self.marks[spot].take() {
            self.recount(mark, spot, |marks| marks - 1);
        }
    }

    fn recount(&mut self, mark: Mark, spot: Spot, change: impl Fn(usize) -> usize) {
        self.hash ^= Rng::with_seed((2 * spot + mark as usize) as u64).u64(..);
        for index in 0..self.through[spot].len() {
            let window = self.through[spot][index];
            self.unlist(window);
            let marks = &mut self.windows[window].marks[mark as usize];
            *marks = change(*marks);
            self.list(window);
        }
    }

    /// What a window needs of `mark`, if that puts it in a list.
    fn listed_need(&self, window: WindowId, mark: Mark) -> Option<usize> {
        let need = self.win_length - self.progress(window, mark)?;
        (need <= LISTED_NEED).then_some(need)
    }

    fn list(&mut self, window: WindowId) {
        for mark in Mark::BOTH {
            if let Some(need) = self.listed_need(window, mark) {
                let list = &mut self.lists[mark as usize][need];
                self.windows[window].slot[mark as usize] = list.len();
                list.push(window);
            }
        }
    }

    fn unlist(&mut self, window: WindowId) {
        for mark in Mark::BOTH {
            if let Some(need) = self.listed_need(window, mark) {
                let list = &mut self.lists[mark as usize][need];
                let slot = self.windows[window].slot[mark as usize];
                list.swap_remove(slot);
                if let Some(&moved) = list.get(slot) {
                    self.windows[moved].slot[mark as usize] = slot;
                }
            }
        }
    }
}
