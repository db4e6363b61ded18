//! The common mistake: breadth-first search that marks a square when it is taken, not when it is added.

use std::collections::VecDeque;

use super::{Cell, Graph, Jump, Marks, Path, Watcher};

/// A shortest path, slowly. A waiting square joins again and again, and every copy tries its hops.
pub fn late_marking(graph: &Graph, start: Cell, clover: Cell, watcher: &mut impl Watcher) -> Option<Path> {
    let mut marks = Marks::new(graph);
    let mut queue = VecDeque::from([(Jump::onto_start(start), 0)]);
    watcher.added(start, 0);
    while let Some((arrival, distance)) = queue.pop_front() {
        let here = arrival.landing;
        // The oldest copy gives the parent.
        if !marks.is_marked(here) {
            marks.mark_landing_of(arrival);
        }
        watcher.took(here);
        if here == clover || watcher.is_full() {
            return (here == clover).then(|| marks.path_from_start_to(clover));
        }
        for hop in graph.hops_from(here).filter(|&hop| !marks.is_blocked_or_marked(hop)) {
            queue.push_back((hop, distance + 1));
            watcher.added(hop.landing, distance + 1);
        }
    }
    None
}
