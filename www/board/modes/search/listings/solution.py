# The fewest knight hops, for each case of R C GR GC LR LC on standard input.
import sys
from collections import deque

HOPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]


def hops_from(square, rows, cols):
    for down, right in HOPS:
        row, col = square[0] + down, square[1] + right
        if 1 <= row <= rows and 1 <= col <= cols:
            yield row, col


# A square is marked by having a distance. The parents lead back along the path.
def search(rows, cols, start, goal):
    distance, parent = {start: 0}, {}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        if here == goal:
            return distance[here]
        for to in hops_from(here, rows, cols):
            if to in distance: continue
            parent[to] = here
            distance[to] = distance[here] + 1
            queue.append(to)
    return None


numbers = map(int, sys.stdin.read().split())
for rows, cols, row, col, goal_row, goal_col in zip(*[numbers] * 6):
    hops = search(rows, cols, (row, col), (goal_row, goal_col))
    print("impossible" if hops is None else hops)
