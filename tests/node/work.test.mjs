// The exercises' scores, and a student's work as a text, with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { puzzles, randomSource } from "../../benches/common.mjs";
import { explore, solve } from "../../dist/lib/index.js";
import model from "./model.mjs";
import { sessionOn } from "./sessions.mjs";

const { exportWork, importWork, nextRound } = model;
const RULES = { hop: model.YOU_HOP, predict: model.PREDICT, distances: model.DISTANCES };

const rulesOf = (session) => RULES[session.state.practice];
const progressIn = (session) => model.progressOf(rulesOf(session), session);
const gradeIn = (session) => model.gradeOf(rulesOf(session), progressIn(session));
const scoreIn = (session) => gradeIn(session)?.score;
function play(session, ...moves) {
  for (const move of moves) model.play(rulesOf(session), session, move);
}
const hopsTo = (session) => solve(model.publicPuzzleOf(session.state.puzzle)).path.slice(1);

const BOARDS = [
  ...puzzles(5, 6, 20, 6),
  ...puzzles(3, 4, 30, 6),
  { rows: 3, cols: 3, start: [1, 1], goal: [2, 2], rocks: [] },
].filter(({ start, goal }) => `${start}` !== `${goal}`);

test("right answers, taken from solve and explore, score 1 in every exercise", () => {
  for (const puzzle of BOARDS) {
    const hop = sessionOn("practice=hop", puzzle);
    play(hop, ...hopsTo(hop), "impossible");

    const distances = sessionOn("practice=distances", puzzle);
    const squares = Array.from({ length: puzzle.rows * puzzle.cols }, (_, at) => [
      Math.floor(at / puzzle.cols) + 1,
      (at % puzzle.cols) + 1,
    ]);
    const free = squares.filter((square) => !puzzle.rocks.some((rock) => `${rock}` === `${square}`));
    for (let wave = 1; wave < 30; wave++)
      play(distances, ...free.filter((goal) => solve({ ...puzzle, goal }).distance === wave), "check");

    const predictions = ["bfs", "dfs", "astar"].map((search) => {
      const session = sessionOn(`practice=predict&search=${search}`, puzzle);
      const copies = (step, square) =>
        explore(puzzle, { search, step }).frontier.filter((one) => `${one}` === `${square}`).length;
      for (const [step, taken] of explore(puzzle, { search }).taken.entries()) {
        assert.equal(scoreIn(session), undefined);
        play(session, taken, ...free.filter((square) => copies(step + 1, square) > copies(step, square)), "check");
      }
      return session;
    });
    assert.deepEqual([hop, distances, ...predictions].map(scoreIn), [1, 1, 1, 1, 1], JSON.stringify(puzzle));
  }
});

test("being shown everything scores 0, a peek costs as much, and starting again forgets neither", () => {
  for (const puzzle of BOARDS) {
    for (const exercise of ["hop", "predict", "predict&questions=3", "predict&search=bidirectional", "distances"]) {
      const [shown, peeked] = [0, 1].map(() => sessionOn(`practice=${exercise}`, puzzle));
      play(shown, ...Array(70).fill("show"));
      play(peeked, "peek");
      const grade = gradeIn(shown);
      assert.deepEqual([grade.score, gradeIn(peeked)], [0, grade]);
      play(shown, "again", "peek");
      assert.deepEqual(gradeIn(shown), grade);
    }
  }
});

test("following every hint scores 0", () => {
  const session = sessionOn("practice=hop");
  while (scoreIn(session) === undefined) {
    play(session, "hint");
    play(session, progressIn(session).hinted.at(-1));
  }
  assert.equal(scoreIn(session), 0);
});

test("a hint and a mistake outlast a new start", () => {
  const session = sessionOn("practice=hop");
  play(session, "hint", [5, 5], [2, 3], "again", ...hopsTo(session));
  assert.deepEqual(gradeIn(session), { exercise: "hop", right: 5, wrong: 1, hints: 1, score: 5 / 7 });
});

test("a board whose answers were seen cannot raise the score, and no other board comes twice", () => {
  for (const [opening, score] of [
    [["show"], 0],
    [["impossible", "impossible", "impossible"], 6 / 9],
  ]) {
    const session = sessionOn("practice=hop");
    play(session, ...opening, ...hopsTo(session), "again", ...hopsTo(session));
    assert.equal(scoreIn(session), score);
    const boards = [0, 1, 2].map(() => {
      nextRound(session);
      play(session, ...hopsTo(session));
      assert.equal(scoreIn(session), 1);
      return `${session.state.puzzle.start}`;
    });
    assert.deepEqual(boards.sort(), ["1,8", "8,1", "8,8"]);
    assert.throws(() => nextRound(session), /too few/);
  }
});

/** Often a legal hop or a square near one, since squares at random would get nowhere on a large board. */
function randomMove(session, upTo, commands) {
  const { rows, cols, start } = session.state.puzzle;
  if (upTo(3) === 1) return commands[upTo(commands.length) - 1];
  const hops = session.study.hopsFrom(progressIn(session).squares.at(-1) ?? start);
  const { to, verdict } = hops[upTo(hops.length) - 1];
  return verdict === "Edge" ? [upTo(rows), upTo(cols)] : to;
}

test("for any moves, saving and restoring at any point changes neither progress nor score, and the text fits", () => {
  const upTo = randomSource(18);
  const EVERY = ["back", "check", "hint", "impossible", "show", "again", "peek", "another"];
  const runs = BOARDS.flatMap((puzzle) =>
    ["hop", "distances", "predict", "predict&search=astar&step=2"].map((name) => [name, puzzle, 60, EVERY]),
  );
  // These go on long past what a list of moves has room for.
  const large = (side) => ({ rows: side, cols: side, start: [1, 1], goal: [side, side] });
  runs.push(["hop", large(1400), 2500, ["hint", "impossible"]], ["distances", large(20), 2500, ["check", "hint"]]);
  runs.push(
    ["predict", large(60), 4000, ["check"]],
    ["hop", { ...large(9), goal: [1, 2], hop: "camel" }, 2500, ["hint"]],
  );

  for (const [name, puzzle, length, commands] of runs) {
    const fresh = () => sessionOn(`practice=${name}`, puzzle);
    let [steady, restored] = [fresh(), fresh()];
    for (let made = 0; made < length; made++) {
      const move = randomMove(steady, upTo, commands);
      for (const session of [steady, restored]) {
        if (move !== "another") play(session, move);
        else if (puzzle.rows > 3) nextRound(session);
      }
      const text = exportWork(restored.state);
      assert.match(text, /^[\w.-]{1,4096}$/);
      if (upTo(length / 30) > 1) continue;
      restored.release();
      restored = fresh();
      importWork(restored, text);
      const standing = (session) => [
        session.state.puzzle,
        { settled: undefined, ...progressIn(session) },
        gradeIn(session),
      ];
      assert.deepEqual(standing(restored), standing(steady), `${name}: ${text}`);
    }
    assert.equal(steady.state.work.earlier !== undefined, length > 60, name);
    for (const session of [steady, restored]) session.release();
  }
});

test("stored work of format 1 gives the grade that it had", () => {
  const stored = JSON.parse(readFileSync(new URL("../fixtures/format-1/work.json", import.meta.url), "utf8"));
  for (const { link, work, grade } of stored) {
    const session = sessionOn(link);
    importWork(session, work);
    assert.deepEqual([gradeIn(session), exportWork(session.state)], [{ ...grade, score: scoreIn(session) }, work]);
  }
});

test("work that is damaged, or for another board or exercise, is refused and loses nothing", () => {
  const session = sessionOn("practice=hop");
  play(session, "hint", [2, 3]);
  const work = exportWork(session.state);
  const others = ["practice=hop&goal=8,7", "practice=distances"].map((link) => exportWork(sessionOn(link).state));
  for (const text of [
    ...others,
    work.slice(0, -1),
    `${work}zz`,
    `${work}?`,
    `${work}_`,
    `2${work.slice(1)}`,
    "1.999.a.",
  ]) {
    assert.throws(() => importWork(session, text), RangeError, text);
    assert.equal(exportWork(session.state), work);
  }
});
