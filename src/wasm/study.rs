//! One puzzle, and the searches of it that the page has asked for so far.

use std::cell::OnceCell;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::refusal::{Refusal, whole};
use super::{Flat, Window, at, flatten};
use crate::{
    Board, Counter, Distances, Hop, Impasse, Puzzle, Record, Search, ShortestPaths, Size, Square, similar_boards,
};

#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> i32 {
    Size::MAX_SIDE as i32
}

#[wasm_bindgen(js_name = mostEntries)]
pub fn most_entries() -> usize {
    Record::MOST_ENTRIES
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
        flatten(&self.puzzle.solve().path)
    }

    pub fn impasse(&self) -> Impasse {
        self.puzzle.impasse()
    }

    pub fn vertices(&self) -> usize {
        self.graph_size().0
    }

    pub fn edges(&self) -> usize {
        self.graph_size().1
    }

    pub fn reached(&self) -> usize {
        self.distances().reached()
    }

    pub fn farthest(&self) -> usize {
        self.distances().farthest()
    }

    /// Row, column and distance for each square of a window that Gregory can reach.
    #[wasm_bindgen(js_name = distancesIn)]
    pub fn distances_in(&self, window: &[i32]) -> Vec<i32> {
        let mut flat = Flat::default();
        for square in Window::new(window).squares() {
            if let Some(distance) = self.distances().to(square) {
                flat.square(square).number(distance);
            }
        }
        flat.0
    }

    #[wasm_bindgen(js_name = pathTo)]
    pub fn path_to(&self, row: i32, col: i32) -> Vec<i32> {
        flatten(&self.distances().path_to(at(row, col)))
    }

    /// For each board in turn: Gregory's square, the clover's, and the rocks.
    pub fn similar(&self, count: f64, seed: f64) -> Result<Vec<i32>, Refusal> {
        let count = usize::try_from(whole("count", count)?).unwrap_or(0);
        let mut flat = Flat::default();
        for puzzle in similar_boards(&self.puzzle, count, whole("seed", seed)? as u64)? {
            flat.square(puzzle.start()).square(puzzle.goal());
            for rock in puzzle.board().size().squares().filter(|&square| puzzle.board().is_rock(square)) {
                flat.square(rock);
            }
        }
        Ok(flat.0)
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

    pub(super) fn paths(&self) -> &ShortestPaths {
        self.paths.get_or_init(|| ShortestPaths::new(Arc::clone(&self.puzzle)))
    }

    fn graph_size(&self) -> (usize, usize) {
        *self.graph_size.get_or_init(|| self.board().vertices_and_edges())
    }
}
