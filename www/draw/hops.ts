// Hops as arcs with a direction, and a path as numbered hops.
import { type FlatPath, squareOf } from "../engine/flat.js";
import { sidesOf } from "../model/hops.js";
import { clamp, isSameSquare } from "../model/squares.js";
import type { Square } from "../types.js";
import { badgeRadius, badges, cornerBadge } from "./badges.js";
import { centreOf, type Layout, pieceSize } from "./camera.js";
import type { Palette } from "./palette.js";
import { apart, arrowhead, between, grown, isInside, middleOf, outline, type Point, type Shape, xy } from "./shapes.js";

/** A quadratic curve. */
type Arc = [from: Point, control: Point, to: Point];

/** A hop bows upwards, unless that takes it under a piece. One along a row or column is straight. */
export function arcOf(layout: Layout, from: Point, to: Point): Arc {
  const [x, y] = between(from, to, 0.5);
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const slant = Math.min(Math.abs(right), Math.abs(down)) / (apart(from, to) || 1);
  const bow = Math.sign(right) * Math.min(0.2, slant * slant);
  const above: Point = [x + down * bow, y - right * bow];
  const isHidden = [layout.puzzle.start, layout.puzzle.goal].some(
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

const MOST_SEGMENTS = 3000;
const MOST_BADGES = 1500;

interface PathStyle {
  /** The places on the path from the first that is drawn up to, but not, the second. By default, all. */
  part?: [number, number];
  /** Where Gregory is drawn, if he has left the start. */
  standing?: Square;
  /** Whether it needs a light edge to stand out from coloured squares. */
  hasHalo?: boolean;
}

/** Shapes that go under the pieces, and shapes that go over them. */
export type Overlay = { under: Shape[]; over: Shape[] };

/** A path as arcs with numbers. A square that it visits twice shows both. */
export function numberedPath(layout: Layout, palette: Palette, path: FlatPath, style: PathStyle = {}): Overlay {
  const { cell, frame, puzzle } = layout;
  const [first, beyond] = style.part ?? [0, path.length / 2];
  const last = beyond - 1;
  if (last <= first) return { under: [], over: [] };
  const [radius, width] = [badgeRadius(layout), clamp(cell * 0.075, 2, 5 * layout.textScale)];
  const end = centreOf(layout, squareOf(path, last));
  const pieces = [style.standing ?? puzzle.start, puzzle.goal];
  const visits = new Map<string, { square: Square; from: Point; hops: number[] }>();
  // Where squares are small, hops are merged and only some are numbered, so that each can be made out.
  const spacing = cell >= 20 ? 0 : cell >= 4 ? 36 : 70;
  let [shafts, heads] = ["", ""];
  let from = centreOf(layout, squareOf(path, first));
  let numbered = from;
  const longestHop = Math.hypot(...sidesOf(puzzle.hop)) * Math.max(...layout.pitch);
  // A maze's path may have millions of hops: too many to draw as specks, or even to look at out of view.
  const stride = cell < 4 ? Math.ceil((last - first) / MOST_SEGMENTS) : 1;
  for (let hop = first + 1, skip = stride; hop <= last; hop = hop < last ? Math.min(hop + skip, last) : hop + 1) {
    const square = squareOf(path, hop);
    const to = centreOf(layout, square);
    const beyondView = apart(to, middleOf(frame)) - Math.hypot(frame.width, frame.height) / 2;
    skip = Math.max(stride, Math.floor(beyondView / longestHop) - 1);
    const length = apart(from, to);
    if (length < 4 && hop < last) continue;
    if (isInside(grown(frame, longestHop), to) && (stride > 1 || length < longestHop + 5)) {
      const hasNumber = hop === last || Math.min(apart(numbered, to), apart(to, end)) >= spacing;
      const gap = pieces.some((piece) => isSameSquare(piece, square)) ? pieceSize(layout) * 0.5 : radius + 1;
      const head = Math.min(width * 3.2, (length - gap - radius) * 0.8);
      const arc = arcOf(layout, from, to);
      const [shaft, tip] = hasNumber && head > 4 ? arrow(arc, gap, head) : arrow(arc);
      shafts += shaft;
      heads += tip;
      if (hasNumber && isInside(grown(frame, cell), to)) {
        visits.set(`${square}`, { square, from, hops: [...(visits.get(`${square}`)?.hops ?? []), hop] });
        numbered = to;
      }
    }
    from = to;
  }
  const numbers = [...visits.values()]
    .slice(visits.size > MOST_BADGES ? -1 : 0)
    .map((visit): [string, number, number] => {
      const text = visit.hops.length > 2 ? `${visit.hops[0]}…${visit.hops.at(-1)}` : visit.hops.join();
      const isPiece = pieces.some((piece) => isSameSquare(piece, visit.square));
      return isPiece ? cornerBadge(layout, text, visit.square, visit.from) : [text, ...centreOf(layout, visit.square)];
    });
  const under = [
    outline(style.hasHalo ? shafts + heads : "", { stroke: palette.surface, width: width + 3, alpha: 0.75 }),
    outline(shafts, { stroke: palette.path, width }),
    outline(heads, { fill: palette.path }),
  ];
  return { under, over: badges(numbers, radius, palette.path, palette) };
}
