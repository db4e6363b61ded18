// "You hop": the student moves Gregory.

import { html } from "lit/html.js";
import { rings } from "../../draw/badges.js";
import { numberedPath } from "../../draw/hops.js";
import type { Content } from "../../draw/scene.js";
import { flatPathOf, hopsOf } from "../../engine/flat.js";
import { addedBy } from "../../engine/steps.js";
import { MOST_HELD, marked, type Progress } from "../../model/progress.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import type { Square } from "../../types.js";
import { type Easel, impasseText, pathList, reachContent, sentences } from "../common.js";
import { refusalText } from "../search/sentences.js";
import { type Markup, when } from "../widgets.js";
import { exerciseMode, type Stand } from "./exercise.js";
import { listOf, type Position, type Result, type Rule, type Rules, tooMany } from "./rules.js";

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
  const right = progress.right + Math.max(1, fewest);
  return { ...marked(progress, "wrong", extra > 0 ? ["shortest"] : [], extra), right, isFinished: true };
}

function moveTo(position: Position, squares: Square[]): Result {
  const { state, progress } = position;
  if (squares.length > MOST_HELD) return tooMany(progress);
  const next = squares === progress.squares ? position : { ...position, progress: { ...progress, squares } };
  if (hasArrived(next)) return [arrived(next, next.progress)];
  const [here, hops] = [squareName(state, standing(next)), legalHops(next)];
  return [
    next.progress,
    (text) => (hops.length > 0 ? text.youHop.canHop(here, listOf(state, text, hops)) : text.youHop.stuck(here)),
  ];
}

function hopTo(position: Position, square: Square): Result {
  const { state, study, progress } = position;
  const from = standing(position);
  // A second click on Gregory is no mistake.
  if (isSameSquare(from, square)) return moveTo(position, progress.squares);
  const verdict = study.hopsFrom(from).find(({ to }) => isSameSquare(to, square))?.verdict;
  if (verdict === "Added") return moveTo(position, [...progress.squares, square]);
  const name = squareName(state, square);
  return [
    marked(progress, "wrong", ["hop"]),
    (text) =>
      verdict ? refusalText(text, "bfs", verdict, name) : text.practice.notOneHop(name, squareName(state, from)),
  ];
}

const takeBack: Rule = (position) => moveTo(position, position.progress.squares.slice(0, -1));

const giveHint: Rule = (position) => {
  const { state, study, progress } = position;
  const [hint] = study.bestHops(standing(position));
  if (hasArrived(position)) return moveTo(position, progress.squares);
  // Asking for the last hint again costs nothing more. A dead end is a hint about the square that he is on.
  const given = hint ?? standing(position);
  const next = isAmong(progress.hinted, given)
    ? progress
    : { ...marked(progress, "hints", [hint ? "shortest" : "reach"]), right: progress.right - 1, hinted: [given] };
  return [next, (text) => (hint ? text.youHop.hint(squareName(state, hint)) : text.youHop.deadEnd)];
};

const claimImpossible: Rule = ({ study, progress }) =>
  study.path.length === 0
    ? [{ ...progress, right: progress.right + 1, isFinished: true }, (text) => text.practice.right]
    : [marked(progress, "wrong", ["reach"]), (text) => text.youHop.notImpossible];

const showPath: Rule = ({ study, progress }) => {
  const unhinted = Math.max(1, (hopsOf(study.path) ?? 0) - progress.hints);
  const shown = marked(progress, "hints", [study.path.length > 0 ? "shortest" : "reach"], unhinted);
  return [{ ...shown, squares: [], isFinished: true }, (text) => text.practice.shown];
};

export const YOU_HOP: Rules = {
  name: "hop",
  click: hopTo,
  back: takeBack,
  hint: giveHint,
  impossible: claimImpossible,
  show: showPath,
  peek: showPath,
};

function endingText(stand: Stand): string {
  const { state, study, text } = stand;
  const [path, fewest] = [pathOf(stand), hopsOf(study.path)];
  if (fewest === null) return impasseText(stand);
  if (!hasArrived(stand)) return text.youHop.fewest(fewest);
  const slip = study.firstSlip(path);
  if (slip === undefined) return text.youHop.best(fewest);
  const [from, to] = [path[slip - 1], path[slip]];
  const better = squareName(state, study.bestHops(from)[0]);
  return sentences(
    stand,
    text.youHop.longer(path.length - 1, fewest),
    text.youHop.slip(slip, squareName(state, to), squareName(state, from), better),
  );
}

function content(easel: Easel & Stand): Content {
  const { study, layout, palette } = easel;
  const { isFinished, hinted } = easel.progress;
  if (isFinished && study.path.length === 0) return reachContent(easel);
  if (isFinished && !hasArrived(easel)) return { overlays: [numberedPath(layout, palette, study.path)] };
  const [path, hops, here] = [pathOf(easel), legalHops(easel), standing(easel)];
  const slip = isFinished ? study.firstSlip(path) : undefined;
  const singled =
    slip === undefined ? study.bestHops(here).filter((hop) => !isFinished && isAmong(hinted, hop)) : [path[slip]];
  return {
    standing: here,
    marks: [rings(layout, palette, hops, false), rings(layout, palette, singled, true)],
    overlays: [numberedPath(layout, palette, flatPathOf(path), { standing: here })],
  };
}

export const youHopMode = exerciseMode({
  rules: YOU_HOP,
  headline: ({ text, progress }) => progress.squares.length > 0 && text.youHop.soFar(progress.squares.length),
  question: ({ text }) => text.youHop.prompt,
  caption: ({ text }) => text.answer.question,
  ending: endingText,
  content,
  describe: (stand, square) => [isAmong(legalHops(stand), square) && stand.text.cursor.legalHop],
  standing,
  subject: (stand) => stand.progress.hinted.find((hint) => isAmong(legalHops(stand), hint)) ?? standing(stand),
  controls(desk, moveButton) {
    const { text, progress } = desk;
    const hasMoved = progress.squares.length > 0;
    const buttons: Markup[] = [
      moveButton("back", text.youHop.takeBack, hasMoved),
      moveButton("hint", text.practice.hint),
      moveButton("show", text.practice.show),
    ];
    const claim = moveButton("impossible", text.youHop.claim);
    const extra = html`<div class="row">${claim}</div>${when(hasMoved, () => pathList(desk, flatPathOf(pathOf(desk))))}`;
    return { buttons, task: text.youHop.task, extra };
  },
});
