//! Distances, paths and refused puzzles.

mod common;

use common::{Plain, puzzles, seeded};
use gregory_grasshopper::judge::Case;
use gregory_grasshopper::{Board, Distances, Hop, Impasse, Puzzle, Size, Square};
use pathfinding::directed::bfs::bfs;
use proptest::prelude::*;

fn formula(numbers: [i64; 6]) -> Option<usize> {
    Case::new(numbers.map(|number| number as u32), 1).unwrap().distance().map(|hops| hops as usize)
}

#[test]
fn the_samples_and_the_cases_that_public_solvers_fail() {
    for (numbers, distance) in [
        ([10, 10, 10, 10, 1, 1], Some(6)),
        ([2, 2, 1, 1, 1, 2], None),
        ([8, 8, 1, 1, 1, 2], Some(3)),
        ([2, 3, 1, 1, 2, 3], Some(1)),
        ([1, 1, 1, 1, 1, 1], Some(0)),
        ([8, 8, 1, 1, 2, 2], Some(4)),
        ([4, 4, 1, 1, 1, 4], Some(5)),
        ([3, 3, 1, 1, 2, 2], None),
        ([8, 8, 8, 8, 1, 1], Some(6)),
        ([2000, 2000, 1, 1, 2000, 2000], Some(1334)),
    ] {
        assert_eq!(Plain::open(numbers).puzzle().solve().distance(), distance, "{numbers:?}");
        assert_eq!(formula(numbers), distance, "{numbers:?}");
    }
}

#[test]
fn the_knight_hops_clockwise_from_straight_up() {
    assert_eq!(Hop::KNIGHT.offsets(), [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]);
}

#[test]
fn legs_make_a_hop_one_way() {
    let there = Plain { rocks: [Square::new(1, 2)].into(), legs: true, ..Plain::open([2, 3, 1, 1, 2, 3]) };
    let back = Plain { start: there.goal, goal: there.start, ..there.clone() };
    assert_eq!((there.puzzle().solve().distance(), back.puzzle().solve().distance()), (None, Some(1)));
}

#[test]
fn the_longest_hop_fits_the_largest_board() {
    let plain = Plain { hop: (1998, 1999), ..Plain::open([2000, 2000, 1, 1, 1999, 2000]) };
    assert_eq!(plain.puzzle().solve().path, [plain.start, plain.goal]);
}

#[test]
fn an_impasse_has_its_plainest_reason() {
    assert_eq!(Plain::open([3, 3, 2, 2, 1, 1]).puzzle().impasse(), Impasse::NoHop);
    assert_eq!(Plain::open([3, 3, 1, 1, 2, 2]).puzzle().impasse(), Impasse::NoWayIn);
    let behind_a_rock = Plain { rocks: [Square::new(2, 2)].into(), legs: true, ..Plain::open([4, 4, 4, 4, 1, 1]) };
    assert_eq!(behind_a_rock.puzzle().impasse(), Impasse::LegsBlocked);
    assert_eq!(Plain { hop: (1, 3), ..Plain::open([8, 8, 1, 1, 1, 2]) }.puzzle().impasse(), Impasse::Colour);
    assert_eq!(Plain { hop: (0, 2), ..Plain::open([8, 8, 1, 1, 2, 2]) }.puzzle().impasse(), Impasse::Region);
}

#[test]
fn errors_name_the_field_and_the_value() {
    let mut board = Board::new(Size::new(3, 4).unwrap(), Hop::KNIGHT);
    board.add_rocks([Square::new(2, 2)]).unwrap();
    let ends = |start: (i64, i64), goal: (i64, i64)| Puzzle::new(board.clone(), start.into(), goal.into()).unwrap_err();
    for (error, text) in [
        (Size::new(0, 8).unwrap_err(), "rows must be from 1 to the limit of 2000, not 0"),
        (Size::new(8, 2001).unwrap_err(), "cols must be from 1 to the limit of 2000, not 2001"),
        (ends((4, 1), (1, 1)), "start 4,1 is off the 3x4 board"),
        (ends((1, 1), (2, 2)), "goal 2,2 is on one of the rocks"),
        (board.clone().add_rocks([Square::new(1, i64::MIN)]).unwrap_err(), "rocks 1,-9223372036854775808 is off"),
        (Hop::new(0, 0).unwrap_err(), "0,0"),
        (Hop::new(-1, 2).unwrap_err(), "-1,2"),
        (Hop::new(1, 3).unwrap().with_legs().unwrap_err(), "not hop 1,3"),
    ] {
        assert!(error.to_string().contains(text), "{error}");
    }
}

fn assert_formula_from(rows: i64, cols: i64, start: Square) {
    let plain = Plain::open([rows, cols, start.row, start.col, 1, 1]);
    let distances = Distances::new(plain.puzzle());
    for goal in plain.squares() {
        let numbers = [rows, cols, start.row, start.col, goal.row, goal.col];
        assert_eq!(formula(numbers), distances.to(goal), "{numbers:?}");
    }
}

#[test]
fn the_formula_equals_the_search_for_every_pair_up_to_12_by_12() {
    for size in Plain::open([12, 12, 1, 1, 1, 1]).squares() {
        for start in Plain::open([size.row, size.col, 1, 1, 1, 1]).squares() {
            assert_formula_from(size.row, size.col, start);
        }
    }
}

#[test]
fn the_formula_equals_the_search_on_thin_and_large_boards() {
    let mut random = fastrand::Rng::with_seed(7);
    for (count, most_rows, most_cols) in [(100, 6, 2000), (100, 2000, 6), (30, 200, 200), (2, 2000, 2000)] {
        for _ in 0..count {
            let (rows, cols) = (random.i64(1..=most_rows), random.i64(1..=most_cols));
            assert_formula_from(rows, cols, Square::new(random.i64(1..=rows), random.i64(1..=cols)));
            assert_formula_from(rows, cols, Square::new(rows, 1));
        }
    }
}

#[test]
fn the_formula_does_not_overflow_at_the_limit() {
    let side = 1_000_000_000;
    assert_eq!(formula([side, side, 1, 1, side, side]), Some(666_666_666));
    assert_eq!(formula([2, side, 1, 1, 2, side - 1]), Some(499_999_999));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_path_is_the_one_that_the_pathfinding_crate_finds(plain in puzzles(24)) {
        let expected = bfs(&plain.start, |&square| plain.successors(square), |&square| square == plain.goal);
        prop_assert_eq!(plain.puzzle().solve().path, expected.unwrap_or_default());
    }

    #[test]
    fn the_graph_has_a_vertex_a_free_square_and_an_edge_a_joined_pair(plain in puzzles(12)) {
        let free: Vec<_> = plain.squares().filter(|square| !plain.rocks.contains(square)).collect();
        let pairs = |&from: &Square| plain.successors(from).into_iter().map(move |to| (from.min(to), from.max(to)));
        let edges: std::collections::HashSet<_> = free.iter().flat_map(pairs).collect();
        prop_assert_eq!(plain.puzzle().board().vertices_and_edges(), (free.len(), edges.len()));
    }

    #[test]
    fn a_bitmap_places_the_same_rocks_as_a_list(plain in puzzles(30)) {
        let mut bitmap = vec![0u8; ((plain.rows * plain.cols) as usize).div_ceil(8)];
        for (bit, square) in plain.squares().enumerate() {
            bitmap[bit / 8] |= u8::from(plain.rocks.contains(&square)) << (bit % 8);
        }
        let mut board = Board::new(Size::new(plain.rows, plain.cols).unwrap(), plain.puzzle().board().hop());
        board.add_rock_bitmap(&bitmap);
        prop_assert!(plain.squares().all(|square| board.is_rock(square) == plain.rocks.contains(&square)));
        prop_assert_eq!(Puzzle::new(board, plain.start, plain.goal).unwrap().solve(), plain.puzzle().solve());
    }
}
