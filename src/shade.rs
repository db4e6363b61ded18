//! One byte a square that says how to colour it. Sampling keeps the cost to the size of the screen.

use crate::board::{Board, Cell};
use crate::{Mark, ShortestPaths, Square, Step, Trace};

/// What a square's colour stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// Bare ground.
    Plain,
    /// A rock.
    Rock,
    /// In the queue.
    Queued,
    /// Taken from the queue.
    Done,
    /// Within Gregory's reach, or on a shortest path.
    Lit,
    /// The first of [`Shade::BANDS`] shades that run from near to far.
    Nearest,
}

impl Shade {
    /// The number of shades on the scale of distance.
    pub const BANDS: usize = 64;
}

/// What to show.
#[derive(Clone, Copy, Debug)]
pub enum Shading<'a> {
    /// The rocks alone.
    Ground,
    /// The marks after a step of the search.
    Step(&'a Trace, &'a Step),
    /// The distance of every square.
    Distance(&'a Trace),
    /// The squares that Gregory can reach.
    Reach(&'a Trace),
    /// The squares of all shortest paths.
    Paths(&'a ShortestPaths),
}

/// A rectangle of squares.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The square at the top left.
    pub corner: Square,
    /// The height in squares.
    pub rows: usize,
    /// The width in squares.
    pub cols: usize,
}

impl Window {
    /// Its squares, row after row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows * self.cols)
            .map(move |index| self.corner.shifted(((index / self.cols) as i64, (index % self.cols) as i64)))
    }
}

impl Shading<'_> {
    /// The [`Shade`] at each of `height` by `width` evenly spaced points of a window, row after row.
    ///
    /// # Panics
    ///
    /// May panic if the window reaches off the board, or the shading is of another board.
    #[must_use]
    pub fn sample(self, board: &Board, window: Window, height: usize, width: usize) -> Vec<u8> {
        let spread = |squares: usize, points: usize| (0..points).map(move |at| (2 * at + 1) * squares / (2 * points));
        let first = |down: usize| board.cell(window.corner.shifted((down as i64, 0)));
        let points = Points {
            open: board.open(),
            rows: spread(window.rows, height).map(first).collect(),
            cols: spread(window.cols, width).collect(),
        };
        let lit = |is_lit: bool| if is_lit { Shade::Lit } else { Shade::Plain } as u8;
        match self {
            Self::Ground => points.shade(|_| Shade::Plain as u8),
            Self::Reach(trace) => points.shade(|cell| lit(trace.survey.rank(cell).is_some())),
            Self::Paths(paths) => {
                let used = paths.used();
                points.shade(|cell| lit(used[cell]))
            }
            Self::Step(trace, step) => points.shade(|cell| match step.mark_of_rank(trace.survey.rank(cell)) {
                Mark::Unseen => Shade::Plain,
                Mark::Queued => Shade::Queued,
                Mark::Current | Mark::Done => Shade::Done,
            } as u8),
            Self::Distance(trace) => {
                let mut by_rank = Vec::with_capacity(trace.reached());
                for distance in 0..=trace.farthest() {
                    let band = distance * (Shade::BANDS - 1) / trace.farthest().max(1);
                    by_rank.resize(trace.survey.wave(distance).end, Shade::Nearest as u8 + band as u8);
                }
                points.shade(|cell| trace.survey.rank(cell).map_or(Shade::Plain as u8, |rank| by_rank[rank]))
            }
        }
    }
}

struct Points<'a> {
    open: &'a [u8],
    rows: Vec<Cell>,
    cols: Vec<usize>,
}

impl Points<'_> {
    fn shade(&self, shade_of: impl Fn(Cell) -> u8) -> Vec<u8> {
        let mut shades = vec![0; self.rows.len() * self.cols.len()];
        for (line, first) in shades.chunks_mut(self.cols.len().max(1)).zip(&self.rows) {
            for (shade, col) in line.iter_mut().zip(&self.cols) {
                // A rock is never queued or lit, so its shade can be added without a branch.
                *shade = shade_of(first + col) + (self.open[first + col] ^ 1) * Shade::Rock as u8;
            }
        }
        shades
    }
}
