//! A board that knows its lines, and keeps count of them as moves are made and taken back.
//!
//! In the engine a *line* is any stretch of exactly the win length. It is *open* to a mark while
//! the other mark is not on it, and then it *needs* its empty cells:
//!
//! ```text
//!  . X X . X O      five in a row wins
//!  └───────┘        open to X, and needs 2
//!    └───────┘      open to nobody
//! ```

use fastrand::Rng;
use itertools::Itertools;

use crate::game::error::BoardError;
use crate::game::line::Line;
use crate::game::map::{Cell, Mark};
use crate::game::rules::Rules;

/// A cell as one number: `row * size + column`.
pub type Spot = usize;

/// An index into a position's lines.
pub type LineId = usize;

/// The lines that need this many marks, or fewer, are kept in lists for the searches.
const LISTED_NEED: usize = 3;

/// One line. Its arrays are indexed by `Mark as usize`.
struct Tally {
    first: Spot,
    step: usize,
    marks: [usize; 2],
    /// Where the line stands in its list, if it is listed.
    slot: [usize; 2],
}

pub struct Position {
    size: usize,
    win_length: usize,
    marks: Vec<Option<Mark>>,
    lines: Vec<Tally>,
    /// For each spot, the lines that pass through it.
    through: Vec<Vec<LineId>>,
    /// `lists[mark][need]`: the lines open to that mark that need that many more.
    lists: [[Vec<LineId>; LISTED_NEED + 1]; 2],
    fingerprint: u64,
}

impl Position {
    pub fn new(game_map: &[Vec<u8>], rules: &Rules) -> Result<Self, BoardError> {
        let (size, win_length) = (game_map.len(), rules.win_length_on(game_map)?);
        let mut position = Self {
            size,
            win_length,
            marks: vec![None; size * size],
            lines: Vec::new(),
            through: vec![Vec::new(); size * size],
            lists: Default::default(),
            fingerprint: 0,
        };
        for line in Line::across(size).flat_map(|line| line.parts(win_length)) {
            position.add_line(line);
        }
        for (spot, &code) in game_map.iter().flatten().enumerate() {
            if let Some(mark) = Mark::from_code(code) {
                position.play(mark, spot);
            }
        }
        Ok(position)
    }

    fn add_line(&mut self, line: Line) {
        let id = self.lines.len();
        let spots = line.cells().map(|cell| self.spot(cell)).collect_vec();
        self.lines.push(Tally {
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

    /// A hash of the marks on the board, whatever order they came in (Zobrist hashing).
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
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

    pub fn lines(&self) -> std::ops::Range<LineId> {
        0..self.lines.len()
    }

    pub fn lines_through(&self, spot: Spot) -> &[LineId] {
        &self.through[spot]
    }

    /// The lines open to `mark` that need exactly `need` more, which is at most 3.
    pub fn lines_needing(&self, need: usize, mark: Mark) -> &[LineId] {
        &self.lists[mark as usize][need]
    }

    /// How many marks `mark` has on a line, if the line is open to it.
    pub fn progress(&self, line: LineId, mark: Mark) -> Option<usize> {
        let marks = self.lines[line].marks;
        (marks[mark.other() as usize] == 0).then_some(marks[mark as usize])
    }

    /// The empty spots of a line.
    pub fn gaps(&self, line: LineId) -> impl Iterator<Item = Spot> {
        let Tally { first, step, .. } = self.lines[line];
        let spots = (0..self.win_length).map(move |index| first + index * step);
        spots.filter(|&spot| self.is_empty(spot))
    }

    /// The empty spots of the lines that need `need` more of `mark`, once each, in reading order.
    pub fn gaps_needing(&self, need: usize, mark: Mark) -> Vec<Spot> {
        let lines = self.lines_needing(need, mark).iter();
        lines.flat_map(|&line| self.gaps(line)).sorted_unstable().dedup().collect()
    }

    /// The *threats* of `mark`: the spots where it would complete a line, in reading order.
    pub fn threats(&self, mark: Mark) -> Vec<Spot> {
        self.gaps_needing(1, mark)
    }

    /// Who has a full line. If both have, X is named.
    pub fn winner(&self) -> Option<Mark> {
        let has_line = |&mark: &Mark| !self.lines_needing(0, mark).is_empty();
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
        self.fingerprint ^= Rng::with_seed((2 * spot + mark as usize) as u64).u64(..);
        for index in 0..self.through[spot].len() {
            let line = self.through[spot][index];
            self.unlist(line);
            let marks = &mut self.lines[line].marks[mark as usize];
            *marks = change(*marks);
            self.list(line);
        }
    }

    /// What a line needs of `mark`, if that puts it in a list.
    fn listed_need(&self, line: LineId, mark: Mark) -> Option<usize> {
        let need = self.win_length - self.progress(line, mark)?;
        (need <= LISTED_NEED).then_some(need)
    }

    fn list(&mut self, line: LineId) {
        for mark in Mark::BOTH {
            if let Some(need) = self.listed_need(line, mark) {
                let list = &mut self.lists[mark as usize][need];
                self.lines[line].slot[mark as usize] = list.len();
                list.push(line);
            }
        }
    }

    fn unlist(&mut self, line: LineId) {
        for mark in Mark::BOTH {
            if let Some(need) = self.listed_need(line, mark) {
                let list = &mut self.lists[mark as usize][need];
                let slot = self.lines[line].slot[mark as usize];
                list.swap_remove(slot);
                if let Some(&moved) = list.get(slot) {
                    self.lines[moved].slot[mark as usize] = slot;
                }
            }
        }
    }
}
