// The steps of a search, as named values.

import * as glue from "#board/glue";
import type { Grain, Search, Square } from "../types.js";
import { startEngine } from "./start.js";

export const SEARCH_CODES: Record<Search, glue.Search> = {
  bfs: glue.Search.BreadthFirst,
  dfs: glue.Search.DepthFirst,
  greedy: glue.Search.Greedy,
  astar: glue.Search.AStar,
  bidirectional: glue.Search.Bidirectional,
  "late-marking": glue.Search.LateMarking,
};
export const GRAIN_CODES: Record<Grain, glue.Grain> = {
  wave: glue.Grain.Wave,
  square: glue.Grain.Square,
  hop: glue.Grain.Hop,
};

export type { Attempt, Phase, Step, Verdict } from "#board/glue";

/** Names one step of one search. */
export type Moment = { search: Search; grain: Grain; step: number };
/** An entry of the frontier, and how many after it were left out of the list. */
export type Waiting = glue.Waiting & { leftOut: number };
export type Known = glue.Known & { square: Square };

export const codesOf = ({ search, grain, step }: Moment): [glue.Search, glue.Grain, number] => [
  SEARCH_CODES[search],
  GRAIN_CODES[grain],
  step,
];

export function hasWaves(search: Search): boolean {
  startEngine();
  return glue.hasWaves(SEARCH_CODES[search]);
}

/** The entries past which a search gives up. */
export const mostEntries = (): number => glue.mostEntries();

export const addedBy = (attempts: glue.Attempt[]): Square[] =>
  attempts.flatMap(({ to, verdict }) => (verdict === "Added" ? [to] : []));
