// A puzzle to be worked on paper: the bare board in black and white, and its rules in words.

import { centreOf, layOut } from "../draw/camera.js";
import { axisNames } from "../draw/ground.js";
import { PALETTES } from "../draw/palette.js";
import { cloverAt, gregoryAt } from "../draw/pieces.js";
import { outline, type Shape, squareAround } from "../draw/shapes.js";
import { frameOf, paintSvg } from "../draw/svg.js";
import { withStudy } from "../engine/study.js";
import { publicPuzzleOf } from "../model/puzzle.js";
import type { Settings } from "../model/settings.js";
import { initialState, type State } from "../model/state.js";
import type { BoardText } from "../text/english.js";
import type { Square } from "../types.js";
import { changedRulesText, sentences, titleText, usualRulesText } from "./common.js";
import type { Sight } from "./mode.js";

const BOX = { x: 0, y: 0, width: 740, height: 620 };

const inked = (shape: Shape): Shape =>
  shape.kind === "outline" ? { ...shape, fill: shape.fill && "#fff", stroke: "#000" } : shape;

/** It is drawn from the puzzle alone, so it cannot hold a hint. */
function picture(state: State, title: string): string {
  const layout = layOut(state, { box: BOX, textScale: 1 });
  const { cell, frame } = layout;
  const { rows, cols, start, goal, rocks } = publicPuzzleOf(state.puzzle);
  const [x, y] = [frame.x, frame.y];
  const lines = [
    ...Array.from({ length: rows + 1 }, (_, row) => `M${x} ${y + row * layout.pitch[1]}h${frame.width}`),
    ...Array.from({ length: cols + 1 }, (_, col) => `M${x + col * layout.pitch[0]} ${y}v${frame.height}`),
  ];
  // A piece keeps to a corner of a large square, and leaves room for its distance.
  const [size, shift] = cell > 45 ? [cell * 0.7, 0.15] : [cell, 0];
  const placeOf = ([row, col]: Square) => centreOf(layout, [row - shift, col - shift]);
  const shapes = [
    axisNames(layout, { ...PALETTES.light, muted: "#000" }),
    outline(lines.join(""), { stroke: "#000", width: 0.7 }),
    outline(rocks.map((rock) => squareAround(centreOf(layout, rock), cell * 0.8)).join(""), { fill: "#555" }),
    ...[...cloverAt(placeOf(goal), size), ...gregoryAt(placeOf(start), size)].map(inked),
  ];
  return paintSvg([frameOf({ ...BOX, layers: [{ shapes }] })], title);
}

/** The hops as the search tries them, such as "↑2→1". */
function hopOrder({ state, study, text }: Sight): string {
  const { start } = state.puzzle;
  const arrow = (gap: number, [back, forth]: string): string =>
    gap ? `${gap < 0 ? back : forth}${Math.abs(gap)}` : "";
  const hops = study.hopsFrom(start).map(({ to }) => arrow(to[0] - start[0], "↑↓") + arrow(to[1] - start[1], "←→"));
  return hops.join(text.comma);
}

export function paperOf(settings: Settings, text: BoardText): Record<"title" | "rules" | "hopOrder" | "svg", string> {
  return withStudy(settings.puzzle, (study) => {
    const sight = { state: initialState(settings), study, text };
    const [title, rules] = [titleText(sight), sentences(sight, usualRulesText(sight), changedRulesText(sight))];
    return { title, rules, hopOrder: hopOrder(sight), svg: picture(sight.state, title) };
  });
}
