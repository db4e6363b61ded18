// Everything that a board shows, as one value, and the changes that the whole of it must follow.
import type { FlatPath } from "../engine/flat.js";
import type { PackedPuzzle } from "../engine/puzzle.js";
import type { Sentence } from "../text/languages.js";
import type { Exercise, Square } from "../types.js";
import { offers } from "./controls.js";
import type { End } from "./edits.js";
import { type History, NO_HISTORY } from "./history.js";
import { EXERCISES, type ModeName, type Settings } from "./settings.js";
import { nearestOn } from "./squares.js";
import { NO_WORK, type Work } from "./work.js";

export type Tool = End | "rock" | "erase";
export type Speed = "slow" | "normal" | "fast";

/** The zoom, from 1 when the board fits, and the point at the centre, in squares from the top left. */
export type Camera = { zoom: number; down: number; right: number };
export const FITTED: Camera = { zoom: 1, down: 0, right: 0 };

const SNAPPED = ["puzzle", "view", "search", "versus", "grain", "step", "practice", "questions", "axes"] as const;
/** What undo brings back. */
export type Snapshot = Pick<State, (typeof SNAPPED)[number]>;

export interface State extends Settings {
  history: History<Snapshot>;
  /** The student's moves in the present exercise. */
  work: Work;
  /** After "Another like this": the board that was set, and how many others have followed it. */
  series?: { origin: Pick<Settings, "puzzle" | "step">; round: number };
  /** The view that the student has asked for during an exercise, until they say whether they mean it. */
  wanted?: ModeName;
  tool: Tool;
  camera: Camera;
  /** The keyboard's square, and whether the keyboard is what is being used. */
  cursor: Square;
  showsCursor: boolean;
  /** The square under the pointer, and the one that was last clicked for a look. */
  pointed?: Square;
  inspected?: Square;
  isPlaying: boolean;
  speed: Speed;
  /** How far the mode's animation has got: hops along the path, or a part of a move or of a step. */
  motion?: number;
  /** The shortest path on show and its place, when that is not the first. Places before it are negative. */
  browsed?: { path: FlatPath; place: number };
  /** The number of shortest paths, once it is known. */
  pathCount?: bigint;
  isPresenting: boolean;
  /** The reply to the last thing done in an exercise, or to an edit that could not be made. */
  feedback?: Sentence;
  /** What a screen reader is to hear of. */
  news?: "edit" | "step" | "cursor" | "look" | "feedback";
  /** Why the last input was refused. */
  problem?: Sentence;
  /** Whether that input named the board, so that the one on show is not the one asked for. */
  isBroken: boolean;
}

export type Change = Partial<State>;

/** What makes sense only on the puzzle and in the mode where it came about. */
export const FRESH = {
  isPlaying: false,
  motion: undefined,
  browsed: undefined,
  inspected: undefined,
  feedback: undefined,
  wanted: undefined,
  news: undefined,
  problem: undefined,
  isBroken: false,
} satisfies Change;

export function initialState(settings: Settings): State {
  const idle = { tool: "goal", camera: FITTED, showsCursor: false, speed: "normal", isPresenting: false } as const;
  return { ...settings, ...FRESH, ...idle, history: NO_HISTORY, work: NO_WORK, cursor: settings.puzzle.start };
}

export const snapshotOf = (state: State): Snapshot =>
  Object.fromEntries(SNAPPED.map((name) => [name, state[name]])) as unknown as Snapshot;

/** Whether the user may move the pieces by hand. In an exercise a click is an answer. */
export const isEditable = (state: State): boolean => state.practice === "none" && offers(state, "move");
export const isPainting = (state: State): boolean => isEditable(state) && ["rock", "erase"].includes(state.tool);

export const lookedAt = (state: State): Square | undefined => state.pointed ?? state.inspected;

export function toPuzzle(state: State, puzzle: PackedPuzzle): Change {
  const isResized = puzzle.rows !== state.puzzle.rows || puzzle.cols !== state.puzzle.cols;
  const framing: Change = isResized
    ? { camera: FITTED, pointed: undefined, cursor: nearestOn(puzzle, state.cursor) }
    : {};
  return { ...FRESH, ...framing, puzzle, step: 0, series: undefined, pathCount: undefined };
}

const isExercise = (mode: ModeName): mode is Exercise => EXERCISES.some((exercise) => exercise === mode);

/** Predict starts at its first question, and not where a view of the search was left. */
export function toMode(state: State, mode: ModeName): Change {
  if (!isExercise(mode)) return { ...FRESH, practice: "none", view: mode };
  return { ...FRESH, practice: mode, ...(state.practice === "none" && { step: 0 }) };
}
