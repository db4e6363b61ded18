// Hops as arcs with a direction, and a path as numbered hops.
import { type Route, squareOf } from "../engine.js";
import { clamp } from "../model/edits.js";
import type { Square } from "../types.js";
import { centreOf, isInside, type Layout, pieceSize } from "./camera.js";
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

/** The control point of a hop's arc, which bows upwards. A hop along a row or column is straight. */
function bend(from: Point, to: Point): Point {
  const [x, y] = between(from, to, 0.5);
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const slant = Math.min(Math.abs(right), Math.abs(down)) / (apart(from, to) || 1);
  const bow = Math.sign(right) * Math.min(0.2, slant * slant);
  return [x + down * bow, y - right * bow];
}

export function alongArc(from: Point, to: Point, t: number): Point {
  const control = bend(from, to);
  return between(between(from, control, t), between(control, to, t), t);
}

/** Path data for an arc and its head. It starts `lead` after `from`, and its tip is `gap` short of `to`. */
export function arrow(from: Point, to: Point, gap: number, head: number, lead = 0): [string, string] {
  const length = apart(from, to) * 1.05 || 1;
  const cut = (short: number): number => Math.max(0.05, 1 - short / length);
  const last = cut(gap + head * 0.7);
  const first = Math.min(lead / length, last);
  const control = between(between(from, bend(from, to), first), between(bend(from, to), to, first), last);
  const end = alongArc(from, to, last);
  return [
    `M${xy(alongArc(from, to, first))}Q${xy(control)} ${xy(end)}`,
    head > 0 ? arrowhead(end, alongArc(from, to, cut(gap)), head) : "",
  ];
}

export const badgeRadius = ({ cell }: Layout): number => clamp(cell * 0.24, 8, 17);

/** A badge's place on a square with a piece: in a lower corner, away from an arrow that comes from `from`. */
export function cornerOf(layout: Layout, square: Square, from?: Point): Point {
  const [x, y] = centreOf(layout, square);
  const shift = pieceSize(layout) * 0.36 + (layout.cell < 30 ? 4 : 0);
  return [
    Math.min(from && from[0] > x ? x - shift : x + shift, layout.width - 12),
    Math.min(y + shift, layout.height - 12),
  ];
}

export function badges(items: Labels["items"], radius: number, fill: string, palette: Palette): Shape[] {
  const digits = items.reduce((most, [text]) => Math.max(most, text.length), 2);
  const wide = Math.max(radius, digits * 3.4 + 2.5);
  return [
    outline(items.map(([, x, y]) => circle([x, y], wide)).join(""), { fill, stroke: palette.surface, width: 1.5 }),
    labels(items, Math.max(10, (radius * 2.3) / digits), palette.surface, true),
  ];
}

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
  for (let hop = first + 1; hop <= last; hop++) {
    const to = centreOf(layout, squareOf(route, hop));
    const length = apart(from, to);
    if (length < 4 && hop < last) continue;
    if (isInside(frame, to, length)) {
      const hasNumber = hop === last || Math.min(apart(numbered, to), apart(to, end)) >= spacing;
      const isPiece = hop === last && style.endsOnPiece;
      const gap = isPiece ? pieceSize(layout) * 0.5 : radius + 1;
      const head = Math.min(width * 3.2, (length - gap - radius) * 0.8);
      const [shaft, tip] = hasNumber && head > 4 ? arrow(from, to, gap, head) : arrow(from, to, 0, 0);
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
