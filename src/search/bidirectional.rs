//! Two-way search: breadth-first from both ends, a wave each in turn, until the sides meet.

use std::collections::VecDeque;

use super::{Cell, Graph, Marks, Path, Watcher};
use crate::board::Direction;

/// A shortest path. Side 0 is Gregory's, and side 1 the clover's.
pub fn bidirectional(graph: &Graph, start: Cell, clover: Cell, watcher: &mut impl Watcher) -> Option<Path> {
    // The clover's side follows hops backwards, because legs make some of them one-way.
    let graphs = [graph, &graph.board().graph(Direction::Backward)];
    let mut marks = graphs.map(Marks::new);
    let mut queues = [start, clover].map(|end| VecDeque::from([(end, 0)]));
    for (side, end) in [start, clover].into_iter().enumerate() {
        marks[side].mark_start(end);
        watcher.changed_side(side == 1);
        watcher.added(end, 0);
    }
    let mut side = 0;
    while !queues[side].is_empty() {
        watcher.changed_side(side == 1);
        // What waits now is one wave.
        for _ in 0..queues[side].len() {
            let (here, distance) = queues[side].pop_front()?;
            watcher.took(here);
            if marks[1 - side].is_marked(here) {
                let [mut path, rest] = marks.map(|marks| marks.path_from_start_to(here));
                path.extend(rest.iter().rev().skip(1));
                return Some(path);
            }
            for hop in graphs[side].hops_from(here) {
                let next = hop.landing;
                if marks[side].is_blocked_or_marked(hop) {
                    continue;
                }
                marks[side].mark_landing_of(hop);
                queues[side].push_back((next, distance + 1));
                watcher.added(next, distance + 1);
            }
        }
        side = 1 - side;
    }
    None
}
