//! Each search as a frontier and a rule, handed to the one loop.

use super::frontier::{Frontier, OneWave, Queue, Rank, Ranked, Stack};
use super::record::Notes;
use super::visited::{AddedBefore, Copies, NoShorter, Parents, TakenBefore, Visited};
use super::{Entry, Record, Recorder, Unrecorded, search};
use crate::board::{Cell, Direction, Jumps};
use crate::{Puzzle, Square};

/// Breadth-first search, and the searches that are there to explain it.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// Takes the oldest entry, and refuses a square that has been added before.
    BreadthFirst,
    /// Takes the newest entry, and refuses a square that has been taken. Its path may be long.
    DepthFirst,
    /// Takes the entry nearest to the clover in a straight line. Its path may be long.
    Greedy,
    /// Takes the entry with the least distance plus an estimate of the rest.
    AStar,
    /// Searches breadth-first from both ends, a wave each in turn, until one side takes a square
    /// that the other has added.
    Bidirectional,
    /// The common mistake: a queue, but a square is refused only once it has been taken.
    LateMarking,
}

impl Search {
    /// Whether entries leave in the order that they joined, and so in waves.
    #[must_use]
    pub const fn has_waves(self) -> bool {
        matches!(self, Self::BreadthFirst | Self::Bidirectional | Self::LateMarking)
    }

    /// Greedy ranks by the square of the straight line, which is a whole number. A* prefers, among
    /// equal totals, the entry that has come farther.
    pub(super) fn rank(self, puzzle: &Puzzle, entry: Entry) -> Rank {
        let (square, goal) = (puzzle.board().square(entry.cell), puzzle.goal());
        let gaps = ((goal.row - square.row).abs(), (goal.col - square.col).abs());
        match self {
            Self::Greedy => Rank { key: (gaps.0 * gaps.0 + gaps.1 * gaps.1) as u32, lead: 0 },
            _ => Rank { key: entry.distance + puzzle.board().hop().fewest_to_cover(gaps), lead: entry.distance },
        }
    }

    /// Runs the search, and gives its path, which is empty if it finds none.
    pub(super) fn run(self, puzzle: &Puzzle, notes: &mut Notes) -> Vec<Square> {
        let (start, goal) = puzzle.end_cells();
        let parents = Parents::new(puzzle.board(), start);
        let rank = |entry| self.rank(puzzle, entry);
        let parents = match self {
            Self::BreadthFirst => {
                one_way(puzzle, notes, Queue::with_room(puzzle.board().size().area()), AddedBefore(parents)).0
            }
            Self::DepthFirst => {
                one_way(puzzle, notes, Stack::default(), TakenBefore::new(parents, Copies::NewestCounts)).parents
            }
            Self::Greedy => one_way(puzzle, notes, Ranked::by(rank), AddedBefore(parents)).0,
            Self::AStar => one_way(puzzle, notes, Ranked::by(rank), NoShorter::new(parents)).parents,
            Self::LateMarking => {
                let queue = Queue::with_room(Record::MOST_ENTRIES + Jumps::MOST);
                one_way(puzzle, notes, queue, TakenBefore::new(parents, Copies::AllTaken)).parents
            }
            Self::Bidirectional => return two_way(puzzle, notes, parents),
        };
        // A search that gave up may have added the clover, but it never took it.
        if notes.last_taken() == goal {
            parents.path_to(goal, &puzzle.board().jumps(Direction::Forward))
        } else {
            vec![]
        }
    }
}

/// Breadth-first search for the answer alone. The clover's parent is final once it is added, so this stops there.
pub(crate) fn shortest_path(puzzle: &Puzzle) -> Vec<Square> {
    let (start, goal) = puzzle.end_cells();
    let jumps = puzzle.board().jumps(Direction::Forward);
    let mut visited = AddedBefore(Parents::new(puzzle.board(), start));
    let mut queue = begin(Queue::with_room(puzzle.board().size().area()), start, &mut Unrecorded);
    search(&jumps, &mut queue, &mut visited, &mut Unrecorded, |_, visited| visited.0.has_reached(goal));
    visited.0.path_to(goal, &jumps)
}

/// Adds a search's first square to its frontier.
pub(super) fn begin<F: Frontier>(mut frontier: F, cell: Cell, recorder: &mut impl Recorder) -> F {
    let first = Entry { cell, distance: 0, number: recorder.next_number() };
    frontier.add(first);
    recorder.added(first);
    frontier
}

fn one_way<V: Visited>(puzzle: &Puzzle, notes: &mut Notes, frontier: impl Frontier, mut visited: V) -> V {
    let (start, goal) = puzzle.end_cells();
    let mut frontier = begin(frontier, start, notes);
    search(&puzzle.board().jumps(Direction::Forward), &mut frontier, &mut visited, notes, |cell, _| cell == goal);
    visited
}

/// The clover's side follows hops backwards, because legs make some of them one-way.
fn two_way(puzzle: &Puzzle, notes: &mut Notes, from_start: Parents) -> Vec<Square> {
    let (board, (start, goal)) = (puzzle.board(), puzzle.end_cells());
    let jumps = [Direction::Forward, Direction::Backward].map(|direction| board.jumps(direction));
    let mut visited = [from_start, Parents::new(board, goal)].map(AddedBefore);
    let mut queues = [0, 1].map(|side| begin(OneWave::default(), [start, goal][side], notes.for_side(side)));
    let mut side = 0;
    while queues[side].begin_next() {
        let [forward, backward] = &mut visited;
        let (own, other) = if side == 0 { (forward, backward) } else { (backward, forward) };
        let has_met = |cell, _: &AddedBefore| other.0.has_reached(cell);
        if let Some(meeting) = search(&jumps[side], &mut queues[side], own, notes.for_side(side), has_met) {
            let [mut path, rest] = [0, 1].map(|side| visited[side].0.path_to(meeting.cell, &jumps[side]));
            path.extend(rest.iter().rev().skip(1));
            return path;
        }
        side = 1 - side;
    }
    vec![]
}
