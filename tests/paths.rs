//! All shortest paths, beside a plain listing of them.

mod common;

use common::{Plain, puzzles, seeded};
use gregory_grasshopper::{BigUint, Counter, ShortestPaths, Square};
use pathfinding::directed::astar::astar_bag_collect;
use proptest::prelude::*;

#[test]
fn grid_steps_give_a_binomial_coefficient_past_64_bits() {
    let paths = ShortestPaths::new(Plain { hop: (0, 1), ..Plain::open([51, 51, 1, 1, 51, 51]) }.puzzle());
    assert_eq!(paths.count().to_string(), "100891344545564193334812497256");
}

#[test]
fn the_first_slip_is_the_first_hop_that_gets_no_nearer() {
    let paths = ShortestPaths::new(Plain::open([8, 8, 1, 1, 1, 2]).puzzle());
    let slip =
        |squares: &[(i64, i64)]| paths.first_slip(&squares.iter().copied().map(Square::from).collect::<Vec<_>>());
    assert_eq!(slip(&[(1, 1), (2, 3), (3, 1), (1, 2)]), None);
    assert_eq!(slip(&[(1, 1), (2, 3), (1, 5), (2, 3), (3, 1), (1, 2)]), Some(2));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn count_squares_and_order_match_a_listing(plain in puzzles(8)) {
        let steps = |&square: &Square| plain.successors(square).into_iter().map(|next| (next, 1));
        let mut all = astar_bag_collect(&plain.start, steps, |_| 0, |&square| square == plain.goal)
            .map(|(all, _)| all)
            .unwrap_or_default();
        let place = |pair: &[Square]| plain.hops(pair[0]).iter().position(|&(to, _)| to == pair[1]);
        all.sort_by_cached_key(|path| path.windows(2).map(place).collect::<Vec<_>>());

        let paths = ShortestPaths::new(plain.puzzle());
        prop_assert_eq!(paths.count(), BigUint::from(all.len()));
        let mut counter = Counter::default();
        prop_assert_eq!((0..100).find_map(|_| counter.advance(&paths, 1)), Some(BigUint::from(all.len())));
        for square in plain.squares() {
            prop_assert_eq!(paths.uses(square), all.iter().any(|path| path.contains(&square)));
        }
        prop_assert_eq!(all.first().cloned().unwrap_or_default(), plain.puzzle().solve().path);
        for (path, next) in all.iter().zip(all.iter().cycle().skip(1)) {
            prop_assert_eq!(&paths.neighbour(path, true), next);
            prop_assert_eq!(&paths.neighbour(next, false), path);
            prop_assert_eq!(paths.first_slip(path), None);
        }
    }
}
