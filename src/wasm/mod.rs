//! Every binding. Nothing else in the crate knows of JavaScript.
//!
//! Squares cross as flat arrays of row, column, row, column. Arrays are copied out, because a view
//! dies when the memory grows. `www/engine.ts` is the other half of each layout described here.

#[cfg(feature = "judge")]
mod judge;
mod puzzle;
mod study;

use js_sys::RangeError;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::{PuzzleError, Square};

/// Smaller than the standard allocator. It must extend one heap, or each larger board would need new memory.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

impl From<PuzzleError> for JsValue {
    fn from(error: PuzzleError) -> Self {
        RangeError::new(&error.to_string()).into()
    }
}

/// An array on its way to JavaScript.
#[derive(Default)]
struct Flat(Vec<i32>);

impl Flat {
    // One copy of the code that grows a vector makes the module smaller.
    #[inline(never)]
    fn number(&mut self, number: usize) -> &mut Self {
        self.0.push(number as i32);
        self
    }

    /// No square is written as 0,0.
    #[inline(never)]
    fn square(&mut self, square: Option<Square>) -> &mut Self {
        let Square { row, col } = square.unwrap_or(Square::new(0, 0));
        self.number(row as usize).number(col as usize)
    }
}

#[inline(never)]
fn flatten(squares: &[Square]) -> Vec<i32> {
    let mut flat = Flat::default();
    for &square in squares {
        flat.square(Some(square));
    }
    flat.0
}

fn unflatten(flat: &[i32]) -> Vec<Square> {
    flat.chunks_exact(2).map(|pair| at(pair[0], pair[1])).collect()
}

fn at(row: i32, col: i32) -> Square {
    Square::new(row.into(), col.into())
}

/// A pixel for each shade. `colours` holds red, green, blue and alpha for each shade in turn.
#[wasm_bindgen]
pub fn raster(shades: &[u8], width: u32, colours: &[u8]) -> Result<ImageData, JsValue> {
    let mut table = [[0; 4]; 256];
    table.as_flattened_mut()[..colours.len()].copy_from_slice(colours);
    let pixels: Vec<[u8; 4]> = shades.iter().map(|&shade| table[usize::from(shade)]).collect();
    // An `ImageData` made from a slice would be a view of memory that is freed on return.
    let copy = js_sys::Uint8ClampedArray::from(pixels.as_flattened());
    ImageData::new_with_js_u8_clamped_array(&copy, width)
}
