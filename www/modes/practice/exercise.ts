// What the exercises share: making a move, picking squares, and the score at the end.
import { html } from "lit/html.js";
import type { Study } from "../../engine/study.js";
import { offers } from "../../model/controls.js";
import { anotherLike } from "../../model/edits.js";
import { exerciseKey, type Progress, progressOf, restarted, tallyOf } from "../../model/progress.js";
import type { Session } from "../../model/session.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import type { State } from "../../model/state.js";
import type { BoardText } from "../../text/en/board.js";
import { Refusal, type Sentence } from "../../text/languages.js";
import type { Exercise, Square } from "../../types.js";
import { usualRulesText } from "../common.js";
import type { Desk, Sight } from "../mode.js";
import { button, type Markup, segments, when } from "../widgets.js";

/** What a move is made on. */
export type Position = { state: State; study: Study; progress: Progress };
/** The progress after a move, and the sentences that reply to it. */
export type MoveResult = [Progress, ...(Sentence | false)[]];
export type Move = (position: Position) => MoveResult;

export const positionOf = ({ state, study }: Pick<Sight, "state" | "study">): Position => ({
  state,
  study,
  progress: progressOf(state),
});

function apply(session: Session, [progress, ...replies]: MoveResult): void {
  const { state } = session;
  const feedback: Sentence = (text) => replies.flatMap((reply) => (reply ? reply(text) : [])).join(text.space);
  const workbook = { ...state.workbook, [exerciseKey(state)]: progress };
  session.update({ workbook, feedback: replies.length > 0 ? feedback : undefined, news: "feedback" });
}

/** A finished exercise takes no more moves. */
export function play(session: Session, move: Move): void {
  if (!progressOf(session.state).isFinished) apply(session, move(positionOf(session)));
}

export const listOf = (state: State, text: BoardText, squares: Square[]): string =>
  squares.map((square) => squareName(state, square)).join(text.comma);

export function togglePick({ state, progress }: Position, square: Square): MoveResult {
  const { squares: before } = progress;
  const squares = isAmong(before, square) ? before.filter((pick) => !isSameSquare(pick, square)) : [...before, square];
  return [
    { ...progress, squares },
    (text) => (squares.length > 0 ? text.practice.picked(listOf(state, text, squares)) : text.practice.nonePicked),
  ];
}

/** Takes back the last hop or pick, for Ctrl+Z. */
export function undoWith(move: (position: Position, last: Square) => MoveResult): (session: Session) => boolean {
  return (session) => {
    const { squares, isFinished } = progressOf(session.state);
    const last = isFinished ? undefined : squares.at(-1);
    if (last) play(session, (position) => move(position, last));
    return last !== undefined;
  };
}

/** The progress once the present question is behind the student. */
export function answered({ state, progress }: Position, isLast: boolean): Progress {
  const count = progress.answered + 1;
  return { ...progress, answered: count, squares: [], hinted: [], isFinished: isLast || count === state.questions };
}

export function scoreOr(sight: Sight, running: string): string {
  const progress = progressOf(sight.state);
  return progress.isFinished ? sight.text.practice.score(Math.round(100 * tallyOf(progress).score)) : running;
}

/** Finding a look-alike of a larger board could hold up the page. */
const MOST_SQUARES_FOR_ANOTHER = 100 * 100;

function another(session: Session): void {
  try {
    session.edit(anotherLike(session.state.puzzle, Math.floor(Math.random() * 2 ** 32)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    session.update({ feedback: (text) => text.practice.noOther, news: "feedback" });
  }
}

function tallyText({ state, text }: Sight): string {
  const { right, wrong, hints } = tallyOf(progressOf(state));
  return text.practice.tally(right, wrong, hints);
}

export function exerciseChooser({ state, text, session }: Desk): Markup {
  const { choose: label, names } = text.practice;
  const choose = (name: Exercise): void => session.setMode(name);
  return when(
    offers(state, "modes"),
    () => html`<div class="exercises">${segments({ label, names }, state.practice, choose)}</div>`,
  );
}

/** The buttons that stay in one place, and the reply under them. `ending` says how it came out. */
export function exercisePanel(
  desk: Desk,
  parts: { buttons: Markup[]; task: string; ending(): string; extra?: Markup },
): Markup {
  const { state, text, session } = desk;
  const [words, progress] = [text.practice, progressOf(state)];
  const feedback = state.feedback?.(text);
  const again = button(
    words.again,
    () => apply(session, [restarted(progress)]),
    progress.isFinished || progress.answered + progress.squares.length > 0,
  );
  const chooser = exerciseChooser(desk);
  if (!progress.isFinished) {
    return html`${chooser}<div class="row wrap">${parts.buttons}</div><p class="sentence">${feedback ?? parts.task}</p>${parts.extra}<p class="quiet">${usualRulesText(desk)}</p><div class="row">${again}</div>`;
  }
  const topics = progress.topics.map((topic) => html`<li>${words.topics[topic]}</li>`);
  return html`${chooser}<div class="row wrap">${again}${when(state.puzzle.rows * state.puzzle.cols <= MOST_SQUARES_FOR_ANOTHER, () => button(words.another, () => another(session)))}</div>
    <p class="sentence">${[feedback, parts.ending()].filter(Boolean).join(text.space)}</p>
    <div class="review">${when(!offers(state, "answer"), () => html`<p class="total">${scoreOr(desk, "")}</p>`)}<p>${[tallyText(desk), topics.length > 0 ? words.lookAgain : words.flawless].join(text.space)}</p>${when(topics.length, () => html`<ul>${topics}</ul>`)}</div>`;
}
