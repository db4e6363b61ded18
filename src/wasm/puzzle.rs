//! Puzzles from JavaScript's numbers, which may be fractions, huge or not numbers at all.

use js_sys::{Number, RangeError};
use wasm_bindgen::prelude::*;

use super::at;
use crate::{Board, Hop, Puzzle, Size, Square};

/// Above this, JavaScript's numbers skip integers.
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
/// The field of each of a puzzle's numbers, in the order that they arrive.
const FIELDS: [&str; 8] = ["rows", "cols", "start", "start", "goal", "goal", "hop", "hop"];

/// Any numbers that are not given are 0.
#[expect(clippy::float_cmp, reason = "only an exactly whole number will do")]
fn whole(numbers: &[f64]) -> Result<[i64; 8], JsValue> {
    let mut wholes = [0; 8];
    for ((whole, &value), field) in wholes.iter_mut().zip(numbers).zip(FIELDS) {
        if !(value.abs() <= MAX_SAFE_INTEGER && value.trunc() == value) {
            // JavaScript writes the number: Rust's own float formatting is large.
            let written = String::from(Number::from(value).to_string_with_radix(10)?);
            let message = format!("{field} takes whole numbers up to the limit of {}, not {written}", Size::MAX_SIDE);
            return Err(RangeError::new(&message).into());
        }
        *whole = value as i64;
    }
    Ok(wholes)
}

/// Rocks come as a bitmap from the page, which keeps one, and as a list from `solve`.
pub(super) fn build(numbers: &[f64], legs: bool, bitmap: &[u8], list: &[u16]) -> Result<Puzzle, JsValue> {
    let [rows, cols, start_row, start_col, goal_row, goal_col, a, b] = whole(numbers)?;
    let (size, hop) = (Size::new(rows, cols)?, Hop::new(a, b)?);
    let mut board = Board::new(size, if legs { hop.with_legs()? } else { hop });
    board.add_rock_bitmap(bitmap);
    board.add_rocks(squares(list))?;
    Ok(Puzzle::new(board, Square::new(start_row, start_col), Square::new(goal_row, goal_col))?)
}

fn squares(list: &[u16]) -> impl Iterator<Item = Square> {
    list.as_chunks().0.iter().map(|&[row, col]: &[u16; 2]| at(row.into(), col.into()))
}

/// Like the judge, this is for the package, and the element's script goes without it.
#[cfg(feature = "judge")]
#[wasm_bindgen]
pub fn solve(numbers: &[f64], legs: bool, rocks: &[u16]) -> Result<Vec<i32>, JsValue> {
    Ok(super::flatten(&build(numbers, legs, &[], rocks)?.solve().path))
}

#[wasm_bindgen(js_name = allowsLegs)]
pub fn allows_legs(a: i32, b: i32) -> bool {
    Hop::new(a.into(), b.into()).and_then(Hop::with_legs).is_ok()
}

/// The longest side of a board.
#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> i32 {
    Size::MAX_SIDE as i32
}

/// Checks a size and a list of rocks, and gives the rocks as a bitmap.
#[wasm_bindgen(js_name = packRocks)]
pub fn pack_rocks(rows: f64, cols: f64, rocks: &[u16]) -> Result<Vec<u8>, JsValue> {
    let [rows, cols, ..] = whole(&[rows, cols])?;
    let size = Size::new(rows, cols)?;
    let mut bitmap = vec![0; size.area().div_ceil(8)];
    for rock in squares(rocks) {
        size.check("rocks", rock)?;
        let bit = ((rock.row - 1) * cols + rock.col - 1) as usize;
        bitmap[bit / 8] |= 1 << (bit % 8);
    }
    Ok(bitmap)
}

/// Throws unless the puzzle can be built.
#[wasm_bindgen]
pub fn check(numbers: &[f64], legs: bool, rocks: &[u8]) -> Result<(), JsValue> {
    build(numbers, legs, rocks, &[]).map(drop)
}
