//! Errors as a kind and its values, from which the page makes a sentence in the reader's language.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::plain;
use crate::{PuzzleError, SimilarError};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "values")]
pub enum NumberError {
    NotWhole { field: &'static str, value: f64 },
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Refusal {
    Number(NumberError),
    Puzzle(PuzzleError),
    Similar(SimilarError),
}

impl From<PuzzleError> for Refusal {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        plain::<Refusal>(refusal).into()
    }
}

/// JavaScript's numbers may be fractions, or not numbers at all, and past 2^53 they skip integers.
#[expect(clippy::float_cmp, reason = "only an exactly whole number will do")]
pub(super) fn whole(field: &'static str, value: f64) -> Result<i64, Refusal> {
    let is_whole = value.abs() < 2f64.powi(53) && value.trunc() == value;
    if is_whole { Ok(value as i64) } else { Err(Refusal::Number(NumberError::NotWhole { field, value })) }
}
