//! Depth-first search: a stack in place of the queue, and a square is marked when it is taken.

use super::{Cell, Graph, Jump, Marks, Path, Watcher};

/// A path, which may be far from the shortest. A square can be on the stack many times, and its newest copy counts.
pub fn depth_first(graph: &Graph, start: Cell, clover: Cell, watcher: &mut impl Watcher) -> Option<Path> {
    let mut marks = Marks::new(graph);
    let mut stack = vec![(Jump::onto_start(start), 0)];
    watcher.added(start, 0);
    while let Some((arrival, distance)) = stack.pop() {
        let here = arrival.landing;
        if marks.is_marked(here) {
            watcher.dropped(here);
            continue;
        }
        marks.mark_landing_of(arrival);
        watcher.took(here);
        if here == clover || watcher.is_full() {
            return (here == clover).then(|| marks.path_from_start_to(clover));
        }
        for hop in graph.hops_from(here).filter(|&hop| !marks.is_blocked_or_marked(hop)) {
            stack.push((hop, distance + 1));
            watcher.added(hop.landing, distance + 1);
        }
    }
    None
}
