//! The one search loop. Start reading here.
//!
//! With a [`Queue`](frontier::Queue) as its frontier and [`AddedBefore`](visited::AddedBefore) as its rule, it is
//! breadth-first search. Every other search in [`kinds`] changes one of the two, or both.

mod distances;
mod frontier;
mod kinds;
mod marks;
mod paths;
mod record;
mod step;
mod visited;

pub use distances::Distances;
pub use kinds::Search;
pub use marks::{Known, Mark, Waiting};
pub use paths::{Counter, ShortestPaths};
pub use record::{Ending, Record};
pub use step::{Attempt, Grain, Phase, Step, Verdict};

pub(crate) use kinds::shortest_path;

use crate::board::{Cell, Jumps};
use frontier::Frontier;
use visited::Visited;

/// Searches from the squares in the frontier. Gives the entry at which it stops, or `None` if the
/// frontier runs empty. `visited` is left holding each square's parent, which gives the path.
fn search<V: Visited>(
    jumps: &Jumps,
    frontier: &mut impl Frontier,
    visited: &mut V,
    recorder: &mut impl Recorder,
    is_goal: impl Fn(Cell, &V) -> bool,
) -> Option<Entry> {
    while let Some(here) = frontier.take() {
        if !visited.admit(here) {
            recorder.dropped(here);
            continue;
        }
        recorder.taken(here);
        if is_goal(here.cell, visited) || recorder.is_full() {
            return Some(here);
        }
        for hop in 0..Jumps::MOST {
            let cell = jumps.landing(here.cell, hop);
            let next = Entry { cell, distance: here.distance + 1, number: recorder.next_number() };
            if visited.refuses(next) || jumps.is_leg_blocked(here.cell, hop) {
                continue;
            }
            visited.mark(next, hop);
            frontier.add(next);
            recorder.added(next);
        }
    }
    None
}

/// A square in the frontier. Some searches add one square more than once.
#[derive(Clone, Copy, Debug)]
struct Entry {
    /// How many entries were added before this one, if a recorder is counting.
    number: u32,
    cell: Cell,
    /// The hops that led here.
    distance: u32,
}

/// Watches a search. It has no say in the order of the squares.
trait Recorder {
    fn added(&mut self, _entry: Entry) {}

    fn taken(&mut self, _entry: Entry) {}

    /// The entry left the frontier, but its square had been taken before.
    fn dropped(&mut self, _entry: Entry) {}

    fn next_number(&self) -> u32 {
        0
    }

    /// Whether the search has grown too large to follow.
    fn is_full(&self) -> bool {
        false
    }
}

/// For a search that is run only for its answer.
struct Unrecorded;

impl Recorder for Unrecorded {}
