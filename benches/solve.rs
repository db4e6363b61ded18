//! Times `Puzzle::solve` beside a textbook BFS and both BFS functions of the `pathfinding` crate.
//!
//! Prints a JSON line a board, in microseconds a query, for `npm run bench` to put in its table.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::Instant;

use gregory_grasshopper::{Board, Hop, Puzzle, Size, Square};
use pathfinding::directed::bfs::{bfs, bfs_bidirectional};

type Point = (i32, i32);
const KNIGHT: [Point; 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// The rivals' view of a board. Like ours, it is built before the clock starts.
struct Grid {
    rows: i32,
    cols: i32,
    rocks: Vec<bool>,
}

impl Grid {
    fn index(&self, (row, col): Point) -> usize {
        (row * self.cols + col) as usize
    }

    fn neighbours(&self, (row, col): Point) -> impl Iterator<Item = Point> + use<'_> {
        let landings = KNIGHT.into_iter().map(move |(down, right)| (row + down, col + right));
        landings.filter(|&(row, col)| {
            (0..self.rows).contains(&row) && (0..self.cols).contains(&col) && !self.rocks[self.index((row, col))]
        })
    }

    fn textbook(&self, start: Point, goal: Point) -> Option<Vec<Point>> {
        let mut parents = vec![None; self.rocks.len()];
        parents[self.index(start)] = Some(start);
        let mut queue = VecDeque::from([start]);
        while let Some(mut here) = queue.pop_front() {
            if here == goal {
                let mut path = vec![goal];
                while here != start {
                    here = parents[self.index(here)]?;
                    path.push(here);
                }
                path.reverse();
                return Some(path);
            }
            for next in self.neighbours(here) {
                if parents[self.index(next)].is_none() {
                    parents[self.index(next)] = Some(here);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}

/// The best of three rounds, and the total length of the paths, on which all solvers must agree.
fn time(queries: &[(Point, Point)], mut solve: impl FnMut(Point, Point) -> usize) -> (f64, usize) {
    let mut best = (f64::MAX, 0);
    for _ in 0..3 {
        let began = Instant::now();
        let squares = queries.iter().map(|&(start, goal)| black_box(solve(start, goal))).sum();
        best = (best.0.min(began.elapsed().as_secs_f64() * 1e6 / queries.len() as f64), squares);
    }
    best
}

fn measure(random: &mut fastrand::Rng, rows: i32, cols: i32, rock_percent: u32, count: usize) {
    let rocks = (0..rows * cols).map(|_| random.u32(..100) < rock_percent).collect();
    let grid = Grid { rows, cols, rocks };
    let square = |(row, col): Point| Square::new(i64::from(row) + 1, i64::from(col) + 1);
    let mut board = Board::new(Size::new(rows.into(), cols.into()).unwrap(), Hop::KNIGHT);
    let points = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let (taken, free): (Vec<_>, Vec<_>) = points.partition(|&point| grid.rocks[grid.index(point)]);
    board.add_rocks(taken.into_iter().map(square)).unwrap();
    let mut pick = || free[random.usize(..free.len())];
    let queries: Vec<_> = (0..count).map(|_| (pick(), pick())).collect();
    let mut puzzle = Puzzle::new(board, square(free[0]), square(free[0])).unwrap();

    let length = |path: Option<Vec<Point>>| path.map_or(0, |path| path.len());
    let next = |&point: &Point| grid.neighbours(point);
    let (ours, squares) = time(&queries, |start, goal| {
        puzzle.set_ends(square(start), square(goal)).unwrap();
        puzzle.solve().path.len()
    });
    let [textbook, one_way, two_way] = [
        time(&queries, |start, goal| length(grid.textbook(start, goal))),
        time(&queries, |start, goal| length(bfs(&start, next, |&point| point == goal))),
        time(&queries, |start, goal| length(bfs_bidirectional(&start, &goal, next, next))),
    ]
    .map(|(micros, theirs)| {
        assert_eq!(theirs, squares, "the solvers disagree");
        micros
    });
    println!(
        r#"{{"rows":{rows},"cols":{cols},"rocks":{rock_percent},"ours":{ours:.3},"textbook":{textbook:.3},"bfs":{one_way:.3},"bidirectional":{two_way:.3}}}"#
    );
}

fn main() {
    let seed: u64 = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut random = fastrand::Rng::with_seed(seed);
    for (rows, cols, count) in [(8, 8, 50_000), (100, 100, 1_000), (1000, 1000, 30)] {
        for rock_percent in [0, 25] {
            measure(&mut random, rows, cols, rock_percent, count);
        }
    }
    measure(&mut random, 4, 2000, 0, 1_000);
}
