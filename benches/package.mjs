// The npm package in Node.
import assert from "node:assert/strict";
import PathFinding from "pathfinding";
import { countPaths, explore, parseBoard, similarBoards, solve, toSVG } from "../dist/lib/index.js";
import { baselineSolve } from "./baseline.mjs";
import {
  boardName,
  farPuzzle,
  fasterRow,
  growthRow,
  limitRow,
  loneRow,
  mazeText,
  puzzles,
  race,
  seed,
} from "./common.mjs";

export function* solveRows() {
  for (const [rows, cols, rocks, count, target] of [
    [8, 8, 0, 20_000],
    [100, 100, 0, 1000, 3],
    [100, 100, 25, 1000, 2],
    [1000, 1000, 0, 20, 3],
    [1000, 1000, 25, 20, 2],
    [4, 2000, 0, 1000],
  ]) {
    const queries = puzzles(rows, cols, rocks, count);
    for (const query of queries.slice(0, 10)) assert.deepEqual(solve(query), baselineSolve(query));
    const [ours, theirs] = race(
      [solve, baselineSolve].map((solver) => () => queries.forEach((query) => void solver(query))),
    );
    yield fasterRow(
      `\`solve()\`, ${boardName(rows, cols, rocks)}`,
      ours / count,
      "JavaScript BFS",
      theirs / count,
      target,
    );
  }
}

/** It has no depth-first search, and none that marks late. */
const FINDERS = {
  bfs: "BreadthFirstFinder",
  astar: "AStarFinder",
  bidirectional: "BiBreadthFirstFinder",
  greedy: "BestFirstFinder",
};

/** PathFinding.js writes on its grid, so each search needs a new one. */
function findPath(finder, { rows, cols, start, goal, rocks }) {
  const grid = new PathFinding.Grid(cols, rows);
  for (const [row, col] of rocks) grid.setWalkableAt(col - 1, row - 1, false);
  return new PathFinding[finder]().findPath(start[1] - 1, start[0] - 1, goal[1] - 1, goal[0] - 1, grid);
}

export function* exploreRows() {
  const boards = [
    [30, 25, 200],
    [100, 0, 60],
    [100, 25, 60],
    [500, 25, 8],
  ].map(([side, rocks, count]) => ({
    side,
    name: boardName(side, side, rocks),
    queries: puzzles(side, side, rocks, count).map((puzzle) => ({ ...puzzle, hop: "grid" })),
  }));
  for (const search of [...Object.keys(FINDERS), "dfs"]) {
    for (const { side, name, queries } of boards) {
      const [work, finder] = [`\`explore()\`, ${search}, ${name}`, FINDERS[search]];
      const solvers = [(query) => explore(query, { search }).path];
      if (finder) solvers.push((query) => findPath(finder, query));
      if (["bfs", "astar"].includes(search)) assert.equal(...solvers.map((solver) => solver(queries[0]).length));
      const jobs = solvers.map((solver) => () => queries.forEach((query) => void solver(query)));
      const [ours, theirs] = race(jobs, 3).map((time) => time / queries.length);
      yield finder
        ? fasterRow(work, ours, `\`${finder}\``, theirs, side >= 100 && 2)
        : loneRow(work, ours, "no namesake in PathFinding.js");
    }
  }
}

export function* growthRows() {
  const boards = (side, rocks) => [side, Math.round(side * Math.sqrt(10))].map((side) => farPuzzle(side, rocks));
  const [small, large] = [boards(10, 20), boards(100, 25)];
  const [set] = race([() => similarBoards(small[0], 200, seed)]);
  yield limitRow("`similarBoards()`, a set of 200, 10x10 with rocks", set, "ms", 1000);

  const savedBoard = ({ rows, cols, start, goal, rocks }) =>
    `size: ${rows}x${cols}\nstart: ${start}\ngoal: ${goal}\nrocks: ${rocks.join(" ")}`;
  const picture = (options) => (puzzle) => toSVG(puzzle, options);
  for (const [work, inputs, job] of [
    ["`similarBoards()`, 200 of 10x10", small, (puzzle) => similarBoards(puzzle, 200, seed)],
    ["`similarBoards()`, 50 of 10x10, then 500", [50, 500], (count) => similarBoards(small[0], count, seed)],
    ["`explore()`, the queue after four squares of 10x10", small, (puzzle) => explore(puzzle, { step: 4 })],
    ["`explore()`, late marking across 5x5", boards(5, 0), (puzzle) => explore(puzzle, { search: "late-marking" })],
    ["`parseBoard()`, a maze of 100x100", large.map(mazeText), parseBoard],
    ["`parseBoard()`, a saved board of 100x100", large.map(savedBoard), parseBoard],
    ["`countPaths()` across 100x100", boards(100, 0), countPaths],
    [
      "`toSVG()`, graph of 4x4, then 12x12",
      [4, 12].map((side) => farPuzzle(side, 0)),
      picture({ view: "graph", step: "last" }),
    ],
    ["`toSVG()`, two searches of 10x10", small, picture({ versus: "dfs", step: "last" })],
    ["`toSVG()`, two searches of 10x10, animated", small, picture({ versus: "astar", animate: "search" })],
    ["`toSVG()`, map of 100x100", large, picture({ view: "map" })],
    ["`toSVG()`, animated search of 100x100", large, picture({ animate: "search" })],
  ]) {
    yield growthRow(
      work,
      ...race(
        inputs.map((input) => () => job(input)),
        3,
      ),
    );
  }

  const newlines = "\n".repeat(50e6);
  yield loneRow(
    "`parseBoard()`, refusing 50 MB of newlines",
    ...race([() => assert.throws(() => parseBoard(newlines), RangeError)], 2),
  );
}
