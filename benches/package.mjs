// The npm package in Node, and the weight of the built files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { countPaths, solve, toSVG } from "../dist/lib/index.js";
import { baselineSolve } from "./baseline.mjs";
import { boardName, fasterRow, growthRow, limitRow, puzzles, race } from "./common.mjs";

export function* solveRows() {
  for (const [rows, cols, rocks, count, target] of [
    [8, 8, 0, 20_000],
    [100, 100, 0, 1000, 4],
    [100, 100, 25, 1000, 4],
    [1000, 1000, 0, 30, 4],
    [1000, 1000, 25, 30, 4],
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

export function* growthRows() {
  const boards = (rocks) => [100, 316].map((side) => puzzles(side, side, rocks, 1)[0]);
  const corners = [100, 316].map((side) => ({ rows: side, cols: side, start: [1, 1], goal: [side, side - 20] }));
  for (const [work, inputs, job] of [
    ["`countPaths()` across 100x100", corners, countPaths],
    ["`toSVG()`, map of 100x100 with rocks", boards(25), (puzzle) => toSVG(puzzle, { view: "map" })],
    ["`toSVG()`, animated search of 100x100", corners, (puzzle) => toSVG(puzzle, { animate: "search" })],
  ]) {
    yield growthRow(work, ...race(inputs.map((input) => () => job(input))));
  }
}

export function* weightRows() {
  for (const [file, most] of [
    ["gregory.js", 54],
    ["gregory-offline.html", 75],
  ]) {
    const kilobytes = gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url)), { level: 9 }).length / 1000;
    yield limitRow(`\`dist/${file}\`, gzipped`, kilobytes, "kB", most, "lightest rival 108 kB (weighed apart)");
  }
}
