// The searches of one puzzle, each run when it is first needed.
import * as glue from "#glue";
import type { Grain, Search, Square } from "../types.js";
import { type FlatPath, flatPathOf, itemsOf, pairAt, squaresOf, type Window } from "./flat.js";
import { type PixelRequest, type Pixels, pixelsOf } from "./pixels.js";
import { handOver, type ListedPuzzle, listed, type PackedPuzzle } from "./puzzle.js";
import { consume } from "./start.js";
import {
  type Attempt,
  attemptsOf,
  codesOf,
  GRAIN_CODES,
  type Known,
  knownOf,
  type Moment,
  SEARCH_CODES,
  type Step,
  stepOf,
  type Waiting,
  waitingOf,
} from "./steps.js";

export type Reached = { square: Square; distance: number };
type Impasse = keyof typeof glue.Impasse;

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
  get impasse(): Impasse {
    return glue.Impasse[this.#core.impasse()] as Impasse;
  }

  get graphSize(): [vertices: number, edges: number] {
    return [this.#core.vertices(), this.#core.edges()];
  }

  /** Every hop from a square. Those that the board allows count as added. */
  hopsFrom(square: Square): Attempt[] {
    return attemptsOf(this.#core.hopsFrom(...square));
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

  distancesIn(window: Window): Reached[] {
    const flat = this.#core.distancesIn(Int32Array.from(window));
    return itemsOf(flat, 3, (at) => ({ square: pairAt(flat, at), distance: flat[at + 2] }));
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
    return this.#core.ending(SEARCH_CODES[search]) === glue.Ending.GaveUp;
  }

  lastStep({ search, grain }: Omit<Moment, "step">): number {
    return this.#core.lastStep(SEARCH_CODES[search], GRAIN_CODES[grain]);
  }

  /** The same moment's step at another grain, or the nearest before it. */
  regrain(moment: Moment, to: Grain): number {
    return this.#core.regrain(...codesOf(moment), GRAIN_CODES[to]);
  }

  step(moment: Moment): Step {
    return consume(this.#core.step(...codesOf(moment)), stepOf);
  }

  taken(moment: Moment): Square[] {
    return squaresOf(this.#core.taken(...codesOf(moment)));
  }

  /** The first `front` entries of each wave in the frontier, and its last `back`. By default, all. */
  frontier(moment: Moment, front = 2 ** 31, back = 0): Waiting[] {
    return waitingOf(this.#core.frontier(...codesOf(moment), front, back));
  }

  knownIn(moment: Moment, window: Window): Known[] {
    return knownOf(this.#core.knownIn(...codesOf(moment), Int32Array.from(window)));
  }

  known(moment: Moment, square: Square): Known | undefined {
    return this.knownIn(moment, [...square, 1, 1])[0];
  }

  // All shortest paths.

  /** Their hops that leave or enter a square of the window. */
  shortestHopsIn(window: Window): [Square, Square][] {
    const flat = this.#core.shortestHopsIn(Int32Array.from(window));
    return itemsOf(flat, 4, (at) => [pairAt(flat, at), pairAt(flat, at + 2)]);
  }

  /** The hops that bring the clover one hop nearer. */
  bestHops(square: Square): Square[] {
    return squaresOf(this.#core.bestHops(...square));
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
