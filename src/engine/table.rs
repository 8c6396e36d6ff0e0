//! A transposition table of limited size.

use rustc_hash::FxHashMap;

/// What a search has learnt, by Zobrist hash. A new entry pushes out whatever was in its slot.
///
/// Two positions with the same 64-bit hash would be taken for one. That risk is accepted.
pub struct Table<T> {
    /// Only the slots in use take up room: a review starts hundreds of searches that store little.
    slots: FxHashMap<u64, (u64, T)>,
}

const SLOTS: u64 = 1 << 17;

impl<T: Copy> Table<T> {
    pub fn new() -> Self {
        Self { slots: FxHashMap::default() }
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        let &(owner, entry) = self.slots.get(&(hash % SLOTS))?;
        (owner == hash).then_some(entry)
    }

    pub fn insert(&mut self, hash: u64, entry: T) {
        self.slots.insert(hash % SLOTS, (hash, entry));
    }
}
