// The package's entry: the board's library, and the judge. Nothing here needs a DOM.
import { expect } from "./board/index.js";
import { answerAll } from "./judge.js";

export { countPaths, explore, parseBoard, similarBoards, solve, toSVG } from "./board/library.js";
export type * from "./board/types.js";

/**
 * The judge's output, a line for each case of `R C GR GC LR LC`.
 * @throws {RangeError} naming the line, which is also its `line` property, and the cause
 */
export function judge(input: string): string {
  expect(typeof input === "string", "input", "a string", input);
  return answerAll(input);
}
