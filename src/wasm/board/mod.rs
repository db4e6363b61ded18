//! The board's bindings, and the flat arrays of squares that they pass.

mod paths;
mod pixels;
mod refusal;
mod steps;
mod study;

use super::plain;
use crate::Square;

fn flatten(squares: impl IntoIterator<Item = Square>) -> Vec<i32> {
    squares.into_iter().map(|square| [square.row as i32, square.col as i32]).collect::<Vec<_>>().into_flattened()
}

fn unflatten(flat: &[i32]) -> Vec<Square> {
    flat.as_chunks().0.iter().map(|&[row, col]| at(row, col)).collect()
}

fn at(row: i32, col: i32) -> Square {
    Square::new(row.into(), col.into())
}

/// The squares of a rectangle, which arrives as its top, left, rows and columns. They come row after row.
fn squares_of(window: &[i32]) -> impl Iterator<Item = Square> {
    (0..window[2] * window[3]).map(|index| at(window[0] + index / window[3], window[1] + index % window[3]))
}
