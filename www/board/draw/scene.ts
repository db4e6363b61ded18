// One board as layers: the ground, what a mode adds to it, the pieces and the cursor.
import type { Shading } from "../engine/pixels.js";
import type { Study } from "../engine/study.js";
import type { State } from "../model/state.js";
import type { Square } from "../types.js";
import { rings } from "./badges.js";
import { centreOf, type Layout } from "./camera.js";
import { axisNames, gridAndRocks, squareColours } from "./ground.js";
import type { Overlay } from "./hops.js";
import type { Palette } from "./palette.js";
import { restingPieces } from "./pieces.js";
import { grown, type Layer, outline, type Point, type Shape, squareAround } from "./shapes.js";

/** What a mode adds to the bare board. */
export interface Content {
  shading?: Shading;
  marks?: Shape[];
  overlays?: Overlay[];
  /** Where Gregory is, if he has left the start. */
  standing?: Square;
  /** Gregory in flight, over everything. */
  flight?: Shape[];
}

export function cursorAt(centre: Point, side: number, palette: Palette): Shape[] {
  const d = squareAround(centre, Math.max(side, 10));
  return [outline(d, { stroke: palette.surface, width: 6 }), outline(d, { stroke: palette.ink, width: 2.5, dash: 5 })];
}

export function boardLayers(state: State, study: Study, layout: Layout, palette: Palette, content: Content): Layer[] {
  const { shading = "Ground", marks = [], overlays = [], standing = state.puzzle.start, flight } = content;
  const isZoomed = layout.zoom > 1;
  const flat = (shapes: Shape[]): Layer => ({ shapes, clip: isZoomed ? layout.frame : undefined });
  // Pieces and badges may be larger than a square, and overhang the edge.
  const raised = (shapes: Shape[]): Layer => ({ shapes, clip: isZoomed ? grown(layout.frame, 12) : undefined });
  const cursor = state.showsCursor ? cursorAt(centreOf(layout, state.cursor), layout.cell, palette) : [];
  return [
    { shapes: [axisNames(layout, palette)] },
    flat([squareColours(layout, palette, study, shading)]),
    flat(gridAndRocks(layout, palette)),
    flat(marks),
    flat(overlays.flatMap(({ under }) => under)),
    raised(restingPieces(layout, palette, standing, flight !== undefined)),
    raised([rings(layout, palette, state.rings, false), ...overlays.flatMap(({ over }) => over)]),
    raised([...(flight ?? []), ...cursor]),
  ];
}
