//! The frontier, and what is known of each square, after a step.

use super::notes::Entry;
use super::{Phase, Record, Step};
use crate::board::{Cell, Direction};
use crate::search::{Ranked, a_star, greedy};
use crate::{Search, Square};

/// How far a search has got with a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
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
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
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
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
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
        let (graph, (_, clover)) = (self.puzzle.board().graph(Direction::Forward), self.puzzle.end_cells());
        let rank = move |entry: &Entry| match self.search {
            Search::Greedy => (greedy::rank(&graph, entry.cell, clover), 0),
            _ => a_star::rank(&graph, entry.cell, entry.distance, clover),
        };
        // In a queue, all that have left are in front. At the very end, old copies were dropped with no turn to follow.
        let first = if self.search.has_waves() { step.taken } else { 0 };
        let is_over = step.phase == Phase::Exhausted && !self.search.has_waves();
        let is_waiting = |entry: &&Entry| entry.left_in as usize >= step.taken && !is_over;
        let mut entries: Vec<_> = self.notes.entries[first..step.added].iter().filter(is_waiting).collect();
        match self.search {
            Search::DepthFirst => entries.reverse(),
            Search::Greedy | Search::AStar => {
                let mut ranked = Ranked::new();
                entries.drain(..).for_each(|entry| ranked.add(rank(entry), entry));
                entries.extend(std::iter::from_fn(|| ranked.take_first()));
            }
            Search::BreadthFirst | Search::Bidirectional | Search::LateMarking => {}
        }
        entries.into_iter().map(move |entry| Waiting {
            square: self.puzzle.board().square(entry.cell),
            distance: entry.distance as usize,
            key: rank(entry).0 as usize,
            is_from_clover: entry.is_from_clover,
        })
    }

    /// What the search knows of a square after a step, if it has reached it.
    #[must_use]
    pub fn known(&self, step: &Step, square: Square) -> Option<Known> {
        let board = self.puzzle.board();
        let cell = board.find(square)?;
        let (entry, (mark, is_from_clover)) = (self.copies(step, cell).next()?, self.mark(step, cell));
        let parent =
            entry.turns_before.checked_sub(1).map(|turn| board.square(self.notes.taken_in(turn as usize).cell));
        Some(Known {
            mark,
            distance: entry.distance as usize,
            parent,
            is_from_clover,
            copies: self.copies(step, cell).count(),
        })
    }

    /// A cell's mark after a step, and whether the search from the clover made it.
    #[inline]
    pub(crate) fn mark(&self, step: &Step, cell: Cell) -> (Mark, bool) {
        let Some(entry) = self.copies(step, cell).next() else { return (Mark::Unseen, false) };
        (if (entry.left_in as usize) < step.taken { Mark::Taken } else { Mark::Waiting }, entry.is_from_clover)
    }

    /// A square's entries so far, from the one that leaves first.
    fn copies(&self, step: &Step, cell: Cell) -> impl Iterator<Item = &Entry> {
        self.notes.copies_of(cell).filter(|&number| number < step.added).map(|number| &self.notes.entries[number])
    }
}
