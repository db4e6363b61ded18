//! A priority queue: the frontier of the searches that rank their squares.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What an entry is ranked by: a key, and a second one for when the first is equal.
pub type Rank = (u32, u32);

/// The lowest rank leaves first, and among equals the oldest.
pub struct Ranked<Entry> {
    entries: Vec<Entry>,
    /// Each rank with its place in `entries`. A heap gives its greatest item, hence `Reverse`.
    heap: BinaryHeap<Reverse<(Rank, u32)>>,
}

impl<Entry: Copy> Ranked<Entry> {
    pub fn new() -> Self {
        Self { entries: Vec::with_capacity(64), heap: BinaryHeap::with_capacity(64) }
    }

    pub fn add(&mut self, rank: Rank, entry: Entry) {
        self.heap.push(Reverse((rank, self.entries.len() as u32)));
        self.entries.push(entry);
    }

    pub fn take_first(&mut self) -> Option<Entry> {
        self.heap.pop().map(|Reverse((_, place))| self.entries[place as usize])
    }
}
