//! What is written down while a search runs.
//!
//! A *turn* takes one entry and tries its hops. Entries and turns are both numbered from 0.

use crate::board::Cell;
use crate::search::Watcher;
use crate::{Puzzle, Record, Search};

/// Stands for no entry, or for a turn that never comes. An `Option` would make the largest board's notes half as large again.
pub(super) const NONE: u32 = u32::MAX;

/// A square in the frontier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub cell: Cell,
    /// The hops that led here.
    pub distance: u32,
    pub is_from_clover: bool,
    /// How many turns had begun when it was added. The last of them had its parent in hand.
    pub turns_before: u32,
    /// The turn that took it, or began by dropping it.
    pub left_in: u32,
    /// Another entry of the same square.
    pub next_copy: u32,
}

#[derive(Debug, Default)]
pub(super) struct Notes {
    pub entries: Vec<Entry>,
    /// The entry that each turn took.
    pub turns: Vec<u32>,
    /// The turn of each drop, in order.
    pub drops: Vec<u32>,
    /// The entry that first made the frontier 1 long, then 2 long, and so on.
    pub peaks: Vec<u32>,
    /// For each cell, the entry that leaves first: its oldest in a queue, and otherwise its newest.
    leading: Vec<u32>,
    is_queue: bool,
    is_from_clover: bool,
}

impl Notes {
    pub fn new(puzzle: &Puzzle, search: Search) -> Self {
        // Growing a list of millions would need its memory twice over.
        let room = if search.has_waves() { puzzle.board().size().area() } else { 64 };
        let (entries, turns) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let leading = vec![NONE; puzzle.board().cells().len()];
        Self { entries, turns, leading, is_queue: search.has_waves(), ..Self::default() }
    }

    pub fn taken_in(&self, turn: usize) -> &Entry {
        &self.entries[self.turns[turn] as usize]
    }

    /// The numbers of a cell's entries: the one that leaves first, and then the others from the newest.
    pub fn copies_of(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let next = |&number: &u32| self.entries.get(number as usize).map(|entry| entry.next_copy);
        let numbers = std::iter::successors(Some(self.leading[cell as usize]), next);
        numbers.take_while(|&number| number != NONE).map(|number| number as usize)
    }

    /// From a queue the oldest entry leaves, and from any other frontier a square's newest copy that still waits.
    fn note_leaving(&mut self, cell: Cell) -> u32 {
        let turn = self.turns.len();
        let newest_waiting = || self.copies_of(cell).find(|&number| self.entries[number].left_in == NONE);
        let number = if self.is_queue { turn } else { newest_waiting().expect("only an entry that waits can leave") };
        self.entries[number].left_in = turn as u32;
        number as u32
    }
}

impl Watcher for Notes {
    fn added(&mut self, cell: Cell, distance: u32) {
        let (number, turns_before) = (self.entries.len() as u32, self.turns.len() as u32);
        let leader = &mut self.leading[cell as usize];
        let link =
            if self.is_queue && *leader != NONE { &mut self.entries[*leader as usize].next_copy } else { leader };
        let next_copy = std::mem::replace(link, number);
        let is_from_clover = self.is_from_clover;
        self.entries.push(Entry { cell, distance, is_from_clover, turns_before, left_in: NONE, next_copy });
        if self.entries.len() - self.turns.len() - self.drops.len() > self.peaks.len() {
            self.peaks.push(number);
        }
    }

    fn took(&mut self, cell: Cell) {
        let number = self.note_leaving(cell);
        self.turns.push(number);
    }

    fn dropped(&mut self, cell: Cell) {
        self.note_leaving(cell);
        self.drops.push(self.turns.len() as u32);
    }

    fn changed_side(&mut self, is_from_clover: bool) {
        self.is_from_clover = is_from_clover;
    }

    fn is_full(&self) -> bool {
        self.entries.len() > Record::MOST_ENTRIES
    }
}
