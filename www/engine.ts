// The only importer of the wasm glue. It turns the flat arrays of `src/wasm/` into named values.
import inflate from "tiny-inflate";
import * as glue from "#glue";
import { packed, size } from "#wasm";
import type { Grain, Square } from "./types.js";

/** A puzzle as the page holds it. It is never changed in place. */
export interface World {
  rows: number;
  cols: number;
  start: Square;
  goal: Square;
  /** A bit a square, row after row, lowest bit first. */
  rocks: Uint8Array;
  hop: [number, number];
  legs: boolean;
}

/** A puzzle with its rocks as row, column, row, column. */
export type ListedWorld = Omit<World, "rocks"> & { rocks: Uint16Array };

/** Squares as row, column, row, column. A maze's path can be too long for an array of arrays. */
export type Route = Int32Array;
export type Window = [top: number, left: number, rows: number, cols: number];

export const GRAINS: readonly Grain[] = ["wave", "square", "hop"];
const PHASES = ["start", "take", "try", "expand", "wave", "found", "walk", "exhausted"] as const;
const VERDICTS = ["added", "seen", "edge", "rock", "leg"] as const;
const IMPASSES = ["no hop", "colour", "region"] as const;
const SHADINGS = ["ground", "step", "distance", "reach", "paths"] as const;
export const SHADE = { plain: 0, rock: 1, queued: 2, done: 3, lit: 4, nearest: 5, bands: 64 } as const;

export type Phase = (typeof PHASES)[number];
export type Verdict = (typeof VERDICTS)[number];
export type Shading = (typeof SHADINGS)[number];
export type Moment = { grain: Grain; step: number };
export type Attempt = { to: Square; verdict: Verdict };
type Reach = { impasse: (typeof IMPASSES)[number]; squares: number; farthest: number };
/** A square's rank is the number of squares that join the queue before it. */
export type Fact = { square: Square; rank: number; distance: number; parent?: Square };

/** The search after a step. The queue holds the ranks from `taken` up to, but not, `queued`. */
export interface Step {
  phase: Phase;
  taken: number;
  queued: number;
  distance: number;
  current?: Square;
  attempts: Attempt[];
}

let started = false;

/** Starts at first use, not on import, so that the element can explain a blocked start. */
export function startEngine(): void {
  if (started) return;
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  glue.initSync({ module: inflate(bytes, new Uint8Array(size)) });
  started = true;
}

function records<T>(flat: Int32Array, stride: number, read: (at: number) => T): T[] {
  const list: T[] = [];
  for (let at = 0; at < flat.length; at += stride) list.push(read(at));
  return list;
}

const pairAt = (flat: Int32Array, at: number): Square => [flat[at], flat[at + 1]];
const attemptsOf = (flat: Int32Array): Attempt[] =>
  records(flat, 3, (at) => ({ to: pairAt(flat, at), verdict: VERDICTS[flat[at + 2]] }));

/** Reused, since making a typed array takes longer than solving a chessboard. */
const numbers = new Float64Array(8);

function numbersOf({ rows, cols, start, goal, hop }: Omit<World, "rocks">): Float64Array {
  numbers[0] = rows;
  numbers[1] = cols;
  for (let axis = 0; axis < 2; axis++) {
    numbers[2 + axis] = start[axis];
    numbers[4 + axis] = goal[axis];
    numbers[6 + axis] = hop[axis];
  }
  return numbers;
}

export const squareOf = (route: Route, index: number): Square => pairAt(route, 2 * index);
export const squaresOf = (route: Route): Square[] => records(route, 2, (at) => pairAt(route, at));
export const routeOf = (squares: Square[]): Route => Int32Array.from(squares.flat());
/** The number of hops on a route, or null if it is empty. */
export const hopsOf = (route: Route): number | null => (route.length > 0 ? route.length / 2 - 1 : null);

export function maxSide(): number {
  startEngine();
  return glue.maxSide();
}

export const allowsLegs = (hop: [number, number]): boolean => glue.allowsLegs(...hop);

export function shortestPath(world: ListedWorld): Route {
  startEngine();
  return glue.solve(numbersOf(world), world.legs, world.rocks);
}

/** Checks a size and a flat list of rocks, and gives the bitmap. */
export function packRocks(rows: number, cols: number, rocks: Uint16Array = new Uint16Array()): Uint8Array {
  startEngine();
  return glue.packRocks(rows, cols, rocks);
}

/** Returns the world, or throws a RangeError that says what is wrong with it. */
export function checked(world: World): World {
  startEngine();
  glue.check(numbersOf(world), world.legs, world.rocks);
  return world;
}

/** A pixel for each shade, given four bytes of colour for each. */
export function raster(shades: Uint8Array, width: number, colours: Uint8Array): ImageData {
  return glue.raster(shades, width, colours);
}

/** The searches of one world, each run when first needed. It holds wasm memory until it is freed. */
export class Study {
  readonly #core: glue.Study;
  #path?: Route;

  constructor(world: World) {
    startEngine();
    this.#core = new glue.Study(numbersOf(world), world.legs, world.rocks);
  }

  free(): void {
    this.#core.free();
  }

  get path(): Route {
    this.#path ??= this.#core.solve();
    return this.#path;
  }

  reach(): Reach {
    const [impasse, squares, farthest] = this.#core.reach();
    return { impasse: IMPASSES[impasse], squares, farthest };
  }

  /** Every hop from a square. Those that the board allows count as added. */
  hopsFrom(square: Square): Attempt[] {
    return attemptsOf(this.#core.hops(...square));
  }

  pathTo(square: Square): Route {
    return this.#core.path(...square);
  }

  lastStep(grain: Grain): number {
    return this.#core.last(GRAINS.indexOf(grain));
  }

  /** The same moment's step at another grain, or the nearest before it. */
  regrain({ grain, step }: Moment, to: Grain): number {
    return this.#core.regrain(GRAINS.indexOf(grain), step, GRAINS.indexOf(to));
  }

  step({ grain, step }: Moment): Step {
    const flat = this.#core.step(GRAINS.indexOf(grain), step);
    const [phase, taken, queued, distance, row] = flat;
    const current = row > 0 ? pairAt(flat, 4) : undefined;
    return { phase: PHASES[phase], taken, queued, distance, current, attempts: attemptsOf(flat.subarray(6)) };
  }

  queue(fromRank: number, toRank: number): Square[] {
    return squaresOf(this.#core.queue(fromRank, toRank));
  }

  /** What the whole search learns of each square of a window that it reaches. */
  facts(window: Window): Fact[] {
    const flat = this.#core.facts(Int32Array.from(window));
    return records(flat, 6, (at) => ({
      square: pairAt(flat, at),
      rank: flat[at + 2],
      distance: flat[at + 3],
      parent: flat[at + 4] > 0 ? pairAt(flat, at + 4) : undefined,
    }));
  }

  fact(square: Square): Fact | undefined {
    return this.facts([...square, 1, 1])[0];
  }

  shades(shading: Shading, { grain, step }: Moment, window: Window, height: number, width: number): Uint8Array {
    const area = Int32Array.from(window);
    return this.#core.shades(SHADINGS.indexOf(shading), GRAINS.indexOf(grain), step, area, height, width);
  }

  /** The hops of all shortest paths that leave a square of the window. */
  edges(window: Window): [Square, Square][] {
    const flat = this.#core.edges(Int32Array.from(window));
    return records(flat, 4, (at) => [pairAt(flat, at), pairAt(flat, at + 2)]);
  }

  /** The hops that bring the clover one hop nearer. */
  bestHops(square: Square): Square[] {
    return squaresOf(this.#core.best(...square));
  }

  /** The number of a trail's first hop that leaves every shortest path. */
  firstSlip(trail: Square[]): number | undefined {
    return this.#core.slip(routeOf(trail)) || undefined;
  }

  neighbourPath(route: Route, forwards: boolean): Route {
    return this.#core.neighbour(route, forwards);
  }

  /** Counts on through about so many squares, and gives the number of shortest paths once it is known. */
  countOn(squares: number): bigint | undefined {
    return this.#core.count(squares);
  }
}

/** Lends a study of a world, and frees it afterwards. */
export function withStudy<T>(world: World, use: (study: Study) => T): T {
  const study = new Study(world);
  try {
    return use(study);
  } finally {
    study.free();
  }
}

// The rest is the judge, which the element's own script leaves out.

/** Its errors carry the `line` that they are about. */
export function judge(input: Uint8Array): Uint8Array {
  startEngine();
  return glue.judge(input);
}

export function testInput(): string {
  startEngine();
  return glue.testInput();
}

export type CaseRow = { rows: number; cols: number; start: Square; goal: Square; line: number; answer: string };

export interface Report {
  passed: boolean;
  summary: string;
  findings: string[];
  first?: { index: number; given?: string };
}

/** The cases of one judge input. It holds wasm memory until it is freed. */
export class Batch {
  readonly #core: glue.Batch;

  constructor() {
    startEngine();
    this.#core = new glue.Batch();
  }

  free(): void {
    this.#core.free();
  }

  feed(chunk: Uint8Array): void {
    this.#core.feed(chunk);
  }

  finish(): void {
    this.#core.finish();
  }

  get count(): number {
    return this.#core.count();
  }

  row(index: number): CaseRow {
    const flat = this.#core.row(index);
    const [rows, cols, , , , , line] = flat;
    return { rows, cols, start: pairAt(flat, 2), goal: pairAt(flat, 4), line, answer: this.#core.answer(index) };
  }

  output(): string {
    return new TextDecoder().decode(this.#core.output());
  }

  compare(output: string): Report {
    const [passed, index, given, summary, ...findings] = this.#core.compare(new TextEncoder().encode(output));
    return { passed, summary, findings, first: index === undefined ? undefined : { index, given } };
  }
}
