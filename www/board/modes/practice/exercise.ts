// What makes a mode of an exercise: its buttons, its score, and the question before the student sees the answers.

import { html } from "lit/html.js";
import type { Content } from "../../draw/scene.js";
import { offers } from "../../model/controls.js";
import { scoreOf, tallyOf } from "../../model/progress.js";
import { nextRound } from "../../model/series.js";
import type { Session } from "../../model/session.js";
import type { ModeName } from "../../model/settings.js";
import type { Command } from "../../model/work.js";
import { Refusal } from "../../text/languages.js";
import type { Exercise, Square } from "../../types.js";
import { type Easel, oneBoard, sentences, tooLargeView, usualRulesText } from "../common.js";
import type { Desk, Mode, Sight } from "../mode.js";
import { button, type Markup, segments, when } from "../widgets.js";
import { gradeOf, type Position, play, progressOf, type Rules } from "./rules.js";

/** All that is needed to show an exercise. */
export type Stand = Sight & Position;
/** Gives the button that makes a move. */
export type MoveButton = (command: Command, label: string, isEnabled?: boolean) => Markup;

interface Description extends Pick<Mode, "key" | "obstacle"> {
  rules: Rules;
  /** The large line while it runs. */
  headline?(stand: Stand): string | false;
  question(stand: Stand): string;
  /** The question as a picture asks it, where that differs. */
  caption?(stand: Stand): string;
  /** How it came out. */
  ending(stand: Stand): string;
  content(easel: Easel & Stand): Content;
  describe(stand: Stand, square: Square): (string | false)[];
  standing?(stand: Stand): Square;
  subject(stand: Stand): Square;
  /** Its buttons, the task that stands until there is a reply, and what goes under that. */
  controls(desk: Desk & Stand, moveButton: MoveButton): { buttons: Markup[]; task: string; extra?: Markup };
}

/** Finding a look-alike of a larger board could hold up the page. */
const MOST_SQUARES_FOR_ANOTHER = 100 * 100;

function another(session: Session): void {
  try {
    nextRound(session);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    session.update({ feedback: (text) => text.practice.noOther, news: "feedback" });
  }
}

const scoreText = ({ text, progress }: Stand): string => text.practice.score(Math.round(100 * scoreOf(progress).score));

function chooser({ state, text, session }: Desk): Markup {
  const { choose: label, names } = text.practice;
  const choose = (name: Exercise): void => session.setMode(name);
  return when(
    offers(state, "modes"),
    () => html`<div class="exercises">${segments({ label, names }, state.practice, choose)}</div>`,
  );
}

/** The view that the student has asked for, until they say whether they mean it. */
type Leaving = { wanted: ModeName };

function peekQuestion(rules: Rules, { text, session }: Desk, { wanted }: Leaving): Markup {
  const peek = (): void => {
    session.notebook.writePeek(session.state.puzzle);
    play(rules, session, "peek");
    session.setMode(wanted);
  };
  const stay = (): void => session.update({ own: undefined, feedback: undefined });
  return html`<p class="message">${text.practice.peek}</p>
    <div class="row wrap"><span class="primary">${button(text.practice.stay, stay)}</span>${button(text.practice.peekAnyway, peek)}</div>`;
}

function review(stand: Stand): Markup {
  const { state, text, progress } = stand;
  const [words, { right, wrong, hints }] = [text.practice, tallyOf(progress)];
  const topics = progress.topics.map((topic) => html`<li>${words.topics[topic]}</li>`);
  const verdict = sentences(stand, words.tally(right, wrong, hints), topics.length ? words.lookAgain : words.flawless);
  return html`<div class="review">${when(!offers(state, "answer"), () => html`<p class="total">${scoreText(stand)}</p>`)}<p>${verdict}</p>${when(topics.length, () => html`<ul>${topics}</ul>`)}</div>`;
}

function panel({ rules, controls, ending }: Description, desk: Desk & Stand): Markup {
  const { state, text, session, progress } = desk;
  const [words, feedback] = [text.practice, state.feedback?.(text)];
  if (state.own) return peekQuestion(rules, desk, state.own as Leaving);
  const moveButton: MoveButton = (command, label, isEnabled) =>
    button(label, () => play(rules, session, command), isEnabled);
  const again = moveButton(
    "again",
    words.again,
    progress.isFinished || progress.answered + progress.squares.length > 0,
  );
  const settled = progress.settled && words.settled;
  if (!progress.isFinished) {
    const { buttons, task, extra } = controls(desk, moveButton);
    return html`${chooser(desk)}<div class="row wrap">${buttons}</div><p class="sentence">${feedback ?? sentences(desk, settled, task)}</p>${extra}<p class="quiet">${usualRulesText(desk)}</p><div class="row">${again}</div>`;
  }
  const hasOthers = state.puzzle.rows * state.puzzle.cols <= MOST_SQUARES_FOR_ANOTHER;
  return html`${chooser(desk)}<div class="row wrap">${again}${when(hasOthers, () => button(words.another, () => another(session)))}</div>
    <p class="sentence">${sentences(desk, feedback, ending(desk), settled)}</p>${review(desk)}`;
}

export function exerciseMode(exercise: Description): Mode {
  const { rules, standing } = exercise;
  const obstacle = ({ state, text }: Sight): string | undefined => (exercise.obstacle?.(state) || undefined)?.(text);
  const at = <Given extends Sight>(given: Given): Given & Stand => ({ ...given, progress: progressOf(rules, given) });
  /** A function of a sight, from one of a stand. */
  const of =
    <Value>(read: (stand: Stand) => Value) =>
    (sight: Sight): Value =>
      read(at(sight));
  const isRunning = of((stand) => !stand.progress.isFinished && !obstacle(stand));
  return {
    tab: "practise",
    room: (state) => state.controls.length > 0 && "practising",
    obstacle: exercise.obstacle,
    // A clicker must not lead out of an exercise.
    keys: () => ({ pagedown: undefined }),
    speech: of((stand) => {
      const { state, text, progress } = stand;
      const hasEnded = state.news === "feedback" && progress.isFinished;
      return hasEnded && sentences(stand, state.feedback?.(text), exercise.ending(stand), scoreText(stand));
    }),
    headline: of((stand) =>
      stand.progress.isFinished ? scoreText(stand) : exercise.headline?.(stand) || stand.text.practice.yourTurn,
    ),
    question: of((stand) => obstacle(stand) || (stand.progress.isFinished ? "" : exercise.question(stand))),
    caption: of((stand) => [
      obstacle(stand) || (stand.progress.isFinished ? exercise.ending : (exercise.caption ?? exercise.question))(stand),
    ]),
    key: exercise.key,
    describe: (sight, square) => exercise.describe(at(sight), square),
    standing: standing && of(standing),
    arrange: oneBoard((easel) => (obstacle(easel) ? {} : exercise.content(at(easel)))),
    subject: of(exercise.subject),
    grade: of(({ progress }) => gradeOf(rules, progress)),
    panel(desk) {
      const reason = obstacle(desk);
      return reason ? html`${chooser(desk)}${tooLargeView(desk, reason)}` : panel(exercise, at(desk));
    },
    click: (desk, square) => isRunning(desk) && play(rules, desk.session, square),
    undo: (desk) =>
      isRunning(desk) && at(desk).progress.squares.length > 0 ? () => play(rules, desk.session, "back") : undefined,
    leave(desk, wanted) {
      if (!isRunning(desk)) desk.session.setMode(wanted);
      else
        desk.session.update({
          own: { wanted } satisfies Leaving,
          feedback: (text) => text.practice.peek,
          news: "feedback",
        });
    },
  };
}
