// Between the public `Puzzle` and the engine's forms of it. Only shapes are checked here; Rust checks values.
import { type FlatPath, hopsOf, squaresOf } from "../engine/flat.js";
import { checkAndPack, type Hop, type ListedPuzzle, listed, type PackedPuzzle } from "../engine/puzzle.js";
import { Refusal } from "../text/languages.js";
import type { Puzzle, Solution, Square } from "../types.js";
import { expect, expectFields } from "./arguments.js";
import { HOP_NAMES, NAMED_HOPS } from "./hops.js";

const FIELDS = ["rows", "cols", "start", "goal", "rocks", "hop", "legs"];
const HOP_FORMS = `[a, b] or one of ${HOP_NAMES.join(", ")}`;
const NO_ROCKS = new Uint16Array();

const isPair = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && typeof value[0] === "number" && typeof value[1] === "number";

const copyOfHop = (hop: Hop): Hop => (hop === "king" ? hop : [hop[0], hop[1]]);

/** Rocks cross to Rust in 16 bits a number, so one that would be rounded or wrapped stops here. */
export function flatRocks(rocks: Square[]): Uint16Array {
  const flat = rocks.length > 0 ? new Uint16Array(2 * rocks.length) : NO_ROCKS;
  for (let index = 0; index < rocks.length; index++) {
    const rock = rocks[index];
    if (!isPair(rock)) expect(false, `rocks[${index}]`, "[row, col]", rock);
    const row = rock[0];
    const col = rock[1];
    if ((row & 0xffff) !== row || (col & 0xffff) !== col) refuseRock(rock);
    flat[2 * index] = row;
    flat[2 * index + 1] = col;
  }
  return flat;
}

function refuseRock(rock: Square): never {
  throw new Refusal((text) => text.refusal.notSquare(`${rock}`));
}

/** It shares nothing with the caller's puzzle, which the caller may go on to change. */
export function listedPuzzleOf(puzzle: Puzzle): ListedPuzzle {
  expectFields("puzzle", puzzle, FIELDS);
  const { rows, cols, start, goal, rocks = [], hop = "knight", legs = false } = puzzle;
  expect(typeof rows === "number", "rows", "a number", rows);
  expect(typeof cols === "number", "cols", "a number", cols);
  expect(isPair(start), "start", "[row, col]", start);
  expect(isPair(goal), "goal", "[row, col]", goal);
  expect(typeof hop === "string" ? HOP_NAMES.includes(hop) : isPair(hop), "hop", HOP_FORMS, hop);
  expect(typeof legs === "boolean", "legs", "true or false", legs);
  expect(Array.isArray(rocks), "rocks", "an array", rocks);
  const ownHop = copyOfHop(typeof hop === "string" ? NAMED_HOPS[hop] : hop);
  return { rows, cols, start: [...start], goal: [...goal], rocks: flatRocks(rocks), hop: ownHop, legs };
}

export const packedPuzzleOf = (puzzle: Puzzle): PackedPuzzle => checkAndPack(listedPuzzleOf(puzzle));

export function publicPuzzleOfListed(puzzle: ListedPuzzle): Required<Puzzle> {
  const { start, goal, hop, rocks } = puzzle;
  return {
    ...puzzle,
    start: [...start],
    goal: [...goal],
    rocks: squaresOf(Int32Array.from(rocks)),
    hop: copyOfHop(hop),
  };
}

export const publicPuzzleOf = (puzzle: PackedPuzzle): Required<Puzzle> => publicPuzzleOfListed(listed(puzzle));

export const solutionOf = (path: FlatPath): Solution => ({ distance: hopsOf(path), path: squaresOf(path) });

export function isSamePuzzle(a: PackedPuzzle, b: PackedPuzzle): boolean {
  const summary = ({ rows, cols, start, goal, hop, legs }: PackedPuzzle): string =>
    `${[rows, cols, start, goal, hop, legs]}`;
  return summary(a) === summary(b) && (a.rocks === b.rocks || a.rocks.every((byte, index) => byte === b.rocks[index]));
}
