// "Predict": the search stops before each square, and asks what is taken next and then what joins.

import { html } from "lit/html.js";
import { rings } from "../../draw/badges.js";
import type { Moment, Step } from "../../engine/steps.js";
import { addedBy } from "../../engine/steps.js";
import { marked, type Topic } from "../../model/progress.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import { LAST_STEP } from "../../model/values.js";
import type { Sentence } from "../../text/languages.js";
import type { Square } from "../../types.js";
import { impasseText, oneBoard, sentences } from "../common.js";
import type { Mode, Sight } from "../mode.js";
import { frontierInQuestion } from "../search/frontier.js";
import { stepContent, stepKey } from "../search/marks.js";
import { describeMark, refusalText, resultText } from "../search/sentences.js";
import { TRAITS } from "../search/traits.js";
import { button, type Markup } from "../widgets.js";
import {
  answered,
  exercisePanel,
  listOf,
  type Move,
  type MoveResult,
  type Position,
  play,
  positionOf,
  scoreOr,
  togglePick,
  undoWith,
} from "./exercise.js";

const isAskingWhatJoins = ({ progress }: Position): boolean => progress.answered % 2 === 1;
const hasSquareInHand = ({ phase }: Step): boolean => phase === "Expand" || phase === "Found";

/** The search just before the turn in question. An exercise that is set past the search's end starts at its beginning. */
function beforeTurn({ state, study, progress }: Position): Moment {
  const at = (step: number): Moment => ({ search: state.search, grain: "square", step });
  const isOver = state.step >= study.lastStep(at(0)) || !hasSquareInHand(study.step(at(state.step + 1)));
  return at((isOver ? 0 : state.step) + Math.floor(progress.answered / 2));
}

function turn(position: Position, later = 0): Step {
  const before = beforeTurn(position);
  return position.study.step({ ...before, step: before.step + 1 + later });
}

/** While the question is what joins, the square has just been taken. At the end the whole search shows. */
function momentOnShow(position: Position): Moment {
  const before = beforeTurn(position);
  if (position.progress.isFinished) return { ...before, step: LAST_STEP };
  return isAskingWhatJoins(position)
    ? { ...before, grain: "hop", step: position.study.regrain(before, "hop") + 1 }
    : before;
}

/** Gives the answer, and moves on to the next question. */
function moveOn(position: Position, opening: Sentence): MoveResult {
  const { state } = position;
  const step = turn(position);
  if (!isAskingWhatJoins(position)) {
    const name = squareName(state, step.current ?? state.puzzle.start);
    const progress = answered(position, step.phase === "Found");
    return [
      progress,
      opening,
      (text) => text.predict.taken(name),
      !progress.isFinished && ((text) => text.practice.howToPick),
    ];
  }
  const joined = addedBy(step.attempts);
  return [
    answered(position, !hasSquareInHand(turn(position, 1))),
    opening,
    (text) => (joined.length > 0 ? text.predict.joined(listOf(state, text, joined)) : text.step.joined(0)),
  ];
}

function rightAnswer(position: Position): MoveResult {
  const { progress } = position;
  return moveOn({ ...position, progress: { ...progress, right: progress.right + 1 } }, (text) => text.practice.right);
}

export const reveal: Move = (position) => {
  const progress = marked(position.progress, "hints", [isAskingWhatJoins(position) ? "everyHop" : "order"]);
  return moveOn({ ...position, progress }, (text) => text.practice.shown);
};

export function pickSquare(position: Position, square: Square): MoveResult {
  const { state, study, progress } = position;
  if (isAskingWhatJoins(position)) return togglePick(position, square);
  if (isSameSquare(turn(position).current, square)) return rightAnswer(position);
  const reason = ({ Unseen: "unseen", Taken: "gone", Waiting: "notYet" } as const)[
    study.known(beforeTurn(position), square)?.mark ?? "Unseen"
  ];
  return [
    marked(progress, "wrong", ["order"]),
    (text) => text.practice.notQuite,
    (text) => text.predict[reason](squareName(state, square)),
    (text) => text.predict.rule[TRAITS[state.search].frontier],
  ];
}

export const checkPicks: Move = (position) => {
  const { state, progress } = position;
  const step = turn(position);
  const faults = progress.squares.flatMap((pick): [Topic, Sentence][] => {
    const [name, outcome] = [squareName(state, pick), step.attempts.find(({ to }) => isSameSquare(to, pick))?.outcome];
    if (outcome === "Added") return [];
    if (outcome)
      return [[outcome === "Visited" ? "marking" : "hop", (text) => refusalText(text, state.search, outcome, name)]];
    return [["hop", (text) => text.practice.notOneHop(name, squareName(state, step.current ?? pick))]];
  });
  const missed = addedBy(step.attempts).filter((square) => !isAmong(progress.squares, square)).length;
  if (missed > 0) faults.push(["everyHop", (text) => text.practice.missed(missed)]);
  if (faults.length === 0) return rightAnswer(position);
  return [
    marked(
      progress,
      "wrong",
      faults.map(([topic]) => topic),
    ),
    (text) => text.practice.notQuite,
    ...faults.slice(-3).map(([, reply]) => reply),
  ];
};

function endingText(sight: Sight): string {
  const { state, study, text } = sight;
  const result = text.answer.edited(
    squareName(state, state.puzzle.start),
    squareName(state, state.puzzle.goal),
    resultText(sight, state.search),
  );
  return sentences(sight, result, study.path.length === 0 && impasseText(sight));
}

function questionText(sight: Sight): string {
  const { state, text } = sight;
  const position = positionOf(sight);
  if (!isAskingWhatJoins(position)) return text.predict.takes[TRAITS[state.search].frontier];
  return text.predict.joins(squareName(state, turn(position).current ?? state.puzzle.start));
}

export const predictMode: Mode = {
  tab: "practise",
  headline: (sight) => scoreOr(sight, sight.text.practice.yourTurn),
  prompt: (sight) => (positionOf(sight).progress.isFinished ? "" : questionText(sight)),
  caption: (sight) => [positionOf(sight).progress.isFinished ? endingText(sight) : questionText(sight)],
  key: stepKey,
  describe(sight, square) {
    const position = positionOf(sight);
    return [
      ...describeMark(sight, momentOnShow(position), square),
      isAmong(position.progress.squares, square) && sight.text.cursor.picked,
    ];
  },
  arrange: oneBoard((easel) => {
    const position = positionOf(easel);
    const content = stepContent(easel, momentOnShow(position));
    const picks = { under: [], over: [rings(easel.layout, easel.palette, position.progress.squares, true)] };
    return { ...content, overlays: [...(content.overlays ?? []), picks] };
  }),
  subject: (sight) => sight.study.step(momentOnShow(positionOf(sight))).current ?? sight.state.puzzle.start,
  panel(desk) {
    const { text, session } = desk;
    const position = positionOf(desk);
    const isPicking = isAskingWhatJoins(position);
    const buttons: Markup[] = [
      html`<span class="primary">${button(text.practice.check, () => play(session, checkPicks), isPicking)}</span>`,
      button(text.practice.show, () => play(session, reveal)),
    ];
    const task = isPicking ? text.practice.howToPick : text.predict.task;
    return exercisePanel(desk, {
      buttons,
      task,
      ending: () => endingText(desk),
      extra: frontierInQuestion(desk, momentOnShow(position)),
    });
  },
  click: (session, square) => play(session, (position) => pickSquare(position, square)),
  undo: undoWith(togglePick),
};
