// Where squares are on the canvas. Drawing and hit tests both come through here, so they cannot drift.
import type { Window, World } from "../engine.js";
import { clamp, nearestOn } from "../model/edits.js";
import type { Camera } from "../model/state.js";
import type { Square } from "../types.js";
import type { Box, Point } from "./shapes.js";

const LARGEST_CELL = 120;
const CLOSEST_CELL = 64;
/** A board this many times longer than it is wide would be a mere line, so its lanes are widened. */
const THIN = 8;
const WIDEST_LANE = 28;
/** Room round the board for the row and column numbers, and for pieces that are larger than a square. */
const MARGIN = { top: 26, right: 16, bottom: 16 };
const leftMargin = (world: World): number => 17 + 7 * `${world.rows}`.length;

export interface Layout {
  width: number;
  height: number;
  world: World;
  /** The side of a square. */
  cell: number;
  /** The width and height that a square is drawn with, which differ from `cell` only on a thin board. */
  pitch: Point;
  zoom: number;
  maxZoom: number;
  /** The top left corner of the board, which may be out of view. */
  origin: Point;
  /** The part of the board that is in view. */
  frame: Box;
}

export function layOut(world: World, camera: Camera, width: number, height: number): Layout {
  const left = leftMargin(world);
  const [roomX, roomY] = [Math.max(1, width - left - MARGIN.right), Math.max(1, height - MARGIN.top - MARGIN.bottom)];
  const fitted = Math.min(roomX / world.cols, roomY / world.rows, LARGEST_CELL);
  const maxZoom = Math.max(1, CLOSEST_CELL / fitted);
  const zoom = clamp(camera.zoom, 1, maxZoom);
  const cell = fitted * zoom;
  const axis = (margin: number, room: number, squares: number, centre: number): number[] => {
    const isThin = squares * THIN <= Math.max(world.rows, world.cols);
    const pitch = isThin ? Math.max(cell, Math.min(room / squares, WIDEST_LANE)) : cell;
    const shown = Math.min(room, squares * pitch);
    const first = margin + (room - shown) / 2;
    return [first - clamp(centre * pitch - shown / 2, 0, squares * pitch - shown), first, shown, pitch];
  };
  const [originX, x, frameWidth, pitchX] = axis(left, roomX, world.cols, camera.right);
  const [originY, y, frameHeight, pitchY] = axis(MARGIN.top, roomY, world.rows, camera.down);
  const frame = { x, y, width: frameWidth, height: frameHeight };
  return { width, height, world, cell, pitch: [pitchX, pitchY], zoom, maxZoom, origin: [originX, originY], frame };
}

/** The height at which a board just fills a width, but no more than `most`. */
export function heightFor(world: World, width: number, most: number): number {
  return Math.ceil(
    layOut(world, { zoom: 1, down: 0, right: 0 }, width, most).frame.height + MARGIN.top + MARGIN.bottom,
  );
}

export function centreOf({ origin, pitch }: Layout, [row, col]: Square): Point {
  return [origin[0] + (col - 0.5) * pitch[0], origin[1] + (row - 0.5) * pitch[1]];
}

/** The square under a point, which may be off the board. */
export function squareAt({ origin, pitch }: Layout, [x, y]: Point): Square {
  return [Math.floor((y - origin[1]) / pitch[1]) + 1, Math.floor((x - origin[0]) / pitch[0]) + 1];
}

export function isInside({ x, y, width, height }: Box, point: Point, slack = 0): boolean {
  return (
    Math.abs(point[0] - x - width / 2) <= width / 2 + slack && Math.abs(point[1] - y - height / 2) <= height / 2 + slack
  );
}

/** The squares in view, and `extra` more on each side. */
export function windowOf(layout: Layout, extra = 0): Window {
  const { frame, world, cell } = layout;
  const reach = extra * cell - 0.001;
  const [top, left] = nearestOn(world, squareAt(layout, [frame.x - reach, frame.y - reach]));
  const [bottom, right] = nearestOn(
    world,
    squareAt(layout, [frame.x + frame.width + reach, frame.y + frame.height + reach]),
  );
  return [top, left, bottom - top + 1, right - left + 1];
}

/** Gregory and the clover stay large enough to see and to grab when squares are tiny. */
export const pieceSize = ({ cell }: Layout): number => Math.max(cell * 0.92, 26);

export function middleOf({ frame }: Layout): Point {
  return [frame.x + frame.width / 2, frame.y + frame.height / 2];
}

/** Zooms by a factor, and carries what was under `from` to `to`. */
export function moveCamera(layout: Layout, factor: number, from: Point, to: Point = from): Camera {
  const zoom = clamp(layout.zoom * factor, 1, layout.maxZoom);
  const growth = zoom / layout.zoom;
  const centre = (axis: 0 | 1): number =>
    (from[axis] - layout.origin[axis] + (middleOf(layout)[axis] - to[axis]) / growth) / layout.pitch[axis];
  return { zoom, right: centre(0), down: centre(1) };
}

/** A camera that shows a square, if the present one does not. */
export function cameraFor(layout: Layout, square: Square): Camera | undefined {
  if (isInside(layout.frame, centreOf(layout, square), 0.01 - layout.cell / 2)) return undefined;
  return { zoom: layout.zoom, down: square[0] - 0.5, right: square[1] - 0.5 };
}
