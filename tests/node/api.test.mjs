import assert from "node:assert/strict";
import { test } from "node:test";
import { baselineSolve } from "../../benches/baseline.mjs";
import { puzzles } from "../../benches/common.mjs";
import { countPaths, explore, judge, similarBoards, solve, toSVG } from "../../dist/lib/index.js";

const NEXT_DOOR = { rows: 8, cols: 8, start: [1, 1], goal: [1, 2] };
const caseOf = (text) => {
  const [rows, cols, ...ends] = text.split(" ").map(Number);
  return { rows, cols, start: ends.slice(0, 2), goal: ends.slice(2) };
};

test("the samples, and the cases that public solvers fail", () => {
  for (const [text, distance] of [
    ["10 10 10 10 1 1", 6],
    ["2 2 1 1 1 2", null],
    ["8 8 1 1 1 2", 3],
    ["2 3 1 1 2 3", 1],
    ["1 1 1 1 1 1", 0],
    ["8 8 1 1 2 2", 4],
    ["4 4 1 1 1 4", 5],
    ["3 3 1 1 2 2", null],
    ["8 8 8 8 1 1", 6],
  ]) {
    const result = solve(caseOf(text));
    assert.deepEqual([result.distance, result.path.length], [distance, (distance ?? -1) + 1], text);
    assert.equal(judge(`${text}\n\n`), `${distance ?? "impossible"}\n`);
  }
});

test("paths equal those of a plain search in JavaScript", () => {
  for (const puzzle of [...puzzles(9, 13, 30, 200), ...puzzles(70, 40, 20, 50), ...puzzles(3, 500, 0, 20)]) {
    assert.deepEqual(solve(puzzle), baselineSolve(puzzle));
  }
});

test("hop and legs reach the core", () => {
  assert.equal(solve({ ...NEXT_DOOR, hop: [1, 0] }).distance, 1);
  assert.deepEqual(solve({ ...NEXT_DOOR, hop: [2, 1] }), solve(NEXT_DOOR));
  const blocked = { ...caseOf("2 3 1 1 2 3"), rocks: [[1, 2]] };
  assert.deepEqual([solve(blocked).distance, solve({ ...blocked, legs: true }).distance], [1, null]);
});

test("counts are exact", () => {
  assert.equal(countPaths(caseOf("8 8 1 1 8 8")), 108n);
  assert.equal(countPaths(caseOf("2 2 1 1 1 2")), 0n);
  assert.equal(countPaths(caseOf("1 1 1 1 1 1")), 1n);
  assert.equal(countPaths({ ...caseOf("51 51 1 1 51 51"), hop: [0, 1] }), 100891344545564193334812497256n);
});

test("bad input names the field and the value, and leaves the module working", () => {
  const bad = [
    [{ rows: 2001 }, RangeError, /rows.*2000.*2001/],
    [{ cols: "8" }, TypeError, /cols.*"8"/],
    [{ rows: 8n }, TypeError, /rows.*8n/],
    [{ start: undefined }, TypeError, /start.*undefined/],
    [{ goal: [1, 2, 3] }, TypeError, /goal.*\[1,2,3\]/],
    [{ goal: [0, 1] }, RangeError, /goal 0,1.*from 1/],
    [{ rocks: [[1, 1]] }, RangeError, /start 1,1.*rocks/],
    [{ rocks: [[9, 1]] }, RangeError, /rocks 9,1/],
    [{ rocks: [3, 3] }, TypeError, /rocks\[0\].*3/],
    [{ hop: [0, 0] }, RangeError, /hop.*0,0/],
    [{ hop: [1, 3], legs: true }, RangeError, /legs.*1,3/],
    [{ legs: "no" }, TypeError, /legs.*"no"/],
    [{ hop: "rook" }, TypeError, /hop.*"rook"/],
    [{ hop: "king", legs: true }, RangeError, /legs.*king/],
    ...["rock", "hops", "leg"].map((field) => [
      { [field]: [[2, 3]] },
      TypeError,
      new RegExp(`"${field}" is not a field`),
    ]),
  ];
  for (const value of [8.5, NaN, -1, 2 ** 32 + 8, 2 ** 16 + 2, Infinity, 1e300]) {
    for (const change of [
      { rows: value },
      { cols: value },
      { start: [value, 1] },
      { goal: [1, value] },
      { hop: [1, value] },
      { rocks: [[3, value]] },
    ]) {
      bad.push([change, RangeError, new RegExp(`${Object.keys(change)}.*${String(value).replace("+", "\\+")}`)]);
    }
  }
  for (const [change, type, message] of bad) {
    for (const call of [solve, countPaths, toSVG, explore, (puzzle) => similarBoards(puzzle, 1, 1)])
      assert.throws(() => call({ ...NEXT_DOOR, ...change }), { name: type.name, message });
  }
  assert.throws(() => solve(null), TypeError);
  assert.throws(() => judge(5), TypeError);
  assert.throws(() => judge("8 8 1 1 1 2\n8 x"), {
    name: "RangeError",
    line: 2,
    message: "line 2: `x` is not a number",
  });
  // The wasm stack would run out if errors leaked frames.
  for (let round = 0; round < 20_000; round++) assert.throws(() => solve({ ...NEXT_DOOR, rows: 0 }), RangeError);
  assert.equal(solve(NEXT_DOOR).distance, 3);
});

test("explore gives the key to a question on the queue", () => {
  const chessboard = caseOf("8 8 1 1 8 8");
  const { taken, frontier, hopsTried, largestFrontier, distance } = explore(chessboard, { step: 4 });
  assert.equal(taken.join(" "), "1,1 2,3 3,2 1,5");
  assert.equal(frontier.join(" "), "3,5 4,4 4,2 3,1 1,3 2,4 5,3 5,1 2,7 3,6 3,4");
  assert.deepEqual([hopsTried, largestFrontier, distance], [32, 11, 6]);
  assert.equal(explore(chessboard, { search: "dfs", step: 1 }).frontier.join(" "), "3,2 2,3");
  const searches = ["bfs", "dfs", "greedy", "astar", "late-marking"];
  assert.deepEqual(
    searches.map((search) => explore(chessboard, { search }).taken.length),
    [64, 48, 9, 16, 584],
  );
  assert.throws(() => explore(chessboard, { search: "dfs", grain: "wave" }), /dfs has no waves/);
  assert.throws(() => explore(chessboard, { steps: 4 }), { name: "TypeError", message: /"steps"/ });
  assert.throws(() => explore(caseOf("40 40 1 1 40 40"), { search: "late-marking" }), /gives up past 1,000,000/);
});

test("similar boards are alike, different, and the same from the same seed", () => {
  const model = {
    ...caseOf("7 7 1 1 7 6"),
    rocks: [
      [3, 3],
      [4, 5],
      [2, 6],
    ],
    legs: true,
  };
  const boards = similarBoards(model, 200, 7);
  assert.equal(new Set(boards.map((board) => JSON.stringify(board))).size, 200);
  for (const board of boards)
    assert.deepEqual([solve(board).distance, board.rocks.length, board.legs], [solve(model).distance, 3, true]);
  assert.deepEqual(similarBoards(model, 200, 7), boards);
  assert.notDeepEqual(similarBoards(model, 200, 8), boards);
  assert.throws(() => similarBoards(caseOf("8 8 1 1 8 8"), 5, 1), { name: "RangeError", message: /only 4 found/ });
  for (const count of [0, -1, 501, 2.5])
    assert.throws(() => similarBoards(model, count, 1), { name: "RangeError", message: /count/ });
});

test("a picture names its rules, has a key, numbers every visit, and owns up to skipping steps", () => {
  assert.match(toSVG({ ...NEXT_DOOR, hop: "king" }), />Hop: the king/);
  assert.match(toSVG({ ...NEXT_DOOR, legs: true }, { unsolved: true }), />Legs:/);
  assert.match(toSVG(NEXT_DOOR, { step: 3 }), />waiting<.*>taken</);
  assert.match(
    toSVG(caseOf("8 8 1 1 8 8"), { versus: "dfs", step: "last" }),
    />Depth-first: 46 hops; the shortest is 6</,
  );
  assert.doesNotMatch(toSVG(NEXT_DOOR, { animate: "search" }), /one step in/);
  assert.match(toSVG(caseOf("40 40 1 1 40 40"), { animate: "search" }), /about one step in \d+/);
  const [, x] = toSVG(caseOf("2000 2000 1 1 2000 1999")).match(/<text x="([\d.]+)"[^>]*>1333</);
  assert.ok(x < 620, x);
});

test("figures follow their options", () => {
  assert.match(toSVG(NEXT_DOOR), /^<svg xmlns=.*>3 hops<\/text>/);
  assert.match(toSVG(NEXT_DOOR, { grain: "wave", step: 2 }), />Step 2 of 7</);
  assert.match(toSVG(NEXT_DOOR, { width: 300, theme: "dark" }), /width="300".*#151b16/);
  assert.doesNotMatch(toSVG(NEXT_DOOR, { caption: "" }), />3 hops</);
  for (const options of [
    { view: "nope" },
    { step: -1 },
    { step: 1.5 },
    { width: 1e9 },
    { animate: true },
    { caption: 5 },
    { unsolve: true },
    { unsolved: "false" },
    { search: "dijkstra" },
  ]) {
    assert.throws(() => toSVG(NEXT_DOOR, options), new RegExp(Object.keys(options)[0]));
  }
  for (const puzzle of [
    NEXT_DOOR,
    caseOf("1 1 1 1 1 1"),
    caseOf("2 2 1 1 1 2"),
    caseOf("2000 1 1 1 2000 1"),
    ...puzzles(300, 300, 30, 1),
  ]) {
    for (const options of [
      { view: "map" },
      { view: "paths" },
      { step: "last" },
      { animate: "search" },
      { animate: "hops" },
      { view: "graph", step: 3 },
      { search: "dfs", versus: "bidirectional", step: 9 },
    ]) {
      const svg = toSVG(puzzle, options);
      assert.doesNotMatch(svg, /NaN|undefined|Infinity/);
      assert.ok(svg.length < 5_000_000);
    }
  }
});

test("ever larger boards reuse the memory of the smaller ones", () => {
  const before = process.memoryUsage().external;
  for (let side = 500; side <= 2000; side += 10)
    assert.equal(solve({ ...NEXT_DOOR, rows: side, cols: side }).distance, 3);
  assert.ok(process.memoryUsage().external - before < 64e6, `${process.memoryUsage().external - before} bytes more`);
});
