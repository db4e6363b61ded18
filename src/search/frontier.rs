//! Frontiers: each decides which of the waiting squares is taken next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Entry;
use crate::board::Cell;

/// The squares that a search has found and not yet taken.
pub(super) trait Frontier {
    fn add(&mut self, entry: Entry);
    fn take(&mut self) -> Option<Entry>;
}

/// The oldest leaves first. It holds only cells, because an entry's place tells the rest.
pub(super) struct Queue {
    cells: Box<[Cell]>,
    front: usize,
    back: usize,
    /// The distance of the entries at the front, and the place where those at the next distance begin.
    distance: u32,
    next_wave: usize,
}

impl Queue {
    /// A queue with room for so many entries in all.
    pub fn with_room(entries: usize) -> Self {
        Self { cells: vec![0; entries].into(), front: 0, back: 0, distance: 0, next_wave: 1 }
    }
}

impl Frontier for Queue {
    fn add(&mut self, entry: Entry) {
        self.cells[self.back] = entry.cell;
        self.back += 1;
    }

    fn take(&mut self) -> Option<Entry> {
        if self.front == self.back {
            return None;
        }
        if self.front == self.next_wave {
            (self.distance, self.next_wave) = (self.distance + 1, self.back);
        }
        let entry = Entry { number: self.front as u32, cell: self.cells[self.front], distance: self.distance };
        self.front += 1;
        Some(entry)
    }
}

/// A queue that pauses at the end of each wave, so that two searches can take turns.
#[derive(Default)]
pub(super) struct OneWave {
    entries: VecDeque<Entry>,
    left_in_wave: usize,
}

impl OneWave {
    /// Moves on to the next wave, and tells whether there is one.
    pub fn begin_next(&mut self) -> bool {
        self.left_in_wave = self.entries.len();
        self.left_in_wave > 0
    }
}

impl Frontier for OneWave {
    fn add(&mut self, entry: Entry) {
        self.entries.push_back(entry);
    }

    fn take(&mut self) -> Option<Entry> {
        self.left_in_wave = self.left_in_wave.checked_sub(1)?;
        self.entries.pop_front()
    }
}

/// The newest leaves first.
#[derive(Default)]
pub(super) struct Stack(Vec<Entry>);

impl Frontier for Stack {
    fn add(&mut self, entry: Entry) {
        self.0.push(entry);
    }

    fn take(&mut self) -> Option<Entry> {
        self.0.pop()
    }
}

/// What entries are ranked by: a key, and something that settles ties.
pub(super) type Rank = (u32, Reverse<u32>);

/// The lowest rank leaves first, and among equals the oldest.
pub(super) struct Ranked<'a> {
    rank_of: &'a dyn Fn(Entry) -> Rank,
    heap: BinaryHeap<Reverse<(Rank, Entry)>>,
}

impl<'a> Ranked<'a> {
    pub fn by(rank_of: &'a dyn Fn(Entry) -> Rank) -> Self {
        Self { rank_of, heap: BinaryHeap::new() }
    }
}

impl Frontier for Ranked<'_> {
    fn add(&mut self, entry: Entry) {
        self.heap.push(Reverse(((self.rank_of)(entry), entry)));
    }

    fn take(&mut self) -> Option<Entry> {
        self.heap.pop().map(|Reverse((_, entry))| entry)
    }
}
