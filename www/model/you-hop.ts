// "You hop": the student moves Gregory.
import { hopsOf, type Study } from "../engine.js";
import type { Square } from "../types.js";
import { type Change, type State, standing } from "./state.js";
import { count, named, REFUSALS } from "./words.js";
import { same } from "./world.js";

export const hasArrived = (state: State): boolean => same(standing(state), state.world.goal);

export function legalHops(state: State, study: Study): Square[] {
  const hops = hasArrived(state) ? [] : study.hopsFrom(standing(state));
  return hops.filter(({ verdict }) => verdict === "added").map(({ to }) => to);
}

export function slipOf(state: State, study: Study): number | undefined {
  return hasArrived(state) ? study.firstSlip([state.world.start, ...state.trail]) : undefined;
}

function verdictWords(state: State, study: Study): string {
  const slip = slipOf(state, study);
  const took = `You reached the clover in ${count(state.trail.length, "hop")}`;
  if (slip === undefined) return `${took}, and no path is shorter.`;
  const from = state.trail[slip - 2] ?? state.world.start;
  const better = study.bestHops(from).map(named).join(" or ");
  return `${took}; the fewest is ${hopsOf(study.path)}. Hop ${slip}, to ${named(state.trail[slip - 1])}, was the first to leave every shortest path. From ${named(from)}, go to ${better}.`;
}

function onTrail(state: State, study: Study, trail: Square[]): Change {
  const next = { ...state, trail };
  const options = legalHops(next, study).map(named).join(", ");
  const where = `Gregory is on ${named(standing(next))}${options ? ` and can hop to ${options}` : " and has no hop"}.`;
  return { trail, hint: undefined, feedback: hasArrived(next) ? verdictWords(next, study) : where };
}

export function hopTo(state: State, study: Study, square: Square): Change {
  if (hasArrived(state)) return {};
  const verdict = study.hopsFrom(standing(state)).find(({ to }) => same(to, square))?.verdict;
  if (verdict === "added") return onTrail(state, study, [...state.trail, square]);
  return { feedback: `He cannot hop to ${named(square)}: ${verdict ? REFUSALS[verdict] : "it is not one hop away"}.` };
}

export const takeBack = (state: State, study: Study): Change => onTrail(state, study, state.trail.slice(0, -1));
export const startAgain = (state: State, study: Study): Change => onTrail(state, study, []);

export function giveHint(state: State, study: Study): Change {
  const [hint] = study.bestHops(standing(state));
  if (hint) return { hint, feedback: `Try ${named(hint)}: it is one hop nearer the clover.` };
  const advice = study.path.length > 0 ? "from here. Take a hop back" : "on this board: it is impossible";
  return { feedback: `No hops lead to the clover ${advice}.` };
}
