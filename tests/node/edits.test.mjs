import assert from "node:assert/strict";
import { test } from "node:test";
import { randomSource } from "../../benches/common.mjs";
import { solve } from "../../dist/lib/index.js";
import model from "./model.mjs";

const { NO_HISTORY, publicPuzzleOf: puzzleOf, readFragment, remember, resize, scatter, stroke, travel } = model;
const board = (fragment) => readFragment(fragment).puzzle;

test("a stroke has no hole, not even a diagonal one", () => {
  const upTo = randomSource(9);
  for (let round = 0; round < 200; round++) {
    const [from, to] = [0, 1].map(() => [upTo(28) + 1, upTo(28) + 1]);
    const laid = new Set(puzzleOf(stroke(board("size=30x30"), from, to, true)).rocks.map(String));
    const others = Array.from({ length: 900 }, (_, at) => [Math.floor(at / 30) + 1, (at % 30) + 1]).filter(
      (square) => !laid.has(`${square}`),
    );
    assert.equal(
      solve({ rows: 30, cols: 30, start: from, goal: to, hop: [0, 1], rocks: others }).distance,
      laid.size - 1,
    );
  }
});

test("no edit leaves a piece off the board or on a rock", () => {
  const shrunk = puzzleOf(resize(board("size=8x8&start=1,8&goal=8,8&rocks=3,4+2,2+7,7"), 3, 4));
  assert.deepEqual([shrunk.start, shrunk.goal, shrunk.rocks].join("|"), "1,4|3,4|2,2");
  assert.deepEqual(puzzleOf(stroke(board("size=1x3"), [1, 1], [1, 3], true)).rocks, [[1, 2]]);
  let puzzle = board("size=3x3");
  for (let round = 0; round < 300; round++) puzzle = scatter(puzzle);
  assert.equal(puzzleOf(puzzle).rocks.length, 7);
});

test("history goes both ways, and is bounded on the largest board", () => {
  const [first, second] = [readFragment("goal=2,2"), readFragment("goal=3,3")];
  const [undone, back] = travel(remember(NO_HISTORY, first), second, "undo");
  assert.equal(back, first);
  assert.equal(travel(undone, back, "redo")[1], second);

  let [history, puzzle] = [NO_HISTORY, board("size=2000x2000")];
  for (let edit = 2; edit < 100; edit++)
    [history, puzzle] = [remember(history, { puzzle }), stroke(puzzle, [edit, 1], [edit, 1], true)];
  assert.equal(history.undo.length, 32);
});
