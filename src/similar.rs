//! Different boards that are alike in size, rules, number of rocks and distance.
//!
//! Rocks thrown down at random would seldom make a maze as long as the teacher's. So each try starts
//! from the last board that worked and moves some of its rocks: more after a success, fewer after a failure.

use std::sync::Arc;

use fastrand::Rng;

use crate::{Board, Distances, Puzzle, Square};

const MOST_BOARDS: usize = 500;
/// The squares of all the boards together: 500 boards of 100 by 100.
const MOST_SQUARES: usize = 5_000_000;
/// The search for boards ends after so many tries, or so many squares searched, to say "too few" quickly.
const MOST_TRIES: usize = 20_000;
const MOST_SEARCHED: usize = 12_000_000;

/// Why there is no set of similar boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(tag = "kind", content = "values"))]
pub enum SimilarError {
    /// The count is 0, or past the limit for a board of this size.
    #[error("count must be from 1 to {most} for a board of this size")]
    Count {
        /// The limit.
        most: usize,
    },
    /// Fewer boards were found than were asked for.
    #[error("too few boards are like this one: only {found} found")]
    TooFew {
        /// How many were.
        found: usize,
    },
}

/// So many different boards like this one, the same again from the same seed. A smaller count gives
/// the first boards of a larger.
///
/// # Errors
///
/// [`SimilarError::Count`] past 500 boards or 5,000,000 squares in all, and [`SimilarError::TooFew`].
pub fn similar_boards(puzzle: &Puzzle, count: usize, seed: u64) -> Result<Vec<Puzzle>, SimilarError> {
    let area = puzzle.board().size().area();
    let most = MOST_BOARDS.min(MOST_SQUARES / area);
    if !(1..=most).contains(&count) {
        return Err(SimilarError::Count { most });
    }
    let mut maker = Maker {
        random: Rng::with_seed(seed),
        distance: puzzle.solve().distance(),
        model: puzzle,
        moves: area,
        made: Vec::new(),
    };
    let tries = MOST_TRIES.min(MOST_SEARCHED / area);
    for tried in 0..tries + tries / 4 + 2 * count {
        // Where every rock matters, as when they box Gregory in, the last tries only mirror them and move the ends.
        if tried >= tries {
            maker.moves = 0;
        }
        maker.try_one();
        if maker.made.len() == count {
            return Ok(maker.made);
        }
    }
    Err(SimilarError::TooFew { found: maker.made.len() })
}

struct Maker<'a> {
    random: Rng,
    distance: Option<usize>,
    model: &'a Puzzle,
    /// How many rocks the next try moves.
    moves: usize,
    made: Vec<Puzzle>,
}

impl Maker<'_> {
    fn try_one(&mut self) {
        let made = self.rearranged().and_then(|puzzle| self.with_new_goal(puzzle));
        let area = self.model.board().size().area();
        self.moves = if made.is_some() { (self.moves * 2).min(area) } else { (self.moves / 2).max(1) };
        self.made.extend(made);
    }

    /// The last board, perhaps mirrored, with some rocks moved and Gregory put down.
    fn rearranged(&mut self) -> Option<Puzzle> {
        let last = self.made.last().unwrap_or(self.model);
        let size = last.board().size();
        let flips = (self.random.bool(), self.random.bool());
        let mirrored = |Square { row, col }| {
            Square::new(
                if flips.0 { size.rows() + 1 - row } else { row },
                if flips.1 { size.cols() + 1 - col } else { col },
            )
        };
        let (mut rocks, mut free): (Vec<_>, Vec<_>) = size.squares().partition(|&square| last.board().is_rock(square));
        for _ in 0..self.moves.min(3 * rocks.len()) {
            let rock = below(&mut self.random, rocks.len());
            // A tight maze seldom survives a rock that lands anywhere, but its walls can bend.
            let aim = (self.moves == 1).then(|| near(&mut self.random, rocks[rock], 1));
            let beside = aim.and_then(|aim| free.iter().position(|&square| square == aim));
            let place = beside.unwrap_or_else(|| below(&mut self.random, free.len()));
            std::mem::swap(&mut rocks[rock], &mut free[place]);
        }
        // Where the distance is about as long as the board allows, only squares near the old ends will do.
        let old_end = if self.random.bool() { last.start() } else { last.goal() };
        let nearby = near(&mut self.random, old_end, 2);
        let anywhere = free[below(&mut self.random, free.len())];
        let start = mirrored([anywhere, anywhere, nearby, old_end][below(&mut self.random, 4)]);

        let mut board = Board::new(size, last.board().hop());
        board.add_rocks(rocks.into_iter().map(mirrored)).ok()?;
        Puzzle::new(board, start, start).ok()
    }

    /// Puts the clover at the right distance, on a square that makes a new board.
    fn with_new_goal(&mut self, puzzle: Puzzle) -> Option<Puzzle> {
        let puzzle = Arc::new(puzzle);
        let (board, distances) = (puzzle.board(), Distances::new(Arc::clone(&puzzle)));
        let is_twin = |other: &&Puzzle| other.start() == puzzle.start() && other.board().cells() == board.cells();
        let used: Vec<_> = self.made.iter().filter(is_twin).map(Puzzle::goal).collect();
        let fits =
            |goal: &Square| distances.to(*goal) == self.distance && !board.is_rock(*goal) && !used.contains(goal);
        let goals: Vec<_> = board.size().squares().filter(fits).collect();
        let goal = *goals.get(below(&mut self.random, goals.len().max(1)))?;
        Puzzle::new(board.clone(), puzzle.start(), goal).ok()
    }
}

fn near(random: &mut Rng, square: Square, reach: i32) -> Square {
    square.shifted((random.i32(-reach..=reach).into(), random.i32(-reach..=reach).into()))
}

/// Drawn as 32 bits, so that a seed gives the same boards in the browser as on a 64-bit machine.
fn below(random: &mut Rng, end: usize) -> usize {
    random.u32(..end as u32) as usize
}
