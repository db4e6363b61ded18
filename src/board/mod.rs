//! A board with its rocks and its rule of hopping, laid out as one flat array.

mod error;
mod graph;
mod hop;
mod puzzle;
mod square;

pub use error::PuzzleError;
pub use hop::Hop;
pub use puzzle::{Impasse, Puzzle, Solution};
pub use square::{Size, Square};

pub(crate) use graph::{Direction, Graph, Jump};

/// An index into the flat array.
pub(crate) type Cell = u32;

/// Squares from a start to a goal, with both.
pub(crate) type Path = Vec<Square>;

/// A cell that Gregory may land on.
pub(crate) const FREE: u8 = 0;
/// A rock, or the margin.
pub(crate) const CLOSED: u8 = 1;

/// Why the board does not allow a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub enum Obstacle {
    /// It would land off the board.
    Edge,
    /// It would land on a rock.
    Rock,
    /// Under the legs rule, a rock stands in its way.
    Leg,
}

/// The ground that Gregory hops on.
#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    hop: Hop,
    offsets: Vec<(i64, i64)>,
    /// The length of a row with its margin.
    stride: u32,
    /// The cell of square 1,1.
    origin: Cell,
    /// A closed margin as wide as a hop lies round the squares, so the search needs no test for edges.
    cells: Vec<u8>,
}

impl Board {
    /// A board with no rocks.
    #[must_use]
    pub fn new(size: Size, hop: Hop) -> Self {
        let offsets = hop.offsets();
        let (mut above, mut beside) = (0, 0);
        for &(down, right) in offsets.iter().filter(|&&offset| size.has_room_for(offset)) {
            (above, beside) = (above.max(down), beside.max(right));
        }
        // The margin on the right of one row is also the margin on the left of the next.
        let stride = (size.cols() + beside) as usize;
        let origin = above as usize * stride + beside as usize;
        let mut cells = vec![CLOSED; 2 * origin + size.rows() as usize * stride];
        for row in cells[origin..].chunks_mut(stride).take(size.rows() as usize) {
            row[..size.cols() as usize].fill(FREE);
        }
        Self { size, hop, offsets, stride: stride as u32, origin: origin as Cell, cells }
    }

    /// Puts a rock on each of these squares.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::OffBoard`] for the first square that is not on the board.
    pub fn add_rocks(&mut self, squares: impl IntoIterator<Item = Square>) -> Result<(), PuzzleError> {
        for square in squares {
            let Some(cell) = self.find(square) else { return self.size.check("rocks", square) };
            self.cells[cell as usize] = CLOSED;
        }
        Ok(())
    }

    /// Adds the rocks of a bitmap that has a bit a square, row after row, lowest bit first.
    pub fn add_rock_bitmap(&mut self, bitmap: &[u8]) {
        let bits = bitmap.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
        for (square, _) in self.size.squares().zip(bits).filter(|&(_, is_rock)| is_rock) {
            let cell = self.cell(square);
            self.cells[cell as usize] = CLOSED;
        }
    }

    /// The board as a program sees it whose table of hops lacks this one, given as (rows down, columns right).
    #[must_use]
    pub fn without_hop(mut self, offset: (i64, i64)) -> Self {
        self.offsets.retain(|&other| other != offset);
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
        self.find(square).is_some_and(|cell| self.is_closed(cell))
    }

    /// Where each hop from a square leads, in hop order, and what stops it, if anything does.
    pub fn hops_from(&self, from: Square) -> impl Iterator<Item = (Square, Option<Obstacle>)> {
        self.hops(from, Direction::Forward)
    }

    /// The board as a graph: its free squares, and the pairs of them that a hop joins, one way or both.
    #[must_use]
    pub fn vertices_and_edges(&self) -> (usize, usize) {
        let graphs = [Direction::Forward, Direction::Backward].map(|direction| self.graph(direction));
        let (mut vertices, mut edges) = (0, 0);
        for cell in (0..self.cells.len() as Cell).filter(|&cell| !self.is_closed(cell)) {
            // A bit for each hop that joins, either way. A pair is counted from the first of its two squares.
            let joining = |graph: &Graph| {
                let hops = graph.hops_from(cell).filter(|&hop| hop.landing > cell && graph.allows(hop));
                hops.fold(0_u8, |bits, hop| bits | 1 << hop.number)
            };
            vertices += 1;
            edges += (joining(&graphs[0]) | joining(&graphs[1])).count_ones() as usize;
        }
        (vertices, edges)
    }

    /// Backwards, these are the hops that lead into the square.
    pub(crate) fn hops(&self, from: Square, direction: Direction) -> impl Iterator<Item = (Square, Option<Obstacle>)> {
        self.offsets.iter().map(move |&offset| {
            let to = from.shifted(offset);
            let obstacle = if !self.size.contains(to) {
                Some(Obstacle::Edge)
            } else if self.is_rock(to) {
                Some(Obstacle::Rock)
            } else {
                let leg = self.hop.leg(offset, direction);
                leg.filter(|&leg| self.is_rock(from.shifted(leg))).map(|_| Obstacle::Leg)
            };
            (to, obstacle)
        })
    }

    pub(crate) fn graph(&self, direction: Direction) -> Graph<'_> {
        Graph::new(self, direction)
    }

    /// The squares from the one that has no parent to this one.
    pub(crate) fn walk_back(&self, from: Cell, parent_of: impl Fn(Cell) -> Option<Cell>) -> Path {
        let mut path = Vec::with_capacity(8);
        path.extend(std::iter::successors(Some(from), |&cell| parent_of(cell)).map(|cell| self.square(cell)));
        path.reverse();
        path
    }

    pub(crate) fn hop_count(&self) -> usize {
        self.offsets.len()
    }

    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn is_closed(&self, cell: Cell) -> bool {
        self.cells[cell as usize] == CLOSED
    }

    #[inline]
    pub(crate) fn find(&self, square: Square) -> Option<Cell> {
        self.size.contains(square).then(|| self.cell(square))
    }

    /// The cell of a square that is on the board.
    pub(crate) const fn cell(&self, square: Square) -> Cell {
        self.origin + (square.row - 1) as u32 * self.stride + (square.col - 1) as u32
    }

    pub(crate) const fn square(&self, cell: Cell) -> Square {
        let index = cell - self.origin;
        Square::new((index / self.stride) as i64 + 1, (index % self.stride) as i64 + 1)
    }
}
