// Gregory and the clover, at rest or in flight.
import { type FlatPath, squareOf } from "../engine/flat.js";
import { isSameSquare } from "../model/squares.js";
import type { Square } from "../types.js";
import { centreOf, type Layout, pieceSize } from "./camera.js";
import { along, arcOf } from "./hops.js";
import type { Palette } from "./palette.js";
import { circle, outline, type Point, type Shape } from "./shapes.js";
import { CLOVER, GREGORY, stamp } from "./sprites.js";

/** The light disc that a piece stands on. */
const disc = (centre: Point, size: number, palette: Palette): Shape =>
  outline(circle(centre, size / 2), { fill: "#fdfff5", stroke: palette.line, width: 1, alpha: 0.92 });

export const gregoryAt = (at: Point, size: number, facing = 1): Shape[] =>
  stamp(GREGORY, [[...at, (facing * size) / 112, size / 112]]);

export const cloverAt = (at: Point, size: number): Shape[] => stamp(CLOVER, [[...at, size / 112, size / 112]]);

/** While Gregory is away on a flight, a faint copy of him keeps his place. */
export function restingPieces(layout: Layout, palette: Palette, standing: Square, isAway: boolean): Shape[] {
  const size = pieceSize(layout);
  const [home, goal] = [centreOf(layout, standing), centreOf(layout, layout.puzzle.goal)];
  if (isSameSquare(standing, layout.puzzle.goal)) {
    const beside = (by: number): Point => [goal[0] + size * by, goal[1] - size * by * 0.8];
    return [disc(goal, size, palette), ...cloverAt(beside(0.2), size * 0.6), ...gregoryAt(beside(-0.1), size * 0.75)];
  }
  const gregory = gregoryAt(home, size, goal[0] < home[0] ? -1 : 1).map((shape) =>
    isAway ? { ...shape, alpha: 0.3 } : shape,
  );
  return [disc(goal, size, palette), ...cloverAt(goal, size), disc(home, size, palette), ...gregory];
}

/** Gregory so many hops along a path. */
export function flyingGregory(layout: Layout, path: FlatPath, hops: number): Shape[] {
  const hop = Math.min(Math.floor(hops), path.length / 2 - 2);
  const [from, to] = [hop, hop + 1].map((place) => centreOf(layout, squareOf(path, place)));
  const part = Math.min(1, hops - hop);
  const size = pieceSize(layout) * (1 + Math.sin(part * Math.PI) * 0.2);
  return gregoryAt(along(arcOf(layout, from, to), part), size, to[0] < from[0] ? -1 : 1);
}
