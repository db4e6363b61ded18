//! Errors as a kind and its values, from which the page makes a sentence in the reader's language.

use wasm_bindgen::prelude::*;

use crate::{PuzzleError, SimilarError};

/// Each kind lists its values.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Refused {
    /// The number.
    NotWhole,
    /// The length.
    Side,
    /// The square's row and column, and the board's rows and columns.
    OffBoard,
    /// The square's row and column.
    OnRock,
    /// The hop's two numbers.
    Hop,
    /// None.
    Legs,
    /// The most boards that may be asked for.
    Count,
    /// The number of boards found.
    TooFew,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Refusal {
    #[wasm_bindgen(readonly)]
    pub kind: Refused,
    /// The name of the refused field in JavaScript.
    #[wasm_bindgen(readonly)]
    pub field: String,
    #[wasm_bindgen(readonly)]
    pub values: Vec<f64>,
}

impl Refusal {
    fn new(kind: Refused, field: &str, values: &[i64]) -> Self {
        Self { kind, field: field.to_owned(), values: values.iter().map(|&value| value as f64).collect() }
    }
}

impl From<PuzzleError> for Refusal {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Side { field, value } => Self::new(Refused::Side, field, &[value]),
            PuzzleError::OffBoard { field, square, size } => {
                Self::new(Refused::OffBoard, field, &[square.row, square.col, size.rows(), size.cols()])
            }
            PuzzleError::OnRock { field, square } => Self::new(Refused::OnRock, field, &[square.row, square.col]),
            PuzzleError::Hop(a, b) => Self::new(Refused::Hop, "hop", &[a, b]),
            PuzzleError::Legs(..) => Self::new(Refused::Legs, "legs", &[]),
        }
    }
}

impl From<SimilarError> for Refusal {
    fn from(error: SimilarError) -> Self {
        match error {
            SimilarError::Count { most } => Self::new(Refused::Count, "count", &[most as i64]),
            SimilarError::TooFew { found } => Self::new(Refused::TooFew, "count", &[found as i64]),
        }
    }
}

/// JavaScript's numbers may be fractions, or not numbers at all, and past 2^53 they skip integers.
#[expect(clippy::float_cmp, reason = "only an exactly whole number will do")]
pub(super) fn whole(field: &str, value: f64) -> Result<i64, Refusal> {
    if value.abs() < 2f64.powi(53) && value.trunc() == value {
        return Ok(value as i64);
    }
    Err(Refusal { values: vec![value], ..Refusal::new(Refused::NotWhole, field, &[]) })
}
