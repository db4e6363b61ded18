//! The bindings, whose other half is `www/engine/`.
//!
//! Choices cross as enums and small records as structs, so TypeScript knows both by name. Only bulk
//! data crosses as flat arrays, such as row, column, row, column. Those are copied out, because a
//! view of the memory dies when it grows.

#[cfg(feature = "judge")]
mod judge;
mod paths;
mod pixels;
mod refusal;
mod steps;
mod study;

use wasm_bindgen::prelude::*;

use crate::Square;

/// Smaller than the standard allocator. It must extend one heap, or each larger board would need new memory.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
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
    fn square(&mut self, square: impl Into<Option<Square>>) -> &mut Self {
        let Square { row, col } = square.into().unwrap_or(Square::new(0, 0));
        self.number(row as usize).number(col as usize)
    }
}

fn flatten(squares: &[Square]) -> Vec<i32> {
    squares.iter().flat_map(|square| [square.row as i32, square.col as i32]).collect()
}

fn unflatten(flat: &[i32]) -> Vec<Square> {
    flat.as_chunks().0.iter().map(|&[row, col]| at(row, col)).collect()
}

fn at(row: i32, col: i32) -> Square {
    Square::new(row.into(), col.into())
}

/// A rectangle of squares, which arrives as its top, left, rows and columns.
#[derive(Clone, Copy)]
struct Window {
    corner: Square,
    rows: usize,
    cols: usize,
}

impl Window {
    fn new(numbers: &[i32]) -> Self {
        Self { corner: at(numbers[0], numbers[1]), rows: numbers[2] as usize, cols: numbers[3] as usize }
    }

    /// Row after row.
    fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows * self.cols)
            .map(move |index| self.corner.shifted(((index / self.cols) as i64, (index % self.cols) as i64)))
    }

    fn contains(self, square: Square) -> bool {
        (0..self.rows as i64).contains(&(square.row - self.corner.row))
            && (0..self.cols as i64).contains(&(square.col - self.corner.col))
    }
}
