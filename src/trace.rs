//! Any step of the search, derived from its result. No list of events is stored.

use std::sync::Arc;

use crate::board::Direction;
use crate::survey::Survey;
use crate::{Obstacle, Puzzle, Square};

/// How much of the search one step covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    /// Every square at one distance.
    Wave,
    /// One square taken from the queue, with all its hops.
    Square,
    /// One square taken from the queue, or one hop tried.
    Hop,
}

/// What a step has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Queued Gregory's square.
    Start,
    /// Took a square from the queue.
    Take,
    /// Tried one hop.
    Try,
    /// Took a square and tried all its hops.
    Expand,
    /// Took every square of a wave and tried their hops.
    Wave,
    /// Took the clover from the queue.
    Found,
    /// Followed one parent back towards Gregory.
    Walk,
    /// Found the queue empty.
    Exhausted,
}

/// What came of trying a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The square was new and joined the queue.
    Added,
    /// The square had been queued before.
    Seen,
    /// The board does not allow the hop.
    Blocked(Obstacle),
}

/// A hop that the search tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Where it leads, which may be off the board.
    pub to: Square,
    /// What came of it.
    pub verdict: Verdict,
}

/// What the search knows of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not reached yet.
    Unseen,
    /// Waiting in the queue.
    Queued,
    /// In hand.
    Current,
    /// Taken from the queue and dealt with.
    Done,
}

/// The state of the search after a step. The queue holds the ranks `taken..queued`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What the step did.
    pub phase: Phase,
    /// How many squares have left the queue.
    pub taken: usize,
    /// How many squares have ever joined it.
    pub queued: usize,
    /// The square in hand, or the one that the walk back has come to.
    pub current: Option<Square>,
    /// The distance of that square, or of the wave just taken.
    pub distance: usize,
    /// The hops tried so far from the square in hand.
    pub attempts: Vec<Attempt>,
}

/// The whole search from Gregory. Its steps end when the clover leaves the queue and the parents
/// have been walked back; its distances cover every square that he can reach.
///
/// ```
/// use gregory_grasshopper::{Board, Grain, Hop, Puzzle, Size, Square, Trace};
///
/// let board = Board::new(Size::new(8, 8)?, Hop::KNIGHT);
/// let trace = Trace::new(Puzzle::new(board, Square::new(1, 1), Square::new(8, 8))?);
/// let step = trace.step(Grain::Square, 1);
/// let queue: Vec<_> = (step.taken..step.queued).filter_map(|rank| trace.square(rank)).collect();
/// assert_eq!(queue, [Square::new(2, 3), Square::new(3, 2)]);
/// # Ok::<(), gregory_grasshopper::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    puzzle: Arc<Puzzle>,
    pub(crate) survey: Survey,
    /// The path to the clover, kept so that each step of the walk back is one look-up.
    path: Vec<Square>,
    /// How many squares have their hops tried before the steps end.
    expanded: usize,
}

impl Trace {
    /// Runs the search.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        let puzzle = puzzle.into();
        let board = puzzle.board();
        let survey = Survey::new(board, Direction::Forward, board.cell(puzzle.start()));
        let expanded = survey.rank(board.cell(puzzle.goal())).unwrap_or(survey.queue.len());
        let mut trace = Self { puzzle, survey, path: Vec::new(), expanded };
        trace.path = trace.path_to(trace.puzzle.goal());
        trace
    }

    /// How many squares Gregory can reach, his own included.
    #[must_use]
    pub fn reached(&self) -> usize {
        self.survey.queue.len()
    }

    /// The distance of the farthest of them.
    #[must_use]
    pub fn farthest(&self) -> usize {
        self.survey.wave_count() - 1
    }

    /// How many squares join the queue before this one, if it ever does.
    #[must_use]
    pub fn rank(&self, square: Square) -> Option<usize> {
        self.survey.rank(self.puzzle.board().find(square)?)
    }

    /// The square with this rank.
    #[must_use]
    pub fn square(&self, rank: usize) -> Option<Square> {
        self.survey.queue.get(rank).map(|entry| self.puzzle.board().square(entry.cell()))
    }

    /// The fewest hops from Gregory to a square.
    #[must_use]
    pub fn distance(&self, square: Square) -> Option<usize> {
        self.rank(square).map(|rank| self.survey.wave_of(rank))
    }

    /// The square from which this one was first reached.
    #[must_use]
    pub fn parent(&self, square: Square) -> Option<Square> {
        self.square(self.parent_rank(self.rank(square)?)?)
    }

    /// The search's path from Gregory to a square, or nothing if he cannot reach it.
    #[must_use]
    pub fn path_to(&self, square: Square) -> Vec<Square> {
        let ranks = std::iter::successors(self.rank(square), |&rank| self.parent_rank(rank));
        let mut path: Vec<_> = ranks.filter_map(|rank| self.square(rank)).collect();
        path.reverse();
        path
    }

    /// The number of the last step at a grain. The first is 0.
    #[must_use]
    pub fn last_step(&self, grain: Grain) -> usize {
        self.searching_steps(grain) + 1 + self.hops().unwrap_or(0)
    }

    /// The state after a step. A number past the last step gives the last.
    #[must_use]
    pub fn step(&self, grain: Grain, number: usize) -> Step {
        let number = number.min(self.last_step(grain));
        if let Some(walked) = number.checked_sub(self.searching_steps(grain) + 1) {
            return self.closing_step(walked);
        }
        let Some(index) = number.checked_sub(1) else {
            return self.between_squares(Phase::Start, 0, 0);
        };
        let ticks = self.ticks_a_square();
        match grain {
            Grain::Wave => self.between_squares(Phase::Wave, self.survey.wave(index).end, index),
            Grain::Square => self.holding(Phase::Expand, index, ticks - 1),
            Grain::Hop if index % ticks == 0 => self.holding(Phase::Take, index / ticks, 0),
            Grain::Hop => self.holding(Phase::Try, index / ticks, index % ticks),
        }
    }

    /// The last step at the grain `to` that goes no further than this step at the grain `from`.
    #[must_use]
    pub fn regrain(&self, from: Grain, number: usize, to: Grain) -> usize {
        let tick = self.tick(from, number.min(self.last_step(from)));
        first_where(self.last_step(to) + 1, &|step| self.tick(to, step) > tick) - 1
    }

    /// What the search knows of a square after a step.
    #[must_use]
    pub fn mark(&self, step: &Step, square: Square) -> Mark {
        if step.current == Some(square) { Mark::Current } else { step.mark_of_rank(self.rank(square)) }
    }

    fn hops(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    fn parent_rank(&self, rank: usize) -> Option<usize> {
        let entry = self.survey.queue.get(rank).filter(|_| rank > 0)?;
        self.survey.rank(entry.parent(&self.puzzle.board().jumps(Direction::Forward)))
    }

    /// A tick is a step at the finest grain: one to take a square, and one for each of its hops.
    fn ticks_a_square(&self) -> usize {
        1 + self.puzzle.board().hop_count()
    }

    fn tick(&self, grain: Grain, number: usize) -> usize {
        let ticks = self.ticks_a_square();
        match (number.checked_sub(self.searching_steps(grain) + 1), grain) {
            (Some(walked), _) => self.expanded * ticks + 1 + walked,
            (None, Grain::Wave) => number.checked_sub(1).map_or(0, |wave| self.survey.wave(wave).end * ticks),
            (None, Grain::Square) => number * ticks,
            (None, Grain::Hop) => number,
        }
    }

    fn searching_steps(&self, grain: Grain) -> usize {
        match grain {
            Grain::Wave => self.hops().unwrap_or(self.survey.wave_count()),
            Grain::Square => self.expanded,
            Grain::Hop => self.expanded * self.ticks_a_square(),
        }
    }

    /// The queue is sorted by parent and then by hop, so its length at any moment is a binary search.
    fn queued_before(&self, rank: usize, hop: usize) -> usize {
        let queue = &self.survey.queue;
        first_where(queue.len(), &|child| (self.parent_rank(child), queue[child].hop()) >= (Some(rank), hop))
    }

    fn between_squares(&self, phase: Phase, taken: usize, distance: usize) -> Step {
        Step { phase, taken, queued: self.queued_before(taken, 0), current: None, distance, attempts: Vec::new() }
    }

    fn holding(&self, phase: Phase, rank: usize, tried: usize) -> Step {
        let board = self.puzzle.board();
        let current = board.square(self.survey.queue[rank].cell());
        let attempt = |(to, obstacle): (Square, Option<Obstacle>)| {
            let verdict = match obstacle {
                Some(obstacle) => Verdict::Blocked(obstacle),
                None if self.parent(to) == Some(current) => Verdict::Added,
                None => Verdict::Seen,
            };
            Attempt { to, verdict }
        };
        Step {
            phase,
            taken: rank + 1,
            queued: self.queued_before(rank, tried),
            current: Some(current),
            distance: self.survey.wave_of(rank),
            attempts: board.hops_from(current).take(tried).map(attempt).collect(),
        }
    }

    fn closing_step(&self, walked: usize) -> Step {
        let Some(distance) = self.hops() else {
            return self.between_squares(Phase::Exhausted, self.expanded, self.farthest());
        };
        let found = self.holding(if walked == 0 { Phase::Found } else { Phase::Walk }, self.expanded, 0);
        Step { current: self.path.get(distance - walked).copied(), distance: distance - walked, ..found }
    }
}

impl Step {
    pub(crate) const fn mark_of_rank(&self, rank: Option<usize>) -> Mark {
        match rank {
            Some(rank) if rank < self.taken => Mark::Done,
            Some(rank) if rank < self.queued => Mark::Queued,
            _ => Mark::Unseen,
        }
    }
}

/// The first number below `end` for which `holds` does, given that it then holds for all the rest.
fn first_where(end: usize, holds: &dyn Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, end);
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
