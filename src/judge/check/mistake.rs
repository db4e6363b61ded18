//! The mistakes that students often make, and what a program with each would do.

use crate::judge::{Case, Problem};
use crate::{Board, Hop, Puzzle, Size, Square};

/// A known way to get the search wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(tag = "kind", content = "values", rename_all = "kebab-case"))]
pub enum Mistake {
    /// The answer counts the squares of the path.
    CountsSquares,
    /// The board has its rows for columns and its columns for rows.
    Swapped,
    /// The table of hops lacks this one, given as (rows down, columns right).
    MissingHop((i64, i64)),
    /// The board has no edges.
    Endless,
    /// The top, bottom, left and right edges each lie this many squares further out: -1, 0 or 1.
    Edge([i64; 4]),
}

/// A rectangle of squares, edges included. It may reach off the board, or be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Area {
    /// Its top left square.
    pub first: Square,
    /// Its bottom right square.
    pub last: Square,
}

impl Mistake {
    /// Every known mistake. Of two that give the same answers, the earlier is the plainer.
    pub(super) fn all(problem: Problem) -> Vec<Self> {
        let mut all = vec![Self::CountsSquares, Self::Swapped, Self::Endless];
        all.extend(Hop::KNIGHT.offsets().into_iter().map(Self::MissingHop));
        // A slip in the test for the edge is made for both axes, or for one.
        for (low, high) in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, -1), (-1, 1), (1, 1), (-1, -1)] {
            all.extend([[low, high, low, high], [low, high, 0, 0], [0, 0, low, high]].map(Self::Edge));
            // A program may count ranks from the bottom, as chess does, or from the top.
            if !problem.counts_down() && low != high {
                all.push(Self::Edge([high, low, low, high]));
            }
        }
        all
    }

    /// The squares that a program with this mistake would search.
    pub(super) fn area(self, case: Case) -> Area {
        let [rows, cols, ..] = case.numbers().map(i64::from);
        let [top, bottom, left, right] = match self {
            Self::CountsSquares | Self::MissingHop(_) => [0; 4],
            Self::Swapped => [0, cols - rows, 0, rows - cols],
            // No path gets shorter by swinging further out than this.
            Self::Endless => [2; 4],
            Self::Edge(outwards) => outwards,
        };
        Area { first: Square::new(1 - top, 1 - left), last: Square::new(rows + bottom, cols + right) }
    }

    /// The path that it would find, or nothing if it would find none.
    pub(super) fn path(self, case: Case) -> Vec<Square> {
        let (area, [start, goal]) = (self.area(case), case.ends());
        if start == goal {
            return vec![start];
        }
        self.search(area, start, goal).unwrap_or_else(|| {
            // Programs test only where a hop lands, so a start outside the area can still hop into it.
            let landings = Hop::KNIGHT.offsets().into_iter().map(|hop| moved(start, hop));
            let paths = landings.filter_map(|landing| self.search(area, landing, goal)).filter(|path| !path.is_empty());
            paths.min_by_key(Vec::len).map_or(Vec::new(), |path| [vec![start], path].concat())
        })
    }

    /// The number that it would print.
    pub(super) fn answer(self, case: Case) -> Option<usize> {
        let hops = self.path(case).len().checked_sub(1)?;
        Some(hops + usize::from(self == Self::CountsSquares))
    }

    /// The real search on a board that covers the area. `None` if an end lies outside it.
    fn search(self, Area { first, last }: Area, start: Square, goal: Square) -> Option<Vec<Square>> {
        let size = Size::new(last.row - first.row + 1, last.col - first.col + 1).ok()?;
        let [start, goal] = [start, goal].map(|square| moved(square, (1 - first.row, 1 - first.col)));
        if !size.contains(start) || !size.contains(goal) {
            return None;
        }
        let mut board = Board::new(size, Hop::KNIGHT);
        if let Self::MissingHop(hop) = self {
            board = board.without_hop(hop);
        }
        let path = Puzzle::new(board, start, goal).ok()?.solve().path;
        Some(path.into_iter().map(|square| moved(square, (first.row - 1, first.col - 1))).collect())
    }

    /// What a program with this mistake does, to follow "a program that".
    pub(super) fn describe(self, problem: Problem) -> String {
        let [row_name, col_name] = problem.form().axis_names;
        match self {
            Self::CountsSquares => "counts squares instead of hops".to_owned(),
            Self::Swapped => "has rows and columns swapped".to_owned(),
            Self::MissingHop(hop) => format!("lacks the hop {}", problem.hop_name(hop)),
            Self::Endless => "hops on an endless board".to_owned(),
            Self::Edge(outwards) => {
                let [top, bottom] = if problem.counts_down() { ["lowest", "highest"] } else { ["highest", "lowest"] };
                let edges = [(top, row_name), (bottom, row_name), ("lowest", col_name), ("highest", col_name)];
                let slips = edges.into_iter().zip(outwards).filter(|&(_, out)| out != 0).map(|((end, axis), out)| {
                    format!("{} the {end} {axis}", if out > 0 { "goes one past" } else { "never lands on" })
                });
                format!("has an edge off by one: it {}", slips.collect::<Vec<_>>().join(" and "))
            }
        }
    }

    /// Where to look for it.
    pub(super) const fn advice(self) -> &'static str {
        match self {
            Self::CountsSquares => "Look at the distance that the start is given: it must be 0.",
            Self::Swapped => "Look at the order in which you read the numbers, and at the test for the edge.",
            Self::MissingHop(_) => "Look at your table of hops and the loop over it: there are eight, all different.",
            Self::Endless => {
                "Look at the test for the edge, or at a formula that has none: every hop must land on the board."
            }
            Self::Edge(_) => {
                "Look at `<` and `<=` in the test for the edge, and at whether you count from 0 or from 1."
            }
        }
    }
}

const fn moved(square: Square, (down, right): (i64, i64)) -> Square {
    Square::new(square.row + down, square.col + right)
}
