//! Breadth-first search. The comments in the loop are the web page's pseudocode, line for line.

use std::collections::VecDeque;

use super::{Cell, Graph, Marks, Path, Watcher};

/// A path with the fewest hops from `start` to the goal, `clover`, or `None` if there is none.
///
/// A `Cell` is the number of a square. The `graph` gives the hops from a square, and each knows both its ends.
/// `Marks` notes which squares are blocked (by a rock, or off the board), which have been reached,
/// and from where. The `watcher` only takes notes, so that the page can show each step.
///
/// The queue gives squares back in the order that they joined, so all those at one distance leave
/// before any at the next. That is why the first way to reach a square is a shortest way.
pub fn breadth_first(graph: &Graph, start: Cell, clover: Cell, watcher: &mut impl Watcher) -> Option<Path> {
    // Mark the start; queue it at distance 0.
    let mut marks = Marks::new(graph);
    marks.mark_start(start);
    let mut queue = VecDeque::with_capacity(64); // Enough for a chessboard. It grows if need be.
    queue.push_back((start, 0));
    watcher.added(start, 0);
    // While the queue is not empty: take HERE from the front.
    while let Some((here, distance)) = queue.pop_front() {
        watcher.took(here);
        // If HERE is the clover: walk back, from parent to parent, and stop.
        if here == clover {
            return Some(marks.path_from_start_to(clover));
        }
        // For each hop from HERE to NEXT:
        for hop in graph.hops_from(here) {
            let next = hop.landing;
            // If NEXT is blocked or marked: skip.
            if marks.is_blocked_or_marked(hop) {
                continue;
            }
            // Mark NEXT; its parent is HERE, where the hop came from.
            marks.mark_landing_of(hop);
            // Its distance is HERE's + 1. Add NEXT at the back.
            queue.push_back((next, distance + 1));
            watcher.added(next, distance + 1);
        }
    }
    // No path: impossible.
    None
}
