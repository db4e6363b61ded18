// How far a student has got with an exercise, and the score. It is plain data, so that it can be stored.
import type { BoardText } from "../text/en/board.js";
import type { Finish, Square } from "../types.js";
import type { Settings } from "./settings.js";

export type Topic = keyof BoardText["practice"]["topics"];

export interface Progress {
  right: number;
  wrong: number;
  hints: number;
  /** The answers that were given away before the student started again. Giving them back earns nothing. */
  forfeited: number;
  /** The questions that are behind the student. */
  answered: number;
  /** The squares hopped to, or those picked for the present question. */
  squares: Square[];
  /** The squares that hints have given away. */
  hinted: Square[];
  /** What the mistakes were about. */
  topics: Topic[];
  isFinished: boolean;
}

/** The progress in each exercise that has been tried on one puzzle. */
export type Workbook = Partial<Record<string, Progress>>;

const NO_PROGRESS: Progress = {
  right: 0,
  wrong: 0,
  hints: 0,
  forfeited: 0,
  answered: 0,
  squares: [],
  hinted: [],
  topics: [],
  isFinished: false,
};

/** Names an exercise by all that its questions depend on, but for the puzzle. */
export const exerciseKey = ({ practice, questions, search, step }: Settings): string =>
  practice === "predict" ? `${[practice, questions, search, step]}` : `${[practice, questions]}`;

export const progressOf = (state: Settings & { workbook: Workbook }): Progress =>
  state.workbook[exerciseKey(state)] ?? NO_PROGRESS;

/** The counts that make the score. */
export function tallyOf({ right, forfeited, wrong, hints }: Progress): Omit<Finish, "exercise"> {
  const earned = Math.max(0, right - forfeited);
  return { right: earned, wrong, hints, score: earned / (earned + wrong + hints || 1) };
}

/** The progress after so many wrong tries or hints. */
export function marked(progress: Progress, kind: "wrong" | "hints", topics: Topic[], count = 1): Progress {
  return { ...progress, [kind]: progress[kind] + count, topics: [...new Set([...progress.topics, ...topics])] };
}

/** What has been given away cannot be unseen, and mistakes stay until the exercise has been finished once. */
export function restarted({ wrong, hints, topics, isFinished }: Progress): Progress {
  return {
    ...NO_PROGRESS,
    hints,
    forfeited: hints,
    wrong: isFinished ? 0 : wrong,
    topics: isFinished && hints === 0 ? [] : topics,
  };
}
