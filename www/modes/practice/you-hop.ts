// "You hop": the student moves Gregory.

import { html } from "lit/html.js";
import { rings } from "../../draw/badges.js";
import { numberedPath } from "../../draw/hops.js";
import type { Content } from "../../draw/scene.js";
import { flatPathOf, hopsOf } from "../../engine/flat.js";
import { addedBy } from "../../engine/steps.js";
import { marked, type Progress } from "../../model/progress.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import type { Square } from "../../types.js";
import { type Easel, impasseText, oneBoard, pathList, reachContent, sentences } from "../common.js";
import type { Mode, Sight } from "../mode.js";
import { refusalText } from "../search/sentences.js";
import { button, type Markup, when } from "../widgets.js";
import {
  exercisePanel,
  listOf,
  type Move,
  type MoveResult,
  type Position,
  play,
  positionOf,
  scoreOr,
  undoWith,
} from "./exercise.js";

const pathOf = ({ state, progress }: Position): Square[] => [state.puzzle.start, ...progress.squares];
const standing = ({ state, progress }: Position): Square => progress.squares.at(-1) ?? state.puzzle.start;
const hasArrived = (position: Position): boolean => isSameSquare(standing(position), position.state.puzzle.goal);

function legalHops(position: Position): Square[] {
  const hops = position.progress.isFinished ? [] : position.study.hopsFrom(standing(position));
  return addedBy(hops);
}

/** Hops are marked only at the end, since a mark on the way would be a hint. Each hop too many is wrong. */
function arrived({ study }: Position, progress: Progress): Progress {
  const fewest = hopsOf(study.path) ?? 0;
  const extra = progress.squares.length - fewest;
  const right = Math.max(0, Math.max(1, fewest) - progress.hinted.length);
  return { ...marked(progress, "wrong", extra > 0 ? ["shortest"] : [], extra), right, isFinished: true };
}

function moveTo(position: Position, squares: Square[]): MoveResult {
  const { state } = position;
  const next = { ...position, progress: { ...position.progress, squares } };
  if (hasArrived(next)) return [arrived(next, next.progress)];
  const [here, hops] = [squareName(state, standing(next)), legalHops(next)];
  return [
    next.progress,
    (text) => (hops.length > 0 ? text.youHop.canHop(here, listOf(state, text, hops)) : text.youHop.stuck(here)),
  ];
}

export function hopTo(position: Position, square: Square): MoveResult {
  const { state, study, progress } = position;
  const from = standing(position);
  // A second click on Gregory is no mistake.
  if (isSameSquare(from, square)) return moveTo(position, progress.squares);
  const outcome = study.hopsFrom(from).find(({ to }) => isSameSquare(to, square))?.outcome;
  if (outcome === "Added") return moveTo(position, [...progress.squares, square]);
  const name = squareName(state, square);
  return [
    marked(progress, "wrong", ["hop"]),
    (text) =>
      outcome ? refusalText(text, "bfs", outcome, name) : text.practice.notOneHop(name, squareName(state, from)),
  ];
}

export const takeBack: Move = (position) => moveTo(position, position.progress.squares.slice(0, -1));

export const giveHint: Move = (position) => {
  const { state, study, progress } = position;
  const [hint] = study.bestHops(standing(position));
  if (hasArrived(position)) return moveTo(position, progress.squares);
  // Asking for the same hint again costs nothing more. A dead end is a hint about the square that he is on.
  const given = hint ?? standing(position);
  const next = isAmong(progress.hinted, given)
    ? progress
    : { ...marked(progress, "hints", [hint ? "shortest" : "reach"]), hinted: [...progress.hinted, given] };
  return [next, (text) => (hint ? text.youHop.hint(squareName(state, hint)) : text.youHop.deadEnd)];
};

export const claimImpossible: Move = ({ study, progress }) =>
  study.path.length === 0
    ? [{ ...progress, right: Number(progress.hinted.length === 0), isFinished: true }, (text) => text.practice.right]
    : [marked(progress, "wrong", ["reach"]), (text) => text.youHop.notImpossible];

export const showPath: Move = ({ study, progress }) => {
  const unhinted = Math.max(1, (hopsOf(study.path) ?? 0) - progress.hinted.length);
  const shown = marked(progress, "hints", [study.path.length > 0 ? "shortest" : "reach"], unhinted);
  return [{ ...shown, squares: [], isFinished: true }, (text) => text.practice.shown];
};

function endingText(sight: Sight): string {
  const { state, study, text } = sight;
  const position = positionOf(sight);
  const [path, fewest] = [pathOf(position), hopsOf(study.path)];
  if (fewest === null) return impasseText(sight);
  if (!hasArrived(position)) return text.youHop.fewest(fewest);
  const slip = study.firstSlip(path);
  if (slip === undefined) return text.youHop.best(fewest);
  const [from, to] = [path[slip - 1], path[slip]];
  const better = squareName(state, study.bestHops(from)[0]);
  return sentences(
    sight,
    text.youHop.longer(path.length - 1, fewest),
    text.youHop.slip(slip, squareName(state, to), squareName(state, from), better),
  );
}

function content(easel: Easel): Content {
  const { study, layout, palette } = easel;
  const position = positionOf(easel);
  const { isFinished, hinted } = position.progress;
  if (isFinished && study.path.length === 0) return reachContent(easel);
  if (isFinished && !hasArrived(position)) return { overlays: [numberedPath(layout, palette, study.path)] };
  const [path, hops] = [pathOf(position), legalHops(position)];
  const slip = isFinished ? study.firstSlip(path) : undefined;
  const singled =
    slip === undefined
      ? study.bestHops(standing(position)).filter((hop) => !isFinished && isAmong(hinted, hop))
      : [path[slip]];
  return {
    standing: standing(position),
    marks: [rings(layout, palette, hops, false), rings(layout, palette, singled, true)],
    overlays: [numberedPath(layout, palette, flatPathOf(path), { standing: standing(position) })],
  };
}

export const youHopMode: Mode = {
  tab: "practise",
  headline(sight) {
    const hops = positionOf(sight).progress.squares.length;
    return scoreOr(sight, hops > 0 ? sight.text.youHop.soFar(hops) : sight.text.practice.yourTurn);
  },
  prompt: (sight) => (positionOf(sight).progress.isFinished ? "" : sight.text.youHop.prompt),
  caption: (sight) => [positionOf(sight).progress.isFinished ? endingText(sight) : sight.text.answer.question],
  describe(sight, square) {
    const position = positionOf(sight);
    return [isAmong(legalHops(position), square) && sight.text.cursor.legalHop];
  },
  standing: (sight) => standing(positionOf(sight)),
  arrange: oneBoard(content),
  subject(sight) {
    const position = positionOf(sight);
    const hint = position.progress.hinted.at(-1);
    return isAmong(legalHops(position), hint) ? hint : standing(position);
  },
  panel(desk) {
    const { text, session } = desk;
    const position = positionOf(desk);
    const hasMoved = position.progress.squares.length > 0;
    const buttons: Markup[] = [
      button(text.youHop.takeBack, () => play(session, takeBack), hasMoved),
      button(text.practice.hint, () => play(session, giveHint)),
      button(text.practice.show, () => play(session, showPath)),
    ];
    const claim = button(text.youHop.claim, () => play(session, claimImpossible));
    const extra = html`<div class="row">${claim}</div>${when(hasMoved, () => pathList(desk, flatPathOf(pathOf(position))))}`;
    return exercisePanel(desk, { buttons, task: text.youHop.task, ending: () => endingText(desk), extra });
  },
  click: (session, square) => play(session, (position) => hopTo(position, square)),
  undo: undoWith(takeBack),
};
