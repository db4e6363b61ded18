//! The knight's distance on a board with no rocks, without a search. For judge input only.

/// The fewest hops between two squares, given from 1, of a board with these rows and columns.
pub(crate) fn open_board_distance(size: [u32; 2], start: [u32; 2], goal: [u32; 2]) -> Option<u32> {
    let gap = [start[0].abs_diff(goal[0]), start[1].abs_diff(goal[1])];
    let (near, far) = (gap[0].min(gap[1]), gap[0].max(gap[1]));
    let (width, length) = (size[0].min(size[1]), size[0].max(size[1]));
    match width {
        1 => return (far == 0).then_some(0),
        // Each hop goes two squares along the strip and changes lane.
        2 => {
            let [across, along] = if size[0] == 2 { gap } else { [gap[1], gap[0]] };
            return (along % 2 == 0 && along / 2 % 2 == across).then_some(along / 2);
        }
        _ => {}
    }
    // A hop gains at most 2 on one axis and 3 on both together, and it always changes colour.
    let bound = far.div_ceil(2).max((near + far).div_ceil(3));
    let plain = bound + (bound + near + far) % 2;
    if far > 3 {
        return Some(plain);
    }

    // Close by, the bound may need a square that is not there.
    let is_corner = |square: [u32; 2]| (0..2).all(|axis| square[axis] == 1 || square[axis] == size[axis]);
    let in_middle_lane = |axis: usize| size[axis] == 3 && start[axis] == 2 && goal[axis] == 2;
    let along_middle_lane = in_middle_lane(0) || in_middle_lane(1);
    Some(match (near, far) {
        (0, 0) => 0,
        _ if length == 3 && (start == [2, 2] || goal == [2, 2]) => return None,
        // The two inner squares of 3 x 4 hop only to corners.
        (0, 1) if along_middle_lane && length == 4 && !on_edge(size, start) && !on_edge(size, goal) => 5,
        (0, 1) => 3,
        // Both two-hop routes pass through the row or column beyond one of the squares.
        (1, 1) if is_corner(start) || is_corner(goal) => 4,
        // Both two-hop routes swing two lanes to a side.
        (0, 2) if along_middle_lane => 4,
        (2, 2) => 4,
        // Neither of one corner's two hops is a hop away from one of the other's.
        (0, 3) if is_corner(start) && is_corner(goal) => 5,
        _ => plain,
    })
}

/// Whether a square is in the first or last row or column.
fn on_edge(size: [u32; 2], square: [u32; 2]) -> bool {
    (0..2).any(|axis| square[axis] == 1 || square[axis] == size[axis])
}
