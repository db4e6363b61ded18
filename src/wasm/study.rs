//! One puzzle, and the searches of it that the page has asked for so far.

use std::cell::OnceCell;
use std::sync::Arc;

use js_sys::BigInt;
use wasm_bindgen::prelude::*;

use super::{Flat, at, flatten, unflatten};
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
        let mut flat = Flat::default();
        for (to, obstacle) in self.puzzle.board().hops_from(at(row, col)) {
            flat.square(Some(to)).number(code(obstacle.map_or(Verdict::Added, Verdict::Blocked)));
        }
        flat.0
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
        let mut flat = Flat::default();
        flat.number(step.phase as usize)
            .number(step.taken)
            .number(step.queued)
            .number(step.distance)
            .square(step.current);
        for attempt in &step.attempts {
            flat.square(Some(attempt.to)).number(code(attempt.verdict));
        }
        flat.0
    }

    /// The squares with the ranks `from..to`.
    pub fn queue(&self, from: usize, to: usize) -> Vec<i32> {
        let mut flat = Flat::default();
        for rank in from..to {
            flat.square(self.trace().square(rank));
        }
        flat.0
    }

    /// Row, column, rank, distance and the parent's row and column (or zeros), for each square of a
    /// window that the search reaches.
    pub fn facts(&self, window: &[i32]) -> Vec<i32> {
        let (trace, mut flat) = (self.trace(), Flat::default());
        for square in to_window(window).squares() {
            if let (Some(rank), Some(distance)) = (trace.rank(square), trace.distance(square)) {
                flat.square(Some(square)).number(rank).number(distance).square(trace.parent(square));
            }
        }
        flat.0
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
        let mut flat = Flat::default();
        for from in to_window(window).squares().filter(|&square| self.paths().uses(square)) {
            for to in self.paths().best_hops(from) {
                flat.square(Some(from)).square(Some(to));
            }
        }
        flat.0
    }

    pub fn best(&self, row: i32, col: i32) -> Vec<i32> {
        flatten(&self.paths().best_hops(at(row, col)))
    }

    /// Hops count from 1, so 0 stands for none.
    pub fn slip(&self, trail: &[i32]) -> usize {
        self.paths().first_slip(&unflatten(trail)).unwrap_or(0)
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

const fn code(verdict: Verdict) -> usize {
    match verdict {
        Verdict::Added => 0,
        Verdict::Seen => 1,
        Verdict::Blocked(Obstacle::Edge) => 2,
        Verdict::Blocked(Obstacle::Rock) => 3,
        Verdict::Blocked(Obstacle::Leg) => 4,
    }
}
