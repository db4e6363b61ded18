//! The bindings, whose other half is `www/board/engine/`. With the `judge` feature they are the judge's alone, for a
//! module of its own, whose other half is `www/judge.ts`.
//!
//! Each shape is declared once, in Rust. One that derives `Tsify` crosses as a plain object, and wasm-bindgen writes
//! its type for TypeScript. Only data that grows with the board crosses as a flat array of row, column, row, column.
//! Those are copied out, because a view of the memory dies when it grows.

#[cfg(not(feature = "judge"))]
mod board;
#[cfg(feature = "judge")]
mod judge;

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

/// A square that is refused may lie far off the board, and its message must name it as it was given.
impl From<Square> for [f64; 2] {
    fn from(square: Square) -> Self {
        [square.row as f64, square.col as f64]
    }
}
