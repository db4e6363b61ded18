//! The bindings, whose other half is `www/engine/`.
//!
//! Each shape is declared once, in Rust. One that derives `Tsify` crosses as a plain object, and wasm-bindgen writes
//! its type for TypeScript. Only data that grows with the board crosses as a flat array of row, column, row, column.
//! Those are copied out, because a view of the memory dies when it grows.

#[cfg(feature = "judge")]
mod judge;
mod paths;
mod pixels;
mod refusal;
mod steps;
mod study;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;

/// Smaller than the standard allocator. It must extend one heap, or each larger board would need new memory.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A value as JavaScript's own. Only a number past 2^53 could fail.
fn plain<Value: Tsify + Serialize>(value: impl std::borrow::Borrow<Value>) -> Ts<Value> {
    Ts::from_rust(value.borrow()).ok().unwrap_throw()
}

impl From<Square> for [i32; 2] {
    fn from(square: Square) -> Self {
        [square.row as i32, square.col as i32]
    }
}

fn flatten(squares: impl IntoIterator<Item = Square>) -> Vec<i32> {
    squares.into_iter().map(<[i32; 2]>::from).collect::<Vec<_>>().into_flattened()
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
