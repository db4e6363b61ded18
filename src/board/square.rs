//! Squares, and the size of the board that they lie on.

use std::fmt;

use crate::PuzzleError;

/// A place on a board or off it. Rows and columns count from 1, and row 1 is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(into = "[f64; 2]"), tsify(type = "[row: number, col: number]"))]
pub struct Square {
    /// The row, from the top.
    pub row: i64,
    /// The column, from the left.
    pub col: i64,
}

impl Square {
    /// The square at this row and column.
    #[must_use]
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    pub(crate) const fn shifted(self, (down, right): (i64, i64)) -> Self {
        Self::new(self.row + down, self.col + right)
    }
}

impl From<(i64, i64)> for Square {
    fn from((row, col): (i64, i64)) -> Self {
        Self::new(row, col)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// The rows and columns of a board that can be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Size {
    rows: i64,
    cols: i64,
}

impl Size {
    /// The longest side of a board that can be searched.
    pub const MAX_SIDE: i64 = 2_000;

    /// A checked size.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::Side`] if a side is outside 1 to [`Self::MAX_SIDE`].
    pub fn new(rows: i64, cols: i64) -> Result<Self, PuzzleError> {
        for (field, value) in [("rows", rows), ("cols", cols)] {
            if !(1..=Self::MAX_SIDE).contains(&value) {
                return Err(PuzzleError::Side { field, value });
            }
        }
        Ok(Self { rows, cols })
    }

    /// The number of rows.
    #[must_use]
    pub const fn rows(self) -> i64 {
        self.rows
    }

    /// The number of columns.
    #[must_use]
    pub const fn cols(self) -> i64 {
        self.cols
    }

    /// The number of squares.
    #[must_use]
    pub const fn area(self) -> usize {
        (self.rows * self.cols) as usize
    }

    /// Whether the square is on a board of this size.
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        1 <= square.row && square.row <= self.rows && 1 <= square.col && square.col <= self.cols
    }

    /// Every square, row after row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Square::new(row, col)))
    }

    /// Whether a hop with this offset can stay on the board from anywhere.
    pub(crate) const fn has_room_for(self, (down, right): (i64, i64)) -> bool {
        down.abs() < self.rows && right.abs() < self.cols
    }

    pub(crate) fn check(self, field: &'static str, square: Square) -> Result<(), PuzzleError> {
        if self.contains(square) { Ok(()) } else { Err(PuzzleError::OffBoard { field, square, size: self }) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
