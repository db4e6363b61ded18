//! How Gregory hops, and in which order the search tries his hops.

use super::Direction;
use crate::{PuzzleError, Size};

/// A leaper's move: so many squares one way and so many at a right angle to it.
///
/// ```
/// use gregory_grasshopper::Hop;
///
/// assert_eq!(Hop::new(2, 1)?, Hop::KNIGHT);
/// assert_eq!(Hop::new(0, 1)?.offsets(), [(-1, 0), (0, 1), (1, 0), (0, -1)]);
/// # Ok::<(), gregory_grasshopper::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    short: i64,
    long: i64,
    legs: bool,
    /// The king has two leapers' hops: the diagonal one and the straight one.
    is_king: bool,
}

impl Hop {
    /// The chess knight, which is Gregory's own hop.
    pub const KNIGHT: Self = Self { short: 1, long: 2, legs: false, is_king: false };

    /// The chess king's eight steps.
    pub const KING: Self = Self { short: 1, long: 1, legs: false, is_king: true };

    /// The (a, b) leaper. The order of the two numbers does not matter.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::Hop`] if a number is outside 0 to [`Size::MAX_SIDE`], or both are 0.
    pub fn new(a: i64, b: i64) -> Result<Self, PuzzleError> {
        let (short, long) = (a.min(b), a.max(b));
        if short < 0 || !(1..=Size::MAX_SIDE).contains(&long) {
            return Err(PuzzleError::Hop(a, b));
        }
        Ok(Self { short, long, legs: false, is_king: false })
    }

    /// Adds the rule of the xiangqi horse: a rock one step along a hop's long side blocks that hop.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::Legs`] unless this is the knight's hop.
    pub fn with_legs(self) -> Result<Self, PuzzleError> {
        if (self.short, self.long) != (Self::KNIGHT.short, Self::KNIGHT.long) {
            return Err(PuzzleError::Legs(self.short, self.long));
        }
        Ok(Self { legs: true, ..self })
    }

    /// Every hop as (rows down, columns right), clockwise from straight up.
    #[must_use]
    pub fn offsets(self) -> Vec<(i64, i64)> {
        if self.is_king {
            return vec![(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
        }
        let Self { short: a, long: b, .. } = self;
        let all = [(-b, a), (-a, b), (a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a)];
        // Straight and diagonal leapers would list each hop twice.
        let stride = if a == 0 || a == b { 2 } else { 1 };
        all.into_iter().step_by(stride).collect()
    }

    /// No fewer hops than this can cross so many rows and columns: the estimate of A*.
    pub(crate) fn fewest_to_cover(self, (rows, cols): (i64, i64)) -> u32 {
        let hops_for = |gap: i64, stride: i64| (gap as u32).div_ceil(stride as u32);
        hops_for(rows.max(cols), self.long).max(hops_for(rows + cols, self.short + self.long))
    }

    /// Where a rock would block the hop with this offset, seen from the square that the search is on.
    pub(crate) const fn leg(self, (down, right): (i64, i64), direction: Direction) -> Option<(i64, i64)> {
        match direction {
            _ if !self.legs => None,
            Direction::Forward => Some((down / 2, right / 2)),
            Direction::Backward => Some((down - down / 2, right - right / 2)),
        }
    }

    /// Whether every hop lands on the chessboard colour that it left.
    pub(crate) const fn keeps_colour(self) -> bool {
        (self.short + self.long) % 2 == 0 && !self.is_king
    }
}
