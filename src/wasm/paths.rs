//! All shortest paths, for the page.

use js_sys::BigInt;
use wasm_bindgen::prelude::*;

use super::study::Study;
use super::{Flat, Window, at, flatten, unflatten};

#[wasm_bindgen]
impl Study {
    /// Both ends of each hop of a shortest path that leaves or enters a square of the window.
    #[wasm_bindgen(js_name = shortestHopsIn)]
    pub fn shortest_hops_in(&self, window: &[i32]) -> Vec<i32> {
        let (paths, window, mut flat) = (self.paths(), Window::new(window), Flat::default());
        for square in window.squares().filter(|&square| paths.uses(square)) {
            for to in paths.best_hops(square) {
                flat.square(square).square(to);
            }
            for (from, _) in self.board().hops_from(square) {
                if !window.contains(from) && paths.uses(from) && paths.best_hops(from).contains(&square) {
                    flat.square(from).square(square);
                }
            }
        }
        flat.0
    }

    #[wasm_bindgen(js_name = bestHops)]
    pub fn best_hops(&self, row: i32, col: i32) -> Vec<i32> {
        flatten(&self.paths().best_hops(at(row, col)))
    }

    #[wasm_bindgen(js_name = firstSlip)]
    pub fn first_slip(&self, path: &[i32]) -> Option<usize> {
        self.paths().first_slip(&unflatten(path))
    }

    pub fn neighbour(&self, path: &[i32], forwards: bool) -> Vec<i32> {
        flatten(&self.paths().neighbour(&unflatten(path), forwards))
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
