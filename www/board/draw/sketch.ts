// Two small pictures of an open board: what a mistaken search does there, and the right path.

import { flatPathOf, squaresOf } from "../engine/flat.js";
import { listed, shortestPath } from "../engine/puzzle.js";
import { noRocks } from "../engine/rocks.js";
import { DEFAULTS, type Settings } from "../model/settings.js";
import { FITTED } from "../model/state.js";
import type { Square } from "../types.js";
import { badgeRadius, badges, cornerBadge } from "./badges.js";
import { centreOf, heightFor, type Layout, layOut } from "./camera.js";
import { axisNames, gridAndRocks } from "./ground.js";
import { arcOf, arrow, numberedPath } from "./hops.js";
import { PALETTES, type Palette } from "./palette.js";
import { restingPieces } from "./pieces.js";
import { type Box, blocks, outline, rectangle, type Shape } from "./shapes.js";
import { frameOf, paintSvg } from "./svg.js";

const WIDTH = 200;

/** Each colour in both themes at once, so that a picture follows the page with no redrawing. */
const palette = Object.fromEntries(
  Object.entries(PALETTES.light).map(([name, light]) => [
    name,
    `light-dark(${light},${PALETTES.dark[name as keyof Palette]})`,
  ]),
) as Palette;

const DASHED = { stroke: palette.ink, width: 2, dash: 4 };

type OpenBoard = { rows: number; cols: number; ends: [Square, Square]; axes: Settings["axes"] };

/** The path that was found, and what was wrong: it counted the start, lacked a hop, or believed in another board. */
type Mistaken = {
  path: Square[];
  countsStart: boolean;
  missingHop?: Square;
  believed?: { first: Square; last: Square };
};

/** An SVG document, and the answer that goes with it. */
export type Sketch = { svg(title: string): string; answer: number | null; dashes?: "missingHop" | "board" };

function boxOver(layout: Layout, first: Square, last: Square): Box {
  const [x, y] = centreOf(layout, [first[0] - 0.5, first[1] - 0.5]);
  const [right, bottom] = centreOf(layout, [last[0] + 0.5, last[1] + 0.5]);
  return { x, y, width: right - x, height: bottom - y };
}

/** The board, with a frame wide enough for these squares too, which may lie off it. */
function layOutAround({ rows, cols, ends: [start, goal], axes }: OpenBoard, squares: Square[]): Layout {
  const puzzle = { ...DEFAULTS.puzzle, rows, cols, start, goal, rocks: noRocks({ rows, cols }) };
  const along = (axis: 0 | 1): number[] => squares.map((square) => square[axis]);
  const [top, left] = [Math.min(1, ...along(0)), Math.min(1, ...along(1))];
  const size = { rows: Math.max(rows, ...along(0)) - top + 1, cols: Math.max(cols, ...along(1)) - left + 1 };
  const subject = { puzzle: { ...puzzle, ...size }, camera: FITTED, axes };
  const box = { x: 0, y: 0, width: WIDTH, height: heightFor(subject, WIDTH, WIDTH) };
  const whole = layOut(subject, { box, textScale: 1 });
  return { ...whole, puzzle, origin: centreOf(whole, [1.5 - top, 1.5 - left]) };
}

function sketchOf(layout: Layout, path: Square[], marks: Shape[] = [], countsStart = false): Sketch {
  const { puzzle, box } = layout;
  const board = boxOver(layout, [1, 1], [puzzle.rows, puzzle.cols]);
  // A program that counts squares calls the start 1, as if it had hopped there.
  const counted = countsStart ? [puzzle.start, ...path] : path;
  const { under, over } = numberedPath(layout, palette, flatPathOf(counted), {
    part: [Number(countsStart), counted.length],
  });
  const startBadge = countsStart ? [cornerBadge(layout, "1", puzzle.start)] : [];
  const shapes = [
    axisNames(layout, palette),
    blocks([board], palette.ground),
    ...gridAndRocks({ ...layout, frame: board }, palette),
    ...marks,
    ...under,
    ...restingPieces(layout, palette, puzzle.start, false),
    ...over,
    ...badges(startBadge, badgeRadius(layout), palette.path, palette),
  ];
  const frame = frameOf({ ...box, layers: [{ shapes }] });
  return { svg: (title) => paintSvg([frame], title), answer: path.length > 0 ? counted.length - 1 : null };
}

/** The hops of the right path that a program with this gap in its table cannot make. */
function missingHops(layout: Layout, right: Square[], [down, across]: Square): Shape[] {
  return right.slice(1).flatMap((to, index) => {
    const from = right[index];
    if (to[0] - from[0] !== down || to[1] - from[1] !== across) return [];
    const [shaft, head] = arrow(arcOf(layout, centreOf(layout, from), centreOf(layout, to)), layout.cell * 0.4, 9);
    return [outline(shaft, DASHED), outline(head, { fill: palette.ink })];
  });
}

/** Both have one scale. */
export function sketchesOf(board: OpenBoard, mistaken?: Mistaken): { yours?: Sketch; right: Sketch } {
  const layout = layOutAround(board, [...(mistaken?.path ?? []), ...Object.values(mistaken?.believed ?? {})]);
  const rightPath = squaresOf(shortestPath(listed(layout.puzzle)));
  const right = sketchOf(layout, rightPath);
  if (!mistaken) return { right };

  const { path, countsStart, missingHop, believed } = mistaken;
  const marks = missingHop ? missingHops(layout, rightPath, missingHop) : [];
  const edge = believed && boxOver(layout, believed.first, believed.last);
  if (edge && edge.width >= 0 && edge.height >= 0) marks.push(outline(rectangle(edge), DASHED));
  const dashes = marks.length === 0 ? undefined : missingHop ? "missingHop" : "board";
  return { yours: { ...sketchOf(layout, path, marks, countsStart), dashes }, right };
}
