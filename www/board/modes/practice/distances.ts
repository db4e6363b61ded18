// "Distances": the student fills in each square's distance, wave by wave.

import { html } from "lit/html.js";
import { cloverDistance, distanceLabels, rings } from "../../draw/badges.js";
import { centreOf } from "../../draw/camera.js";
import type { Content } from "../../draw/scene.js";
import { outline, squareAround } from "../../draw/shapes.js";
import { hasRock } from "../../engine/rocks.js";
import type { Reached } from "../../engine/study.js";
import { marked, type Progress, type Topic } from "../../model/progress.js";
import { isAmong, isSameSquare, squareName } from "../../model/squares.js";
import type { Sentence } from "../../text/languages.js";
import type { Square } from "../../types.js";
import { type Easel, sentences } from "../common.js";
import { describeDistance, distanceText, mapContent } from "../map.js";
import { exerciseMode, type Stand } from "./exercise.js";
import { answered, type Position, type Rule, type Rules, togglePick, unpickLast } from "./rules.js";

const MOST_SQUARES = 400;

const distanceAsked = ({ progress }: Position): number => progress.answered + 1;
const allReached = ({ state, study }: Position): Reached[] =>
  study.distancesIn([1, 1, state.puzzle.rows, state.puzzle.cols]);
const filledIn = (position: Position): Reached[] =>
  allReached(position).filter(({ distance }) => distance < distanceAsked(position));

const wave = (position: Position): Square[] =>
  allReached(position).flatMap(({ square, distance }) => (distance === distanceAsked(position) ? [square] : []));
const missing = (position: Position): Square[] =>
  wave(position).filter((square) => !isAmong(position.progress.squares, square));

const nextWave = (position: Position): Progress => answered(position, position.study.farthest);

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
const checkWave: Rule = (position) => {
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

const hintSquare: Rule = (position) => {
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

const showWave: Rule = (position) => {
  const unhinted = Math.max(1, wave(position).length - position.progress.hinted.length);
  const progress = marked(position.progress, "hints", ["everyHop"], unhinted);
  return [nextWave({ ...position, progress }), (text) => text.practice.shown];
};

const showEveryWave: Rule = (position) => {
  const shown = showWave(position);
  return shown[0].isFinished ? shown : showEveryWave({ ...position, progress: shown[0] });
};

export const DISTANCES: Rules = {
  name: "distances",
  click: togglePick,
  back: unpickLast,
  check: checkWave,
  hint: hintSquare,
  show: showWave,
  peek: showEveryWave,
};

function content(easel: Easel & Stand): Content {
  const { state, layout, palette, progress } = easel;
  if (progress.isFinished) return mapContent({ ...easel, state: { ...state, pointed: undefined } });
  const [filled, asked] = [filledIn(easel), distanceAsked(easel)];
  const picks = progress.squares.filter((pick) => !filled.some(({ square }) => isSameSquare(square, pick)));
  const written = [...filled, ...picks.map((square) => ({ square, distance: asked }))];
  const tiles = (squares: Reached[], fill: string) =>
    outline(squares.map(({ square }) => squareAround(centreOf(layout, square), layout.cell - 1)).join(""), { fill });
  const onClover = written.find(({ square }) => isSameSquare(square, state.puzzle.goal));
  const over = [rings(layout, palette, progress.squares, true), ...cloverDistance(layout, palette, onClover?.distance)];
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

export const distancesMode = exerciseMode({
  rules: DISTANCES,
  obstacle: ({ puzzle }) =>
    puzzle.rows * puzzle.cols > MOST_SQUARES && ((text) => text.distances.tooLarge(MOST_SQUARES)),
  question: (stand) => stand.text.distances.question(distanceAsked(stand)),
  ending(stand) {
    const { state, study, text } = stand;
    return sentences(
      stand,
      distanceText(stand, state.puzzle.goal),
      study.path.length === 0 && text.impasse[study.impasse],
    );
  },
  content,
  describe(stand, square) {
    const { study, text, progress } = stand;
    const isFilled = progress.isFinished || (study.distanceTo(square) ?? Infinity) < distanceAsked(stand);
    return [
      ...(isFilled ? describeDistance(stand, square) : []),
      isAmong(progress.squares, square) && text.cursor.picked,
    ];
  },
  subject: ({ state, progress }) => progress.hinted.at(-1) ?? state.puzzle.start,
  controls: ({ text: { practice } }, moveButton) => ({
    buttons: [
      html`<span class="primary">${moveButton("check", practice.check)}</span>`,
      moveButton("hint", practice.hint),
      moveButton("show", practice.show),
    ],
    task: practice.howToPick,
  }),
});
