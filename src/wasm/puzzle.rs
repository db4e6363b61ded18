//! Puzzles from JavaScript's numbers, which may be fractions, huge or not numbers at all.

use js_sys::{Number, RangeError};
use wasm_bindgen::prelude::*;

use crate::{Board, Hop, Puzzle, Size, Square};

/// Above this, JavaScript's numbers skip integers.
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

#[expect(clippy::float_cmp, reason = "only an exactly whole number will do")]
fn whole(field: &str, value: f64) -> Result<i64, JsValue> {
    if value.abs() <= MAX_SAFE_INTEGER && value.trunc() == value {
        return Ok(value as i64);
    }
    // JavaScript writes the number: Rust's own float formatting would add a third to the module.
    let written = String::from(Number::from(value).to_string_with_radix(10)?);
    let message = format!("{field} takes whole numbers up to the limit of {}, not {written}", Size::MAX_SIDE);
    Err(RangeError::new(&message).into())
}

fn size(rows: f64, cols: f64) -> Result<Size, JsValue> {
    Ok(Size::new(whole("rows", rows)?, whole("cols", cols)?)?)
}

fn square(field: &str, row: f64, col: f64) -> Result<Square, JsValue> {
    Ok(Square::new(whole(field, row)?, whole(field, col)?))
}

/// `numbers` is rows, columns, start, goal and hop. `rocks` is a bitmap.
pub(super) fn build(numbers: &[f64], legs: bool, rocks: &[u8]) -> Result<Puzzle, JsValue> {
    let size = size(numbers[0], numbers[1])?;
    let (start, goal) = (square("start", numbers[2], numbers[3])?, square("goal", numbers[4], numbers[5])?);
    let hop = Hop::new(whole("hop", numbers[6])?, whole("hop", numbers[7])?)?;
    let mut board = Board::new(size, if legs { hop.with_legs()? } else { hop });
    board.add_rock_bitmap(rocks);
    Ok(Puzzle::new(board, start, goal)?)
}

/// The longest side of a board.
#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> i32 {
    Size::MAX_SIDE as i32
}

/// Checks a size and a list of rocks, and gives the rocks as a bitmap.
#[wasm_bindgen(js_name = packRocks)]
pub fn pack_rocks(rows: f64, cols: f64, rocks: &[f64]) -> Result<Vec<u8>, JsValue> {
    let size = size(rows, cols)?;
    let mut bitmap = vec![0; size.area().div_ceil(8)];
    for pair in rocks.chunks_exact(2) {
        let rock = square("rocks", pair[0], pair[1])?;
        size.check("rocks", rock)?;
        let bit = ((rock.row - 1) * size.cols() + rock.col - 1) as usize;
        bitmap[bit / 8] |= 1 << (bit % 8);
    }
    Ok(bitmap)
}

/// Throws unless the puzzle can be built.
#[wasm_bindgen]
pub fn check(numbers: &[f64], legs: bool, rocks: &[u8]) -> Result<(), JsValue> {
    build(numbers, legs, rocks).map(drop)
}
