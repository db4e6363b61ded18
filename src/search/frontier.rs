//! Frontiers: each decides which of the waiting squares is taken next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Entry, Record};
use crate::board::{Cell, Jumps};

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

/// What an entry is ranked by.
#[derive(Clone, Copy)]
pub(super) struct Rank {
    /// The lowest leaves first.
    pub key: u32,
    /// Among equal keys, the highest of these does.
    pub lead: u32,
}

/// The best rank leaves first, and among equals the oldest.
pub(super) struct Ranked<R> {
    rank_of: R,
    entries: Vec<Entry>,
    /// A key, a lead and a place in `entries`, side by side in one number. A heap spends its time
    /// comparing, and a search is about half again as fast with such a number as with a tuple.
    heap: BinaryHeap<Reverse<u64>>,
}

/// No place or lead is past the limit on entries, so each fits below this.
const FIELD: u64 = 1 << 20;
const _: () = assert!(Record::MOST_ENTRIES + Jumps::MOST < FIELD as usize);

impl<R: Fn(Entry) -> Rank> Ranked<R> {
    pub fn by(rank_of: R) -> Self {
        Self { rank_of, entries: Vec::with_capacity(64), heap: BinaryHeap::with_capacity(64) }
    }
}

impl<R: Fn(Entry) -> Rank> Frontier for Ranked<R> {
    fn add(&mut self, entry: Entry) {
        let Rank { key, lead } = (self.rank_of)(entry);
        let rank = u64::from(key) * FIELD + (FIELD - 1 - u64::from(lead));
        self.heap.push(Reverse(rank * FIELD + self.entries.len() as u64));
        self.entries.push(entry);
    }

    fn take(&mut self) -> Option<Entry> {
        self.heap.pop().map(|Reverse(packed)| self.entries[(packed % FIELD) as usize])
    }
}
