// "Distances": the student fills in each square's distance, wave by wave.
import { html } from "lit/html.js";
import { cloverDistance, distanceLabels, rings } from "../../draw/badges.js";
import { centreOf } from "../../draw/camera.js";
import type { Content } from "../../draw/scene.js";
import { outline, squareAround } from "../../draw/shapes.js";
import { hasRock } from "../../engine/rocks.js";
import type { Reached } from "../../engine/study.js";
import { marked, type Topic } from "../../model/progress.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import type { State } from "../../model/state.js";
import type { Sentence } from "../../text/languages.js";
import type { Square } from "../../types.js";
import { type Easel, oneBoard, sentences, tooLargeView } from "../common.js";
import { describeDistance, distanceText, mapContent } from "../map.js";
import type { Mode, Sight } from "../mode.js";
import { button, type Markup } from "../widgets.js";
import {
  answered,
  exerciseChooser,
  exercisePanel,
  type Move,
  type MoveResult,
  type Position,
  play,
  positionOf,
  scoreOr,
  togglePick,
  undoWith,
} from "./exercise.js";

export const MOST_SQUARES = 400;

const fits = ({ puzzle }: State): boolean => puzzle.rows * puzzle.cols <= MOST_SQUARES;
const distanceAsked = ({ progress }: Position): number => progress.answered + 1;
const allReached = ({ state, study }: Position): Reached[] =>
  study.distancesIn([1, 1, state.puzzle.rows, state.puzzle.cols]);
const filledIn = (position: Position): Reached[] =>
  allReached(position).filter(({ distance }) => distance < distanceAsked(position));

const wave = (position: Position): Square[] =>
  allReached(position).flatMap(({ square, distance }) => (distance === distanceAsked(position) ? [square] : []));
const missing = (position: Position): Square[] =>
  wave(position).filter((square) => !isAmong(position.progress.squares, square));

const nextWave = (position: Position): MoveResult[0] =>
  answered(position, distanceAsked(position) >= position.study.farthest);

function faultOf(position: Position, pick: Square): [Topic, Sentence][] {
  const { state, study } = position;
  const [name, distance, asked] = [
    squareName(state, pick),
    study.distanceTo(pick) ?? Infinity,
    distanceAsked(position),
  ];
  if (distance === asked) return [];
  if (hasRock(state.puzzle, pick)) return [["hop", (text) => text.step.refused.Rock(name)]];
  if (distance < asked) return [["marking", (text) => text.distances.nearer(name, distance)]];
  return [["hop", (text) => text.distances.farther(name, asked - 1)]];
}

/** Each square counts for itself: as right once its wave is accepted, and as wrong at each check that faults it. */
export const checkWave: Move = (position) => {
  const { progress } = position;
  const [faults, missed] = [progress.squares.flatMap((pick) => faultOf(position, pick)), missing(position).length];
  if (faults.length + missed === 0) {
    const right = progress.right + Math.max(1, progress.squares.length) - progress.hinted.length;
    return [{ ...nextWave(position), right }, (text) => text.practice.right];
  }
  const topics = [...faults.map(([topic]) => topic), ...(missed > 0 ? (["everyHop"] as const) : [])];
  return [
    marked(progress, "wrong", topics, faults.length + missed),
    (text) => text.practice.notQuite,
    ...faults.slice(0, 2).map(([, reply]) => reply),
    missed > 0 && ((text) => text.practice.missed(missed)),
  ];
};

const hintSquare: Move = (position) => {
  const { state, progress } = position;
  const [hint] = missing(position);
  const next = marked(progress, "hints", ["everyHop"]);
  if (!hint) return [next, (text) => text.distances.noMore];
  const hinted = isAmong(progress.hinted, hint) ? progress.hinted : [...progress.hinted, hint];
  return [
    { ...next, hinted, squares: [...progress.squares, hint] },
    (text) => text.distances.hint(squareName(state, hint)),
  ];
};

export const showWave: Move = (position) => {
  const unhinted = Math.max(1, wave(position).length - position.progress.hinted.length);
  const progress = marked(position.progress, "hints", ["everyHop"], unhinted);
  return [nextWave({ ...position, progress }), (text) => text.practice.shown];
};

function content(easel: Easel): Content {
  const { state, layout, palette } = easel;
  const position = positionOf(easel);
  if (!fits(state)) return {};
  if (position.progress.isFinished) return mapContent({ ...easel, state: { ...state, pointed: undefined } });
  const [filled, asked] = [filledIn(position), distanceAsked(position)];
  const picks = position.progress.squares.filter((pick) => !filled.some(({ square }) => isSameSquare(square, pick)));
  const written = [...filled, ...picks.map((square) => ({ square, distance: asked }))];
  const tiles = (squares: Reached[], fill: string) =>
    outline(squares.map(({ square }) => squareAround(centreOf(layout, square), layout.cell - 1)).join(""), { fill });
  const onClover = written.find(({ square }) => isSameSquare(square, state.puzzle.goal));
  const over = [
    rings(layout, palette, position.progress.squares, true),
    ...cloverDistance(layout, palette, onClover?.distance),
  ];
  return {
    marks: [
      tiles(filled, palette.taken),
      tiles(
        filled.filter(({ distance }) => distance === asked - 1),
        palette.waiting,
      ),
      distanceLabels(layout, written, palette.ink),
    ],
    overlays: [{ under: [], over }],
  };
}

const endingText = (sight: Sight): string =>
  sentences(
    sight,
    distanceText(sight, sight.state.puzzle.goal),
    sight.study.path.length === 0 && sight.text.impasse[sight.study.impasse],
  );

function questionText(sight: Sight): string {
  const { distances } = sight.text;
  return fits(sight.state) ? distances.question(distanceAsked(positionOf(sight))) : distances.tooLarge(MOST_SQUARES);
}

export const distancesMode: Mode = {
  tab: "practise",
  headline: (sight) => scoreOr(sight, sight.text.practice.yourTurn),
  prompt: (sight) => (positionOf(sight).progress.isFinished ? "" : questionText(sight)),
  caption: (sight) => [positionOf(sight).progress.isFinished ? endingText(sight) : questionText(sight)],
  describe(sight, square) {
    const position = positionOf(sight);
    const isFilled =
      position.progress.isFinished || (sight.study.distanceTo(square) ?? Infinity) < distanceAsked(position);
    return [
      ...(isFilled ? describeDistance(sight, square) : []),
      isAmong(position.progress.squares, square) && sight.text.cursor.picked,
    ];
  },
  arrange: oneBoard(content),
  subject: (sight) => positionOf(sight).progress.hinted.at(-1) ?? sight.state.puzzle.start,
  panel(desk) {
    const { state, text, session } = desk;
    if (!fits(state)) return html`${exerciseChooser(desk)}${tooLargeView(desk, questionText(desk))}`;
    const buttons: Markup[] = [
      html`<span class="primary">${button(text.practice.check, () => play(session, checkWave))}</span>`,
      button(text.practice.hint, () => play(session, hintSquare)),
      button(text.practice.show, () => play(session, showWave)),
    ];
    return exercisePanel(desk, { buttons, task: text.practice.howToPick, ending: () => endingText(desk) });
  },
  click: (session, square) => fits(session.state) && play(session, (position) => togglePick(position, square)),
  undo: undoWith(togglePick),
};
