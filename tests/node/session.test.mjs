// A board's state over time, and the exercises, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzles } from "../../benches/common.mjs";
import { explore, solve } from "../../dist/lib/index.js";
import model from "./model.mjs";

const { board: english, packedPuzzleOf, play, progressOf, readFragment, tallyOf, writeFragment } = model;

function sessionOn(fragment, puzzle) {
  const edits = [];
  const session = new model.Session({ updated() {}, edited: () => edits.push(writeFragment(session.state)) });
  session.load({ ...readFragment(fragment), ...(puzzle && { puzzle: packedPuzzleOf(puzzle) }) }, false);
  return Object.assign(session, { edits });
}

const moved = (session, goal) => ({ ...session.state.puzzle, goal });
const scoreIn = (session) => progressOf(session.state).isFinished && tallyOf(progressOf(session.state)).score;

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

const BOARDS = [
  ...puzzles(5, 6, 20, 6),
  ...puzzles(3, 4, 30, 6),
  { rows: 3, cols: 3, start: [1, 1], goal: [2, 2], rocks: [] },
].filter(({ start, goal }) => `${start}` !== `${goal}`);

test("right answers, taken from solve and explore, score 1 in every exercise", () => {
  for (const puzzle of BOARDS) {
    const hop = sessionOn("practice=hop", puzzle);
    const { path } = solve(puzzle);
    for (const square of path.slice(1)) play(hop, (position) => model.hopTo(position, square));
    if (path.length === 0) play(hop, model.claimImpossible);

    const distances = sessionOn("practice=distances", puzzle);
    const squares = Array.from({ length: puzzle.rows * puzzle.cols }, (_, at) => [
      Math.floor(at / puzzle.cols) + 1,
      (at % puzzle.cols) + 1,
    ]);
    const free = squares.filter((square) => !puzzle.rocks.some((rock) => `${rock}` === `${square}`));
    for (let wave = 1; wave < 30; wave++) {
      for (const goal of free.filter((goal) => solve({ ...puzzle, goal }).distance === wave))
        play(distances, (position) => model.togglePick(position, goal));
      play(distances, model.checkWave);
    }

    const predictions = ["bfs", "dfs", "astar"].map((search) => {
      const session = sessionOn(`practice=predict&search=${search}`, puzzle);
      const copies = (step, square) =>
        explore(puzzle, { search, step }).frontier.filter((one) => `${one}` === `${square}`).length;
      for (const [step, taken] of explore(puzzle, { search }).taken.entries()) {
        play(session, (position) => model.pickSquare(position, taken));
        for (const square of free.filter((square) => copies(step + 1, square) > copies(step, square)))
          play(session, (position) => model.pickSquare(position, square));
        play(session, model.checkPicks);
      }
      return session;
    });
    assert.deepEqual([hop, distances, ...predictions].map(scoreIn), [1, 1, 1, 1, 1], JSON.stringify(puzzle));
  }
});

test("being shown everything scores 0, and starting again does not forget that", () => {
  for (const [practice, show] of [
    ["hop", model.showPath],
    ["predict", model.reveal],
    ["distances", model.showWave],
  ]) {
    const session = sessionOn(`size=4x4&practice=${practice}`);
    for (let press = 0; press < 40; press++) play(session, show);
    assert.equal(scoreIn(session), 0);
    assert.equal(model.restarted(progressOf(session.state)).hints, progressOf(session.state).hints);
  }
});

test("following every hint scores 0", () => {
  const session = sessionOn("practice=hop");
  while (scoreIn(session) === false) {
    play(session, model.giveHint);
    play(session, (position) => model.hopTo(position, position.progress.hinted.at(-1)));
  }
  assert.equal(scoreIn(session), 0);
});

test("copying a path that was shown scores 0", () => {
  const session = sessionOn("practice=hop");
  play(session, model.showPath);
  session.update({ workbook: { [model.exerciseKey(session.state)]: model.restarted(progressOf(session.state)) } });
  for (const square of solve({ rows: 8, cols: 8, start: [1, 1], goal: [8, 8] }).path.slice(1))
    play(session, (position) => model.hopTo(position, square));
  assert.equal(scoreIn(session), 0);
});
