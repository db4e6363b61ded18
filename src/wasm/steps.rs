//! The steps of a search, for the page. A step is named by its search, its grain and its number.

use wasm_bindgen::prelude::*;

use super::study::Study;
use super::{Flat, Window, at, flatten};
use crate::{Ending, Grain, Obstacle, Phase, Search, Verdict};

/// A [`Verdict`] as one plain choice.
#[wasm_bindgen]
pub enum Outcome {
    Added,
    Visited,
    Edge,
    Rock,
    Leg,
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Added => Self::Added,
            Verdict::Visited => Self::Visited,
            Verdict::Blocked(Obstacle::Edge) => Self::Edge,
            Verdict::Blocked(Obstacle::Rock) => Self::Rock,
            Verdict::Blocked(Obstacle::Leg) => Self::Leg,
        }
    }
}

/// A [`Step`](crate::Step), whose fields these are.
#[wasm_bindgen(getter_with_clone)]
pub struct StepFacts {
    #[wasm_bindgen(readonly)]
    pub phase: Phase,
    #[wasm_bindgen(readonly)]
    pub taken: usize,
    #[wasm_bindgen(readonly, js_name = hopsTried)]
    pub hops_tried: usize,
    #[wasm_bindgen(readonly, js_name = largestFrontier)]
    pub largest_frontier: usize,
    #[wasm_bindgen(readonly)]
    pub dropped: usize,
    #[wasm_bindgen(readonly)]
    pub distance: usize,
    #[wasm_bindgen(readonly, js_name = isFromClover)]
    pub is_from_clover: bool,
    #[wasm_bindgen(readonly, js_name = walkedFrom)]
    pub walked_from: usize,
    #[wasm_bindgen(readonly, js_name = walkedTo)]
    pub walked_to: usize,
    /// The square in hand, if there is one.
    #[wasm_bindgen(readonly)]
    pub current: Vec<i32>,
    /// Row, column and [`Outcome`] for each hop tried.
    #[wasm_bindgen(readonly)]
    pub attempts: Vec<i32>,
}

#[wasm_bindgen(js_name = hasWaves)]
pub fn has_waves(search: Search) -> bool {
    search.has_waves()
}

#[wasm_bindgen]
impl Study {
    /// Row, column and [`Outcome`] for each hop from a square. Every allowed hop counts as added.
    #[wasm_bindgen(js_name = hopsFrom)]
    pub fn hops_from(&self, row: i32, col: i32) -> Vec<i32> {
        let mut flat = Flat::default();
        for (to, obstacle) in self.board().hops_from(at(row, col)) {
            flat.square(to).number(Outcome::from(obstacle.map_or(Verdict::Added, Verdict::Blocked)) as usize);
        }
        flat.0
    }

    #[wasm_bindgen(js_name = pathOf)]
    pub fn path_of(&self, search: Search) -> Vec<i32> {
        flatten(self.record(search).path())
    }

    pub fn ending(&self, search: Search) -> Ending {
        self.record(search).ending()
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, search: Search, grain: Grain) -> usize {
        self.record(search).last_step(grain)
    }

    pub fn regrain(&self, search: Search, from: Grain, number: usize, to: Grain) -> usize {
        self.record(search).regrain(from, number, to)
    }

    pub fn step(&self, search: Search, grain: Grain, number: usize) -> StepFacts {
        let record = self.record(search);
        let step = record.step(grain, number);
        let mut attempts = Flat::default();
        for attempt in &step.attempts {
            attempts.square(attempt.to).number(Outcome::from(attempt.verdict) as usize);
        }
        StepFacts {
            phase: step.phase,
            taken: step.taken,
            hops_tried: step.hops_tried,
            largest_frontier: record.largest_frontier(&step),
            dropped: step.dropped,
            distance: step.distance,
            is_from_clover: step.is_from_clover,
            walked_from: step.walked.start,
            walked_to: step.walked.end,
            current: flatten(step.current.as_slice()),
            attempts: attempts.0,
        }
    }

    pub fn taken(&self, search: Search, grain: Grain, number: usize) -> Vec<i32> {
        let record = self.record(search);
        flatten(&record.taken(&record.step(grain, number)).collect::<Vec<_>>())
    }

    /// The first `front` entries of each wave in the frontier, and its last `back`. Each is a row, a column,
    /// a distance, a key, 1 for the clover's side, and the number of entries left out after it.
    pub fn frontier(&self, search: Search, grain: Grain, number: usize, front: usize, back: usize) -> Vec<i32> {
        let record = self.record(search);
        let entries = record.frontier(&record.step(grain, number));
        let (mut flat, mut wave, mut place) = (Flat::default(), None, 0);
        for (behind, entry) in (0..entries.len()).rev().zip(entries) {
            let own_wave = search.has_waves().then_some((entry.distance, entry.is_from_clover));
            place = if std::mem::replace(&mut wave, own_wave) == own_wave { place + 1 } else { 1 };
            if place <= front || behind < back {
                flat.square(entry.square).number(entry.distance).number(entry.key);
                flat.number(entry.is_from_clover.into()).number(0);
            } else if let Some(left_out) = flat.0.last_mut() {
                *left_out += 1;
            }
        }
        flat.0
    }

    /// For each square of a window that the search has reached: its row and column, its [`Mark`](crate::Mark),
    /// its distance, its parent's row and column, 1 for the clover's side, and its copies.
    #[wasm_bindgen(js_name = knownIn)]
    pub fn known_in(&self, search: Search, grain: Grain, number: usize, window: &[i32]) -> Vec<i32> {
        let (record, mut flat) = (self.record(search), Flat::default());
        let step = record.step(grain, number);
        for square in Window::new(window).squares() {
            if let Some(known) = record.known(&step, square) {
                flat.square(square).number(known.mark as usize).number(known.distance).square(known.parent);
                flat.number(known.is_from_clover.into()).number(known.copies);
            }
        }
        flat.0
    }
}
