// Hops as arcs with a direction, and a path as numbered hops.
import { type Route, squareOf } from "../engine.js";
import { clamp } from "../model/edits.js";
import type { Square } from "../types.js";
import { centreOf, isInside, type Layout, pieceSize } from "./camera.js";
import type { Palette } from "./palette.js";
import { apart, arrowhead, between, circle, type Labels, labels, outline, type Point, type Shape, xy } from "./shapes.js";

/** The control point of a hop's arc, which bows upwards. */
function bend(from: Point, to: Point): Point {
  const [x, y] = between(from, to, 0.5);
  const side = to[0] >= from[0] ? 0.2 : -0.2;
  return [x + (to[1] - from[1]) * side, y - (to[0] - from[0]) * side];
}

export function alongArc(from: Point, to: Point, t: number): Point {
  const control = bend(from, to);
  return between(between(from, control, t), between(control, to, t), t);
}

/** Path data for an arc and for its head, whose tip stops `gap` short of the end. */
export function arrow(from: Point, to: Point, gap: number, head: number): [string, string] {
  const cut = (short: number): number => Math.max(0.05, 1 - short / (apart(from, to) * 1.05 || 1));
  const end = alongArc(from, to, cut(gap + head * 0.7));
  const shaft = `M${xy(from)}Q${xy(between(from, bend(from, to), cut(gap + head * 0.7)))} ${xy(end)}`;
  return [shaft, head > 0 ? arrowhead(end, alongArc(from, to, cut(gap)), head) : ""];
}

export const badgeRadius = ({ cell }: Layout): number => clamp(cell * 0.24, 8, 17);

/** A badge's place on a square with a piece: on the shoulder, where it hides little. */
export function shoulderOf(layout: Layout, square: Square): Point {
  const [x, y] = centreOf(layout, square);
  const shift = pieceSize(layout) * 0.36 + (layout.cell < 30 ? 4 : 0);
  return [x + shift, y + shift];
}

export function badges(items: Labels["items"], radius: number, fill: string, palette: Palette): Shape[] {
  const digits = items.reduce((most, [text]) => Math.max(most, text.length), 2);
  const wide = Math.max(radius, digits * 3.4 + 1.5);
  return [
    outline(items.map(([, x, y]) => circle([x, y], wide)).join(""), { fill, stroke: palette.surface, width: 1.5 }),
    labels(items, Math.max(10, (radius * 2.3) / digits), palette.surface, true),
  ];
}

export interface PathStyle {
  /** Only the hops after this one are drawn. */
  after?: number;
  /** Whether a piece stands on the last square. */
  endsOnPiece: boolean;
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
      const gap = isPiece ? pieceSize(layout) * 0.42 : radius + 1;
      const head = Math.min(width * 3.2, (length - gap - radius) * 0.8);
      const [shaft, tip] = hasNumber && head > 4 ? arrow(from, to, gap, head) : arrow(from, to, 0, 0);
      shafts += shaft;
      heads += tip;
      if (hasNumber) {
        numbers.push([`${hop}`, ...(isPiece ? shoulderOf(layout, squareOf(route, hop)) : to)]);
        numbered = to;
      }
    }
    from = to;
  }
  const arcs = [
    outline(shafts + heads, { stroke: palette.surface, width: width + 3, alpha: 0.75 }),
    outline(shafts, { stroke: palette.path, width }),
    outline(heads, { fill: palette.path }),
  ];
  return [arcs, numbers.length > 1500 ? [] : badges(numbers, radius, palette.path, palette)];
}
