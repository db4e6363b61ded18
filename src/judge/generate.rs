//! A test input that catches the usual mistakes.

use super::Case;

/// The contest's longest side.
const LIMIT: u32 = 100;

/// The same cases every time, within the contest's limits. The smallest boards come first, so the
/// first case that a program fails is a small one. Large boards are few, so slow programs finish.
#[must_use]
pub fn test_input() -> String {
    let mut random = fastrand::Rng::with_seed(2012);
    // Bucketed by area, which puts them in order with no sort.
    let mut by_area = vec![Vec::new(); (LIMIT * LIMIT) as usize + 1];
    let mut add = |numbers: [u32; 6]| {
        let bucket = &mut by_area[(numbers[0] * numbers[1]) as usize];
        // A thin board lacks some of the squares asked for below.
        if let Ok(case) = Case::new(numbers, 0)
            && !bucket.contains(&case)
        {
            bucket.push(case);
        }
    };

    // Every pair of squares on tiny boards, and every goal from near a corner of thin ones.
    for (rows, cols) in pairs(10, 10) {
        let is_tiny = rows.max(cols) <= 5;
        let is_thin = rows.min(cols) <= 4 && matches!(rows.max(cols), 6 | 7 | 10);
        for (row, col) in pairs(rows, cols) {
            if is_tiny || is_thin && row.max(col) <= 2 {
                pairs(rows, cols).for_each(|(goal_row, goal_col)| add([rows, cols, row, col, goal_row, goal_col]));
            }
        }
    }
    // Every goal from a corner and from the middle of a chessboard.
    for (row, col) in pairs(8, 8) {
        for start in [1, 4, 8] {
            add([8, 8, start, start, row, col]);
        }
    }
    // The corners of the longest and largest boards: standing still, the diagonal step, the far ends.
    for side in [1, 2, 3, 4, 5, 50, LIMIT - 1, LIMIT] {
        for (rows, cols) in [(side, LIMIT), (LIMIT, side)] {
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
    }
    for (count, most_rows, most_cols) in [(300, 20, 20), (100, 4, LIMIT), (100, LIMIT, 4), (150, LIMIT, LIMIT)] {
        for _ in 0..count {
            let mut up_to = |most: u32| random.u32(..) % most + 1;
            let (rows, cols) = (up_to(most_rows), up_to(most_cols));
            add([rows, cols, up_to(rows), up_to(cols), up_to(rows), up_to(cols)]);
        }
    }
    by_area.iter().flatten().map(|case| case.to_string() + "\n").collect()
}

fn pairs(rows: u32, cols: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..rows * cols).map(move |index| (index / cols + 1, index % cols + 1))
}
