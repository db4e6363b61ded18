// The package's entry. Nothing here needs a DOM.
import { figure } from "./draw/figure.js";
import { judge as judgeBytes, shortestPath, withStudy } from "./engine.js";
import { listedWorldOf, shown, solutionOf, worldOf } from "./model/world.js";
import type { FigureOptions, Puzzle, Solution } from "./types.js";

export type { FigureOptions, Grain, Puzzle, Solution, Square, View } from "./types.js";

/**
 * The fewest hops from `start` to `goal`, and the path that breadth-first search finds.
 * @throws {RangeError | TypeError} naming the field and the value
 */
export function solve(puzzle: Puzzle): Solution {
  return solutionOf(shortestPath(listedWorldOf(puzzle)));
}

/**
 * The exact number of shortest paths: `0n` if there is none.
 * @throws {RangeError | TypeError} naming the field and the value
 */
export function countPaths(puzzle: Puzzle): bigint {
  return withStudy(worldOf(puzzle), (study) => {
    for (;;) {
      const count = study.countOn(1e9);
      if (count !== undefined) return count;
    }
  });
}

/**
 * The judge's output, a line for each case of `R C GR GC LR LC`.
 * @throws {RangeError} naming the line, which is also its `line` property, and the cause
 */
export function judge(input: string): string {
  if (typeof input !== "string") throw new TypeError(`input must be a string, not ${shown(input)}`);
  return new TextDecoder().decode(judgeBytes(new TextEncoder().encode(input)));
}

/**
 * The board as an SVG document, still or animated.
 * @throws {RangeError | TypeError} naming the field and the value
 */
export function toSVG(puzzle: Puzzle, options: FigureOptions = {}): string {
  return figure(worldOf(puzzle), options);
}
