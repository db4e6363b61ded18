//! The steps of a search, for the page. A step is named by its search, its grain and its number.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::study::Study;
use super::{at, flatten, plain, squares_of};
use crate::{Attempt, Ending, Grain, Known, Search, Square, Step, Verdict, Waiting};

/// An entry of the frontier, and how many after it were left out of the list.
#[derive(Serialize, Tsify)]
pub struct Listed(Waiting, usize);

#[derive(Serialize, Tsify)]
pub struct KnownSquare(Square, Known);

#[wasm_bindgen(js_name = hasWaves)]
pub fn has_waves(search: Search) -> bool {
    search.has_waves()
}

#[wasm_bindgen]
impl Study {
    /// Every hop from a square. Those that the board allows count as added.
    #[wasm_bindgen(js_name = hopsFrom)]
    pub fn hops_from(&self, row: i32, col: i32) -> Vec<Ts<Attempt>> {
        let hops = self.board().hops_from(at(row, col));
        hops.map(|(to, obstacle)| plain(Attempt { to, verdict: obstacle.map_or(Verdict::Added, Verdict::Blocked) }))
            .collect()
    }

    #[wasm_bindgen(js_name = pathOf)]
    pub fn path_of(&self, search: Search) -> Vec<i32> {
        flatten(self.record(search).path().iter().copied())
    }

    pub fn ending(&self, search: Search) -> Ts<Ending> {
        plain(self.record(search).ending())
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, search: Search, grain: Grain) -> usize {
        self.record(search).last_step(grain)
    }

    pub fn regrain(&self, search: Search, from: Grain, number: usize, to: Grain) -> usize {
        self.record(search).regrain(from, number, to)
    }

    pub fn step(&self, search: Search, grain: Grain, number: usize) -> Ts<Step> {
        plain(self.moment(search, grain, number).1)
    }

    pub fn taken(&self, search: Search, grain: Grain, number: usize) -> Vec<i32> {
        let (record, step) = self.moment(search, grain, number);
        flatten(record.taken(&step))
    }

    /// The squares of the whole frontier.
    pub fn waiting(&self, search: Search, grain: Grain, number: usize) -> Vec<i32> {
        let (record, step) = self.moment(search, grain, number);
        flatten(record.frontier(&step).map(|entry| entry.square))
    }

    #[wasm_bindgen(js_name = largestFrontier)]
    pub fn largest_frontier(&self, search: Search, grain: Grain, number: usize) -> usize {
        let (record, step) = self.moment(search, grain, number);
        record.largest_frontier(&step)
    }

    /// The first `front` entries of each wave in the frontier, and its last `back`.
    pub fn frontier(&self, search: Search, grain: Grain, number: usize, front: usize, back: usize) -> Vec<Ts<Listed>> {
        let (record, step) = self.moment(search, grain, number);
        let (entries, mut listed, mut wave, mut place) = (record.frontier(&step), Vec::new(), None, 0);
        for (behind, entry) in (0..entries.len()).rev().zip(entries) {
            let own_wave = search.has_waves().then_some((entry.distance, entry.is_from_clover));
            place = if std::mem::replace(&mut wave, own_wave) == own_wave { place + 1 } else { 1 };
            if place <= front || behind < back {
                listed.push(Listed(entry, 0));
            } else if let Some(Listed(_, left_out)) = listed.last_mut() {
                *left_out += 1;
            }
        }
        listed.into_iter().map(plain).collect()
    }

    /// Each square of a window that the search has reached.
    #[wasm_bindgen(js_name = knownIn)]
    pub fn known_in(&self, search: Search, grain: Grain, number: usize, window: &[i32]) -> Vec<Ts<KnownSquare>> {
        let (record, step) = self.moment(search, grain, number);
        squares_of(window).filter_map(|square| Some(plain(KnownSquare(square, record.known(&step, square)?)))).collect()
    }
}
