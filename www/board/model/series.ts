// "Another like this" leads through a fixed series of boards, so the number of the round says which one a student is on.
import { lookAlike } from "./edits.js";
import { exerciseKey, Notebook, nameOf } from "./notebook.js";
import type { Session } from "./session.js";
import { isExercise } from "./settings.js";
import { type Change, FRESH, type State, toPuzzle } from "./state.js";
import { expectWhole, NO_WORK, readWork, writeWork } from "./work.js";

const seriesOf = ({ series, puzzle, step }: State): Required<State>["series"] =>
  series ?? { origin: { puzzle, step }, round: 0 };

function toRound(state: State, round: number): Change {
  const { origin, round: present } = seriesOf(state);
  if (round === present) return {};
  const { puzzle, step } = round === 0 ? origin : { puzzle: lookAlike(origin.puzzle, round), step: 0 };
  return { ...toPuzzle(state, puzzle), step, series: { origin, round } };
}

/** Throws a refusal if no board is left. */
export function nextRound(session: Session): void {
  const { origin, round } = seriesOf(session.state);
  const change = toRound(session.state, round + 1);
  session.notebook.writeRound(origin.puzzle, round + 1);
  session.turnTo(change);
}

/** Reads the notebook afresh. On a return, that also leads to the board that the student was last on. */
export function resume(session: Session, isReturn: boolean): void {
  const { state, notebook } = session;
  if (!isExercise(state)) return;
  const change = isReturn ? toRound(state, notebook.roundOf(seriesOf(state).origin.puzzle)) : {};
  session.update({ ...change, work: notebook.workOn({ ...state, ...change }) });
}

/** Work as it leaves the element: the format's version, the round, the name of the exercise, and the moves. */
const LABELLED = /^1\.(\d+)\.(\w+)\.(.*)$/;

export function exportWork(state: State): string {
  const { puzzle, work } = state;
  const parts = [1, seriesOf(state).round, nameOf(puzzle, exerciseKey(state)), writeWork(work, puzzle)];
  return isExercise(state) ? parts.join(".") : "";
}

/**
 * Starts a notebook that holds only this work, or for an empty text none.
 * @throws {RangeError} unless it is work on the exercise that is set, and then nothing changes
 */
export function importWork(session: Session, text: string): void {
  const [, round = "0", name, moves] = LABELLED.exec(text) ?? [];
  const change = toRound(session.state, Number(round));
  const state = { ...session.state, ...change };
  expectWhole(text === "" || name === nameOf(state.puzzle, exerciseKey(state)));
  const work = text === "" ? NO_WORK : readWork(moves, state.puzzle);
  session.notebook = new Notebook();
  session.notebook.write(state, work);
  session.notebook.writeRound(seriesOf(state).origin.puzzle, Number(round));
  session.update({ ...FRESH, problem: state.problem, isBroken: state.isBroken, ...change, work });
}
