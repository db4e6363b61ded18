// "Predict": the search stops before each square, and asks what happens next.
import type { Step, Study } from "../engine.js";
import type { Square } from "../types.js";
import type { Change, State } from "./state.js";
import { count, markOf, named, REFUSALS, stepWords } from "./words.js";
import { same } from "./world.js";

const nextStep = (state: State, study: Study): Step => study.step({ grain: "square", step: state.step + 1 });
const joiners = (step: Step): Square[] =>
  step.attempts.filter(({ verdict }) => verdict === "added").map(({ to }) => to);

/** The question to put now, or nothing once the search is over. */
export function questionOf(state: State, study: Study): string | undefined {
  const next = nextStep(state, study);
  if (state.picks) return `Which squares join the queue from ${named(next.current)}?`;
  const isOpen = ["expand", "found"].includes(next.phase) && state.step < study.lastStep("square");
  return isOpen ? "Which square leaves the queue next?" : undefined;
}

/** Moves on to the next question, as the right answer would. */
function moveOn(state: State, study: Study, opening: string): Change {
  const next = nextStep(state, study);
  if (state.picks) {
    const joined = joiners(next).map(named).join(", ");
    const feedback = `${opening} ${joined ? `Joining the back: ${joined}.` : "No square joins: every hop is refused."}`;
    const isLast = next.taken === next.queued;
    return { picks: undefined, step: state.step + (isLast ? 2 : 1), feedback };
  }
  if (next.phase === "found") return { step: state.step + 1, feedback: `${opening} ${stepWords(state, next)}` };
  return {
    picks: [],
    feedback: `${opening} ${named(next.current)} was at the front. Now pick every square that joins, and check.`,
  };
}

export const reveal = (state: State, study: Study): Change => moveOn(state, study, "Here it is.");

export function pickSquare(state: State, study: Study, square: Square): Change {
  if (!questionOf(state, study)) return {};
  if (state.picks) {
    const others = state.picks.filter((pick) => !same(pick, square));
    const picks = others.length < state.picks.length ? others : [...others, square];
    return { picks, feedback: `Picked: ${picks.map(named).join(", ") || "none"}.` };
  }
  const [step, fact] = [study.step(state), study.fact(square)];
  if (fact?.rank === step.taken) return moveOn(state, study, "Right.");
  const mark = markOf(step, fact);
  let why = mark === "unseen" ? "is not in the queue" : "has left the queue already";
  if (fact && mark === "queued") why = `is in the queue, but behind ${count(fact.rank - step.taken, "square")}`;
  return { feedback: `Not quite: ${named(square)} ${why}. The first square in is the first out.` };
}

export function checkPicks(state: State, study: Study): Change {
  const [next, picks] = [nextStep(state, study), state.picks ?? []];
  const faults = picks.flatMap((pick) => {
    const verdict = next.attempts.find(({ to }) => same(to, pick))?.verdict;
    if (verdict === "added") return [];
    return `${named(pick)} ${verdict ? `is refused: ${REFUSALS[verdict]}` : `is not one hop from ${named(next.current)}`}.`;
  });
  const missed = joiners(next).filter((square) => !picks.some((pick) => same(pick, square))).length;
  if (missed > 0) faults.push(`You missed ${count(missed, "square")}: every unseen one that he can hop to joins.`);
  return faults.length > 0 ? { feedback: `Not quite. ${faults.join(" ")}` } : moveOn(state, study, "Right.");
}
