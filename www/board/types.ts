// The types of the public interfaces.

/** A row and a column. Both count from 1, and row 1 is at the top. */
export type Square = [row: number, col: number];

export type HopName = "knight" | "grid" | "king" | "camel" | "zebra";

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
  /** Any leaper's two distances, or a hop's name. The default is the knight, `[1, 2]`. */
  hop?: [number, number] | HopName;
  /** Whether a rock one step along a hop's long side blocks it. Needs the knight's hop. */
  legs?: boolean;
}

export interface Solution {
  /** The fewest hops, or null if it is impossible. */
  distance: number | null;
  /** A shortest path with both its ends; empty if it is impossible. */
  path: Square[];
}

/** The shortest path, the search step by step, the distance map, all shortest paths, the graph, or no answer at all. */
export type View = "path" | "search" | "map" | "paths" | "graph" | "board";

/** Breadth-first search, and the searches that are there to explain it. */
export type Search = "bfs" | "dfs" | "greedy" | "astar" | "bidirectional" | "late-marking";

export type Exercise = "hop" | "predict" | "distances";

/** The `detail` of the element's `finish` event. */
export interface Finish {
  exercise: Exercise;
  /** Answers given with no help. */
  right: number;
  /** Wrong tries. */
  wrong: number;
  /** Hints, and answers that were shown. */
  hints: number;
  /** From 0 to 1: `right` over the sum of all three. */
  score: number;
}

/** How much of the search one step covers. */
export type Grain = "wave" | "square" | "hop";

export interface ExploreOptions {
  /** The default is `bfs`. */
  search?: Search;
  /** The default is `square`. */
  grain?: Grain;
  /** From 0. The default is the last. */
  step?: number | "last";
}

export interface Exploration extends Solution {
  /** The squares taken up to the step, in order. */
  taken: Square[];
  /** The entries that wait after the step, from the next to leave. A square may be there twice. */
  frontier: Square[];
  /** Up to the step, with those that leave the board. */
  hopsTried: number;
  /** The most entries that have waited at once, up to the step. */
  largestFrontier: number;
}

/** The options of `toSVG`. */
export interface FigureOptions {
  /** The default is `path`, or `search` if a step or a search is given. */
  view?: View;
  /** The default is `bfs`. */
  search?: Search;
  /** A second search, shown beside the first. */
  versus?: Search;
  /** Where the graph's vertices stand. The default is `rows`. */
  layout?: "board" | "rows";
  /** How squares are named. The default is `one`. */
  axes?: "one" | "zero" | "chess";
  /** The language of the caption, which must have been imported. The default is English. */
  lang?: string;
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
