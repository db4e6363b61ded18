"""A right solution to Baekjoon 7562."""

from collections import deque

HOPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

for _ in range(int(input())):
    side = int(input())
    x, y = map(int, input().split())
    goal_x, goal_y = map(int, input().split())
    hops = [[-1] * (side + 1) for _ in range(side + 1)]
    hops[x][y] = 0
    queue = deque([(x, y)])
    while queue and hops[goal_x][goal_y] < 0:
        x, y = queue.popleft()
        for dx, dy in HOPS:
            if 0 <= x + dx < side and 0 <= y + dy < side and hops[x + dx][y + dy] < 0:
                hops[x + dx][y + dy] = hops[x][y] + 1
                queue.append((x + dx, y + dy))
    print(hops[goal_x][goal_y])
