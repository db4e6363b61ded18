//! One checked case of judge input.

use super::Fault;
use super::formula::open_board_distance;
use crate::{Board, Hop, Puzzle, PuzzleError, Size, Square};

/// What the six numbers of a case stand for.
const FIELDS: [&str; 6] = [
    "the number of rows",
    "the number of columns",
    "Gregory's row",
    "Gregory's column",
    "the clover's row",
    "the clover's column",
];

/// An open board with both ends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    numbers: [u32; 6],
    line: u64,
}

impl Case {
    /// The longest side of a case whose distance alone is asked for.
    pub const MAX_SIDE: u32 = 1_000_000_000;

    /// Checks `R C GR GC LR LC`, as read from a line of input.
    ///
    /// # Errors
    ///
    /// A [`Fault`] for the first number that is 0, off the board or past [`Self::MAX_SIDE`].
    pub fn new(numbers: [u32; 6], line: u64) -> Result<Self, Fault> {
        Self::checked(numbers.map(i64::from), line)
    }

    #[inline]
    pub(super) fn checked(numbers: [i64; 6], line: u64) -> Result<Self, Fault> {
        let [rows, cols, ..] = numbers;
        let limits = [Self::MAX_SIDE.into(), Self::MAX_SIDE.into(), rows, cols, rows, cols];
        for ((value, limit), field) in numbers.into_iter().zip(limits).zip(FIELDS) {
            if value < 1 {
                return Err(Fault::BelowOne { field, value });
            }
            Fault::unless_within(field, value, 1, limit)?;
        }
        Ok(Self { numbers: numbers.map(|number| number as u32), line })
    }

    /// `R C GR GC LR LC`.
    #[must_use]
    pub const fn numbers(self) -> [u32; 6] {
        self.numbers
    }

    /// The line of input on which the case starts.
    #[must_use]
    pub const fn line(self) -> u64 {
        self.line
    }

    pub(super) const fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// The fewest hops, by formula, or `None` if it is impossible.
    #[must_use]
    pub fn distance(self) -> Option<u32> {
        let [rows, cols, start_row, start_col, goal_row, goal_col] = self.numbers;
        open_board_distance([rows, cols], [start_row, start_col], [goal_row, goal_col])
    }

    /// Gregory's square and the clover's.
    #[must_use]
    pub fn ends(self) -> [Square; 2] {
        [2, 4].map(|at| Square::new(self.numbers[at].into(), self.numbers[at + 1].into()))
    }

    /// The number of squares on the board.
    #[must_use]
    pub fn area(self) -> u64 {
        u64::from(self.numbers[0]) * u64::from(self.numbers[1])
    }

    pub(super) fn longest_side(self) -> u32 {
        self.numbers[0].max(self.numbers[1])
    }

    /// The case as a puzzle, which can give the path too.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::Side`] if the board is too large to search.
    pub fn puzzle(self) -> Result<Puzzle, PuzzleError> {
        let ([rows, cols, ..], [start, goal]) = (self.numbers.map(i64::from), self.ends());
        Puzzle::new(Board::new(Size::new(rows, cols)?, Hop::KNIGHT), start, goal)
    }
}
