import assert from "node:assert/strict";
import { test } from "node:test";
import { baselineSolve } from "../../benches/baseline.mjs";
import { puzzles } from "../../benches/common.mjs";
import { countPaths, judge, solve, toSVG } from "../../dist/lib/index.js";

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
    for (const call of [solve, countPaths, toSVG])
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

test("a result survives the growth of the wasm memory", () => {
  const before = solve(NEXT_DOOR);
  assert.equal(solve(caseOf("2000 2000 1 1 2000 2000")).distance, 1334);
  assert.deepEqual(before.path.join(" "), "1,1 2,3 3,1 1,2");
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
