//! All shortest paths, from one search that runs backwards from the clover.
//!
//! A hop lies on a shortest path exactly when it leaves such a path and lands one hop nearer the
//! clover. The search must follow hops in reverse, because legs make some of them one-way.

use std::cell::OnceCell;
use std::sync::Arc;

use num_bigint::BigUint;

use crate::board::{Cell, Direction};
use crate::survey::Survey;
use crate::{Puzzle, Square};

/// Every shortest way to the clover.
///
/// ```
/// use gregory_grasshopper::{Board, Hop, Puzzle, ShortestPaths, Size, Square};
///
/// let board = Board::new(Size::new(8, 8)?, Hop::KNIGHT);
/// let paths = ShortestPaths::new(Puzzle::new(board, Square::new(1, 1), Square::new(8, 8))?);
/// assert_eq!(paths.count(), 108u32.into());
/// # Ok::<(), gregory_grasshopper::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct ShortestPaths {
    puzzle: Arc<Puzzle>,
    to_goal: Survey,
    used: OnceCell<Vec<bool>>,
}

impl ShortestPaths {
    /// Runs the backward search.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        let puzzle = puzzle.into();
        let to_goal = Survey::new(puzzle.board(), Direction::Backward, puzzle.board().cell(puzzle.goal()));
        Self { puzzle, to_goal, used: OnceCell::new() }
    }

    /// The fewest hops from a square to the clover.
    #[must_use]
    pub fn remaining(&self, square: Square) -> Option<usize> {
        self.to_goal.distance(self.puzzle.board().find(square)?)
    }

    /// The hops from a square that bring the clover one hop nearer, in hop order.
    #[must_use]
    pub fn best_hops(&self, from: Square) -> Vec<Square> {
        let (board, mut hops) = (self.puzzle.board(), Vec::new());
        if let Some(remaining) = self.remaining(from) {
            self.onward(board.cell(from), remaining, |cell, _| hops.push(board.square(cell)));
        }
        hops
    }

    /// Whether some shortest path from Gregory passes through a square.
    #[must_use]
    pub fn uses(&self, square: Square) -> bool {
        self.puzzle.board().find(square).is_some_and(|cell| self.used()[cell])
    }

    /// The number of the first hop of a trail from Gregory that leaves every shortest path.
    #[must_use]
    pub fn first_slip(&self, trail: &[Square]) -> Option<usize> {
        let distance = self.remaining(self.puzzle.start())?;
        (0..trail.len()).find(|&hop| self.remaining(trail[hop]).is_none_or(|left| hop + left != distance))
    }

    /// The shortest path after this one in hop order, or before it. The ends wrap round.
    #[must_use]
    pub fn neighbour(&self, path: &[Square], forwards: bool) -> Vec<Square> {
        let choices = |from: Square| {
            let mut hops = self.best_hops(from);
            if !forwards {
                hops.reverse();
            }
            hops
        };
        // Like an odometer: change the last hop that can be changed, and start afresh after it.
        let turn = (1..path.len()).rev().find_map(|hop| {
            let later = choices(path[hop - 1]).into_iter().skip_while(|&square| square != path[hop]).nth(1)?;
            Some((hop, later))
        });
        let (kept, mut next) = turn.map_or((0, path.first().copied()), |(hop, later)| (hop, Some(later)));
        let mut neighbour = path[..kept].to_vec();
        while let Some(square) = next {
            neighbour.push(square);
            next = choices(square).first().copied();
        }
        neighbour
    }

    /// The exact number of shortest paths: 0 if there is none.
    #[must_use]
    pub fn count(&self) -> BigUint {
        let mut counter = Counter::new(self);
        loop {
            if let Some(count) = counter.advance(self, usize::MAX) {
                return count;
            }
        }
    }

    pub(crate) fn used(&self) -> &[bool] {
        self.used.get_or_init(|| {
            let board = self.puzzle.board();
            let mut used = vec![false; board.open().len()];
            if let Some(distance) = self.remaining(self.puzzle.start()) {
                used[board.cell(self.puzzle.start())] = true;
                for remaining in (1..=distance).rev() {
                    for entry in &self.to_goal.queue[self.to_goal.wave(remaining)] {
                        if used[entry.cell()] {
                            self.onward(entry.cell(), remaining, |cell, _| used[cell] = true);
                        }
                    }
                }
            }
            used
        })
    }

    /// Visits each cell one hop nearer the clover, with its place in its wave.
    fn onward(&self, from: Cell, remaining: usize, mut visit: impl FnMut(Cell, usize)) {
        let board = self.puzzle.board();
        let nearer = remaining.checked_sub(1).map_or(0..0, |wave| self.to_goal.wave(wave));
        for jump in board.jumps(Direction::Forward) {
            let cell = from.wrapping_add_signed(jump.to);
            if let Some(rank) = self.to_goal.rank(cell)
                && nearer.contains(&rank)
                && board.open()[from.wrapping_add_signed(jump.leg)] != 0
            {
                visit(cell, rank - nearer.start);
            }
        }
    }
}

/// A count of shortest paths that can be done a little at a time, since a huge one takes a while.
#[derive(Debug)]
pub struct Counter {
    remaining: usize,
    /// The number of ways from Gregory to each square of the wave that is `remaining` hops out.
    ways: Vec<BigUint>,
}

impl Counter {
    /// Starts a count.
    #[must_use]
    pub fn new(paths: &ShortestPaths) -> Self {
        let survey = &paths.to_goal;
        let Some(rank) = survey.rank(paths.puzzle.board().cell(paths.puzzle.start())) else {
            return Self { remaining: 0, ways: vec![BigUint::ZERO] };
        };
        let remaining = survey.wave_of(rank);
        let ways = survey.wave(remaining).map(|other| BigUint::from(u32::from(other == rank))).collect();
        Self { remaining, ways }
    }

    /// Works through about this many squares, and gives the count once it is complete.
    /// `paths` must be what the count was started with.
    pub fn advance(&mut self, paths: &ShortestPaths, mut squares: usize) -> Option<BigUint> {
        let survey = &paths.to_goal;
        while self.remaining > 0 {
            if squares == 0 {
                return None;
            }
            squares = squares.saturating_sub(self.ways.len());
            let mut next = vec![BigUint::ZERO; survey.wave(self.remaining - 1).len()];
            for (entry, ways) in survey.queue[survey.wave(self.remaining)].iter().zip(&self.ways) {
                if ways.bits() > 0 {
                    paths.onward(entry.cell(), self.remaining, |_, place| next[place] += ways);
                }
            }
            self.ways = next;
            self.remaining -= 1;
        }
        self.ways.first().cloned()
    }
}
