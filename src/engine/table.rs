//! A transposition table of fixed size.

/// What a search has learnt, by Zobrist hash. A new entry pushes out whatever was in its slot.
///
/// Two positions with the same 64-bit hash would be taken for one. That risk is accepted.
pub struct Table<T> {
    slots: Vec<Option<(u64, T)>>,
}

const SLOTS: usize = 1 << 17;

impl<T: Copy> Table<T> {
    pub fn new() -> Self {
        Self { slots: vec![None; SLOTS] }
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        let (owner, entry) = self.slots[hash as usize % SLOTS]?;
        (owner == hash).then_some(entry)
    }

    pub fn insert(&mut self, hash: u64, entry: T) {
        self.slots[hash as usize % SLOTS] = Some((hash, entry));
    }
}
