// The rival in JavaScript: a queue BFS on typed arrays, with the same arguments and result as `solve`.
const DOWN = Int8Array.of(-2, -1, 1, 2, 2, 1, -1, -2);
const RIGHT = Int8Array.of(1, 2, 2, 1, -1, -2, -2, -1);
const ROCK = -1;

export function baselineSolve({ rows, cols, start, goal, rocks }) {
  const index = (square) => (square[0] - 1) * cols + square[1] - 1;
  // One more than each square's parent, so that 0 is unseen.
  const parents = new Int32Array(rows * cols);
  const queue = new Int32Array(rows * cols);
  for (const rock of rocks) parents[index(rock)] = ROCK;
  const [from, to] = [index(start), index(goal)];
  parents[from] = from + 1;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail && parents[to] === 0; head++) {
    const here = queue[head];
    const row = (here / cols) | 0;
    const col = here - row * cols;
    for (let hop = 0; hop < 8; hop++) {
      const nextRow = row + DOWN[hop];
      const nextCol = col + RIGHT[hop];
      if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) continue;
      const next = nextRow * cols + nextCol;
      if (parents[next] !== 0) continue;
      parents[next] = here + 1;
      queue[tail++] = next;
    }
  }
  if (parents[to] === 0) return { distance: null, path: [] };
  const path = [];
  for (let here = to; ; here = parents[here] - 1) {
    path.push([Math.floor(here / cols) + 1, (here % cols) + 1]);
    if (here === from) return { distance: path.length - 1, path: path.reverse() };
  }
}
