//! A board's hops as distances in its flat array, which is how the search makes them.

use super::{Board, Cell};

/// Which way hops are followed. The two differ only under the legs rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// The hops in order. A hop that the board lacks, or has no room for, stays put, and so finds no new square.
pub(crate) struct Jumps<'a> {
    board: &'a Board,
    landings: [i32; Jumps::MOST],
    legs: [i32; Jumps::MOST],
}

impl<'a> Jumps<'a> {
    /// A loop of a fixed length is one that the compiler can write out in full.
    pub const MOST: usize = 8;

    pub(super) fn new(board: &'a Board, direction: Direction) -> Self {
        let flat = |(down, right): (i64, i64)| (down * i64::from(board.stride) + right) as i32;
        let mut jumps = Self { board, landings: [0; Self::MOST], legs: [0; Self::MOST] };
        for (hop, &offset) in board.offsets.iter().enumerate() {
            if board.size.has_room_for(offset) {
                jumps.landings[hop] = flat(offset);
                jumps.legs[hop] = board.hop.leg(offset, direction).map_or(0, flat);
            }
        }
        jumps
    }

    pub const fn board(&self) -> &Board {
        self.board
    }

    pub const fn landing(&self, from: Cell, hop: usize) -> Cell {
        from.wrapping_add_signed(self.landings[hop])
    }

    /// The cell from which a hop lands on this one.
    pub const fn origin(&self, landing: Cell, hop: usize) -> Cell {
        landing.wrapping_add_signed(-self.landings[hop])
    }

    pub fn is_leg_blocked(&self, from: Cell, hop: usize) -> bool {
        self.legs[hop] != 0 && self.board.is_closed(from.wrapping_add_signed(self.legs[hop]))
    }
}
