// A puzzle on its way into Rust, which checks it, and a refusal on its way back.

import * as glue from "#board/glue";
import type { BoardText } from "../text/english.js";
import { Refusal } from "../text/languages.js";
import type { Square } from "../types.js";
import { type FlatPath, squareOf } from "./flat.js";
import { listRocks, packRocks } from "./rocks.js";
import { consume, startEngine } from "./start.js";

export type Hop = [number, number] | "king";

/** A puzzle as the page holds it, with its rocks packed by `rocks.ts`. It is never changed in place. */
export interface PackedPuzzle {
  rows: number;
  cols: number;
  start: Square;
  goal: Square;
  rocks: Uint8Array;
  hop: Hop;
  legs: boolean;
}

/** A puzzle with its rocks as row, column, row, column, which is how Rust takes them. */
export type ListedPuzzle = Omit<PackedPuzzle, "rocks"> & { rocks: Uint16Array };

export const listed = (puzzle: PackedPuzzle): ListedPuzzle => ({ ...puzzle, rocks: listRocks(puzzle) });

export function maxSide(): number {
  startEngine();
  return glue.maxSide();
}

function sentenceOf({ kind, values }: glue.Refusal, hop: Hop, { refusal }: BoardText): string {
  if (kind === "NotWhole") return refusal.notWhole(values.field, `${values.value}`);
  if (kind === "Side") return refusal.side(values.field, maxSide(), values.value);
  if (kind === "OnRock") return refusal.onRock(values.field, `${values.square}`);
  if (kind === "Hop") return refusal.hop(maxSide(), `${hop}`);
  if (kind === "Legs") return refusal.legs(`${hop}`);
  if (kind === "Count") return refusal.count(values.most);
  if (kind === "TooFew") return refusal.tooFew(values.found);
  return refusal.offBoard(values.field, `${values.square}`, `${values.size.rows}x${values.size.cols}`);
}

function refusing<Result>(hop: Hop, call: () => Result): Result {
  startEngine();
  try {
    return call();
  } catch (error) {
    throw error instanceof Error ? error : new Refusal((text) => sentenceOf(error as glue.Refusal, hop, text));
  }
}

/** The puzzle in wasm memory, which the caller must free. */
export function handOver({ rows, cols, start, goal, hop, legs, rocks }: ListedPuzzle): glue.Study {
  const [a, b] = hop === "king" ? [0, 0] : hop;
  return refusing(
    hop,
    () => new glue.Study(rows, cols, start[0], start[1], goal[0], goal[1], a, b, hop === "king", legs, rocks),
  );
}

/** Throws a refusal unless Rust accepts the puzzle. */
export const check = (puzzle: ListedPuzzle): void => handOver(puzzle).free();

const CORNER: Square = [1, 1];

/** To be called before anything of this size is made. */
export function checkSides(rows: number, cols: number): void {
  check({ rows, cols, start: CORNER, goal: CORNER, hop: [0, 1], legs: false, rocks: new Uint16Array() });
}

export function checkAndPack(puzzle: ListedPuzzle): PackedPuzzle {
  check(puzzle);
  return { ...puzzle, rocks: packRocks(puzzle, puzzle.rocks) };
}

export const shortestPath = (puzzle: ListedPuzzle): FlatPath => consume(handOver(puzzle), (core) => core.solve());

export function similarPuzzles(puzzle: ListedPuzzle, count: number, seed: number): ListedPuzzle[] {
  const flat = consume(handOver(puzzle), (core) => refusing(puzzle.hop, () => core.similar(count, seed)));
  const stride = flat.length / count;
  return Array.from({ length: count }, (_, index) => {
    const own = flat.subarray(index * stride, (index + 1) * stride);
    return { ...puzzle, start: squareOf(own, 0), goal: squareOf(own, 1), rocks: Uint16Array.from(own.subarray(4)) };
  });
}
