// What a step writes on the squares. Every colour has a shape or a number that says the same.

import { badges, cloverDistance, distanceLabels, rings } from "../../draw/badges.js";
import { centreOf, windowOf } from "../../draw/camera.js";
import { ROOM_FOR } from "../../draw/ground.js";
import { arcOf, arrow, numberedPath, type Overlay } from "../../draw/hops.js";
import type { Content } from "../../draw/scene.js";
import {
  apart,
  between,
  type Labels,
  labels,
  outline,
  type Point,
  type Shape,
  squareAround,
  xy,
} from "../../draw/shapes.js";
import type { Known, Moment, Step } from "../../engine/steps.js";
import { sidesOf } from "../../model/hops.js";
import { searchesOf } from "../../model/moments.js";
import { isExercise } from "../../model/settings.js";
import { clamp, isSameSquare } from "../../model/squares.js";
import { lookedAt } from "../../model/state.js";
import type { Square } from "../../types.js";
import type { Easel } from "../common.js";
import type { Sight, Swatch } from "../mode.js";

/** A line between two squares that stops short of the numbers on both. */
function join({ layout }: Easel, from: Square, to: Square): string {
  const [a, b] = [centreOf(layout, from), centreOf(layout, to)];
  const clear = (layout.cell * 0.26) / apart(a, b);
  return `M${xy(between(a, b, clear))}L${xy(between(b, a, clear))}`;
}

/** Lines from squares to their parents. Those of a leaper cross other squares, so they need more room. */
function tree(easel: Easel, known: Known[]): Shape {
  const { layout, palette } = easel;
  const longSide = sidesOf(layout.puzzle.hop)[1];
  const isLegible = longSide === 1 || (longSide <= 3 && layout.cell >= ROOM_FOR.tree);
  const d = isLegible ? known.map(({ square, parent }) => (parent ? join(easel, square, parent) : "")).join("") : "";
  return outline(d, {
    stroke: palette.muted,
    width: clamp(layout.cell * 0.025, 1, 2),
    alpha: longSide === 1 ? 0.8 : 0.32,
  });
}

function squareMarks(easel: Easel, moment: Moment, step: Step): Shape[] {
  const { study, layout, palette } = easel;
  const { cell } = layout;
  const known = cell >= ROOM_FOR.number ? study.knownIn(moment, windowOf(layout)) : [];
  const waiting = known
    .filter(({ mark }) => mark === "Waiting")
    .map(({ square }) => squareAround(centreOf(layout, square), cell * 0.88));
  const copies = known
    .filter(({ copies }) => copies > 1 && cell >= ROOM_FOR.tree)
    .map(({ square, copies }): Labels["items"][number] => [
      `×${copies}`,
      ...centreOf(layout, [square[0] + 0.31, square[1]]),
    ]);
  const current = step.current ? squareAround(centreOf(layout, step.current), Math.max(cell - 3, 8)) : "";
  return [
    outline(waiting.join(""), { stroke: palette.ink, width: 1, dash: 4, alpha: 0.55 }),
    tree(easel, known),
    distanceLabels(layout, known, palette.ink),
    labels(copies, Math.max(9, cell * 0.2), palette.ink),
    outline(current, { stroke: palette.ink, width: clamp(cell * 0.07, 2, 4) }),
  ];
}

/** Arrows to the squares that were added. At the grain of a hop, the hop just tried also shows if it was refused. */
function attemptMarks({ layout, palette, text }: Easel, step: Step): Overlay {
  const { cell, frame } = layout;
  const overlay: Overlay = { under: [], over: [] };
  if (!step.current) return overlay;
  const from = centreOf(layout, step.current);
  const width = clamp(cell * 0.05, 1.5, 3.5 * layout.textScale);
  for (const [index, { to, verdict }] of step.attempts.entries()) {
    const [isAdded, isLatest] = [verdict === "Added", step.phase === "Try" && index === step.attempts.length - 1];
    if (!isAdded && !isLatest) continue;
    let end = centreOf(layout, to);
    if (verdict === "Edge") {
      // The arrow stops at the edge that it would cross.
      const edge: Point = [
        clamp(end[0], frame.x, frame.x + frame.width),
        clamp(end[1], frame.y, frame.y + frame.height),
      ];
      const part = (axis: 0 | 1): number =>
        end[axis] === from[axis] ? 1 : (edge[axis] - from[axis]) / (end[axis] - from[axis]);
      end = between(from, end, Math.min(part(0), part(1)));
    }
    const [colour, alpha] = [isAdded ? palette.path : palette.ink, step.phase === "Try" && !isLatest ? 0.35 : 1];
    const [shaft, head] = arrow(
      arcOf(layout, from, end),
      verdict === "Edge" ? 0 : cell * 0.24,
      width * 3.2,
      cell * 0.26,
    );
    overlay.under.push(
      outline(shaft, { stroke: colour, width, alpha, dash: isAdded ? undefined : width * 2 }),
      outline(head, { fill: colour, alpha }),
    );
    const below = verdict === "Edge" ? 0 : Math.max(cell * 0.36, 16);
    if (isLatest)
      overlay.over = badges(
        [[text.search.tags[verdict], end[0], end[1] + below]],
        9 * layout.textScale,
        colour,
        palette,
      );
  }
  return overlay;
}

/** A ring on the square that is being looked at, and a line to its parent. */
function lookMarks(easel: Easel, moment: Moment): Overlay {
  const { state, study, layout, palette } = easel;
  const square = isExercise(state) ? undefined : lookedAt(state);
  const parent = square && study.known(moment, square)?.parent;
  const under = [outline(parent ? join(easel, square, parent) : "", { stroke: palette.ink, width: 2.5 })];
  return { under, over: [rings(layout, { ...palette, path: palette.ink }, square ? [square] : [], true)] };
}

export function stepContent(easel: Easel, moment: Moment): Content {
  const { state, study, layout, palette } = easel;
  const step = study.step(moment);
  const overlays = [attemptMarks(easel, step), lookMarks(easel, moment)];
  if (step.phase === "Walk")
    overlays.push(
      numberedPath(layout, palette, study.pathOf(moment.search), {
        part: [step.walked.start, step.walked.end],
        hasHalo: true,
      }),
    );
  else if (!isSameSquare(state.puzzle.start, state.puzzle.goal))
    overlays.push({
      under: [],
      over: cloverDistance(layout, palette, study.known(moment, state.puzzle.goal)?.distance),
    });
  return { shading: moment, marks: squareMarks(easel, moment, step), overlays };
}

export function stepKey({ state, text }: Sight): Swatch[] {
  const { marks, fromClover, parentLine } = text.search;
  const hasTwoSides = searchesOf(state).includes("bidirectional");
  return [
    { label: marks.Waiting, colour: "waiting", edge: "dashed" },
    { label: marks.current, colour: "taken", edge: "bold" },
    { label: marks.Taken, colour: "taken" },
    ...(hasTwoSides ? [{ label: fromClover, colour: "takenFromClover" } as const] : []),
    { label: parentLine, colour: "muted", edge: "line" },
  ];
}
