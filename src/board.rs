//! A board with its rocks and its rule of hopping, laid out as one flat array.

use crate::{Hop, PuzzleError, Size, Square};

/// An index into the flat array.
pub(crate) type Cell = usize;

/// Why the board does not allow a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It would land off the board.
    Edge,
    /// It would land on a rock.
    Rock,
    /// Under the legs rule, a rock stands in its way.
    Leg,
}

/// Which way hops are followed. The two differ only under the legs rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// One hop as distances in the flat array. The default, which stays put, never finds a new square.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Jump {
    pub to: isize,
    /// The cell that must be open for the hop to be made; without legs, the one that it leaves.
    pub leg: isize,
}

/// The ground that Gregory hops on.
#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    hop: Hop,
    offsets: Vec<(i64, i64)>,
    jumps: [Jump; 8],
    stride: usize,
    /// The cell of square 1,1. No jump is longer than this.
    origin: Cell,
    /// 1 where he may land. A closed margin as wide as a hop saves the search any test for edges.
    open: Vec<u8>,
    rocks_added: usize,
}

impl Board {
    /// A board with no rocks.
    #[must_use]
    pub fn new(size: Size, hop: Hop) -> Self {
        let offsets = hop.offsets();
        let fits = |&(down, right): &(i64, i64)| down.abs() < size.rows() && right.abs() < size.cols();
        let (mut above, mut beside) = (0, 0);
        for (down, right) in offsets.iter().copied().filter(fits) {
            (above, beside) = (above.max(down), beside.max(right));
        }
        let stride = size.cols() + beside;
        let flat = |(down, right): (i64, i64)| (down * stride + right) as isize;
        let mut jumps = [Jump::default(); 8];
        for (jump, &offset) in jumps.iter_mut().zip(&offsets).filter(|(_, offset)| fits(offset)) {
            *jump = Jump { to: flat(offset), leg: hop.leg(offset).map_or(0, flat) };
        }
        let (origin, stride) = (flat((above, beside)) as usize, stride as usize);
        // The one cell past the last margin is the goal of a search that has none.
        let mut open = vec![0; 2 * origin + size.rows() as usize * stride + 1];
        for row in open[origin..].chunks_mut(stride).take(size.rows() as usize) {
            row[..size.cols() as usize].fill(1);
        }
        Self { size, hop, offsets, jumps, stride, origin, open, rocks_added: 0 }
    }

    /// Puts a rock on each of these squares.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::OffBoard`] for the first square that is not on the board.
    pub fn add_rocks(&mut self, squares: impl IntoIterator<Item = Square>) -> Result<(), PuzzleError> {
        for square in squares {
            let Some(cell) = self.find(square) else { return self.size.check("rocks", square) };
            self.open[cell] = 0;
            self.rocks_added += 1;
        }
        Ok(())
    }

    /// Adds the rocks of a bitmap that has a bit a square, row after row, lowest bit first.
    pub fn add_rock_bitmap(&mut self, bitmap: &[u8]) {
        let rocks: usize = bitmap.iter().map(|byte| byte.count_ones() as usize).sum();
        if rocks == 0 {
            return;
        }
        self.rocks_added += rocks;
        let cols = self.size.cols() as usize;
        let byte = |index: usize| u64::from(bitmap.get(index).copied().unwrap_or(0));
        let rows = self.open[self.origin..].chunks_mut(self.stride).take(self.size.rows() as usize);
        for (row, cells) in rows.enumerate() {
            let mut bit = row * cols;
            let mut eights = cells[..cols].chunks_exact_mut(8);
            for eight in &mut eights {
                let bits = ((byte(bit / 8) | byte(bit / 8 + 1) << 8) >> (bit % 8)) & 0xff;
                // Spreads the eight bits over eight bytes. The lowest goes apart, or it would carry.
                let rocks = ((bits & 0xfe) * 0x0002_0408_1020_4081) | (bits & 1);
                if let Some(eight) = eight.first_chunk_mut() {
                    *eight = (u64::from_le_bytes(*eight) & !rocks).to_le_bytes();
                }
                bit += 8;
            }
            for (cell, bit) in eights.into_remainder().iter_mut().zip(bit..) {
                *cell &= !(byte(bit / 8) >> (bit % 8)) as u8;
            }
        }
    }

    /// The board as a program sees it whose table of hops lacks this one, given as (rows down, columns right).
    #[must_use]
    pub fn without_hop(mut self, offset: (i64, i64)) -> Self {
        if let Some(index) = self.offsets.iter().position(|&other| other == offset) {
            self.offsets.remove(index);
            self.jumps[index..].rotate_left(1);
            self.jumps[7] = Jump::default();
        }
        self
    }

    /// The rows and columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rule of hopping.
    #[must_use]
    pub const fn hop(&self) -> Hop {
        self.hop
    }

    /// Whether a rock lies on this square.
    #[must_use]
    pub fn is_rock(&self, square: Square) -> bool {
        self.find(square).is_some_and(|cell| self.open[cell] == 0)
    }

    /// Where each hop from a square leads, in hop order, and what stops it, if anything does.
    pub fn hops_from(&self, from: Square) -> impl Iterator<Item = (Square, Option<Obstacle>)> {
        self.offsets.iter().map(move |&offset| {
            let to = from.shifted(offset);
            let obstacle = if !self.size.contains(to) {
                Some(Obstacle::Edge)
            } else if self.is_rock(to) {
                Some(Obstacle::Rock)
            } else {
                let leg = self.hop.leg(offset);
                leg.filter(|&leg| self.is_rock(from.shifted(leg))).map(|_| Obstacle::Leg)
            };
            (to, obstacle)
        })
    }

    /// Whether rocks make the outcome of a hop hard to foresee: they are many and dense, or they block legs.
    pub(crate) const fn is_cluttered(&self) -> bool {
        self.rocks_added > if self.hop.has_legs() { 0 } else { self.size.area() / 16 + 32 }
    }

    pub(crate) fn hop_count(&self) -> usize {
        self.offsets.len()
    }

    pub(crate) fn jumps(&self, direction: Direction) -> [Jump; 8] {
        match direction {
            Direction::Forward => self.jumps,
            Direction::Backward => self.jumps.map(|Jump { to, leg }| Jump { to: -to, leg: leg - to }),
        }
    }

    /// The longest jump, which is also the length of the margin at each end of the array.
    pub(crate) const fn reach(&self) -> usize {
        self.origin
    }

    pub(crate) fn open(&self) -> &[u8] {
        &self.open
    }

    #[inline]
    pub(crate) fn find(&self, square: Square) -> Option<Cell> {
        self.size.contains(square).then(|| self.cell(square))
    }

    /// The cell of a square that is on the board.
    pub(crate) const fn cell(&self, square: Square) -> Cell {
        self.origin + (square.row - 1) as usize * self.stride + (square.col - 1) as usize
    }

    pub(crate) const fn square(&self, cell: Cell) -> Square {
        let (index, stride) = ((cell - self.origin) as u32, self.stride as u32);
        Square::new((index / stride) as i64 + 1, (index % stride) as i64 + 1)
    }
}
