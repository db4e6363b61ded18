//! The frontier, and what is known of each square, after a step.

use super::frontier::{Frontier, Ranked};
use super::{Entry, Phase, Record, Search, Step};
use crate::Square;
use crate::board::Cell;

/// How far a search has got with a square.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not reached yet.
    Unseen,
    /// Waiting in the frontier.
    Waiting,
    /// Taken from the frontier.
    Taken,
}

/// What a search knows of a square that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// Waiting or taken.
    pub mark: Mark,
    /// The hops of the way that the search has found to it.
    pub distance: usize,
    /// The square before it on that way.
    pub parent: Option<Square>,
    /// Whether that way starts at the clover.
    pub is_from_clover: bool,
    /// How many times it has been added.
    pub copies: usize,
}

/// An entry of the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// Its square.
    pub square: Square,
    /// The hops that led to it.
    pub distance: usize,
    /// What a ranked frontier sorts it by: the square of the straight line, or distance plus estimate.
    pub key: usize,
    /// Whether it belongs to the search from the clover.
    pub is_from_clover: bool,
}

impl Record {
    /// The entries that are waiting after a step, from the next to leave to the last.
    #[must_use]
    pub fn frontier(&self, step: &Step) -> impl ExactSizeIterator<Item = Waiting> + use<'_> {
        let rank = |entry| self.search.rank(&self.puzzle, entry);
        let mut numbers = self.waiting_numbers(step);
        match self.search {
            Search::DepthFirst => numbers.reverse(),
            Search::Greedy | Search::AStar => {
                let mut ranked = Ranked::by(rank);
                numbers.drain(..).for_each(|number| ranked.add(self.notes.entry(number)));
                numbers.extend(std::iter::from_fn(|| ranked.take()).map(|entry| entry.number));
            }
            Search::BreadthFirst | Search::Bidirectional | Search::LateMarking => {}
        }
        numbers.into_iter().map(move |number| {
            let entry = self.notes.entry(number);
            Waiting {
                square: self.puzzle.board().square(entry.cell),
                distance: entry.distance as usize,
                key: rank(entry).key as usize,
                is_from_clover: self.notes.is_from_clover(number),
            }
        })
    }

    /// What the search knows of a square after a step, if it has reached it.
    #[must_use]
    pub fn known(&self, step: &Step, square: Square) -> Option<Known> {
        let (board, notes) = (self.puzzle.board(), &self.notes);
        let cell = board.find(square)?;
        let number = self.leading_copy(step, cell)?;
        let (mark, is_from_clover) = self.mark(step, cell);
        Some(Known {
            mark,
            distance: notes.entry(number).distance as usize,
            parent: notes.parent_of(number).map(|parent: Entry| board.square(parent.cell)),
            is_from_clover,
            copies: self.copies(step, cell).count(),
        })
    }

    /// A cell's mark after a step, and whether the search from the clover made it.
    #[inline]
    pub(crate) fn mark(&self, step: &Step, cell: Cell) -> (Mark, bool) {
        let Some(number) = self.leading_copy(step, cell) else { return (Mark::Unseen, false) };
        let is_taken = (self.notes.turn_of_entry(number) as usize) < step.taken;
        (if is_taken { Mark::Taken } else { Mark::Waiting }, self.notes.is_from_clover(number))
    }

    fn copies(&self, step: &Step, cell: Cell) -> impl Iterator<Item = u32> {
        self.notes.copies_of(cell).filter(|&number| (number as usize) < step.added)
    }

    /// Of a square's entries so far, the one that leaves first: the oldest of the copies in a queue, and otherwise the newest.
    #[inline]
    fn leading_copy(&self, step: &Step, cell: Cell) -> Option<u32> {
        let mut copies = self.copies(step, cell);
        if matches!(self.search, Search::LateMarking | Search::Bidirectional) { copies.last() } else { copies.next() }
    }

    /// The waiting entries, oldest first.
    fn waiting_numbers(&self, step: &Step) -> Vec<u32> {
        let (taken, added) = (step.taken as u32, step.added as u32);
        match step.phase {
            _ if self.search.has_waves() => (taken..added).collect(),
            // The last old copies were dropped with no turn to follow them.
            Phase::Exhausted => Vec::new(),
            _ => (0..added).filter(|&number| self.notes.turn_of_entry(number) >= taken).collect(),
        }
    }
}
