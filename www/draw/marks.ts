// What each view writes on the squares. Every colour has a shape or a number that says the same.
import type { Fact, Step, Study, Verdict } from "../engine.js";
import { clamp } from "../model/edits.js";
import { markOf } from "../model/words.js";
import { same } from "../model/world.js";
import type { Square } from "../types.js";
import { centreOf, type Layout, pieceSize, windowOf } from "./camera.js";
import { ROOM_FOR } from "./ground.js";
import { arcOf, arrow, badgeRadius, badges, cornerOf } from "./hops.js";
import { isDeep, PALETTES, type Palette } from "./palette.js";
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
  squareAround,
  xy,
} from "./shapes.js";

const factsInView = (layout: Layout, study: Study, room: number): Fact[] =>
  layout.cell >= room ? study.facts(windowOf(layout)) : [];

function distances(layout: Layout, facts: Fact[], fill: string): Shape {
  const digits = `${facts.reduce((most, { distance }) => Math.max(most, distance), 10)}`.length;
  const size = Math.min(clamp(layout.cell * 0.36, 11, 26), (layout.cell * 1.4) / digits);
  const items: Labels["items"] = facts.map(({ square, distance }) => [`${distance}`, ...centreOf(layout, square)]);
  return labels(size >= 8 ? items : [], size, fill, true);
}

export function mapMarks(layout: Layout, study: Study): Shape[] {
  const facts = factsInView(layout, study, ROOM_FOR.number);
  const farthest = study.reach().farthest || 1;
  const onBand = (deep: boolean): Fact[] => facts.filter(({ distance }) => isDeep(distance / farthest) === deep);
  return [distances(layout, onBand(false), PALETTES.dark.surface), distances(layout, onBand(true), "#fff")];
}

export function reachMarks(layout: Layout, palette: Palette, study: Study): Shape[] {
  const dot = ({ square }: Fact): string => circle(centreOf(layout, square), layout.cell * 0.09);
  return [outline(factsInView(layout, study, ROOM_FOR.number).map(dot).join(""), { fill: palette.path })];
}

export function allPathsMarks(layout: Layout, palette: Palette, study: Study): Shape[] {
  if (layout.cell < ROOM_FOR.links) return [];
  const edges = study.edges(windowOf(layout, Math.max(...layout.world.hop)));
  const d = edges.map(([from, to]) => arrow(arcOf(layout, centreOf(layout, from), centreOf(layout, to)))[0]).join("");
  return [outline(d, { stroke: palette.path, width: layout.cell > 30 ? 1.5 : 1, alpha: 0.4 })];
}

export function searchMarks(layout: Layout, palette: Palette, study: Study, step: Step): Shape[] {
  const { cell } = layout;
  const seen = factsInView(layout, study, ROOM_FOR.number).filter((fact) => markOf(step, fact) !== "unseen");
  let [rings, shafts, heads] = ["", "", ""];
  for (const fact of seen) {
    const centre = centreOf(layout, fact.square);
    if (markOf(step, fact) === "queued") rings += squareAround(centre, cell * 0.86);
    if (!fact.parent || cell < ROOM_FOR.arrow) continue;
    const parent = centreOf(layout, fact.parent);
    const towards = (part: number): Point => between(centre, parent, (cell * part) / apart(centre, parent));
    if (cell >= ROOM_FOR.shaft) shafts += `M${xy(towards(0.25))}L${xy(towards(0.42))}`;
    heads += arrowhead(centre, towards(0.52), Math.max(cell * 0.14, 6));
  }
  const current = step.current ? squareAround(centreOf(layout, step.current), Math.max(cell - 3, 8)) : "";
  return [
    outline(rings, { stroke: palette.ink, width: 1, dash: 4, alpha: 0.7 }),
    outline(shafts, { stroke: palette.muted, width: clamp(cell * 0.035, 1, 2.5) }),
    outline(heads, { fill: palette.muted }),
    distances(layout, seen, palette.ink),
    outline(current, { stroke: palette.ink, width: clamp(cell * 0.07, 2, 4) }),
  ];
}

/** The clover hides the number on its square, so it wears it. */
export function cloverDistance(layout: Layout, palette: Palette, study: Study, step?: Step): Shape[] {
  const fact = study.fact(layout.world.goal);
  if (!fact || (step && markOf(step, fact) === "unseen")) return [];
  return badges([[`${fact.distance}`, ...cornerOf(layout, fact.square)]], badgeRadius(layout), palette.ink, palette);
}

const TAGS: Record<Verdict, string> = { added: "new", seen: "seen", edge: "off", rock: "rock", leg: "leg" };

/** The arrows of the hops tried, and a word on each. An allowed hop is solid and a refused one dashed. */
export function attemptMarks(layout: Layout, palette: Palette, step: Step): [Shape[], Shape[]] {
  const { cell, frame } = layout;
  if (!step.current) return [[], []];
  const from = centreOf(layout, step.current);
  const width = clamp(cell * 0.05, 1.5, 3.5);
  const arrows: Shape[] = [];
  const tags: Shape[] = [];
  for (const [index, { to, verdict }] of step.attempts.entries()) {
    let end = centreOf(layout, to);
    if (verdict === "edge") {
      // The arrow stops at the edge that it would cross.
      const edge = [clamp(end[0], frame.x, frame.x + frame.width), clamp(end[1], frame.y, frame.y + frame.height)];
      const part = (axis: 0 | 1): number =>
        end[axis] === from[axis] ? 1 : (edge[axis] - from[axis]) / (end[axis] - from[axis]);
      end = between(from, end, Math.min(part(0), part(1)));
    }
    const isFaded = step.phase === "try" ? index < step.attempts.length - 1 : verdict === "edge";
    const [colour, alpha] = [
      verdict === "added" ? palette.path : palette.ink,
      isFaded ? 0.3 : verdict === "added" ? 1 : 0.7,
    ];
    const [shaft, head] = arrow(
      arcOf(layout, from, end),
      verdict === "edge" ? 0 : cell * 0.24,
      width * 3.2,
      cell * 0.26,
    );
    arrows.push(outline(shaft, { stroke: colour, width, alpha, dash: verdict === "added" ? undefined : width * 2 }));
    arrows.push(outline(head, { fill: colour, alpha }));
    if (isFaded || (step.phase !== "try" && (cell < 48 || verdict === "added"))) continue;
    const [x, y] = [end[0], end[1] + (verdict === "edge" ? 0 : Math.max(cell * 0.34, 10))];
    tags.push(outline(`M${xy([x - 9, y])}h18`, { stroke: colour, width: 15 }));
    tags.push(labels([[TAGS[verdict], x, y - 0.5]], 11, palette.surface, true));
  }
  return [arrows, tags];
}

/** Rings on squares that the student may choose or has chosen. */
export function ringMarks(layout: Layout, palette: Palette, squares: Square[], isSolid: boolean): Shape {
  const radius = (square: Square): number =>
    same(square, layout.world.goal) ? pieceSize(layout) * 0.54 : Math.max(layout.cell * 0.33, 3);
  const d = squares.map((square) => circle(centreOf(layout, square), radius(square))).join("");
  const width = clamp(layout.cell * (isSolid ? 0.09 : 0.04), 1.5, 5);
  return outline(d, { stroke: palette.path, width, dash: isSolid ? undefined : width * 2 });
}
