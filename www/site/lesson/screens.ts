// The screens, in order. Each board is plain attributes, and each answer comes from the public library.
import { explore, isAmong, isSameSquare, type Puzzle, type Square, solve } from "../../board/index.js";
import type { Screen } from "./screen.js";

/** A board takes clicks only if it has some control, and this one adds nothing to a small board. */
const PICKS_ONLY = "zoom";
/** At the grain of a hop, a square's turn is a step to take it and a step for each of the knight's eight hops. */
const STEPS_A_TURN = 9;
const HOPS_TO_FIND = 3;
const TURNS_TO_PICK = 3;
/** The turn that the screen on marking stops in, from 1. */
const MARKING_TURN = 3;
const CHECK_QUESTIONS = 6;

const nameOf = (square: Square): string => `(${square})`;
const distanceOf = (puzzle: Puzzle): number => solve(puzzle).path.length - 1;
const afterTurns = (puzzle: Puzzle, step: number) => explore(puzzle, { step });
const neighboursOf = (puzzle: Puzzle, start: Square): Square[] => afterTurns({ ...puzzle, start }, 1).frontier;

const hop: Screen = {
  name: "hop",
  board: { size: "5x5", start: "3,3", goal: "1,4", controls: PICKS_ONLY },
  boardAfter: ({ puzzle, picks, isDone }) => ({
    rings: (isDone ? neighboursOf(puzzle, puzzle.start) : picks).join(" "),
  }),
  prose: ({ hop }, { puzzle }) => ({
    setup: hop.setup,
    task: hop.task(HOPS_TO_FIND),
    point: hop.point(neighboursOf(puzzle, puzzle.start).length),
  }),
  picks: {
    needed: () => HOPS_TO_FIND,
    fault(square, { puzzle, picks }) {
      if (isSameSquare(square, puzzle.start)) return (text) => text.hop.own;
      if (isAmong([puzzle.goal, ...picks], square)) return (text) => text.hop.known(nameOf(square));
      if (isAmong(neighboursOf(puzzle, puzzle.start), square)) return undefined;
      return (text) => text.notOneHop(nameOf(square), nameOf(puzzle.start));
    },
  },
};

const guess: Screen = {
  name: "guess",
  board: { size: "4x5", start: "2,2", goal: "2,3", practice: "hop", controls: "sentence" },
  prose: ({ guess }, { puzzle }) => ({ ...guess, point: guess.point(distanceOf(puzzle)) }),
};

const maze: Screen = {
  name: "maze",
  board: {
    size: "7x7",
    start: "4,3",
    goal: "4,6",
    rocks: "2,2 2,5 2,6 3,5 4,5 5,5 6,2 6,3 3,2",
    hop: "grid",
    view: "search",
    grain: "wave",
    controls: "steps",
  },
  prose: ({ maze }, { puzzle }) => ({ ...maze, point: maze.point(distanceOf(puzzle)) }),
  stepToReach: distanceOf,
};

const waves: Screen = {
  name: "waves",
  board: { size: "4x5", start: "1,1", goal: "4,5", practice: "distances", questions: "2", controls: "sentence" },
  prose: ({ waves }) => waves,
};

const SMALL_SEARCH = { size: "4x5", start: "1,1", goal: "4,5", view: "search" };

const queue: Screen = {
  name: "queue",
  board: { ...SMALL_SEARCH, controls: "frontier" },
  boardAfter: ({ picks }) => ({ step: `${1 + picks.length}` }),
  prose: ({ queue }) => queue,
  picks: {
    needed: () => TURNS_TO_PICK,
    fault(square, { puzzle, picks }) {
      const { frontier, taken } = afterTurns(puzzle, 1 + picks.length);
      const name = nameOf(square);
      if (isSameSquare(square, frontier[0])) return undefined;
      if (isAmong(frontier, square)) return (text) => text.queue.later(name, nameOf(frontier[0]));
      return (text) => text.queue[isAmong(taken, square) ? "gone" : "unseen"](name);
    },
  },
};

/** The square whose turn it is, its hops, and those of them that land on a marked square. */
function markingTurn(puzzle: Puzzle): { here: Square; hops: Square[]; marked: Square[] } {
  const { taken, frontier } = afterTurns(puzzle, MARKING_TURN - 1);
  const hops = neighboursOf(puzzle, frontier[0]);
  return { here: frontier[0], hops, marked: hops.filter((square) => isAmong([...taken, ...frontier], square)) };
}

const ringsLeft = (puzzle: Puzzle, picks: Square[]): Square[] =>
  markingTurn(puzzle).hops.filter((square) => !isAmong(picks, square));

const marking: Screen = {
  name: "marking",
  board: { ...SMALL_SEARCH, controls: PICKS_ONLY },
  boardAfter: ({ puzzle, picks, isDone }) => ({
    grain: isDone ? "square" : "hop",
    step: `${isDone ? MARKING_TURN : (MARKING_TURN - 1) * STEPS_A_TURN + 1}`,
    rings: ringsLeft(puzzle, picks).join(" "),
  }),
  prose({ marking }, { puzzle }) {
    const { here, marked } = markingTurn(puzzle);
    return { setup: marking.setup(nameOf(here)), task: marking.task(marked.length), point: marking.point };
  },
  picks: {
    needed: (puzzle) => markingTurn(puzzle).marked.length,
    fault(square, { puzzle, picks }) {
      if (!isAmong(ringsLeft(puzzle, picks), square)) return (text) => text.marking.noRing(nameOf(square));
      return isAmong(markingTurn(puzzle).marked, square) ? undefined : (text) => text.marking.fresh(nameOf(square));
    },
  },
};

/** This board has one shortest path, so the numbers alone lead to each parent. */
const ONE_PATH = { size: "5x5", start: "5,1", goal: "1,3", rocks: "3,2 5,5", view: "search", controls: PICKS_ONLY };

const walk: Screen = {
  name: "walk",
  board: ONE_PATH,
  boardAfter: ({ puzzle, picks }) => ({ step: `${explore(puzzle).taken.length + picks.length}` }),
  prose: ({ walk }, { puzzle, picks }) => ({
    setup: walk.setup,
    task: walk.task(nameOf(picks.at(-1) ?? puzzle.goal), Math.max(0, distanceOf(puzzle) - picks.length - 1)),
    point: walk.point(distanceOf(puzzle)),
  }),
  picks: {
    needed: distanceOf,
    fault(square, { puzzle, picks }) {
      const { path } = solve(puzzle);
      const wave = path.length - picks.length - 2;
      const [parent, here] = path.slice(wave);
      if (isSameSquare(square, parent)) return undefined;
      const isInWave = !isAmong(puzzle.rocks ?? [], square) && distanceOf({ ...puzzle, goal: square }) === wave;
      return (text) =>
        isInWave ? text.notOneHop(nameOf(square), nameOf(here)) : text.walk.wrongWave(nameOf(square), wave);
    },
  },
};

const proof: Screen = {
  name: "proof",
  board: { ...ONE_PATH, grain: "wave" },
  boardAfter: ({ puzzle }) => ({ step: `${distanceOf(puzzle) - 1}` }),
  prose({ proof }, { puzzle }) {
    const fewer = distanceOf(puzzle) - 1;
    return { setup: proof.setup(fewer), task: proof.task(fewer), point: proof.point(fewer) };
  },
  choices: [
    { label: ({ proof }) => proof.choices.yes, fault: ({ proof }) => proof.yes },
    { label: ({ proof }) => proof.choices.no },
    { label: ({ proof }) => proof.choices.unsure, fault: ({ proof }) => proof.unsure },
  ],
};

const stack: Screen = {
  name: "stack",
  board: { size: "3x7", start: "1,1", goal: "2,5", search: "bfs", versus: "dfs", controls: "steps" },
  prose: ({ stack }, { puzzle }) => ({
    ...stack,
    point: stack.point(explore(puzzle, { search: "dfs" }).path.length - 1, distanceOf(puzzle)),
  }),
  stepToReach: (_puzzle, lastStep) => lastStep,
};

const code: Screen = {
  name: "code",
  board: { size: "3x5", start: "1,1", goal: "3,5", view: "search", grain: "hop", controls: "steps code" },
  prose: ({ code }) => code,
  stepToReach(puzzle) {
    let step = 1;
    while (explore(puzzle, { grain: "hop", step }).frontier.length === 0) step++;
    return step;
  },
};

const check: Screen = {
  name: "check",
  board: {
    size: "4x5",
    start: "4,1",
    goal: "1,5",
    rocks: "2,5 1,4",
    practice: "predict",
    questions: `${CHECK_QUESTIONS}`,
    controls: "frontier",
  },
  prose: ({ check }, { score = 0 }) => ({
    setup: check.setup,
    task: check.task(CHECK_QUESTIONS),
    point: check.point(Math.round(100 * score)),
  }),
};

export const SCREENS = [hop, guess, maze, waves, queue, marking, walk, proof, stack, code, check];
