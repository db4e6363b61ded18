// Everything that a board shows, as one value, and the changes that the whole of it must follow.
import type { PackedPuzzle } from "../engine/puzzle.js";
import type { Sentence } from "../text/languages.js";
import type { Square, View } from "../types.js";
import { offers } from "./controls.js";
import type { End } from "./edits.js";
import { type History, NO_HISTORY } from "./history.js";
import { EXERCISES, isExercise, type ModeName, type Settings } from "./settings.js";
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
  /** What only the present mode knows the meaning of. */
  own?: object;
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
  own: undefined,
  inspected: undefined,
  feedback: undefined,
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
export const isEditable = (state: State): boolean => !isExercise(state) && offers(state, "move");
export const isPainting = (state: State): boolean => isEditable(state) && ["rock", "erase"].includes(state.tool);

export const lookedAt = (state: State): Square | undefined => state.pointed ?? state.inspected;

export function toPuzzle(state: State, puzzle: PackedPuzzle): Change {
  const isResized = puzzle.rows !== state.puzzle.rows || puzzle.cols !== state.puzzle.cols;
  const framing: Change = isResized
    ? { camera: FITTED, pointed: undefined, cursor: nearestOn(puzzle, state.cursor) }
    : {};
  return { ...FRESH, ...framing, puzzle, step: 0, series: undefined };
}

/** An exercise starts at its first question, and not where a view of the search was left. */
export function toMode(state: State, mode: ModeName): Change {
  const practice = EXERCISES.find((name) => name === mode);
  if (!practice) return { ...FRESH, practice: "none", view: mode as View };
  return { ...FRESH, practice, ...(!isExercise(state) && { step: 0 }) };
}
