// What a screen of the lesson is made of.

import type { Puzzle, Square } from "../../board/index.js";
import type { LessonText } from "./text.js";

export type Attributes = Record<string, string>;
/** A sentence that waits for its language. */
export type Reply = (text: LessonText) => string;

/** How a screen stands after what the reader has done there. */
export interface Situation {
  puzzle: Puzzle;
  /** The right picks so far. */
  picks: Square[];
  isDone: boolean;
  /** From 0 to 1, once the board's own exercise has ended. */
  score?: number;
}

export interface Prose {
  setup: string;
  task: string;
  point: string;
}

/** A screen is done by one of: enough right picks, the right choice, stepping far enough, or its board's exercise. */
export interface Screen {
  name: { [Name in keyof LessonText]: LessonText[Name] extends { title: string } ? Name : never }[keyof LessonText];
  /** The attributes of its `<gregory-board>`. */
  board: Attributes;
  /** The attributes that follow the reader's work. */
  boardAfter?(situation: Situation): Attributes;
  prose(text: LessonText, situation: Situation): Prose;
  picks?: {
    needed(puzzle: Puzzle): number;
    /** Why a pick is wrong, or nothing if it is right. */
    fault(square: Square, situation: Situation): Reply | undefined;
  };
  /** Each has the reason why it is wrong, unless it is right. */
  choices?: { label: Reply; fault?: Reply }[];
  stepToReach?(puzzle: Puzzle, lastStep: number): number;
}
