// Everything that a board shows, as one value, and the changes that the whole of it must follow.
import type { Moment, Route, Study, World } from "../engine.js";
import type { Square } from "../types.js";
import { type End, nearestOn } from "./edits.js";
import { type History, NO_HISTORY } from "./history.js";
import type { Mode, Settings } from "./settings.js";

export type Tool = End | "rock" | "erase";

/** The zoom, from 1 when the board fits, and the point at the centre, in squares from the top left. */
export type Camera = { zoom: number; down: number; right: number };
export const FITTED: Camera = { zoom: 1, down: 0, right: 0 };

export interface State extends Settings {
  history: History;
  tool: Tool;
  camera: Camera;
  /** The keyboard's square, and whether the keyboard is what is being used. */
  cursor: Square;
  showsCursor: boolean;
  /** The square that the pointer or the cursor is on. */
  pointed?: Square;
  /** How far along the path Gregory is, in hops, while he jumps. */
  leap?: number;
  /** The shortest path on show and its place, when that is not the first. Places before it are negative. */
  browsed?: { route: Route; place: number };
  /** You hop: the squares after the start, and the suggested next one. */
  trail: Square[];
  hint?: Square;
  /** Predict: the squares picked to join the queue. Absent while the question is which one leaves it. */
  picks?: Square[];
  /** The reply to the last thing done in practice. */
  feedback: string;
  /** For screen readers: what just happened. */
  spoken: string;
  /** Why the last input was refused. */
  problem: string;
}

export type Change = Partial<State>;

/** Progress that makes sense only on the world and in the mode where it was made. */
export const FRESH = {
  leap: undefined,
  browsed: undefined,
  trail: [],
  hint: undefined,
  picks: undefined,
  feedback: "",
} satisfies Change;

export function initialState(settings: Settings): State {
  const idle = { tool: "goal", camera: FITTED, showsCursor: false, spoken: "", problem: "" } as const;
  return { ...settings, ...FRESH, ...idle, history: NO_HISTORY, cursor: settings.world.start };
}

export const standing = ({ world, trail }: State): Square => trail.at(-1) ?? world.start;

export function toWorld(state: State, world: World): Change {
  const isResized = world.rows !== state.world.rows || world.cols !== state.world.cols;
  const framing: Change = isResized
    ? { camera: FITTED, pointed: undefined, cursor: nearestOn(world, state.cursor) }
    : {};
  return { ...FRESH, ...framing, world, step: 0 };
}

export function toMode(mode: Mode): Change {
  return {
    ...FRESH,
    ...(mode === "hop" || mode === "predict" ? { practice: mode } : { practice: "none", view: mode }),
  };
}

/** The step on show. While Predict asks what joins the queue, the next square has just left it. */
export function momentOf(state: State, study: Study): Moment {
  return state.picks ? { grain: "hop", step: study.regrain(state, "hop") + 1 } : state;
}
