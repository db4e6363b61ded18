"""A right solution. The tests make each faulty one by changing a line or two, as a student would."""

import sys
from collections import deque

HOPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def fewest_hops(rows, cols, start, goal):
    seen = {start}
    queue = deque([(start, 0)])
    while queue:
        square, hops = queue.popleft()
        if square == goal:
            return hops
        for down, right in HOPS:
            row, col = square[0] + down, square[1] + right
            if 1 <= row <= rows and 1 <= col <= cols and (row, col) not in seen:
                seen.add((row, col))
                queue.append(((row, col), hops + 1))
    return "impossible"


for line in sys.stdin:
    if line.strip():
        rows, cols, a, b, c, d = map(int, line.split())
        print(fewest_hops(rows, cols, (a, b), (c, d)))
