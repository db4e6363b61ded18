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
    /// Its place in the order of hops, which tells where it came from.
    pub number: u8,
}

impl Jump {
    /// How a search comes to its first cell: from nowhere.
    pub const fn onto_start(landing: Cell) -> Self {
        Self { landing, number: MOST_HOPS as u8 }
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

    /// The hops from a cell, but for those with a blocked leg. One may land on a rock or in the margin.
    pub fn hops_from(&self, from: Cell) -> impl Iterator<Item = Jump> {
        let is_blocked = move |leg: i32| leg != 0 && self.board.is_closed(from.wrapping_add_signed(leg));
        (0..MOST_HOPS)
            .filter(move |&hop| !is_blocked(self.legs[hop]))
            .map(move |hop| Jump { landing: from.wrapping_add_signed(self.landings[hop]), number: hop as u8 })
    }

    pub fn origin_of(&self, hop: Jump) -> Option<Cell> {
        Some(hop.landing.wrapping_add_signed(-*self.landings.get(usize::from(hop.number))?))
    }

    /// How many rows and how many columns lie between two cells.
    pub fn gaps_between(&self, one: Cell, other: Cell) -> (i64, i64) {
        let (one, other) = (self.board.square(one), self.board.square(other));
        ((one.row - other.row).abs(), (one.col - other.col).abs())
    }
}
