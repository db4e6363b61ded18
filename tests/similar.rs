//! Sets of boards for a class.

mod common;

use std::collections::HashSet;

use common::{Plain, puzzles, seeded};
use gregory_grasshopper::{Puzzle, SimilarError, Square, similar_boards};
use proptest::prelude::*;

fn layout(puzzle: &Puzzle) -> (Square, Square, Vec<Square>) {
    let board = puzzle.board();
    (puzzle.start(), puzzle.goal(), board.size().squares().filter(|&square| board.is_rock(square)).collect())
}

fn assert_alike_and_different(model: &Puzzle, boards: &[Puzzle]) {
    let traits = |puzzle: &Puzzle| {
        (puzzle.board().size(), puzzle.board().hop(), layout(puzzle).2.len(), puzzle.solve().distance())
    };
    assert!(boards.iter().all(|board| traits(board) == traits(model)));
    assert_eq!(boards.iter().map(layout).collect::<HashSet<_>>().len(), boards.len());
}

#[test]
fn a_winding_maze_gives_a_whole_class_of_mazes() {
    let open = Plain { hop: (0, 1), ..Plain::open([9, 15, 1, 1, 5, 15]) };
    let is_wall = |square: &Square| square.row % 2 == 0 && square.col != if square.row % 4 == 0 { 1 } else { 15 };
    let maze = Plain { rocks: open.squares().filter(is_wall).collect(), ..open }.puzzle();
    assert_eq!(maze.solve().distance(), Some(46));
    assert_alike_and_different(&maze, &similar_boards(&maze, 200, 1).unwrap());
}

#[test]
fn it_finds_all_that_there_are_and_says_when_that_is_too_few() {
    for (numbers, all) in [([8, 8, 1, 1, 8, 8], 4), ([8, 8, 1, 1, 2, 3], 336), ([1, 1, 1, 1, 1, 1], 1)] {
        assert_eq!(
            similar_boards(&Plain::open(numbers).puzzle(), 500, 3).unwrap_err(),
            SimilarError::TooFew { found: all }
        );
    }
}

#[test]
fn a_piece_that_is_boxed_in_gives_impossible_boards() {
    let rocks = HashSet::from([Square::new(5, 2), Square::new(6, 3)]);
    for ends in [[7, 9, 7, 1, 1, 9], [7, 9, 1, 9, 7, 1]] {
        let model = Plain { rocks: rocks.clone(), ..Plain::open(ends) }.puzzle();
        assert_eq!(model.solve().distance(), None);
        let boards = similar_boards(&model, 200, 1).unwrap();
        assert_alike_and_different(&model, &boards);
        assert_eq!(layout(&similar_boards(&model, 1, 1).unwrap()[0]), layout(&boards[0]));
    }
}

#[test]
fn a_count_past_the_limit_is_refused() {
    let error = |side, count| similar_boards(&Plain::open([side, side, 1, 1, 2, 3]).puzzle(), count, 0).unwrap_err();
    assert_eq!([error(8, 0), error(8, 501)], [SimilarError::Count { most: 500 }; 2]);
    assert_eq!(error(1000, 6), SimilarError::Count { most: 5 });
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn boards_are_alike_and_different_and_follow_the_seed(plain in puzzles(12), seed in any::<u64>()) {
        prop_assume!(plain.rocks.len() > 2);
        let (model, layouts) = (plain.puzzle(), |boards: &[Puzzle]| boards.iter().map(layout).collect::<Vec<_>>());
        let boards = similar_boards(&model, 10, seed).unwrap();
        assert_alike_and_different(&model, &boards);
        prop_assert_eq!(layouts(&similar_boards(&model, 4, seed).unwrap()), layouts(&boards[..4]));
    }
}
