// The searches of one puzzle, each run when it is first needed.

import type * as glue from "#board/glue";
import type { Grain, Search, Square } from "../types.js";
import { type FlatPath, flatPathOf, squaresOf, type Window } from "./flat.js";
import { type PixelRequest, type Pixels, pixelsOf } from "./pixels.js";
import { handOver, type ListedPuzzle, listed, type PackedPuzzle } from "./puzzle.js";
import { consume } from "./start.js";
import { codesOf, GRAIN_CODES, type Known, type Moment, SEARCH_CODES, type Waiting } from "./steps.js";

export type { Reached } from "#board/glue";

/** It holds wasm memory until it is freed. */
export class Study {
  readonly #core: glue.Study;
  readonly #paths: Partial<Record<Search, FlatPath>> = {};

  constructor(puzzle: PackedPuzzle | ListedPuzzle) {
    this.#core = handOver(
      puzzle.rocks instanceof Uint16Array ? (puzzle as ListedPuzzle) : listed(puzzle as PackedPuzzle),
    );
  }

  free(): void {
    this.#core.free();
  }

  /** The shortest path. */
  get path(): FlatPath {
    this.#paths.bfs ??= this.#core.solve();
    return this.#paths.bfs;
  }

  /** Why there is no path. */
  get impasse(): glue.Impasse {
    return this.#core.impasse();
  }

  get graphSize(): [vertices: number, edges: number] {
    return [...this.#core.graphSize()] as [number, number];
  }

  /** Every hop from a square. Those that the board allows count as added. */
  hopsFrom(square: Square): glue.Attempt[] {
    return this.#core.hopsFrom(...square);
  }

  pixels(request: PixelRequest): Pixels {
    return pixelsOf(this.#core, request);
  }

  // Distances from Gregory.

  get reached(): number {
    return this.#core.reached();
  }

  get farthest(): number {
    return this.#core.farthest();
  }

  distancesIn(window: Window): glue.Reached[] {
    return this.#core.distancesIn(Int32Array.from(window));
  }

  distanceTo(square: Square): number | undefined {
    return this.distancesIn([...square, 1, 1])[0]?.distance;
  }

  pathTo(square: Square): FlatPath {
    return this.#core.pathTo(...square);
  }

  // The steps of a search.

  pathOf(search: Search): FlatPath {
    this.#paths[search] ??= this.#core.pathOf(SEARCH_CODES[search]);
    return this.#paths[search];
  }

  hasGivenUp(search: Search): boolean {
    return this.#core.ending(SEARCH_CODES[search]) === "GaveUp";
  }

  lastStep({ search, grain }: Omit<Moment, "step">): number {
    return this.#core.lastStep(SEARCH_CODES[search], GRAIN_CODES[grain]);
  }

  /** The same moment's step at another grain, or the nearest before it. */
  regrain(moment: Moment, to: Grain): number {
    return this.#core.regrain(...codesOf(moment), GRAIN_CODES[to]);
  }

  step(moment: Moment): glue.Step {
    return this.#core.step(...codesOf(moment));
  }

  counts(moment: Moment): { taken: number; hopsTried: number; largestFrontier: number } {
    return { ...this.step(moment), largestFrontier: this.#core.largestFrontier(...codesOf(moment)) };
  }

  waiting(moment: Moment): Square[] {
    return squaresOf(this.#core.waiting(...codesOf(moment)));
  }

  taken(moment: Moment): Square[] {
    return squaresOf(this.#core.taken(...codesOf(moment)));
  }

  /** The first `front` entries of each wave in the frontier, and its last `back`. */
  frontier(moment: Moment, front: number, back = 0): Waiting[] {
    return this.#core.frontier(...codesOf(moment), front, back).map(([entry, leftOut]) => ({ ...entry, leftOut }));
  }

  knownIn(moment: Moment, window: Window): Known[] {
    const found = this.#core.knownIn(...codesOf(moment), Int32Array.from(window));
    return found.map(([square, known]) => Object.assign(known, { square }));
  }

  known(moment: Moment, square: Square): Known | undefined {
    return this.knownIn(moment, [...square, 1, 1])[0];
  }

  // All shortest paths.

  /** Their hops that leave or enter a square of the window. */
  shortestHopsIn(window: Window): [Square, Square][] {
    const ends = squaresOf(this.#core.shortestHopsIn(Int32Array.from(window)));
    return Array.from({ length: ends.length / 2 }, (_, hop) => [ends[2 * hop], ends[2 * hop + 1]]);
  }

  /** The hops that bring the clover one hop nearer. */
  bestHops(square: Square): Square[] {
    return this.#core.bestHops(...square);
  }

  /** The number of a path's first hop that leaves every shortest path. */
  firstSlip(path: Square[]): number | undefined {
    return this.#core.firstSlip(flatPathOf(path));
  }

  neighbourPath(path: FlatPath, forwards: boolean): FlatPath {
    return this.#core.neighbour(path, forwards);
  }

  /** Counts on through so many squares, and gives the number of shortest paths once it is known. */
  countOn(squares: number): bigint | undefined {
    return this.#core.countOn(squares);
  }
}

/** Lends a study of a puzzle, and frees it afterwards. */
export const withStudy = <Result>(puzzle: PackedPuzzle | ListedPuzzle, use: (study: Study) => Result): Result =>
  consume(new Study(puzzle), use);
