// Where squares are on the canvas. Drawing and hit tests both come through here, so they cannot drift.
import type { Window } from "../engine/flat.js";
import { clamp, nearestOn } from "../model/squares.js";
import { type Camera, FITTED, type State } from "../model/state.js";
import type { Square } from "../types.js";
import { type Box, middleOf, type Point } from "./shapes.js";

const LARGEST_CELL = 120;
const CLOSEST_CELL = 64;
/** A board this many times longer than it is wide would be a mere line, so its lanes are widened. */
const THIN = 8;
const WIDEST_LANE = 28;

/** A place to draw in. `textScale` is 1 for text of the usual size. */
export type Pane = { box: Box; textScale: number };
type Subject = Pick<State, "puzzle" | "camera" | "axes">;

export interface Layout extends Subject, Pane {
  /** The side of a square. */
  cell: number;
  /** The width and height that a square is drawn with, which differ from `cell` only on a thin board. */
  pitch: Point;
  zoom: number;
  maxZoom: number;
  /** The top left corner of the board, which may be out of view. */
  origin: Point;
  /** The pane less its margins, which hold the numbers of the rows and columns. */
  room: Box;
  /** The part of the board that is in view. */
  frame: Box;
}

export function layOut({ puzzle, camera, axes }: Subject, { box, textScale }: Pane): Layout {
  // The last margin is for pieces and badges that overhang the edge, and a small pane cannot spare much.
  const [left, top, rest] = [
    (17 + 7 * `${puzzle.rows}`.length) * textScale,
    22 * textScale,
    clamp(box.width / 50, 7, 16),
  ];
  const [width, height] = [Math.max(1, box.width - left - rest), Math.max(1, box.height - top - rest)];
  const room = { x: box.x + left, y: box.y + top, width, height };
  const fitted = Math.min(width / puzzle.cols, height / puzzle.rows, LARGEST_CELL * textScale);
  const maxZoom = Math.max(1, CLOSEST_CELL / fitted);
  const zoom = clamp(camera.zoom, 1, maxZoom);
  const axis = (start: number, length: number, squares: number, centre: number): number[] => {
    const lane = squares * THIN <= Math.max(puzzle.rows, puzzle.cols) ? Math.min(length / squares, WIDEST_LANE) : 0;
    const [fittedSpan, pitch] = [squares * Math.max(fitted, lane), Math.max(fitted * zoom, lane)];
    // A zoomed board always covers the place where it fitted, so zooming on any of its points leaves that point still.
    const fittedStart = start + (length - fittedSpan) / 2;
    const origin = clamp(start + length / 2 - centre * pitch, fittedStart + fittedSpan - squares * pitch, fittedStart);
    const first = Math.max(origin, start);
    return [origin, first, Math.min(origin + squares * pitch, start + length) - first, pitch];
  };
  const [originX, x, frameWidth, pitchX] = axis(room.x, width, puzzle.cols, camera.right);
  const [originY, y, frameHeight, pitchY] = axis(room.y, height, puzzle.rows, camera.down);
  const frame = { x, y, width: frameWidth, height: frameHeight };
  const place = { pitch: [pitchX, pitchY] as Point, origin: [originX, originY] as Point, room, frame };
  return { puzzle, camera, axes, box, textScale, cell: fitted * zoom, zoom, maxZoom, ...place };
}

/** The height at which a board just fills a width, but no more than `most`. */
export function heightFor(subject: Subject, width: number, most: number): number {
  const { frame, room } = layOut(
    { ...subject, camera: FITTED },
    { box: { x: 0, y: 0, width, height: most }, textScale: 1 },
  );
  return Math.ceil(frame.height + most - room.height);
}

export function centreOf({ origin, pitch }: Layout, [row, col]: Square): Point {
  return [origin[0] + (col - 0.5) * pitch[0], origin[1] + (row - 0.5) * pitch[1]];
}

/** The square under a point, which may be off the board. */
export function squareAt({ origin, pitch }: Layout, [x, y]: Point): Square {
  return [Math.floor((y - origin[1]) / pitch[1]) + 1, Math.floor((x - origin[0]) / pitch[0]) + 1];
}

/** The squares in view, and `extra` more on each side. */
export function windowOf(layout: Layout, extra = 0): Window {
  const { frame, puzzle, cell } = layout;
  const reach = extra * cell - 0.001;
  const [top, left] = nearestOn(puzzle, squareAt(layout, [frame.x - reach, frame.y - reach]));
  const [bottom, right] = nearestOn(
    puzzle,
    squareAt(layout, [frame.x + frame.width + reach, frame.y + frame.height + reach]),
  );
  return [top, left, bottom - top + 1, right - left + 1];
}

/** Gregory and the clover stay large enough to see and to grab when squares are tiny. */
export const pieceSize = ({ cell }: Layout): number => Math.max(cell * 0.92, clamp(40 - cell, 0, 26));

/** Zooms by a factor, and carries what was under `from` to `to`. */
export function moveCamera(layout: Layout, factor: number, from: Point, to: Point = from): Camera {
  const { zoom, pitch } = layOut({ ...layout, camera: { ...layout.camera, zoom: layout.zoom * factor } }, layout);
  const centre = (axis: 0 | 1): number =>
    (from[axis] - layout.origin[axis]) / layout.pitch[axis] + (middleOf(layout.room)[axis] - to[axis]) / pitch[axis];
  return { zoom, right: centre(0), down: centre(1) };
}

/** Zooms by a factor, with a square as near the middle as the board's edges allow. */
export const zoomOn = (layout: Layout, factor: number, square: Square): Camera =>
  moveCamera(layout, factor, centreOf(layout, square), middleOf(layout.room));

/** The least move that shows a square with a little room round it, if any is needed. */
export function cameraShowing(layout: Layout, square: Square): Camera | undefined {
  const { room, cell } = layout;
  const at = centreOf(layout, square);
  const margin = Math.min(Math.max(2.5 * cell, 30), room.width / 3, room.height / 3);
  const to: Point = [
    clamp(at[0], room.x + margin, room.x + room.width - margin),
    clamp(at[1], room.y + margin, room.y + room.height - margin),
  ];
  return layout.zoom > 1 && `${to}` !== `${at}` ? moveCamera(layout, 1, at, to) : undefined;
}
