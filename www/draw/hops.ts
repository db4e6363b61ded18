// Hops as arcs with a direction, and a path as numbered hops.
import { type Route, squareOf } from "../engine.js";
import { clamp } from "../model/edits.js";
import type { Square } from "../types.js";
import { centreOf, isInside, type Layout, middleOf, pieceSize } from "./camera.js";
import type { Palette } from "./palette.js";
import {
  apart,
  arrowhead,
  between,
  circle,
  type Labels,
  labels,
  outline,
  type Point,
  type Shape,
  xy,
} from "./shapes.js";

/** A quadratic curve. */
type Arc = [from: Point, control: Point, to: Point];

/** A hop bows upwards, unless that takes it under a piece. One along a row or column is straight. */
export function arcOf(layout: Layout, from: Point, to: Point): Arc {
  const [x, y] = between(from, to, 0.5);
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const slant = Math.min(Math.abs(right), Math.abs(down)) / (apart(from, to) || 1);
  const bow = Math.sign(right) * Math.min(0.2, slant * slant);
  const above: Point = [x + down * bow, y - right * bow];
  const isHidden = [layout.world.start, layout.world.goal].some(
    (piece) => apart(centreOf(layout, piece), above) < layout.cell / 2,
  );
  return [from, isHidden ? [x - down * bow, y + right * bow] : above, to];
}

/** With one fraction, a point of the arc; with two, the control point of the part between them. */
export const along = ([from, control, to]: Arc, t: number, u = t): Point =>
  between(between(from, control, t), between(control, to, t), u);

/** Path data for an arc and its head. It starts `lead` late, and its tip is `gap` short of the end. */
export function arrow(arc: Arc, gap = 0, head = 0, lead = 0): [string, string] {
  const length = apart(arc[0], arc[2]) * 1.05 || 1;
  const cut = (short: number): number => Math.max(0.05, 1 - short / length);
  const last = cut(gap + head * 0.7);
  const first = Math.min(lead / length, last);
  const end = along(arc, last);
  return [
    `M${xy(along(arc, first))}Q${xy(along(arc, first, last))} ${xy(end)}`,
    head > 0 ? arrowhead(end, along(arc, cut(gap)), head) : "",
  ];
}

export const badgeRadius = ({ cell }: Layout): number => clamp(cell * 0.24, 8, 17);

/** A badge's place on a square with a piece: in the corner farthest from an arrow that comes from `from`. */
export function cornerOf(layout: Layout, square: Square, from: Point = [0, 0]): Point {
  const centre = centreOf(layout, square);
  const shift = pieceSize(layout) * 0.34 + (layout.cell < 30 ? 4 : 0);
  const place = (axis: 0 | 1, room: number): number =>
    Math.min(centre[axis] + (from[axis] > centre[axis] ? -shift : shift), room - 12);
  return [place(0, layout.width), place(1, layout.height)];
}

export function badges(items: Labels["items"], radius: number, fill: string, palette: Palette): Shape[] {
  const digits = items.reduce((most, [text]) => Math.max(most, text.length), 2);
  const wide = Math.max(radius, digits * 3.4 + 2.5);
  return [
    outline(items.map(([, x, y]) => circle([x, y], wide)).join(""), { fill, stroke: palette.surface, width: 1.5 }),
    labels(items, Math.max(10, (radius * 2.3) / digits), palette.surface, true),
  ];
}

const MOST_SEGMENTS = 3000;

interface PathStyle {
  /** Only the hops after this one are drawn. */
  after?: number;
  /** Whether a piece stands on the last square. */
  endsOnPiece: boolean;
  /** Whether it needs a light edge to stand out from coloured squares. */
  hasHalo: boolean;
}

/** The arcs, which go under the pieces, and the numbers, which go over them. */
export function numberedPath(layout: Layout, palette: Palette, route: Route, style: PathStyle): [Shape[], Shape[]] {
  const { cell, frame } = layout;
  const [first, last] = [style.after ?? 0, route.length / 2 - 1];
  if (last <= first) return [[], []];
  const [radius, width] = [badgeRadius(layout), clamp(cell * 0.075, 2, 5)];
  const end = centreOf(layout, squareOf(route, last));
  const numbers: Labels["items"] = [];
  // Where squares are small, hops are merged and only some are numbered, so that each can be made out.
  const spacing = cell >= 20 ? 0 : cell >= 4 ? 36 : 70;
  let [shafts, heads] = ["", ""];
  let from = centreOf(layout, squareOf(route, first));
  let numbered = from;
  const longestHop = Math.hypot(...layout.world.hop) * Math.max(...layout.pitch);
  // A maze's path may have millions of hops: too many to draw as specks, or even to look at out of view.
  const stride = cell < 2 ? Math.ceil((last - first) / MOST_SEGMENTS) : 1;
  for (let hop = first + 1, skip = stride; hop <= last; hop = hop < last ? Math.min(hop + skip, last) : hop + 1) {
    const to = centreOf(layout, squareOf(route, hop));
    const beyondView = apart(to, middleOf(layout)) - Math.hypot(frame.width, frame.height) / 2;
    skip = Math.max(stride, Math.floor(beyondView / longestHop) - 1);
    const length = apart(from, to);
    if (length < 4 && hop < last) continue;
    if (isInside(frame, to, longestHop) && (stride > 1 || length < longestHop + 5)) {
      const hasNumber = hop === last || Math.min(apart(numbered, to), apart(to, end)) >= spacing;
      const isPiece = hop === last && style.endsOnPiece;
      const gap = isPiece ? pieceSize(layout) * 0.5 : radius + 1;
      const head = Math.min(width * 3.2, (length - gap - radius) * 0.8);
      const arc = arcOf(layout, from, to);
      const [shaft, tip] = hasNumber && head > 4 ? arrow(arc, gap, head) : arrow(arc);
      shafts += shaft;
      heads += tip;
      if (hasNumber) {
        numbers.push([`${hop}`, ...(isPiece ? cornerOf(layout, squareOf(route, hop), from) : to)]);
        numbered = to;
      }
    }
    from = to;
  }
  const arcs = [
    outline(style.hasHalo ? shafts + heads : "", { stroke: palette.surface, width: width + 3, alpha: 0.75 }),
    outline(shafts, { stroke: palette.path, width }),
    outline(heads, { fill: palette.path }),
  ];
  return [arcs, numbers.length > 1500 ? [] : badges(numbers, radius, palette.path, palette)];
}
