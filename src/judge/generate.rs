//! Test cases that catch the usual mistakes.

use super::{Case, Problem};

/// The same cases every time, within the problem's limits. The smallest boards come first, so the first case
/// that a program fails is a small one. Large boards are few, so that a right program in a slow language
/// finishes, but they have the long paths on which one that marks squares late does not.
#[must_use]
pub fn test_cases(problem: Problem) -> Vec<Case> {
    // Bucketed by area, which puts them in order with no sort.
    let mut by_area = Vec::new();
    let add = &mut |numbers: [u32; 6]| {
        // A thin board lacks some of the squares that are asked for.
        let Ok(case) = Case::new(numbers, 0) else { return };
        let area = case.area() as usize;
        by_area.resize(by_area.len().max(area + 1), Vec::new());
        if !by_area[area].contains(&case) {
            by_area[area].push(case);
        }
    };
    match problem {
        Problem::Grasshopper => any_boards(add),
        Problem::Baekjoon => square_boards(add),
        Problem::Uva => pairs(8, 8).for_each(|start| every_goal(8, 8, start, add)),
    }
    // The cases' lines are those that they have in the problem's input.
    let mut line = 1 + u64::from(problem.form().has_count);
    let mut cases = by_area.concat();
    for case in &mut cases {
        *case = case.on_line(line);
        line += 1 + problem.case_text(*case).bytes().filter(|&byte| byte == b'\n').count() as u64;
    }
    cases
}

type Add<'a> = &'a mut dyn FnMut([u32; 6]);

fn any_boards(add: Add) {
    const LIMIT: u32 = 100;
    // Every pair of squares on tiny boards, and every goal from near a corner of thin ones.
    for (rows, cols) in pairs(10, 10) {
        let is_tiny = rows.max(cols) <= 5;
        let is_thin = rows.min(cols) <= 4 && matches!(rows.max(cols), 6 | 7 | 10);
        for (row, col) in pairs(rows, cols) {
            if is_tiny || is_thin && row.max(col) <= 2 {
                every_goal(rows, cols, (row, col), add);
            }
        }
    }
    // Every goal from a corner and from the middle of a chessboard.
    for (row, col) in pairs(8, 8) {
        for start in [1, 4, 8] {
            add([8, 8, start, start, row, col]);
        }
    }
    for side in [1, 2, 3, 4, 5, 50, LIMIT - 1, LIMIT] {
        corners(side, LIMIT, add);
        corners(LIMIT, side, add);
    }
    let mut up_to = seeded_random();
    for (count, most_rows, most_cols) in [(300, 20, 20), (100, 4, LIMIT), (100, LIMIT, 4), (150, LIMIT, LIMIT)] {
        for _ in 0..count {
            let (rows, cols) = (up_to(most_rows), up_to(most_cols));
            add([rows, cols, up_to(rows), up_to(cols), up_to(rows), up_to(cols)]);
        }
    }
}

fn square_boards(add: Add) {
    for side in [4, 5] {
        pairs(side, side).for_each(|start| every_goal(side, side, start, add));
    }
    for start in [1, 4, 8] {
        every_goal(8, 8, (start, start), add);
    }
    for side in [6, 7, 10, 15, 20, 25, 30, 40, 50, 100, 300] {
        corners(side, side, add);
    }
    let mut up_to = seeded_random();
    for (count, most) in [(200, 30), (30, 100), (5, 300)] {
        for _ in 0..count {
            let side = up_to(most).max(4);
            add([side, side, up_to(side), up_to(side), up_to(side), up_to(side)]);
        }
    }
}

fn every_goal(rows: u32, cols: u32, (row, col): (u32, u32), add: Add) {
    pairs(rows, cols).for_each(|(goal_row, goal_col)| add([rows, cols, row, col, goal_row, goal_col]));
}

/// From two corners: standing still, the diagonal step, and the far ends.
fn corners(rows: u32, cols: u32, add: Add) {
    for (row, col, inner_row, inner_col) in [(1, 1, 2, 2), (rows, cols, rows - 1, cols - 1)] {
        let (far_row, far_col) = (rows + 1 - row, cols + 1 - col);
        add([rows, cols, inner_row, inner_col, row, col]);
        for (goal_row, goal_col) in
            [(row, col), (inner_row, inner_col), (far_row, far_col), (far_row, col), (row, far_col)]
        {
            add([rows, cols, row, col, goal_row, goal_col]);
        }
    }
}

/// Gives a number from 1 to its argument.
fn seeded_random() -> impl FnMut(u32) -> u32 {
    let mut random = fastrand::Rng::with_seed(2012);
    move |most| random.u32(..) % most + 1
}

fn pairs(rows: u32, cols: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..rows * cols).map(move |index| (index / cols + 1, index % cols + 1))
}
