//! Times `Puzzle::solve` beside a textbook BFS and both BFS functions of the `pathfinding` crate.
//! With the argument `searches`, times each search's `Record` beside its namesake in that crate.
//!
//! Prints a JSON line a row, in microseconds a query, for `npm run bench` to put in its table.

use std::collections::VecDeque;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use gregory_grasshopper::{Board, Hop, Puzzle, Record, Search, Size, Square};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dfs};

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

    fn points_where(&self, is_rock: bool) -> impl Iterator<Item = Point> + use<'_> {
        let points = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        points.filter(move |&point| self.rocks[self.index(point)] == is_rock)
    }

    fn neighbours(&self, (row, col): Point) -> impl DoubleEndedIterator<Item = Point> + use<'_> {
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

/// The estimate that our A* uses, for the knight.
fn estimate(from: Point, to: Point) -> u32 {
    let (rows, cols) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3))
}

fn square((row, col): Point) -> Square {
    Square::new(i64::from(row) + 1, i64::from(col) + 1)
}

fn length(path: Option<Vec<Point>>) -> usize {
    path.map_or(0, |path| path.len())
}

/// One board, and queries between its free squares.
struct Trial {
    grid: Grid,
    rock_percent: u32,
    queries: Vec<(Point, Point)>,
}

/// Microseconds a query, and the total length of the paths, on which rivals must agree.
#[derive(Clone, Copy)]
struct Timing {
    micros: f64,
    squares: usize,
}

impl Trial {
    fn new(random: &mut fastrand::Rng, rows: i32, cols: i32, rock_percent: u32, count: usize) -> Self {
        let grid = Grid { rows, cols, rocks: (0..rows * cols).map(|_| random.u32(..100) < rock_percent).collect() };
        let free: Vec<_> = grid.points_where(false).collect();
        let mut pick = || free[random.usize(..free.len())];
        Self { grid, rock_percent, queries: (0..count).map(|_| (pick(), pick())).collect() }
    }

    /// The best of three rounds.
    fn time(&self, mut solve: impl FnMut(Point, Point) -> usize) -> Timing {
        let mut best = Timing { micros: f64::MAX, squares: 0 };
        for _ in 0..3 {
            let began = Instant::now();
            best.squares = self.queries.iter().map(|&(start, goal)| black_box(solve(start, goal))).sum();
            best.micros = best.micros.min(began.elapsed().as_secs_f64() * 1e6 / self.queries.len() as f64);
        }
        best
    }

    fn time_ours(&self, solve: impl Fn(&Arc<Puzzle>) -> usize) -> Timing {
        let mut board = Board::new(Size::new(self.grid.rows.into(), self.grid.cols.into()).unwrap(), Hop::KNIGHT);
        board.add_rocks(self.grid.points_where(true).map(square)).unwrap();
        let first = square(self.queries[0].0);
        let mut puzzle = Arc::new(Puzzle::new(board, first, first).unwrap());
        self.time(|start, goal| {
            Arc::get_mut(&mut puzzle).unwrap().set_ends(square(start), square(goal)).unwrap();
            solve(&puzzle)
        })
    }

    /// The crate has no greedy search, and none that marks late.
    fn time_namesake(&self, search: Search) -> Option<(&'static str, Timing)> {
        let next = |&point: &Point| self.grid.neighbours(point);
        Some(match search {
            Search::BreadthFirst => ("bfs", self.time(|start, goal| length(bfs(&start, next, |&at| at == goal)))),
            Search::Bidirectional => {
                ("bfs_bidirectional", self.time(|start, goal| length(bfs_bidirectional(&start, &goal, next, next))))
            }
            // It stacks the neighbours last first, so reversing them makes it walk where ours does.
            Search::DepthFirst => {
                ("dfs", self.time(|start, goal| length(dfs(start, |at| next(at).rev(), |&at| at == goal))))
            }
            Search::AStar => {
                let priced = |at: &Point| next(at).map(|to| (to, 1));
                let found = |start, goal| astar(&start, priced, |&at| estimate(at, goal), |&at| at == goal);
                ("astar", self.time(|start, goal| length(found(start, goal).map(|(path, _)| path))))
            }
            Search::Greedy | Search::LateMarking => return None,
        })
    }

    fn print(&self, work: &str, ours: Timing, rivals: impl IntoIterator<Item = (&'static str, Timing)>) {
        let field = |(name, theirs): (&str, Timing)| {
            assert_eq!(theirs.squares, ours.squares, "{name} disagrees");
            format!(r#""{name}":{}"#, theirs.micros)
        };
        let rivals = rivals.into_iter().map(field).collect::<Vec<_>>().join(",");
        let (Grid { rows, cols, .. }, rocks, ours) = (&self.grid, self.rock_percent, ours.micros);
        println!(
            r#"{{"work":"{work}","rows":{rows},"cols":{cols},"rocks":{rocks},"ours":{ours},"rivals":{{{rivals}}}}}"#
        );
    }
}

fn measure_solve(trial: &Trial) {
    let ours = trial.time_ours(|puzzle| puzzle.solve().path.len());
    let textbook = ("textbook", trial.time(|start, goal| length(trial.grid.textbook(start, goal))));
    let others = [Search::BreadthFirst, Search::Bidirectional].map(|search| trial.time_namesake(search));
    trial.print("solve", ours, others.into_iter().flatten().chain([textbook]));
}

fn measure_searches(random: &mut fastrand::Rng) {
    let trials = [(8, 0, 5_000), (100, 0, 200), (100, 25, 200), (500, 0, 20), (500, 25, 20)]
        .map(|(side, rock_percent, count)| Trial::new(random, side, side, rock_percent, count));
    // Late marking gives up on any of these boards but the first.
    for (name, search, trials) in [
        ("bfs", Search::BreadthFirst, &trials[..]),
        ("dfs", Search::DepthFirst, &trials),
        ("astar", Search::AStar, &trials),
        ("bidirectional", Search::Bidirectional, &trials),
        ("greedy", Search::Greedy, &trials),
        ("late-marking", Search::LateMarking, &trials[..1]),
    ] {
        for trial in trials {
            let ours = trial.time_ours(|puzzle| Record::new(Arc::clone(puzzle), search).path().len());
            trial.print(name, ours, trial.time_namesake(search));
        }
    }
}

fn main() {
    let seed: u64 = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut random = fastrand::Rng::with_seed(seed);
    if std::env::args().any(|argument| argument == "searches") {
        return measure_searches(&mut random);
    }
    for (side, count) in [(8, 50_000), (100, 1_000), (1000, 20)] {
        for rock_percent in [0, 25] {
            measure_solve(&Trial::new(&mut random, side, side, rock_percent, count));
        }
    }
    measure_solve(&Trial::new(&mut random, 4, 2000, 0, 1_000));
}
