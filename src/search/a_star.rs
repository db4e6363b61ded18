//! A*: takes the square with the least distance plus an estimate of the rest.

use super::{Cell, Graph, Marks, Path, Rank, Ranked, Watcher};

/// The estimate is never too high. Among equal totals, the entry that has come farther, and has less left, goes first.
pub fn rank(graph: &Graph, cell: Cell, distance: u32, clover: Cell) -> Rank {
    let estimate = graph.board().hop().fewest_to_cover(graph.gaps_between(cell, clover));
    (distance + estimate, estimate)
}

/// A shortest path. A waiting square joins again if a shorter way to it turns up.
pub fn a_star(graph: &Graph, start: Cell, clover: Cell, watcher: &mut impl Watcher) -> Option<Path> {
    let mut marks = Marks::new(graph);
    marks.mark_start(start);
    // The least distance so far of each marked square.
    let mut least = vec![0; graph.board().cells().len()];
    let mut list = Ranked::new();
    list.add(rank(graph, start, 0, clover), (start, 0));
    watcher.added(start, 0);
    while let Some((here, distance)) = list.take_first() {
        // The copy with the shorter way has the lower rank, so it has been taken by now.
        if distance > least[here as usize] {
            watcher.dropped(here);
            continue;
        }
        watcher.took(here);
        if here == clover || watcher.is_full() {
            return (here == clover).then(|| marks.path_from_start_to(clover));
        }
        for hop in graph.hops_from(here) {
            let next = hop.landing;
            if !graph.allows(hop) || (marks.is_marked(next) && least[next as usize] <= distance + 1) {
                continue;
            }
            marks.mark_landing_of(hop);
            least[next as usize] = distance + 1;
            list.add(rank(graph, next, distance + 1, clover), (next, distance + 1));
            watcher.added(next, distance + 1);
        }
    }
    None
}
