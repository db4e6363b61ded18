// A magnified corner, for a path so small on the screen that the pieces would hide it.
import { type FlatPath, squaresOf } from "../engine/flat.js";
import { FITTED } from "../model/state.js";
import { centreOf, type Layout, layOut, pieceSize, zoomOn } from "./camera.js";
import type { Palette } from "./palette.js";
import { apart, circle, grown, isInside, type Layer, middleOf, outline, rectangle } from "./shapes.js";

const SMALL_CELL = 13;
const MOST_HOPS = 12;

/** A second view of the board, in the corner that is farthest from the path, if the path needs one. */
export function loupeFor(layout: Layout, path: FlatPath): Layout | undefined {
  const { room, puzzle } = layout;
  if (Math.max(...layout.pitch) >= SMALL_CELL || path.length < 4 || path.length > 2 * MOST_HOPS) return undefined;
  const squares = squaresOf(path);
  const home = centreOf(layout, puzzle.start);
  const isHidden = squares.every((square) => apart(centreOf(layout, square), home) < pieceSize(layout) * 1.6);
  if (!isHidden || !isInside(layout.frame, home)) return undefined;

  const side = Math.min(room.width, room.height) * 0.45;
  const [x, y] = [
    home[0] < middleOf(room)[0] ? room.width - side : 0,
    home[1] < middleOf(room)[1] ? room.height - side : 0,
  ];
  const whole = layOut(
    { ...layout, camera: FITTED },
    { ...layout, box: { x: room.x + x, y: room.y + y, width: side, height: side } },
  );
  const [rows, cols] = [0, 1].map((axis) => squares.map((square) => square[axis]));
  const span = Math.max(Math.max(...rows) - Math.min(...rows), Math.max(...cols) - Math.min(...cols)) + 2;
  const middle = (numbers: number[]): number => (Math.max(...numbers) + Math.min(...numbers)) / 2;
  const factor = Math.min(whole.room.width, whole.room.height) / span / whole.cell;
  return layOut({ ...whole, camera: zoomOn(whole, factor, [middle(rows), middle(cols)]) }, whole);
}

/** The card that the loupe lies on, and a ring round the place that it shows. */
export function loupeCard(layout: Layout, loupe: Layout, palette: Palette): Layer {
  const ring = circle(centreOf(layout, layout.puzzle.start), pieceSize(layout));
  const card = rectangle(grown(loupe.box, 2));
  return {
    shapes: [
      outline(ring, { stroke: palette.ink, width: 1.5 }),
      outline(card, { fill: palette.surface, stroke: palette.ink, width: 1.5 }),
    ],
  };
}
