//! Random puzzles, and their rules written out again the plain way for tests to compare with.
#![allow(dead_code, reason = "each test file uses its own part of this")]

use std::collections::HashSet;

use gregory_grasshopper::{Board, Hop, Obstacle, Puzzle, Size, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Debug)]
pub struct Plain {
    pub rows: i64,
    pub cols: i64,
    pub start: Square,
    pub goal: Square,
    pub rocks: HashSet<Square>,
    pub hop: (i64, i64),
    pub legs: bool,
    pub is_king: bool,
}

impl Plain {
    pub fn open([rows, cols, row, col, goal_row, goal_col]: [i64; 6]) -> Self {
        let (start, goal) = (Square::new(row, col), Square::new(goal_row, goal_col));
        Self { rows, cols, start, goal, rocks: HashSet::new(), hop: (1, 2), legs: false, is_king: false }
    }

    pub fn puzzle(&self) -> Puzzle {
        let hop = if self.is_king { Hop::KING } else { Hop::new(self.hop.0, self.hop.1).unwrap() };
        let hop = if self.legs { hop.with_legs().unwrap() } else { hop };
        let mut board = Board::new(Size::new(self.rows, self.cols).unwrap(), hop);
        board.add_rocks(self.rocks.iter().copied()).unwrap();
        Puzzle::new(board, self.start, self.goal).unwrap()
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Square::new(row, col)))
    }

    /// Sorted by their angle from straight up, rather than taken from a table as the crate does.
    pub fn offsets(&self) -> Vec<(i64, i64)> {
        let (a, b) = self.hop;
        let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let mut offsets: Vec<_> = signs.iter().flat_map(|(s, t)| [(s * a, t * b), (s * b, t * a)]).collect();
        if self.is_king {
            offsets.extend([(0, 1), (1, 0), (0, -1), (-1, 0)]);
        }
        let angle = |&(down, right): &(i64, i64)| (right as f64).atan2(-down as f64).rem_euclid(std::f64::consts::TAU);
        offsets.sort_by(|one, other| angle(one).total_cmp(&angle(other)));
        offsets.dedup();
        offsets
    }

    pub fn hops(&self, from: Square) -> Vec<(Square, Option<Obstacle>)> {
        let judge = |(down, right): (i64, i64)| {
            let to = Square::new(from.row + down, from.col + right);
            let leg = if down.abs() > right.abs() {
                Square::new(from.row + down.signum(), from.col)
            } else {
                Square::new(from.row, from.col + right.signum())
            };
            let obstacle = if to.row < 1 || to.col < 1 || to.row > self.rows || to.col > self.cols {
                Some(Obstacle::Edge)
            } else if self.rocks.contains(&to) {
                Some(Obstacle::Rock)
            } else {
                (self.legs && self.rocks.contains(&leg)).then_some(Obstacle::Leg)
            };
            (to, obstacle)
        };
        self.offsets().into_iter().map(judge).collect()
    }

    pub fn successors(&self, from: Square) -> Vec<Square> {
        self.hops(from).into_iter().filter(|(_, obstacle)| obstacle.is_none()).map(|(to, _)| to).collect()
    }
}

pub fn puzzles(longest_side: i64) -> impl Strategy<Value = Plain> {
    let rules = prop_oneof![
        2 => Just(((1, 2), false)),
        2 => Just(((1, 2), true)),
        1 => Just(((1, 1), false)),
        2 => (0..4i64, 1..5i64).prop_map(|hop| (hop, false)),
        1 => (1..longest_side + 2, 0..longest_side + 2).prop_map(|hop| (hop, false)),
    ];
    let rock_percent = prop::sample::select(vec![0, 3, 15, 35]);
    (1..=longest_side, 1..=longest_side, rules, rock_percent, any::<u64>()).prop_map(
        |(rows, cols, (hop, legs), percent, seed)| {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut up_to = |most: i64| random.i64(1..=most);
            let open = Plain::open([rows, cols, up_to(rows), up_to(cols), up_to(rows), up_to(cols)]);
            let is_rock = |square: &Square| ![open.start, open.goal].contains(square) && up_to(100) <= percent;
            Plain {
                rocks: open.squares().filter(is_rock).collect(),
                hop,
                legs,
                is_king: hop == (1, 1) && seed % 4 > 0,
                ..open
            }
        },
    )
}
