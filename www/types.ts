// The types of the public interfaces.

/** A row and a column. Both count from 1, and row 1 is at the top. */
export type Square = [row: number, col: number];

export interface Puzzle {
  /** From 1 to 2,000. */
  rows: number;
  /** From 1 to 2,000. */
  cols: number;
  /** Gregory's square. */
  start: Square;
  /** The clover's square. */
  goal: Square;
  /** Squares that he cannot land on. */
  rocks?: Square[];
  /** Any leaper's two distances. The default is the knight, `[1, 2]`. */
  hop?: [number, number];
  /** Whether a rock one step along a hop's long side blocks it. Needs the knight's hop. */
  legs?: boolean;
}

export interface Solution {
  /** The fewest hops, or null if it is impossible. */
  distance: number | null;
  /** A shortest path with both its ends; empty if it is impossible. */
  path: Square[];
}

/** The shortest path, the search step by step, the distance map, or all shortest paths. */
export type View = "path" | "search" | "map" | "paths";

/** How much of the search one step covers. */
export type Grain = "wave" | "square" | "hop";

export interface FigureOptions {
  /** The default is `path`, or `search` if a step is given. */
  view?: View;
  /** The default is `square`. */
  grain?: Grain;
  /** The step of the search, from 0. One past the end gives the last. */
  step?: number | "last";
  /** The default is `light`. */
  theme?: "light" | "dark";
  /** In pixels, from 100 to 4,000. The default is 640, and the height follows from the board. */
  width?: number;
  /** A line of text under the board, in place of the usual one. An empty string leaves it out. */
  caption?: string;
  /** Leaves the answer out of a still picture, for a question. */
  unsolved?: boolean;
  /** Plays the search or the hops in a loop, with no script, so that it works in an `<img>`. */
  animate?: "search" | "hops";
}
