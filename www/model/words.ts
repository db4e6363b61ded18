// The sentences that explain an answer, a step and a square.
import { type Attempt, type Fact, hopsOf, type Phase, type Step, type Study, type Verdict } from "../engine.js";
import type { Square } from "../types.js";
import { hasRock } from "./rocks.js";
import { isStepping, modeOf } from "./settings.js";
import { momentOf, type State, standing } from "./state.js";
import { same } from "./world.js";

/** With commas between thousands. `toLocaleString` would load the browser's locale data, which is slow. */
export const figures = (number: number | bigint): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");
export const count = (number: number | bigint, noun: string): string =>
  `${figures(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;
export const named = (square?: Square): string => `(${square})`;

export function answerWords(study: Study): string {
  const hops = hopsOf(study.path);
  return hops === null ? "impossible" : count(hops, "hop");
}

export function impasseWords(study: Study): string {
  const { impasse, squares } = study.reach();
  if (impasse === "no hop") return "Gregory has no hop at all: each one is off the board or blocked.";
  const reason =
    impasse === "colour"
      ? "This hop keeps to one colour of a chessboard, and the clover is on the other."
      : "The clover lies outside his region.";
  return `${reason} He can reach only the ${count(squares, "marked square")}.`;
}

export const REFUSALS: Record<Exclude<Verdict, "added">, string> = {
  seen: "seen already",
  edge: "off the board",
  rock: "a rock",
  leg: "a blocked leg",
};

export const PSEUDOCODE = [
  "queue Gregory's square",
  "while the queue is not empty:",
  "  take the square at the front",
  "  if clover: walk back, stop",
  "  for each hop, clockwise:",
  "    if blocked or seen: skip it",
  "    else: note parent, queue it",
  "no path: impossible",
];

export function lineOf({ phase, attempts }: Step): number {
  const tried = attempts.at(-1)?.verdict === "added" ? 6 : 5;
  const lines: Record<Phase, number> = {
    start: 0,
    wave: 1,
    take: 2,
    found: 3,
    walk: 3,
    expand: 4,
    try: tried,
    exhausted: 7,
  };
  return lines[phase];
}

function tally(attempts: Attempt[]): string {
  const having = (verdict: string): number => attempts.filter((attempt) => attempt.verdict === verdict).length;
  const refused = Object.entries(REFUSALS)
    .filter(([verdict]) => having(verdict) > 0)
    .map(([verdict, why]) => `${why} ×${having(verdict)}`);
  const joined = having("added") > 0 ? `queue ${count(having("added"), "new square")}` : "find no new square";
  return joined + (refused.length > 0 ? `; refused: ${refused.join(", ")}` : "");
}

export function stepWords(state: State, step: Step): string {
  const { distance, attempts } = step;
  const here = named(step.current);
  switch (step.phase) {
    case "start":
      return `Gregory's square ${named(state.world.start)} joins the queue, at distance 0.`;
    case "take":
      return `Take ${here}, at distance ${distance}, from the front of the queue.`;
    case "try": {
      const { to, verdict } = attempts[attempts.length - 1];
      return verdict === "added"
        ? `From ${here}, ${named(to)} is new: it joins the back of the queue, at distance ${distance + 1}.`
        : `From ${here}, the hop to ${named(to)} is refused: ${REFUSALS[verdict]}.`;
    }
    case "expand":
      return `Take ${here}, at distance ${distance}, and ${tally(attempts)}.`;
    case "wave":
      return `Every square at distance ${distance} is done, which leaves ${count(step.queued - step.taken, "square")} at distance ${distance + 1} in the queue.`;
    case "found":
      return `The clover's square ${here} leaves the queue at distance ${distance}, and no shorter way can exist.`;
    case "walk":
      return distance > 0
        ? `Follow the parent arrow back to ${here}, at distance ${distance}.`
        : `Follow the last parent arrow back to Gregory at ${here}: that is the path.`;
    case "exhausted":
      return "The queue is empty and the clover never joined it, so it is impossible.";
  }
}

export function distanceWords(study: Study, square: Square): string {
  const fact = study.fact(square);
  return `${named(square)} is ${fact ? `${count(fact.distance, "hop")} from Gregory` : "out of his reach"}.`;
}

export function markOf(step: Step, fact?: Fact): "unseen" | "queued" | "current" | "done" {
  if (!fact || fact.rank >= step.queued) return "unseen";
  if (same(step.current, fact.square)) return "current";
  return fact.rank < step.taken ? "done" : "queued";
}

/** What a sighted user sees on a square. */
export function squareWords(state: State, study: Study, square: Square): string {
  const { world, picks } = state;
  const gregory = standing(state);
  const mode = modeOf(state);
  const fact = mode === "map" || isStepping(state) ? study.fact(square) : undefined;
  const mark = isStepping(state) && markOf(study.step(momentOf(state, study)), fact);
  const isLegal = ({ to, verdict }: Attempt): boolean => verdict === "added" && same(to, square);
  const parts = [
    same(square, gregory) && "Gregory",
    same(square, world.goal) && "the clover",
    hasRock(world, square) ? "a rock" : mark,
    fact && mark !== "unseen" && `distance ${fact.distance}`,
    mode === "map" && !fact && "out of reach",
    mode === "hop" && study.hopsFrom(gregory).some(isLegal) && "a legal hop",
    picks?.some((pick) => same(pick, square)) && "picked",
  ].filter(Boolean);
  return `Row ${square[0]}, column ${square[1]}: ${parts.join(", ") || "empty"}.`;
}
