// How far a student has got with an exercise, and the score. Both follow from their moves: see work.ts.
import type { Finish, Square } from "../types.js";

/** What a mistake can be about. Stored work names these by their places, so a new one goes at the end. */
export const TOPICS = ["hop", "shortest", "reach", "order", "marking", "everyHop"] as const;
export type Topic = (typeof TOPICS)[number];

/** The most hops on a student's path, or picks for one question. With more, a course could not hold the work. */
export const MOST_HELD = 750;

export type Tally = Pick<Finish, "right" | "wrong" | "hints">;

/** `right` goes below 0 when an answer is given away, so that giving it back earns nothing. */
export interface Progress extends Tally {
  /** The questions that are behind the student. */
  answered: number;
  /** The squares hopped to, or those picked for the present question. */
  squares: Square[];
  /** The squares that hints have given away, for the present question. */
  hinted: Square[];
  topics: Topic[];
  isFinished: boolean;
  /** How the first finish came out, once the student has started again. It stands, since they have seen the answers. */
  settled?: Tally;
}

export const NO_PROGRESS: Progress = {
  right: 0,
  wrong: 0,
  hints: 0,
  answered: 0,
  squares: [],
  hinted: [],
  topics: [],
  isFinished: false,
};

export const tallyOf = ({ right, wrong, hints }: Tally): Tally => ({ right: Math.max(0, right), wrong, hints });

/** The counts that make the score, and the score. */
export function scoreOf(progress: Progress): Omit<Finish, "exercise"> {
  const { right, wrong, hints } = tallyOf(progress.settled ?? progress);
  return { right, wrong, hints, score: right / (right + wrong + hints || 1) };
}

/** The progress after so many wrong tries or hints. */
export function marked(progress: Progress, kind: "wrong" | "hints", about: Topic[], count = 1): Progress {
  const topics = TOPICS.filter((topic) => progress.topics.includes(topic) || about.includes(topic));
  return { ...progress, [kind]: progress[kind] + count, topics };
}

/** Mistakes and hints outlast a new start. After a finish, another go at the same board is only practice. */
export function restarted(progress: Progress): Progress {
  const { wrong, hints, topics, isFinished, settled } = progress;
  if (isFinished) return { ...NO_PROGRESS, settled: settled ?? tallyOf(progress) };
  return { ...NO_PROGRESS, right: 0 - hints, wrong, hints, topics, settled };
}
