//! One puzzle, and the searches of it that the page has asked for so far.

use std::cell::OnceCell;
use std::sync::Arc;

use js_sys::BigInt;
use wasm_bindgen::prelude::*;

use super::{at, flatten, or_none, unflatten};
use crate::{Counter, Grain, Obstacle, Puzzle, Shading, ShortestPaths, Trace, Verdict, Window};

const GRAINS: [Grain; 3] = [Grain::Wave, Grain::Square, Grain::Hop];

#[wasm_bindgen]
pub struct Study {
    puzzle: Arc<Puzzle>,
    trace: OnceCell<Trace>,
    paths: OnceCell<ShortestPaths>,
    counter: Option<Counter>,
}

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(numbers: &[f64], legs: bool, rocks: &[u8]) -> Result<Self, JsValue> {
        let puzzle = Arc::new(super::puzzle::build(numbers, legs, rocks, &[])?);
        Ok(Self { puzzle, trace: OnceCell::new(), paths: OnceCell::new(), counter: None })
    }

    pub fn solve(&self) -> Vec<i32> {
        flatten(&self.puzzle.solve().path)
    }

    /// The impasse, the squares reached and the farthest distance.
    pub fn reach(&self) -> Vec<i32> {
        vec![self.puzzle.impasse() as i32, self.trace().reached() as i32, self.trace().farthest() as i32]
    }

    /// Row, column and verdict for each hop from a square, with every allowed hop as added.
    pub fn hops(&self, row: i32, col: i32) -> Vec<i32> {
        let mut flat = Vec::new();
        for (to, obstacle) in self.puzzle.board().hops_from(at(row, col)) {
            flat.extend_from_slice(&[
                to.row as i32,
                to.col as i32,
                code(obstacle.map_or(Verdict::Added, Verdict::Blocked)),
            ]);
        }
        flat
    }

    pub fn path(&self, row: i32, col: i32) -> Vec<i32> {
        flatten(&self.trace().path_to(at(row, col)))
    }

    pub fn last(&self, grain: usize) -> usize {
        self.trace().last_step(GRAINS[grain])
    }

    pub fn regrain(&self, from: usize, number: usize, to: usize) -> usize {
        self.trace().regrain(GRAINS[from], number, GRAINS[to])
    }

    /// Phase, taken, queued, distance, the current row and column (or zeros), and then row, column
    /// and verdict for each attempt.
    pub fn step(&self, grain: usize, number: usize) -> Vec<i32> {
        let step = self.trace().step(GRAINS[grain], number);
        let mut flat = vec![step.phase as i32, step.taken as i32, step.queued as i32, step.distance as i32];
        flat.extend_from_slice(&flatten(&[step.current.unwrap_or(at(0, 0))]));
        for attempt in &step.attempts {
            flat.extend_from_slice(&[attempt.to.row as i32, attempt.to.col as i32, code(attempt.verdict)]);
        }
        flat
    }

    /// The squares with the ranks `from..to`.
    pub fn queue(&self, from: usize, to: usize) -> Vec<i32> {
        flatten(&(from..to).filter_map(|rank| self.trace().square(rank)).collect::<Vec<_>>())
    }

    /// Row, column, rank, distance and the parent's row and column (or zeros), for each square of a
    /// window that the search reaches.
    pub fn facts(&self, window: &[i32]) -> Vec<i32> {
        let (trace, mut flat) = (self.trace(), Vec::new());
        for square in to_window(window).squares() {
            if let Some(rank) = trace.rank(square) {
                let (distance, parent) = (or_none(trace.distance(square)), trace.parent(square).unwrap_or(at(0, 0)));
                let (row, col) = (square.row as i32, square.col as i32);
                flat.extend_from_slice(&[row, col, rank as i32, distance, parent.row as i32, parent.col as i32]);
            }
        }
        flat
    }

    /// `shading` is the place of a [`Shading`] in its list. Only a step needs `grain` and `number`.
    pub fn shades(
        &self,
        shading: u8,
        grain: usize,
        number: usize,
        window: &[i32],
        height: usize,
        width: usize,
    ) -> Vec<u8> {
        let step;
        let shading = match shading {
            0 => Shading::Ground,
            1 => {
                step = self.trace().step(GRAINS[grain], number);
                Shading::Step(self.trace(), &step)
            }
            2 => Shading::Distance(self.trace()),
            3 => Shading::Reach(self.trace()),
            _ => Shading::Paths(self.paths()),
        };
        shading.sample(self.puzzle.board(), to_window(window), height, width)
    }

    /// Both ends of each hop of a shortest path that leaves a square of the window.
    pub fn edges(&self, window: &[i32]) -> Vec<i32> {
        let mut ends = Vec::new();
        for from in to_window(window).squares().filter(|&square| self.paths().uses(square)) {
            for to in self.paths().best_hops(from) {
                ends.extend_from_slice(&[from, to]);
            }
        }
        flatten(&ends)
    }

    pub fn best(&self, row: i32, col: i32) -> Vec<i32> {
        flatten(&self.paths().best_hops(at(row, col)))
    }

    pub fn slip(&self, trail: &[i32]) -> i32 {
        or_none(self.paths().first_slip(&unflatten(trail)))
    }

    pub fn neighbour(&self, path: &[i32], forwards: bool) -> Vec<i32> {
        flatten(&self.paths().neighbour(&unflatten(path), forwards))
    }

    /// Counts on through about this many squares, and gives the number of paths once it is known.
    pub fn count(&mut self, squares: usize) -> Option<BigInt> {
        let mut counter = self.counter.take().unwrap_or_else(|| Counter::new(self.paths()));
        let count = counter.advance(self.paths(), squares);
        self.counter = Some(counter);
        let append = |high: BigInt, digit: u32| (high << BigInt::from(32)) | BigInt::from(digit);
        Some(count?.iter_u32_digits().rev().fold(BigInt::from(0), append))
    }

    fn trace(&self) -> &Trace {
        self.trace.get_or_init(|| Trace::new(Arc::clone(&self.puzzle)))
    }

    fn paths(&self) -> &ShortestPaths {
        self.paths.get_or_init(|| ShortestPaths::new(Arc::clone(&self.puzzle)))
    }
}

/// Top, left, rows and columns.
fn to_window(window: &[i32]) -> Window {
    Window { corner: at(window[0], window[1]), rows: window[2] as usize, cols: window[3] as usize }
}

const fn code(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Added => 0,
        Verdict::Seen => 1,
        Verdict::Blocked(Obstacle::Edge) => 2,
        Verdict::Blocked(Obstacle::Rock) => 3,
        Verdict::Blocked(Obstacle::Leg) => 4,
    }
}
