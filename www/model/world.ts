// Between the public `Puzzle` and the engine's `World`. Only shapes are checked here; Rust checks values.
import { hopsOf, type ListedWorld, packRocks, type Route, squaresOf, type World } from "../engine.js";
import type { Puzzle, Solution, Square } from "../types.js";
import { rockSquares } from "./rocks.js";

export const NAMED_HOPS = new Map<string, [number, number]>([
  ["knight", [1, 2]],
  ["grid", [0, 1]],
  ["camel", [1, 3]],
  ["zebra", [2, 3]],
]);

export const DEFAULT_WORLD: World = {
  rows: 8,
  cols: 8,
  start: [1, 1],
  goal: [8, 8],
  rocks: new Uint8Array(8),
  hop: [1, 2],
  legs: false,
};

export const same = (a?: Square, b?: Square): boolean => a !== undefined && a[0] === b?.[0] && a[1] === b[1];

export function hopName([a, b]: [number, number]): string | undefined {
  return [...NAMED_HOPS].find(([, hop]) => same(hop, [a, b]) || same(hop, [b, a]))?.[0];
}

/** Any value, short enough for a message. */
export function shown(value: unknown, depth = 0): string {
  let text = typeof value === "object" && value !== null ? "an object" : String(value);
  if (typeof value === "string") text = `"${value}"`;
  if (typeof value === "bigint") text += "n";
  if (Array.isArray(value) && depth < 2) text = `[${value.slice(0, 9).map((item) => shown(item, depth + 1))}]`;
  return text.length > 42 ? `${text.slice(0, 40)}…` : text;
}

function expect(holds: boolean, field: string, kind: string, value: unknown): void {
  if (!holds) throw new TypeError(`${field} must be ${kind}, not ${shown(value)}`);
}

const isPair = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && typeof value[0] === "number" && typeof value[1] === "number";

const NO_ROCKS = new Uint16Array();

/** Rocks cross to Rust in 16 bits a number, so one that would be rounded or wrapped stops here. */
export function flatRocks(rocks: Square[]): Uint16Array {
  const flat = rocks.length > 0 ? new Uint16Array(2 * rocks.length) : NO_ROCKS;
  for (let index = 0; index < rocks.length; index++) {
    const rock = rocks[index];
    if (!isPair(rock)) expect(false, `rocks[${index}]`, "[row, col]", rock);
    const row = rock[0];
    const col = rock[1];
    if ((row & 0xffff) !== row || (col & 0xffff) !== col)
      throw new RangeError(`rocks ${rock} is not a square of the board`);
    flat[2 * index] = row;
    flat[2 * index + 1] = col;
  }
  return flat;
}

export function listedWorldOf(puzzle: Puzzle): ListedWorld {
  expect(typeof puzzle === "object" && puzzle !== null, "puzzle", "an object", puzzle);
  const { rows, cols, start, goal, rocks = [], hop = DEFAULT_WORLD.hop, legs = false } = puzzle;
  expect(typeof rows === "number", "rows", "a number", rows);
  expect(typeof cols === "number", "cols", "a number", cols);
  expect(isPair(start), "start", "[row, col]", start);
  expect(isPair(goal), "goal", "[row, col]", goal);
  expect(isPair(hop), "hop", "[a, b]", hop);
  expect(typeof legs === "boolean", "legs", "true or false", legs);
  expect(Array.isArray(rocks), "rocks", "an array", rocks);
  return { rows, cols, start, goal, rocks: flatRocks(rocks), hop, legs };
}

export function worldOf(puzzle: Puzzle): World {
  const { rows, cols, start, goal, rocks, hop, legs } = listedWorldOf(puzzle);
  return { rows, cols, start: [...start], goal: [...goal], rocks: packRocks(rows, cols, rocks), hop: [...hop], legs };
}

export function puzzleOf(world: World): Required<Puzzle> {
  return { ...world, start: [...world.start], goal: [...world.goal], rocks: rockSquares(world), hop: [...world.hop] };
}

export function solutionOf(path: Route): Solution {
  return { distance: hopsOf(path), path: squaresOf(path) };
}

export function sameWorld(a: World, b: World): boolean {
  const summary = (world: World): string =>
    `${[world.rows, world.cols, world.start, world.goal, world.hop, world.legs]}`;
  return summary(a) === summary(b) && (a.rocks === b.rocks || a.rocks.every((byte, index) => byte === b.rocks[index]));
}
