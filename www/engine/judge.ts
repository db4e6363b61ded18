// The judge's half of the engine, which the element's own script leaves out.
// It copies the records of `src/wasm/judge.rs` into plain objects, and frees them.
import * as glue from "#glue";
import type { Square } from "../types.js";
import { squaresOf } from "./flat.js";
import { consume, startEngine } from "./start.js";

/** Whose form of input and output. `boj-7562` is also POJ 1915. */
export type Problem = glue.ProblemName;

/** What is thrown for input that is refused. It has those of the values that go with its kind. */
export interface InputError extends RangeError {
  kind: glue.InputFaultKind;
  line: number;
  word?: string;
  field?: string;
  /** The number that is out of range, or the count that does not fit. */
  value?: number;
  least?: number;
  limit?: number;
  /** The problem whose input this seems to be. */
  looksLike?: Problem;
}

/** Its squares count from 1 at the top left, whatever the problem. Its texts are as the problem writes them. */
export interface CaseRow {
  rows: number;
  cols: number;
  start: Square;
  goal: Square;
  line: number;
  distance: number | null;
  /** The judge's line of output. */
  answer: string;
  /** The case on one line. */
  text: string;
  startName: string;
  goalName: string;
  /** The setting with which a board names its squares as the problem does. */
  axes: "one" | "zero" | "chess";
}

/** A known mistake that gives the same answers as an output, and what it does on one failing case. */
export interface Diagnosis {
  kind: glue.MistakeKind;
  /** That case. It is the report's `first`, unless that one is too large to replay. */
  index: number;
  missingHop?: [down: number, right: number];
  /** The top left and bottom right squares of the board that the program believes in; none if that is endless. */
  board?: { first: Square; last: Square };
  /** The path that the program takes, which may leave the real board. Empty if it finds none. */
  path: Square[];
}

export interface Report {
  passed: boolean;
  /** How many answers are wrong, however they are spelled. */
  wrong: number;
  summary: string;
  findings: string[];
  /** The first wrong answer, or failing that the first of the other failing cases. */
  first?: { index: number; given?: string };
  /** The index of every failing case, in order, up to where the output stops. */
  failing: Uint32Array;
  diagnosis?: Diagnosis;
}

const pairOf = (pair: glue.JudgePair): Square => consume(pair, ({ row, col }): Square => [row, col]);

/** Runs a step that reads input, and throws its fault as an `InputError`. */
function reading<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof glue.InputFault)) throw thrown;
    throw consume(thrown, ({ message, kind, line, word, field, value, least, limit, looksLike }): InputError => {
      return Object.assign(new RangeError(message), { kind, line, word, field, value, least, limit, looksLike });
    });
  }
}

function diagnosisOf({ kind, index, hop, first, last, path }: glue.DiagnosisRecord): Diagnosis {
  return {
    kind,
    index,
    missingHop: hop && pairOf(hop),
    board: first && last && { first: pairOf(first), last: pairOf(last) },
    path: squaresOf(path),
  };
}

function reportOf(record: glue.ReportRecord): Report {
  const [index, diagnosis] = [record.firstIndex(), record.diagnosis()];
  return {
    passed: record.passed(),
    wrong: record.wrong(),
    summary: record.summary(),
    findings: record.findings(),
    first: index === undefined ? undefined : { index, given: record.firstGiven() },
    failing: record.failing(),
    diagnosis: diagnosis && consume(diagnosis, diagnosisOf),
  };
}

/** @throws {InputError} */
export function judge(input: Uint8Array, problem: Problem = "grasshopper"): Uint8Array {
  startEngine();
  return reading(() => glue.answerAll(problem, input));
}

export function testInput(problem: Problem = "grasshopper"): string {
  startEngine();
  return glue.testInput(problem);
}

/** The cases of one judge input. It holds wasm memory until it is freed. */
export class Batch {
  readonly #core: glue.Batch;

  constructor(problem: Problem = "grasshopper") {
    startEngine();
    this.#core = new glue.Batch(problem);
  }

  free(): void {
    this.#core.free();
  }

  /** @throws {InputError} */
  feed(chunk: Uint8Array): void {
    reading(() => this.#core.feed(chunk));
  }

  /** @throws {InputError} */
  finish(): void {
    reading(() => this.#core.finish());
  }

  get count(): number {
    return this.#core.count();
  }

  row(index: number): CaseRow {
    const record = this.#core.row(index);
    if (!record) throw new RangeError(`there is no case ${index}`);
    return consume(record, ({ rows, cols, start, goal, line, distance, answer, text, startName, goalName, axes }) => {
      const ends = { start: pairOf(start), goal: pairOf(goal), startName, goalName };
      return {
        rows,
        cols,
        ...ends,
        line,
        distance: distance ?? null,
        answer,
        text,
        axes: (axes ?? "one") as CaseRow["axes"],
      };
    });
  }

  output(): string {
    return this.#core.output();
  }

  compare(output: string): Report {
    return consume(this.#core.compare(output), reportOf);
  }
}
