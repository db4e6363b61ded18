// The judge's half of the engine, which the element's own script leaves out.
import * as glue from "#glue";
import { startEngine } from "./start.js";

export type { Batch, CaseRow, Diagnosis, Problem, Report } from "#glue";

/** What is thrown for input that is refused. It has the values that go with its kind. */
export type InputError = RangeError & Omit<glue.InputFault, "fault"> & glue.Fault;

/** Runs a step that reads input, and throws its fault as an `InputError`. */
export function reading<Result>(read: () => Result): Result {
  startEngine();
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { message, fault, ...rest } = thrown as glue.InputFault;
    throw Object.assign(new RangeError(message), rest, fault);
  }
}

/** @throws {InputError} */
export const judge = (input: Uint8Array, problem: glue.Problem = "grasshopper"): Uint8Array =>
  reading(() => glue.answerAll(problem, input));

export const testInput = (problem: glue.Problem): string => reading(() => glue.testInput(problem));

/** Feed it and finish it within `reading`. */
export const newBatch = (problem: glue.Problem = "grasshopper"): glue.Batch => reading(() => new glue.Batch(problem));
