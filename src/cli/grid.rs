//! A board and its path as text.

use std::ops::RangeInclusive;

use gregory_grasshopper::judge::Problem;
use gregory_grasshopper::{Puzzle, Square};

/// As many rows or columns as fit a terminal of 80 characters.
const MOST: i64 = 18;

pub fn draw(problem: Problem, puzzle: &Puzzle, path: &[Square]) -> String {
    let (size, start, goal) = (puzzle.board().size(), puzzle.start(), puzzle.goal());
    let rows = around(start.row, goal.row, size.rows());
    let cols = around(start.col, goal.col, size.cols());
    let symbol = |square: Square| match path.iter().position(|&other| other == square) {
        _ if square == start && square == goal => "G=L".to_owned(),
        _ if square == start => "G".to_owned(),
        _ if square == goal => "L".to_owned(),
        Some(hop) => hop.to_string(),
        None => ".".to_owned(),
    };
    let width = cols.end().to_string().len().max(3) + 1;
    let line = |label: String, cell: &dyn Fn(i64) -> String| {
        let cells: Vec<_> = cols.clone().map(|col| format!("{:>width$}", cell(col))).collect();
        format!("{label:>5}{}", cells.concat())
    };
    let label = |row, col, axis: usize| problem.labels(Square::new(row, col))[axis].clone();
    let mut lines = vec![line(String::new(), &|col| label(1, col, 1))];
    lines.extend(rows.clone().map(|row| line(label(row, 1, 0), &|col| symbol(Square::new(row, col)))));
    lines.push("\nG is Gregory, L is the clover leaf, and numbers are hops.".to_owned());
    if size.rows().max(size.cols()) > MOST {
        lines.push(format!("This is the part of the {size} board around Gregory."));
    }
    lines.join("\n")
}

/// The rows or columns to show: all if they fit, else from just behind Gregory towards the clover.
fn around(start: i64, goal: i64, side: i64) -> RangeInclusive<i64> {
    let first = if goal >= start { start - 2 } else { start + 3 - MOST };
    let first = first.min(side - MOST + 1).max(1);
    first..=side.min(first + MOST - 1)
}
