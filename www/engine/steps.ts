// The steps of a search, as named values.
import * as glue from "#glue";
import type { Grain, Search, Square } from "../types.js";
import { itemsOf, pairAt } from "./flat.js";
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

// These are Rust's own names, so their order there does not matter.
export type Phase = keyof typeof glue.Phase;
export type Outcome = keyof typeof glue.Outcome;
export type Mark = keyof typeof glue.Mark;

/** Names one step of one search. */
export type Moment = { search: Search; grain: Grain; step: number };
export type Attempt = { to: Square; outcome: Outcome };

/** A search after a step. `src/search/step.rs` describes the fields. */
export interface Step {
  phase: Phase;
  taken: number;
  hopsTried: number;
  largestFrontier: number;
  dropped: number;
  distance: number;
  isFromClover: boolean;
  /** The places on the path from the first that has been walked up to, but not, the second. */
  walked: [number, number];
  current?: Square;
  attempts: Attempt[];
}

/** An entry of the frontier, and how many after it were left out of the list. */
export type Waiting = { square: Square; distance: number; key: number; isFromClover: boolean; leftOut: number };

/** What a search knows of a square that it has reached. */
export interface Known {
  square: Square;
  mark: Mark;
  distance: number;
  parent?: Square;
  isFromClover: boolean;
  copies: number;
}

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

export const attemptsOf = (flat: Int32Array): Attempt[] =>
  itemsOf(flat, 3, (at) => ({ to: pairAt(flat, at), outcome: glue.Outcome[flat[at + 2]] as Outcome }));

export const addedBy = (attempts: Attempt[]): Square[] =>
  attempts.flatMap(({ to, outcome }) => (outcome === "Added" ? [to] : []));

export function stepOf(facts: glue.StepFacts): Step {
  const { taken, hopsTried, largestFrontier, dropped, distance, isFromClover, current } = facts;
  return {
    ...{ taken, hopsTried, largestFrontier, dropped, distance, isFromClover },
    phase: glue.Phase[facts.phase] as Phase,
    walked: [facts.walkedFrom, facts.walkedTo],
    current: current.length > 0 ? pairAt(current, 0) : undefined,
    attempts: attemptsOf(facts.attempts),
  };
}

export const waitingOf = (flat: Int32Array): Waiting[] =>
  itemsOf(flat, 6, (at) => ({
    square: pairAt(flat, at),
    distance: flat[at + 2],
    key: flat[at + 3],
    isFromClover: flat[at + 4] === 1,
    leftOut: flat[at + 5],
  }));

export const knownOf = (flat: Int32Array): Known[] =>
  itemsOf(flat, 8, (at) => ({
    square: pairAt(flat, at),
    mark: glue.Mark[flat[at + 2]] as Mark,
    distance: flat[at + 3],
    parent: flat[at + 4] > 0 ? pairAt(flat, at + 4) : undefined,
    isFromClover: flat[at + 6] === 1,
    copies: flat[at + 7],
  }));
