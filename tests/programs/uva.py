"""A right solution to UVa 439."""

import sys

HOPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

words = sys.stdin.read().split()
for names in zip(words[::2], words[1::2]):
    start, goal = [(ord(name[0]) - ord("a"), int(name[1]) - 1) for name in names]
    wave, moves = {start}, 0
    while goal not in wave:
        wave = {(file + across, rank + up) for file, rank in wave for across, up in HOPS}
        wave = {(file, rank) for file, rank in wave if 0 <= file < 8 and 0 <= rank < 8}
        moves += 1
    print(f"To get from {names[0]} to {names[1]} takes {moves} knight moves.")
