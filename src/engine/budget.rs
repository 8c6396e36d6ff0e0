//! A limit on thinking. It counts work and not time, so every machine finds the same moves.

/// An amount of work. One unit takes about a nanosecond on the machine that set the prices.
pub type Work = i64;

/// What it may cost to choose a move, away from the solved boards.
pub const WORK_PER_MOVE: Work = 250_000_000;

/// What advice may cost besides, to choose again if its first choice is a move known to lose.
pub const WORK_PER_SECOND_CHOICE: Work = WORK_PER_MOVE / 2;

/// What each step costs, set so that a unit takes a similar time in every search and on any board.
pub mod price {
    /// Starting a transposition table, and growing it.
    pub const TABLE: usize = 300_000;
    /// A move in the root's list; and each cell of each window, to make the list.
    pub const LISTED_MOVE: usize = 120;
    pub const LISTED_CELL: usize = 12;
    /// Each move of that list, in each pass over it.
    pub const MOVE_IN_PASS: usize = 10;
    /// Making a move and taking it back; and each window through it.
    pub const MOVE: usize = 60;
    pub const WINDOW_OF_MOVE: usize = 10;
    /// Gathering the gaps of a window, for each of its cells.
    pub const GAP: usize = 8;
    /// Sorting one of those gaps into an attack, or into a long list of fours.
    pub const SORTED_GAP: usize = 14;
    /// A move score, for each cell of the win length.
    pub const MOVE_SCORE: usize = 16;
    /// Keeping the evaluation up to date, for each cell of each window through a move.
    pub const SCORED_CELL: usize = 3;
    /// Each spot that the lookahead picks its moves from.
    pub const NEAR_SPOT: usize = 8;
    /// A node of the solver; and each of its windows.
    pub const SOLVER_NODE: usize = 200;
    pub const SOLVER_WINDOW: usize = 5;
}

/// `Fraction(1, 3)` is a third.
pub struct Fraction(pub Work, pub Work);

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

    /// For a search that always finishes, or that sets its own limits.
    pub fn unlimited() -> Self {
        Self::new(Work::MAX)
    }

    pub fn left(&self) -> Work {
        self.left
    }

    /// So much of what is left.
    pub fn part(&self, Fraction(parts, whole): Fraction) -> Work {
        self.left / whole * parts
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
