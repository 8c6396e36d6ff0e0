//! A limit on thinking. It counts work and not time, so every machine finds the same moves.

/// An amount of work. One unit is about one look at one window.
pub type Work = i64;

/// What one move or hint may cost, away from the solved boards.
pub const WORK_PER_MOVE: Work = 100_000_000;

/// What each step costs, set so that a unit takes a similar time in every search and on any board.
pub mod price {
    /// A move in the root's list; and each cell of each window, to make the list.
    pub const LISTED_MOVE: usize = 40;
    pub const LISTED_CELL: usize = 4;
    /// Each move of that list, in each pass of the threat search.
    pub const MOVE_IN_PASS: usize = 10;
    /// Making a move and taking it back; and each window through it.
    pub const MOVE: usize = 30;
    pub const WINDOW_OF_MOVE: usize = 4;
    /// Gathering gaps; and each window that they come from, besides its cells.
    pub const GAPS: usize = 20;
    pub const WINDOW_OF_GAPS: usize = 10;
    /// A move score, for each cell of the win length.
    pub const MOVE_SCORE: usize = 8;
    /// A node of the solver, besides its windows.
    pub const SOLVER_NODE: usize = 50;
}

/// The budget ran out before the answer came. `?` carries this out of a search.
pub struct OutOfWork;

/// The work that a search may still do.
pub struct Budget {
    /// Below zero when the last step cost more than was left.
    left: Work,
}

impl Budget {
    pub fn new(work: Work) -> Self {
        Self { left: work }
    }

    pub fn left(&self) -> Work {
        self.left
    }

    pub fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.left -= work as Work;
        if self.left > 0 { Ok(()) } else { Err(OutOfWork) }
    }

    /// Lets `task` spend up to `work` of this budget, and keeps what it does not use.
    pub fn lend<T>(&mut self, work: Work, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self::new(work.min(self.left));
        self.left -= loan.left;
        let result = task(&mut loan);
        self.left += loan.left;
        result
    }
}
