//! A finished search, indexed so that any square's place in it is one look-up away.

use std::ops::Range;

use crate::board::{Board, Cell, Direction};
use crate::search::{Entry, search};

/// A square's *rank* is its place in the queue. Wave *d* holds the squares at distance *d*.
#[derive(Debug)]
pub(crate) struct Survey {
    pub queue: Vec<Entry>,
    /// The first rank of each wave, and then the length of the queue.
    bounds: Vec<u32>,
    /// For each cell, one more than its rank, so that fresh memory reads as never queued.
    places: Vec<u32>,
}

impl Survey {
    pub fn new(board: &Board, direction: Direction, from: Cell) -> Self {
        let mut bounds = vec![0];
        let queue = search(board, direction, from, None, &mut |end| bounds.push(end as u32));
        let mut places = vec![0; board.open().len()];
        for (entry, place) in queue.iter().zip(1..) {
            places[entry.cell()] = place;
        }
        Self { queue, bounds, places }
    }

    pub fn rank(&self, cell: Cell) -> Option<usize> {
        (self.places[cell] as usize).checked_sub(1)
    }

    pub fn wave_count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn wave(&self, distance: usize) -> Range<usize> {
        self.bounds[distance] as usize..self.bounds[distance + 1] as usize
    }

    pub fn wave_of(&self, rank: usize) -> usize {
        self.bounds.partition_point(|&first| first as usize <= rank) - 1
    }

    pub fn distance(&self, cell: Cell) -> Option<usize> {
        self.rank(cell).map(|rank| self.wave_of(rank))
    }
}
