// The cases of an input, and their right answers.

import { type Batch, newBatch, type Problem, reading } from "../../judge.js";
import { breathe } from "../common/index.js";

/** Reading stops for a breath after this many bytes, so that the page stays alive. */
const CHUNK = 1 << 19;

/** Its batch must be freed. */
export type Cases = { batch: Batch; answers: string };

/**
 * Reads an input. A long one reports its progress, from 0 to 1.
 * @throws {InputError} or the signal's reason, once newer text has taken over
 */
export async function readCases(
  input: string,
  problem: Problem,
  signal: AbortSignal,
  onProgress: (progress: number) => void,
): Promise<Cases> {
  const bytes = new TextEncoder().encode(input);
  const batch = newBatch(problem);
  try {
    for (let at = 0; at < bytes.length; at += CHUNK) {
      if (bytes.length > CHUNK) {
        onProgress(at / bytes.length);
        await breathe();
        signal.throwIfAborted();
      }
      reading(() => batch.feed(bytes.subarray(at, at + CHUNK)));
    }
    reading(() => batch.finish());
    return { batch, answers: batch.output() };
  } catch (error) {
    batch.free();
    throw error;
  }
}
