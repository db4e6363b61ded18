//! One puzzle, and the searches of it that the page has asked for so far.

use std::cell::OnceCell;
use std::sync::Arc;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::refusal::{Refusal, whole};
use super::{at, flatten, plain, squares_of};
use crate::{
    Board, Counter, Distances, Grain, Hop, Impasse, Puzzle, Record, Search, ShortestPaths, Size, Square, Step,
    similar_boards,
};

#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> i32 {
    Size::MAX_SIDE as i32
}

#[wasm_bindgen(js_name = mostEntries)]
pub fn most_entries() -> usize {
    Record::MOST_ENTRIES
}

/// A square that Gregory can reach.
#[derive(Serialize, Tsify)]
pub struct Reached {
    square: Square,
    distance: usize,
}

#[wasm_bindgen]
pub struct Study {
    puzzle: Arc<Puzzle>,
    distances: OnceCell<Distances>,
    records: [OnceCell<Record>; 6],
    paths: OnceCell<ShortestPaths>,
    graph_size: OnceCell<(usize, usize)>,
    pub(super) counter: Counter,
}

#[wasm_bindgen]
impl Study {
    /// `rocks` is row, column, row, column. The king ignores the hop's two numbers.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::too_many_arguments, reason = "plain numbers are the quickest thing to hand over")]
    pub fn new(
        rows: f64,
        cols: f64,
        start_row: f64,
        start_col: f64,
        goal_row: f64,
        goal_col: f64,
        a: f64,
        b: f64,
        is_king: bool,
        legs: bool,
        rocks: &[u16],
    ) -> Result<Self, Refusal> {
        let size = Size::new(whole("rows", rows)?, whole("cols", cols)?)?;
        let hop = if is_king { Hop::KING } else { Hop::new(whole("hop", a)?, whole("hop", b)?)? };
        let mut board = Board::new(size, if legs { hop.with_legs()? } else { hop });
        board.add_rocks(rocks.as_chunks().0.iter().map(|&[row, col]: &[u16; 2]| at(row.into(), col.into())))?;
        let start = Square::new(whole("start", start_row)?, whole("start", start_col)?);
        let goal = Square::new(whole("goal", goal_row)?, whole("goal", goal_col)?);
        let puzzle = Arc::new(Puzzle::new(board, start, goal)?);
        let (distances, records, paths, graph_size, counter) = Default::default();
        Ok(Self { puzzle, distances, records, paths, graph_size, counter })
    }

    pub fn solve(&self) -> Vec<i32> {
        flatten(self.puzzle.solve().path)
    }

    pub fn impasse(&self) -> Ts<Impasse> {
        plain(self.puzzle.impasse())
    }

    /// The vertices and the edges.
    #[wasm_bindgen(js_name = graphSize)]
    pub fn graph_size(&self) -> Vec<usize> {
        <[usize; 2]>::from(*self.graph_size.get_or_init(|| self.board().vertices_and_edges())).into()
    }

    pub fn reached(&self) -> usize {
        self.distances().reached()
    }

    pub fn farthest(&self) -> usize {
        self.distances().farthest()
    }

    #[wasm_bindgen(js_name = distancesIn)]
    pub fn distances_in(&self, window: &[i32]) -> Vec<Ts<Reached>> {
        let reached = |square| Some(plain(Reached { square, distance: self.distances().to(square)? }));
        squares_of(window).filter_map(reached).collect()
    }

    #[wasm_bindgen(js_name = pathTo)]
    pub fn path_to(&self, row: i32, col: i32) -> Vec<i32> {
        flatten(self.distances().path_to(at(row, col)))
    }

    /// For each board in turn: Gregory's square, the clover's, and the rocks.
    pub fn similar(&self, count: f64, seed: f64) -> Result<Vec<i32>, Refusal> {
        let count = usize::try_from(whole("count", count)?).unwrap_or(0);
        let boards = similar_boards(&self.puzzle, count, whole("seed", seed)? as u64).map_err(Refusal::Similar)?;
        Ok(flatten(boards.iter().flat_map(|puzzle| {
            let rocks = puzzle.board().size().squares().filter(|&square| puzzle.board().is_rock(square));
            [puzzle.start(), puzzle.goal()].into_iter().chain(rocks)
        })))
    }
}

impl Study {
    pub(super) fn board(&self) -> &Board {
        self.puzzle.board()
    }

    pub(super) fn distances(&self) -> &Distances {
        self.distances.get_or_init(|| Distances::new(Arc::clone(&self.puzzle)))
    }

    pub(super) fn record(&self, search: Search) -> &Record {
        self.records[search as usize].get_or_init(|| Record::new(Arc::clone(&self.puzzle), search))
    }

    pub(super) fn moment(&self, search: Search, grain: Grain, number: usize) -> (&Record, Step) {
        (self.record(search), self.record(search).step(grain, number))
    }

    pub(super) fn paths(&self) -> &ShortestPaths {
        self.paths.get_or_init(|| ShortestPaths::new(Arc::clone(&self.puzzle)))
    }
}
