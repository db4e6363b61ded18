//! The one breadth-first search. Everything else is derived from the queue that it leaves.

use crate::board::{Board, Cell, Direction, Jump};

/// Writes a loop out in full. The wasm is compiled for size, where the compiler would not.
macro_rules! unrolled {
    ($index:ident in [$($value:literal)*] $body:expr) => {
        $({
            let $index: usize = $value;
            $body;
        })*
    };
}

/// A queued cell, with the index of the hop that first reached it in the low three bits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry(u32);

impl Entry {
    pub const fn cell(self) -> Cell {
        (self.0 >> 3) as Cell
    }

    pub const fn hop(self) -> usize {
        (self.0 & 7) as usize
    }

    pub const fn parent(self, jumps: &[Jump; 8]) -> Cell {
        self.cell().wrapping_add_signed(-jumps[self.hop()].to)
    }

    const fn after(self, step: u32) -> Self {
        Self((self.0 & !7).wrapping_add(step))
    }
}

/// Returns every cell in the order that it was queued, and tells `on_wave` where each wave ends.
/// With a `goal`, the search stops once that is queued.
pub(crate) fn search(
    board: &Board,
    direction: Direction,
    from: Cell,
    goal: Option<Cell>,
    on_wave: &mut dyn FnMut(usize),
) -> Vec<Entry> {
    // No hop reaches the array's last cell, so as a goal it lets the search run to its end.
    let goal = goal.unwrap_or(board.open().len() - 1);
    let hopper = Hopper::new(board, direction, goal);
    let mut unseen = board.open().to_vec();
    unseen[goal] = 1;
    unseen[from] = 0;
    let capacity = board.size().area() + 8;
    let mut queue = Vec::with_capacity(capacity);
    queue.push(Entry((from as u32) << 3));
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        on_wave(tail);
        if unseen[goal] == 0 {
            break;
        }
        // Room is cleared as it is needed, so a short search on a large board stays cheap.
        let room = capacity.min(tail + 8 * (tail - head));
        if queue.len() < room {
            queue.resize(capacity.min(room + 1024), Entry::default());
        }
        let (front, back) = queue.split_at_mut(tail);
        let added = if board.is_cluttered() {
            hopper.next_wave::<true>(&front[head..], &mut unseen, back)
        } else {
            hopper.next_wave::<false>(&front[head..], &mut unseen, back)
        };
        (head, tail) = (tail, tail + added);
    }
    queue.truncate(tail);
    queue
}

/// The hops as places in a window of cells around the current one. Checking the window's bounds
/// once lets the compiler drop the check on each of the eight hops.
#[derive(Clone, Copy)]
struct Hopper<'a> {
    board: &'a Board,
    goal: Cell,
    landings: [usize; 8],
    legs: [usize; 8],
    /// What each hop adds to an [`Entry`].
    steps: [u32; 8],
}

impl<'a> Hopper<'a> {
    fn new(board: &'a Board, direction: Direction, goal: Cell) -> Self {
        let mut hopper = Self { board, goal, landings: [0; 8], legs: [0; 8], steps: [0; 8] };
        for (hop, jump) in board.jumps(direction).iter().enumerate() {
            hopper.landings[hop] = board.reach().wrapping_add_signed(jump.to);
            hopper.legs[hop] = board.reach().wrapping_add_signed(jump.leg);
            hopper.steps[hop] = (jump.to * 8 + hop as isize) as u32;
        }
        hopper
    }

    /// Tries every hop from every square of a wave, writes the new squares to `back` and counts them.
    ///
    /// On open ground the processor predicts which hops are new, and a branch for each is fastest.
    /// Among rocks it cannot, so the new hops are gathered as bits and queued with no branch.
    fn next_wave<const CLUTTERED: bool>(&self, wave: &[Entry], unseen: &mut [u8], back: &mut [Entry]) -> usize {
        let (reach, has_legs) = (self.board.reach(), self.board.hop().has_legs());
        let (span, Self { goal, landings, steps, .. }) = (2 * reach + 1, *self);
        unrolled!(hop in [0 1 2 3 4 5 6 7] assert!(landings[hop] < span));
        assert!(goal < unseen.len());
        let mut added = 0;
        for &entry in wave {
            let window = entry.cell() - reach;
            let around = &mut unseen[window..][..span];
            let slots = &mut back[added..][..8];
            let mut count = 0;
            if CLUTTERED {
                let mut fresh = 0;
                unrolled!(hop in [0 1 2 3 4 5 6 7] fresh |= usize::from(around[landings[hop]]) << hop);
                if has_legs {
                    for (hop, leg) in self.legs.iter().enumerate() {
                        let free = self.board.open()[window + leg];
                        around[self.landings[hop]] &= !free;
                        fresh &= !(usize::from(free ^ 1) << hop);
                    }
                } else {
                    unrolled!(hop in [0 1 2 3 4 5 6 7] around[landings[hop]] = 0);
                }
                let hops = SET_BITS[fresh & 255] as usize;
                count = hops >> 24;
                // A square seldom adds more than three. Slots past the count are written over later.
                unrolled!(slot in [0 1 2] slots[slot] = entry.after(steps[hops >> (3 * slot) & 7]));
                if count > 3 {
                    unrolled!(slot in [3 4 5 6 7] slots[slot] = entry.after(steps[hops >> (3 * slot) & 7]));
                }
            } else {
                unrolled!(hop in [0 1 2 3 4 5 6 7] if around[landings[hop]] != 0 {
                    around[landings[hop]] = 0;
                    slots[count] = entry.after(steps[hop]);
                    count += 1;
                });
            }
            added += count;
            if unseen[goal] == 0 {
                break;
            }
        }
        added
    }
}

/// For each byte, the positions of its set bits from the lowest, in three bits each, and above
/// those their number.
static SET_BITS: [u32; 256] = {
    let mut table = [0; 256];
    let mut byte = 1usize;
    while byte < 256 {
        let higher = table[byte & (byte - 1)] & 0xff_ffff;
        table[byte] = byte.count_ones() << 24 | higher << 3 | byte.trailing_zeros();
        byte += 1;
    }
    table
};

/// The last place of a cell in a queue.
pub(crate) fn find_from_back(queue: &[Entry], cell: Cell) -> Option<usize> {
    let mut rest = queue;
    // Ruling out eight at a time takes one branch in place of eight.
    while let Some((front, block)) = rest.split_last_chunk::<8>() {
        let mut found = false;
        unrolled!(at in [0 1 2 3 4 5 6 7] found |= block[at].0 >> 3 == cell as u32);
        if found {
            break;
        }
        rest = front;
    }
    rest.iter().rposition(|entry| entry.cell() == cell)
}
