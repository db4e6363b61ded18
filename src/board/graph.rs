//! A board as a search sees it: cells, joined by hops that are distances in its flat array.

use super::{Board, Cell};

/// Which way hops are followed. The two differ only under the legs rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// A loop of a fixed length is one that the compiler can write out in full.
const MOST_HOPS: usize = 8;

/// One hop from one cell.
#[derive(Clone, Copy)]
pub(crate) struct Jump {
    pub landing: Cell,
    /// The cell where a rock would block Gregory's leg. Without that rule it is the one that he leaves.
    pub leg: Cell,
    /// Its place in the order of hops, which tells where it came from.
    pub number: u8,
}

impl Jump {
    /// How a search comes to its first cell: from nowhere.
    pub const fn onto_start(landing: Cell) -> Self {
        Self { landing, leg: landing, number: MOST_HOPS as u8 }
    }
}

/// The hops in order. A hop that the board lacks, or has no room for, stays put, and so finds no new square.
pub(crate) struct Graph<'a> {
    board: &'a Board,
    landings: [i32; MOST_HOPS],
    legs: [i32; MOST_HOPS],
}

impl<'a> Graph<'a> {
    pub(super) fn new(board: &'a Board, direction: Direction) -> Self {
        let flat = |(down, right): (i64, i64)| (down * i64::from(board.stride) + right) as i32;
        let mut graph = Self { board, landings: [0; MOST_HOPS], legs: [0; MOST_HOPS] };
        for (hop, &offset) in board.offsets.iter().enumerate() {
            if board.size.has_room_for(offset) {
                graph.landings[hop] = flat(offset);
                graph.legs[hop] = board.hop.leg(offset, direction).map_or(0, flat);
            }
        }
        graph
    }

    pub const fn board(&self) -> &Board {
        self.board
    }

    /// Every hop from a cell, whether or not the board allows it. Most land on a square that is marked already,
    /// and a search is twice as fast if it asks about that first.
    pub fn hops_from(&self, from: Cell) -> impl Iterator<Item = Jump> {
        (0..MOST_HOPS).map(move |hop| Jump {
            landing: from.wrapping_add_signed(self.landings[hop]),
            leg: from.wrapping_add_signed(self.legs[hop]),
            number: hop as u8,
        })
    }

    pub fn allows(&self, hop: Jump) -> bool {
        !self.board.is_closed(hop.landing) && !self.board.is_closed(hop.leg)
    }

    /// Where the hop of this number came from, unless it is the one onto the start.
    pub fn origin_of(&self, landing: Cell, number: u8) -> Option<Cell> {
        Some(landing.wrapping_add_signed(-*self.landings.get(usize::from(number))?))
    }

    /// How many rows and how many columns lie between two cells.
    pub fn gaps_between(&self, one: Cell, other: Cell) -> (i64, i64) {
        let (one, other) = (self.board.square(one), self.board.square(other));
        ((one.row - other.row).abs(), (one.col - other.col).abs())
    }
}
