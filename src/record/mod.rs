//! The record of a run: a watcher takes notes, and any step is read from them.

mod known;
mod notes;
mod step;

use std::sync::Arc;

pub use known::{Known, Mark, Waiting};
use notes::Notes;
pub use step::{Attempt, Grain, Phase, Step, Verdict};

use crate::board::Direction;
use crate::search::Watcher;
use crate::{Puzzle, Search, Square};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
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
    puzzle: Arc<Puzzle>,
    search: Search,
    notes: Notes,
    path: Vec<Square>,
}

impl Record {
    /// Any search but the two breadth-first ones gives up past this many entries. Late marking gets
    /// there on small boards; the others never do on a board of up to 500 by 500.
    pub const MOST_ENTRIES: usize = 1_000_000;

    /// Runs a search.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>, search: Search) -> Self {
        let puzzle = puzzle.into();
        let (mut notes, (start, goal)) = (Notes::new(&puzzle, search), puzzle.end_cells());
        let path = search.run(&puzzle.board().graph(Direction::Forward), start, goal, &mut notes).unwrap_or_default();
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
        let can_give_up = !matches!(self.search, Search::BreadthFirst | Search::Bidirectional);
        match self.path[..] {
            [] if can_give_up && self.notes.is_full() => Ending::GaveUp,
            [] => Ending::Exhausted,
            _ => Ending::Found,
        }
    }
}
