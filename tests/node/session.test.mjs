// A board's state over time, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import model from "./model.mjs";
import { sessionOn } from "./sessions.mjs";

const { board: english, readFragment, writeFragment } = model;

const moved = (session, goal) => ({ ...session.state.puzzle, goal });

test("a whole drag is one edit, and one that is abandoned or comes back is none", () => {
  const session = sessionOn("step=5");
  const before = writeFragment(session.state);
  for (const end of ["abandon", "commit"]) {
    for (const goal of [[2, 2], end === "commit" ? [8, 8] : [3, 3]]) session.preview(moved(session, goal));
    session[end]();
    assert.deepEqual([writeFragment(session.state), session.edits], [before, []]);
  }
  for (const goal of [
    [2, 2],
    [3, 3],
  ])
    session.preview(moved(session, goal));
  session.commit();
  assert.deepEqual(session.edits, ["size=8x8&start=1,1&goal=3,3&view=search"]);
  session.travel("undo");
  assert.equal(writeFragment(session.state), before);
});

test("a board from outside can be undone and redone, each with its view", () => {
  const session = sessionOn("view=map");
  session.load(readFragment("size=3x3&search=dfs&step=2"), true);
  session.travel("undo");
  session.travel("redo");
  assert.deepEqual(session.edits, [
    "size=8x8&start=1,1&goal=8,8&view=map",
    "size=3x3&start=1,1&goal=3,3&view=search&search=dfs&step=2",
  ]);
});

test("a refused edit changes nothing, and the next good one clears its message", () => {
  const session = sessionOn("rocks=3,3");
  const { puzzle } = session.state;
  session.tryEdit((present) => model.resize(present, 2001, 8));
  assert.equal(session.state.puzzle, puzzle);
  assert.match(session.state.problem(english), /rows.*2001/);
  session.tryEdit((present) => model.resize(present, 9, 8));
  assert.deepEqual([session.state.problem, session.edits.length], [undefined, 1]);
});

test("a step and a grain stay within what the search has", () => {
  const session = sessionOn("grain=wave&step=last");
  assert.equal(session.state.step, 13);
  session.update({ search: "dfs", step: 3 });
  assert.deepEqual([session.state.grain, session.state.step], ["square", 3]);
  session.seek(-4);
  assert.equal(session.state.step, 0);
});

test("a path is a copy, which the growth of the wasm memory leaves whole", () => {
  const { path } = sessionOn("goal=1,2").study;
  const large = sessionOn("size=2000x2000&step=last");
  assert.ok(large.state.step > 3_000_000);
  large.release();
  assert.deepEqual([...path], [1, 1, 2, 3, 3, 1, 1, 2]);
});
