//! A limit on thinking. It counts work and not time, so every machine finds the same moves.

/// An amount of work. One unit is about one look at one line.
///
/// The amounts passed to [`Budget::spend`] are rough prices, set so that a unit takes a similar
/// time in every search and on every board.
pub type Work = i64;

/// What one move or hint may cost, away from the solved boards.
pub const WORK_PER_MOVE: Work = 100_000_000;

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
