// Hops as arcs with a direction, and a path as numbered hops.
import { type FlatPath, squareOf } from "../engine/flat.js";
import { sidesOf } from "../model/hops.js";
import { clamp, isAmong } from "../model/squares.js";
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
/** More hops than this in view are a tangle, in which arcs and numbers could not be read and are slow to draw. */
const MOST_ARCS = 500;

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

/** A stretch of a path on the screen, which ends with hop number `hop` on `square`. */
type Stretch = { from: Point; to: Point; hop: number; square: Square };

/** The hops that are in view. A maze's path may have millions: too many to draw as specks, or even to look at. */
function stretchesInView(layout: Layout, path: FlatPath, first: number, last: number): Stretch[] {
  const { cell, frame, puzzle } = layout;
  const longestHop = Math.hypot(...sidesOf(puzzle.hop)) * Math.max(...layout.pitch);
  const [reach, middle, radius] = [
    grown(frame, longestHop),
    middleOf(frame),
    Math.hypot(frame.width, frame.height) / 2,
  ];
  const stride = cell < 4 ? Math.ceil((last - first) / MOST_SEGMENTS) : 1;
  const stretches: Stretch[] = [];
  let from = centreOf(layout, squareOf(path, first));
  for (let hop = first + 1, skip = stride; hop <= last; hop = hop < last ? Math.min(hop + skip, last) : hop + 1) {
    const square = squareOf(path, hop);
    const to = centreOf(layout, square);
    skip = Math.max(stride, Math.floor((apart(to, middle) - radius) / longestHop) - 1);
    const length = apart(from, to);
    if (length < 4 && hop < last) continue;
    if (isInside(reach, to) && (stride > 1 || length < longestHop + 5)) stretches.push({ from, to, hop, square });
    from = to;
  }
  return stretches;
}

/** Where squares are small only some hops get a number, so that each can be made out. */
function spacedOut(stretches: Stretch[], { cell }: Layout): Stretch[] {
  const spacing = cell >= 20 ? 0 : cell >= 4 ? 36 : 70;
  const last = stretches[stretches.length - 1];
  let numbered = stretches[0].from;
  return stretches.filter((stretch) => {
    const hasRoom = stretch === last || Math.min(apart(numbered, stretch.to), apart(stretch.to, last.to)) >= spacing;
    if (hasRoom) numbered = stretch.to;
    return hasRoom;
  });
}

/** A path as arcs with numbers. A square that it visits twice shows both. */
export function numberedPath(layout: Layout, palette: Palette, path: FlatPath, style: PathStyle = {}): Overlay {
  const [first, beyond] = style.part ?? [0, path.length / 2];
  const stretches = beyond > first + 1 ? stretchesInView(layout, path, first, beyond - 1) : [];
  if (stretches.length === 0) return { under: [], over: [] };
  const [radius, width] = [badgeRadius(layout), clamp(layout.cell * 0.075, 2, 5 * layout.textScale)];
  const hasPiece = (square: Square): boolean =>
    isAmong([style.standing ?? layout.puzzle.start, layout.puzzle.goal], square);
  const isTangle = stretches.length > MOST_ARCS;
  const numbered = isTangle ? stretches.slice(-1) : spacedOut(stretches, layout);

  const visits = new Map<string, Stretch[]>();
  for (const stretch of numbered.filter(({ to }) => isInside(grown(layout.frame, layout.cell), to)))
    visits.set(`${stretch.square}`, [...(visits.get(`${stretch.square}`) ?? []), stretch]);
  const numbers = [...visits.values()].map((all): [string, number, number] => {
    const [{ square, from, to }, hops] = [all[all.length - 1], all.map(({ hop }) => hop)];
    const text = hops.length > 2 ? `${hops[0]}…${hops.at(-1)}` : hops.join();
    return hasPiece(square) ? cornerBadge(layout, text, square, from) : [text, ...to];
  });
  const over = badges(numbers, radius, palette.path, palette);
  if (isTangle) {
    const lines = stretches.map(({ from, to }) => `M${xy(from)}L${xy(to)}`).join("");
    return { under: [outline(lines, { stroke: palette.path, width: 1 })], over };
  }

  const arrows = stretches.map((stretch) => {
    const { from, to, square } = stretch;
    const gap = hasPiece(square) ? pieceSize(layout) * 0.5 : radius + 1;
    const head = Math.min(width * 3.2, (apart(from, to) - gap - radius) * 0.8);
    return head > 4 && numbered.includes(stretch)
      ? arrow(arcOf(layout, from, to), gap, head)
      : arrow(arcOf(layout, from, to));
  });
  const [shafts, heads] = [0, 1].map((part) => arrows.map((parts) => parts[part]).join(""));
  const under = [
    outline(style.hasHalo ? shafts + heads : "", { stroke: palette.surface, width: width + 3, alpha: 0.75 }),
    outline(shafts, { stroke: palette.path, width }),
    outline(heads, { fill: palette.path }),
  ];
  return { under, over };
}
