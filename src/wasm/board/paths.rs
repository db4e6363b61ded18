//! All shortest paths, for the page.

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::study::Study;
use super::{at, flatten, plain, squares_of, unflatten};
use crate::Square;

#[wasm_bindgen]
impl Study {
    /// Both ends of each hop of a shortest path that leaves or enters a square of the window.
    #[wasm_bindgen(js_name = shortestHopsIn)]
    pub fn shortest_hops_in(&self, window: &[i32]) -> Vec<i32> {
        let (paths, mut ends) = (self.paths(), Vec::new());
        let is_within =
            |place: i64, axis: usize| (window[axis]..window[axis] + window[axis + 2]).contains(&(place as i32));
        for square in squares_of(window).filter(|&square| paths.uses(square)) {
            ends.extend(paths.best_hops(square).into_iter().flat_map(|to| [square, to]));
            for (from, _) in self.board().hops_from(square) {
                let is_outside = !is_within(from.row, 0) || !is_within(from.col, 1);
                if is_outside && paths.uses(from) && paths.best_hops(from).contains(&square) {
                    ends.extend([from, square]);
                }
            }
        }
        flatten(ends)
    }

    #[wasm_bindgen(js_name = bestHops)]
    pub fn best_hops(&self, row: i32, col: i32) -> Vec<Ts<Square>> {
        self.paths().best_hops(at(row, col)).into_iter().map(plain).collect()
    }

    #[wasm_bindgen(js_name = firstSlip)]
    pub fn first_slip(&self, path: &[i32]) -> Option<usize> {
        self.paths().first_slip(&unflatten(path))
    }

    pub fn neighbour(&self, path: &[i32], forwards: bool) -> Vec<i32> {
        flatten(self.paths().neighbour(&unflatten(path), forwards))
    }

    /// Counts on through this many squares, and gives the number of paths once it is known.
    #[wasm_bindgen(js_name = countOn)]
    pub fn count_on(&mut self, squares: usize) -> Option<BigInt> {
        let mut counter = std::mem::take(&mut self.counter);
        let count = counter.advance(self.paths(), squares);
        self.counter = counter;
        let append = |high: BigInt, digit: u32| (high << BigInt::from(32)) | BigInt::from(digit);
        Some(count?.iter_u32_digits().rev().fold(BigInt::from(0), append))
    }
}
