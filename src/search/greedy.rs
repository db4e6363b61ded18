//! Greedy search: breadth-first search that takes the square nearest to the clover, not the oldest.

use super::{Cell, Graph, Marks, Path, Ranked, Watcher};

/// The square of the straight line to the clover, which is a whole number.
pub fn rank(graph: &Graph, cell: Cell, clover: Cell) -> u32 {
    let (rows, cols) = graph.gaps_between(cell, clover);
    (rows * rows + cols * cols) as u32
}

/// A path, which may be far from the shortest.
pub fn greedy(graph: &Graph, start: Cell, clover: Cell, watcher: &mut impl Watcher) -> Option<Path> {
    let mut marks = Marks::new(graph);
    marks.mark_start(start);
    let mut list = Ranked::new();
    list.add((rank(graph, start, clover), 0), (start, 0));
    watcher.added(start, 0);
    while let Some((here, distance)) = list.take_first() {
        watcher.took(here);
        if here == clover || watcher.is_full() {
            return (here == clover).then(|| marks.path_from_start_to(clover));
        }
        for hop in graph.hops_from(here) {
            let next = hop.landing;
            if marks.is_blocked_or_marked(hop) {
                continue;
            }
            marks.mark_landing_of(hop);
            list.add((rank(graph, next, clover), 0), (next, distance + 1));
            watcher.added(next, distance + 1);
        }
    }
    None
}
