//! The record of a run: when each entry was added, and when it left the frontier.
//!
//! A *turn* takes one entry and tries its hops. Entries and turns are both numbered from 0.

use std::sync::Arc;

use super::{Entry, Recorder, Search};
use crate::board::Cell;
use crate::{Puzzle, Square};

/// How a search ended.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has a path.
    Found,
    /// Its frontier ran empty, so there is no path.
    Exhausted,
    /// It passed [`Record::MOST_ENTRIES`].
    GaveUp,
}

/// One run of a search, from which any step can be looked up.
///
/// ```
/// use gregory_grasshopper::{Board, Grain, Hop, Puzzle, Record, Search, Size, Square};
///
/// let board = Board::new(Size::new(8, 8)?, Hop::KNIGHT);
/// let record = Record::new(Puzzle::new(board, Square::new(1, 1), Square::new(8, 8))?, Search::BreadthFirst);
/// let step = record.step(Grain::Square, 1);
/// let queue: Vec<_> = record.frontier(&step).map(|entry| entry.square).collect();
/// assert_eq!(queue, [Square::new(2, 3), Square::new(3, 2)]);
/// # Ok::<(), gregory_grasshopper::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Record {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) search: Search,
    pub(super) notes: Notes,
    path: Vec<Square>,
}

impl Record {
    /// Any search but the two breadth-first ones gives up past this many entries. Late marking gets
    /// there on small boards; the others never do on a board of up to 500 by 500.
    pub const MOST_ENTRIES: usize = 1_000_000;

    /// Runs a search.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>, search: Search) -> Self {
        let puzzle = puzzle.into();
        let mut notes = Notes::new(&puzzle, search);
        let path = search.run(&puzzle, &mut notes);
        Self { puzzle, search, notes, path }
    }

    /// The path that this search finds, with both its ends, or nothing.
    #[must_use]
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// How it ended.
    #[must_use]
    pub fn ending(&self) -> Ending {
        match self.path[..] {
            [] if self.notes.is_full() => Ending::GaveUp,
            [] => Ending::Exhausted,
            _ => Ending::Found,
        }
    }
}

const NEVER: u32 = u32::MAX;

/// What is written down while the search runs.
#[derive(Debug)]
pub(super) struct Notes {
    /// The cell and the wave of each entry. A wave is a distance, unless two sides take turns.
    entries: Vec<(Cell, u32)>,
    /// For each turn, how many entries had been added when it began.
    pub added_before: Vec<u32>,
    /// In a queue turn 5 takes entry 5, so the next two lists stay empty, and the largest board's record small.
    is_queue: bool,
    entry_of_turn: Vec<u32>,
    /// For each entry, the turn that took it or began by dropping it, or `NEVER`.
    turn_of_entry: Vec<u32>,
    /// The turn of each drop, in order.
    pub drops: Vec<u32>,
    /// The entry that first made the frontier 1 long, then 2 long, and so on.
    pub peaks: Vec<u32>,
    /// For each cell, one more than the number of its newest entry, or 0.
    newest: Vec<u32>,
    /// The same for the entry before each, of the same square. It is empty until some square has a copy.
    older_copy: Vec<u32>,
    sides: u32,
    side: u32,
    most_entries: usize,
}

impl Notes {
    fn new(puzzle: &Puzzle, search: Search) -> Self {
        let is_bounded = matches!(search, Search::BreadthFirst | Search::Bidirectional);
        // Growing a list of millions would need its memory twice over.
        let room = if is_bounded { puzzle.board().size().area() + 1 } else { 256 };
        let list = || Vec::with_capacity(if is_bounded { 0 } else { room });
        Self {
            entries: Vec::with_capacity(room),
            added_before: Vec::with_capacity(room),
            is_queue: search.has_waves(),
            entry_of_turn: list(),
            turn_of_entry: list(),
            drops: Vec::new(),
            peaks: Vec::with_capacity(64),
            newest: vec![0; puzzle.board().cells().len()],
            older_copy: list(),
            sides: if search == Search::Bidirectional { 2 } else { 1 },
            side: 0,
            most_entries: if is_bounded { usize::MAX } else { Record::MOST_ENTRIES },
        }
    }

    /// Says whose entries come next: 0 for Gregory's side, and 1 for the clover's.
    pub fn for_side(&mut self, side: usize) -> &mut Self {
        self.side = side as u32;
        self
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn turn_count(&self) -> usize {
        self.added_before.len()
    }

    pub fn entry(&self, number: u32) -> Entry {
        let (cell, wave) = self.entries[number as usize];
        Entry { number, cell, distance: wave / self.sides }
    }

    pub fn taken_in(&self, turn: usize) -> Entry {
        self.entry(if self.is_queue { turn as u32 } else { self.entry_of_turn[turn] })
    }

    /// The turn in which an entry left the frontier. It is past the last turn if it never did.
    pub fn turn_of_entry(&self, number: u32) -> u32 {
        if self.is_queue { number } else { self.turn_of_entry[number as usize] }
    }

    pub fn last_taken(&self) -> Cell {
        self.taken_in(self.turn_count() - 1).cell
    }

    pub fn wave_of(&self, number: usize) -> usize {
        self.entries[number].1 as usize
    }

    /// How many entries come before a wave, in a search that has waves.
    pub fn start_of_wave(&self, wave: usize) -> usize {
        self.entries.partition_point(|entry| (entry.1 as usize) < wave)
    }

    pub fn is_from_clover(&self, number: u32) -> bool {
        self.sides == 2 && self.entries[number as usize].1 % 2 == 1
    }

    /// The entry that was in hand when this one was added.
    pub fn parent_of(&self, number: u32) -> Option<Entry> {
        let turn = self.added_before.partition_point(|&added| added <= number).checked_sub(1)?;
        Some(self.taken_in(turn))
    }

    /// The numbers of a cell's entries, newest first.
    pub fn copies_of(&self, cell: Cell) -> impl Iterator<Item = u32> {
        let older = |&number: &u32| self.older_copy.get(number as usize)?.checked_sub(1);
        std::iter::successors(self.newest[cell as usize].checked_sub(1), older)
    }
}

impl Recorder for Notes {
    fn added(&mut self, Entry { number, cell, distance }: Entry) {
        self.entries.push((cell, distance * self.sides + self.side));
        let older = std::mem::replace(&mut self.newest[cell as usize], number + 1);
        if older > 0 || !self.older_copy.is_empty() {
            self.older_copy.resize(number as usize, 0);
            self.older_copy.push(older);
        }
        if !self.is_queue {
            self.turn_of_entry.push(NEVER);
        }
        if self.entry_count() - self.turn_count() - self.drops.len() > self.peaks.len() {
            self.peaks.push(number);
        }
    }

    fn taken(&mut self, entry: Entry) {
        if !self.is_queue {
            self.turn_of_entry[entry.number as usize] = self.turn_count() as u32;
            self.entry_of_turn.push(entry.number);
        }
        self.added_before.push(self.next_number());
    }

    fn dropped(&mut self, entry: Entry) {
        let turn = self.turn_count() as u32;
        self.turn_of_entry[entry.number as usize] = turn;
        self.drops.push(turn);
    }

    fn next_number(&self) -> u32 {
        self.entry_count() as u32
    }

    fn is_full(&self) -> bool {
        self.entry_count() > self.most_entries
    }
}
