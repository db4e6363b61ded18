// The rules of an exercise say what each move comes to. Replaying a student's moves through them gives the progress.
import type { Study } from "../../engine/study.js";
import { MOST_HELD, NO_PROGRESS, type Progress, restarted, scoreOf } from "../../model/progress.js";
import type { Session } from "../../model/session.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import type { State } from "../../model/state.js";
import { type Command, type Move, type Work, withMove } from "../../model/work.js";
import type { BoardText } from "../../text/english.js";
import type { Sentence } from "../../text/languages.js";
import type { Exercise, Finish, Square } from "../../types.js";

/** What a move is made on. */
export type Position = { state: State; study: Study; progress: Progress };
/** The progress after a move, and the sentences that reply to it. */
export type Result = [Progress, ...(Sentence | false)[]];
export type Rule = (position: Position) => Result;

/** A command that has no rule does nothing. */
export interface Rules extends Partial<Record<Command, Rule>> {
  name: Exercise;
  click(position: Position, square: Square): Result;
  /** Gives away all that is left, and so ends the exercise. */
  peek: Rule;
}

function resultOf(rules: Rules, position: Position, move: Move): Result {
  const { progress } = position;
  if (move === "again") return [restarted(progress)];
  if (progress.isFinished) return [progress];
  return typeof move === "string" ? (rules[move]?.(position) ?? [progress]) : rules.click(position, move);
}

/** Every frame asks for the progress, so each work is replayed once. */
const replayed = new WeakMap<Work, Progress>();

export function progressOf(rules: Rules, { state, study }: Omit<Position, "progress">): Progress {
  const { earlier = NO_PROGRESS, moves } = state.work;
  const replay = (progress: Progress, move: Move): Progress => resultOf(rules, { state, study, progress }, move)[0];
  const progress = replayed.get(state.work) ?? moves.reduce(replay, earlier);
  replayed.set(state.work, progress);
  return progress;
}

export const gradeOf = (rules: Rules, progress: Progress): Finish | undefined =>
  progress.isFinished ? { exercise: rules.name, ...scoreOf(progress) } : undefined;

/** Makes a move. One that changes nothing gets its reply, and is not kept. */
export function play(rules: Rules, session: Session, move: Move): void {
  const { state, study } = session;
  const before = progressOf(rules, session);
  const [progress, ...replies] = resultOf(rules, { state, study, progress: before }, move);
  const reply: Sentence = (text) => replies.flatMap((one) => (one ? one(text) : [])).join(text.space);
  const feedback = replies.length > 0 ? reply : undefined;
  if (progress !== before) {
    const work = withMove(state.work, move, progress, state.puzzle);
    replayed.set(work, progress);
    session.record(work, feedback, gradeOf(rules, progress));
  } else if (feedback) session.update({ feedback, news: "feedback" });
}

// What the exercises' rules have in common.

export const listOf = (state: State, text: BoardText, squares: Square[]): string =>
  squares.map((square) => squareName(state, square)).join(text.comma);

export const tooMany = (progress: Progress): Result => [progress, (text) => text.practice.tooMany(MOST_HELD)];

export function togglePick({ state, progress }: Position, square: Square): Result {
  const { squares: before } = progress;
  const squares = isAmong(before, square) ? before.filter((pick) => !isSameSquare(pick, square)) : [...before, square];
  if (squares.length > MOST_HELD) return tooMany(progress);
  return [
    { ...progress, squares },
    (text) => (squares.length > 0 ? text.practice.picked(listOf(state, text, squares)) : text.practice.nonePicked),
  ];
}

export const unpickLast: Rule = (position) => {
  const last = position.progress.squares.at(-1);
  return last ? togglePick(position, last) : [position.progress];
};

/** The progress once the present question is behind the student, of so many that the board has. */
export function answered({ state, progress }: Position, all: number): Progress {
  const count = progress.answered + 1;
  return { ...progress, answered: count, squares: [], hinted: [], isFinished: count >= askedOf(state, all) };
}

/** How many questions are asked, of so many that the board has. */
export const askedOf = ({ questions }: State, all: number): number => Math.min(questions || all, all);
