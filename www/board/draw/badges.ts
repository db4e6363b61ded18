// Numbers and words on squares, and rings round them.
import { clamp, isSameSquare } from "../model/squares.js";
import type { Square } from "../types.js";
import { centreOf, type Layout, pieceSize } from "./camera.js";
import type { Palette } from "./palette.js";
import { circle, type Labels, labels, outline, type Point, type Shape, widthOf, xy } from "./shapes.js";

export const badgeRadius = ({ cell, textScale }: Layout): number => clamp(cell * 0.24, 8, 17 * textScale);
const fontFor = (radius: number): number => Math.max(10, radius * 1.15);
/** How much wider than a circle a badge must be, on each side, to hold its text. */
const stretch = (text: string, radius: number): number =>
  Math.max(0, (widthOf(text) * fontFor(radius) * 1.1) / 2 + (widthOf(text) > 1.5 ? 4 : 0) - radius);

/** Light text on discs, which stretch into pills for long text. */
export function badges(items: Labels["items"], radius: number, fill: string, palette: Palette): Shape[] {
  const pill = ([text, x, y]: Labels["items"][number]): string => {
    const half = stretch(text, radius) + 0.1;
    return `M${xy([x - half, y])}H${(x + half).toFixed(1)}`;
  };
  const d = items.map(pill).join("");
  return [
    outline(d, { stroke: palette.surface, width: 2 * radius + 1.5 }),
    outline(d, { stroke: fill, width: 2 * radius - 1.5 }),
    labels(items, fontFor(radius), palette.surface, true),
  ];
}

/** A badge for a square with a piece: at the corner farthest from an arrow that comes from `from`, and inside the pane. */
export function cornerBadge(
  layout: Layout,
  text: string,
  square: Square,
  from: Point = [0, 0],
): Labels["items"][number] {
  const { box, cell } = layout;
  const [centre, radius] = [centreOf(layout, square), badgeRadius(layout)];
  const [extra, shift] = [stretch(text, radius), pieceSize(layout) * 0.34 + (cell < 30 ? 4 : 0)];
  const away = (axis: 0 | 1): number => (from[axis] > centre[axis] ? -1 : 1);
  const x = centre[0] + away(0) * (shift + extra);
  const y = centre[1] + away(1) * shift;
  const fits = x - extra - radius >= box.x && x + extra + radius <= box.x + box.width;
  // A long number with no room beside the piece goes to its other side, rather than over it.
  const across = fits || extra === 0 ? clamp(x, box.x + radius, box.x + box.width - radius) : 2 * centre[0] - x;
  return [text, across, Math.min(y, box.y + box.height - radius)];
}

/** Each square's distance, written on it. */
export function distanceLabels(layout: Layout, squares: { square: Square; distance: number }[], fill: string): Shape {
  const digits = `${squares.reduce((most, { distance }) => Math.max(most, distance), 10)}`.length;
  const size = Math.min(clamp(layout.cell * 0.36, 11, 26 * layout.textScale), (layout.cell * 1.4) / digits);
  const items: Labels["items"] = squares.map(({ square, distance }) => [`${distance}`, ...centreOf(layout, square)]);
  return labels(size >= 8 ? items : [], size, fill, true);
}

/** The clover hides the number on its square, so it wears it. */
export function cloverDistance(layout: Layout, palette: Palette, distance?: number): Shape[] {
  if (distance === undefined) return [];
  return badges([cornerBadge(layout, `${distance}`, layout.puzzle.goal)], badgeRadius(layout), palette.ink, palette);
}

/** Rings on squares that may be chosen or, if solid, have been. */
export function rings(layout: Layout, palette: Palette, squares: Square[], isSolid: boolean): Shape {
  const hasPiece = (square: Square): boolean =>
    [layout.puzzle.start, layout.puzzle.goal].some((end) => isSameSquare(end, square));
  const radius = (square: Square): number =>
    hasPiece(square) ? pieceSize(layout) * 0.52 : Math.max(layout.cell * 0.36, 3);
  const d = squares.map((square) => circle(centreOf(layout, square), radius(square))).join("");
  const width = clamp(layout.cell * (isSolid ? 0.08 : 0.04), 1.5, 5);
  return outline(d, { stroke: palette.path, width, dash: isSolid ? undefined : width * 2 });
}
