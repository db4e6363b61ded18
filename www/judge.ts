// The judge, which has a wasm module of its own.

import * as glue from "#judge/glue";
import wasm from "#judge/wasm";
import { starterOf } from "./board/index.js";

export type { Batch, CaseRow, Diagnosis, Problem, Report } from "#judge/glue";

/** What is thrown for input that is refused. It has the values that go with its kind. */
export type InputError = RangeError & Omit<glue.InputFault, "fault"> & glue.Fault;

const startJudge = /* @__PURE__ */ starterOf(glue.initSync, wasm);

/** Runs a step that reads input, and throws its fault as an `InputError`. */
export function reading<Result>(read: () => Result): Result {
  startJudge();
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { message, fault, ...rest } = thrown as glue.InputFault;
    throw Object.assign(new RangeError(message), rest, fault);
  }
}

/** @throws {InputError} */
export const answerAll = (input: string, problem: glue.Problem = "grasshopper"): string =>
  new TextDecoder().decode(reading(() => glue.answerAll(problem, new TextEncoder().encode(input))));

export const testInput = (problem: glue.Problem): string => reading(() => glue.testInput(problem));

/** Feed it and finish it within `reading`. */
export const newBatch = (problem: glue.Problem = "grasshopper"): glue.Batch => reading(() => new glue.Batch(problem));
