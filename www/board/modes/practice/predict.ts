// "Predict": the search stops before each square, and asks what is taken next and then what joins.

import { html } from "lit/html.js";
import { rings } from "../../draw/badges.js";
import { addedBy, type Moment, type Step } from "../../engine/steps.js";
import { marked, type Topic } from "../../model/progress.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import { LAST_STEP } from "../../model/values.js";
import type { Sentence } from "../../text/languages.js";
import type { Square } from "../../types.js";
import { impasseText, sentences } from "../common.js";
import type { Sight } from "../mode.js";
import { frontierInQuestion } from "../search/frontier.js";
import { stepContent, stepKey } from "../search/marks.js";
import { describeMark, refusalText, resultText } from "../search/sentences.js";
import { TRAITS } from "../search/traits.js";
import { exerciseMode, type Stand } from "./exercise.js";
import {
  answered,
  askedOf,
  listOf,
  type Position,
  type Result,
  type Rule,
  type Rules,
  togglePick,
  unpickLast,
} from "./rules.js";

const isAskingWhatJoins = ({ progress }: Position): boolean => progress.answered % 2 === 1;
const hasSquareInHand = ({ phase }: Step): boolean => phase === "Expand" || phase === "Found";

const momentAt = ({ state }: Position, step: number): Moment => ({ search: state.search, grain: "square", step });

/** An exercise that is set past the search's end starts at its beginning. */
function firstTurn(position: Position): number {
  const { state, study } = position;
  const next = momentAt(position, state.step + 1);
  return state.step < study.lastStep(next) && hasSquareInHand(study.step(next)) ? state.step : 0;
}

/** The search just before the turn in question. */
const beforeTurn = (position: Position): Moment =>
  momentAt(position, firstTurn(position) + Math.floor(position.progress.answered / 2));

const turn = (position: Position): Step => position.study.step(momentAt(position, beforeTurn(position).step + 1));

/** Two for each turn. Nothing joins from the clover, and the turn in which a search gives up has none. */
function questionCount(position: Position): number {
  const { state, study } = position;
  const turns = study.step(momentAt(position, LAST_STEP)).taken - firstTurn(position);
  return 2 * turns - (study.hasGivenUp(state.search) ? 2 : Math.sign(study.pathOf(state.search).length));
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
function moveOn(position: Position, opening: Sentence): Result {
  const { state } = position;
  const [step, progress] = [turn(position), answered(position, questionCount(position))];
  if (!isAskingWhatJoins(position)) {
    const name = squareName(state, step.current ?? state.puzzle.start);
    return [
      progress,
      opening,
      (text) => text.predict.taken(name),
      !progress.isFinished && ((text) => text.practice.howToPick),
    ];
  }
  const joined = addedBy(step.attempts);
  return [
    progress,
    opening,
    (text) => (joined.length > 0 ? text.predict.joined(listOf(state, text, joined)) : text.step.joined(0)),
  ];
}

function rightAnswer(position: Position): Result {
  const { progress } = position;
  return moveOn({ ...position, progress: { ...progress, right: progress.right + 1 } }, (text) => text.practice.right);
}

const revealAll: Rule = (position) => {
  const { state, progress } = position;
  const asked = askedOf(state, questionCount(position));
  const shown = marked(progress, "hints", ["order", "everyHop"], asked - progress.answered);
  return [{ ...shown, answered: asked, squares: [], isFinished: true }];
};

const reveal: Rule = (position) => {
  const progress = marked(position.progress, "hints", [isAskingWhatJoins(position) ? "everyHop" : "order"]);
  return moveOn({ ...position, progress }, (text) => text.practice.shown);
};

function pickSquare(position: Position, square: Square): Result {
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

const checkPicks: Rule = (position) => {
  const { state, progress } = position;
  if (!isAskingWhatJoins(position)) return [progress];
  const step = turn(position);
  const faults = progress.squares.flatMap((pick): [Topic, Sentence][] => {
    const [name, verdict] = [squareName(state, pick), step.attempts.find(({ to }) => isSameSquare(to, pick))?.verdict];
    if (verdict === "Added") return [];
    if (verdict)
      return [[verdict === "Visited" ? "marking" : "hop", (text) => refusalText(text, state.search, verdict, name)]];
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

export const PREDICT: Rules = {
  name: "predict",
  click: pickSquare,
  back: unpickLast,
  check: checkPicks,
  show: reveal,
  peek: revealAll,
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

function questionText(stand: Stand): string {
  const { state, text } = stand;
  if (!isAskingWhatJoins(stand)) return text.predict.takes[TRAITS[state.search].frontier];
  return text.predict.joins(squareName(state, turn(stand).current ?? state.puzzle.start));
}

export const predictMode = exerciseMode({
  rules: PREDICT,
  question: questionText,
  ending: endingText,
  key: stepKey,
  content(easel) {
    const content = stepContent(easel, momentOnShow(easel));
    const picks = { under: [], over: [rings(easel.layout, easel.palette, easel.progress.squares, true)] };
    return { ...content, overlays: [...(content.overlays ?? []), picks] };
  },
  describe: (stand, square) => [
    ...describeMark(stand, momentOnShow(stand), square),
    isAmong(stand.progress.squares, square) && stand.text.cursor.picked,
  ],
  subject: (stand) => stand.study.step(momentOnShow(stand)).current ?? stand.state.puzzle.start,
  controls(desk, moveButton) {
    const [{ practice, predict }, isPicking] = [desk.text, isAskingWhatJoins(desk)];
    return {
      buttons: [
        html`<span class="primary">${moveButton("check", practice.check, isPicking)}</span>`,
        moveButton("show", practice.show),
      ],
      task: isPicking ? practice.howToPick : predict.task,
      extra: frontierInQuestion(desk, momentOnShow(desk)),
    };
  },
});
