// A scene as plain data, which the canvas painter and the SVG painter both draw.
import type { Pixels } from "../engine/pixels.js";

export type Point = [x: number, y: number];
export type Box = { x: number; y: number; width: number; height: number };
export type Placement = [x: number, y: number, scaleX: number, scaleY: number];

export interface Outline {
  kind: "outline";
  /** SVG path data. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number;
  alpha?: number;
  /** Draws the outline once at each of these, in place of once as it is. */
  at?: Placement[];
}

export interface Labels {
  kind: "labels";
  /** Each is centred on its point, or starts there. */
  items: [text: string, x: number, y: number][];
  size: number;
  fill: string;
  bold?: boolean;
  isLeftAligned?: boolean;
}

/** A grid of flat colours, stretched over a box. */
export interface Tiles {
  kind: "tiles";
  box: Box;
  columns: number;
  pixels: Pixels;
  /** Whether the pixels are too small to be drawn with hard edges, which would beat against the screen's. */
  isSmooth: boolean;
}

/** Filled rectangles. A canvas puts them on whole pixels, which is sharper and far faster than an outline. */
export interface Blocks {
  kind: "blocks";
  boxes: Box[];
  fill: string;
  alpha?: number;
}

export type Shape = Outline | Labels | Tiles | Blocks;

export type Layer = { shapes: Shape[]; clip?: Box };

export interface Scene {
  width: number;
  height: number;
  /** From the bottom up. Each frame of an animation has the same number, so those that stay the same can be reused. */
  layers: Layer[];
}

export const FONT = "system-ui, sans-serif";
/** How far below its centre a line of digits has its baseline, in font sizes. */
export const BASELINE = 0.35;

export const round = (value: number): number => Math.round(value * 10) / 10;
export const xy = ([x, y]: Point): string => `${round(x)} ${round(y)}`;

export const outline = (d: string, style: Omit<Outline, "kind" | "d">): Outline => ({ kind: "outline", d, ...style });

export const blocks = (boxes: Box[], fill: string, alpha?: number): Blocks => ({ kind: "blocks", boxes, fill, alpha });

export function labels(items: Labels["items"], size: number, fill: string, bold = false): Labels {
  return { kind: "labels", items, size: round(size), fill, bold };
}

/** About how wide a line of text is, in font sizes. Chinese and Korean letters are square. */
export const widthOf = (text: string): number =>
  [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.62), 0);

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function isInside({ x, y, width, height }: Box, point: Point): boolean {
  return point[0] >= x && point[0] <= x + width && point[1] >= y && point[1] <= y + height;
}

export const middleOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

export function rectangle({ x, y, width, height }: Box): string {
  return `M${xy([x, y])}h${round(width)}v${round(height)}h${round(-width)}z`;
}

export function squareAround([x, y]: Point, side: number): string {
  return rectangle({ x: x - side / 2, y: y - side / 2, width: side, height: side });
}

export function circle([x, y]: Point, radius: number): string {
  const r = round(radius);
  return `M${xy([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export const between = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const apart = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** A triangle with its tip at `tip`, pointing away from `from`. */
export function arrowhead(from: Point, tip: Point, length: number): string {
  const [x, y] = between(tip, from, length / (apart(from, tip) || 1));
  const [acrossX, acrossY] = [(tip[1] - y) * 0.55, (x - tip[0]) * 0.55];
  return `M${xy(tip)}L${xy([x + acrossX, y + acrossY])} ${xy([x - acrossX, y - acrossY])}z`;
}
