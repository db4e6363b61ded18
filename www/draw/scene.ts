// From state to shapes.
import { type Route, routeOf, type Shading, type Study, squareOf } from "../engine.js";
import { isStepping, modeOf } from "../model/settings.js";
import { momentOf, type State, standing } from "../model/state.js";
import { same } from "../model/world.js";
import { legalHops, slipOf } from "../model/you-hop.js";
import { centreOf, type Layout, pieceSize } from "./camera.js";
import { backdrop, ground } from "./ground.js";
import { along, arcOf, numberedPath } from "./hops.js";
import { allPathsMarks, attemptMarks, cloverDistance, mapMarks, reachMarks, ringMarks, searchMarks } from "./marks.js";
import type { Palette } from "./palette.js";
import { circle, outline, type Point, type Scene, type Shape, squareAround } from "./shapes.js";
import { CLOVER, GREGORY, stamp } from "./sprites.js";

/** What one mode adds to the bare board. */
interface Content {
  shading: Shading;
  marks: Shape[];
  /** Arrows, which pass under the pieces, and numbers, which lie over them. */
  hops: [Shape[], Shape[]];
}

function contentOf(state: State, study: Study, layout: Layout, palette: Palette): Content {
  const mode = modeOf(state);
  const path = (route: Route, after = 0): [Shape[], Shape[]] => {
    const end = squareOf(route, route.length / 2 - 1);
    return numberedPath(layout, palette, route, {
      after,
      hasHalo: !["path", "hop"].includes(mode),
      endsOnPiece: state.practice === "hop" || same(end, state.world.goal),
    });
  };
  if (isStepping(state)) {
    const step = study.step(momentOf(state, study));
    const marks = searchMarks(layout, palette, study, step);
    if (step.phase === "walk") return { shading: "step", marks, hops: path(study.path, step.distance) };
    const [arrows, tags] = attemptMarks(layout, palette, step);
    const over = [ringMarks(layout, palette, state.picks ?? [], true), ...cloverDistance(layout, palette, study, step)];
    return { shading: "step", marks, hops: [arrows, [...over, ...tags]] };
  }
  if (mode === "map") {
    return {
      shading: "distance",
      marks: mapMarks(layout, study),
      hops: path(study.pathTo(state.pointed ?? state.world.goal)),
    };
  }
  if (mode === "hop") {
    const slip = slipOf(state, study);
    const singled = slip === undefined ? state.hint : state.trail[slip - 1];
    const rings = [
      ringMarks(layout, palette, legalHops(state, study), false),
      ringMarks(layout, palette, singled ? [singled] : [], true),
    ];
    return { shading: "ground", marks: rings, hops: path(routeOf([state.world.start, ...state.trail])) };
  }
  if (study.path.length === 0) return { shading: "reach", marks: reachMarks(layout, palette, study), hops: [[], []] };
  if (mode === "path") return { shading: "ground", marks: [], hops: path(study.path) };
  return {
    shading: "paths",
    marks: allPathsMarks(layout, palette, study),
    hops: path(state.browsed?.route ?? study.path),
  };
}

function pieces(state: State, study: Study, layout: Layout, palette: Palette): [Shape[], Shape[]] {
  const size = pieceSize(layout);
  const disc = (centre: Point, scale = 1): Shape =>
    outline(circle(centre, (size / 2) * scale), { fill: "#fdfff5", stroke: palette.line, width: 1, alpha: 0.92 });
  const gregory = (at: Point, towards: Point, scale: number): Shape[] =>
    stamp(GREGORY, [[...at, ((towards[0] < at[0] ? -size : size) * scale) / 112, (size * scale) / 112]]);
  const [home, goal] = [centreOf(layout, standing(state)), centreOf(layout, state.world.goal)];

  if (same(standing(state), state.world.goal)) {
    const beside = (by: number): Point => [goal[0] + size * by, goal[1] - size * by * 0.8];
    return [
      [disc(goal), ...stamp(CLOVER, [[...beside(0.2), size / 190, size / 190]])],
      gregory(beside(-0.1), goal, 0.75),
    ];
  }
  const resting = [disc(goal), ...stamp(CLOVER, [[...goal, size / 112, size / 112]]), disc(home)];
  if (state.leap === undefined) return [resting, gregory(home, goal, 1)];
  const hop = Math.min(Math.floor(state.leap), study.path.length / 2 - 2);
  const [from, to] = [hop, hop + 1].map((index) => centreOf(layout, squareOf(study.path, index)));
  const part = Math.min(1, state.leap - hop);
  const at = along(arcOf(layout, from, to), part);
  const ghost = gregory(home, goal, 1).map((shape) => ({ ...shape, alpha: 0.3 }));
  return [[...resting, ...ghost], gregory(at, [at[0] + to[0] - from[0], 0], 1 + Math.sin(part * Math.PI) * 0.2)];
}

function cursor(state: State, layout: Layout, palette: Palette): Shape[] {
  if (!state.showsCursor) return [];
  const d = squareAround(centreOf(layout, state.cursor), Math.max(layout.cell, 10));
  return [outline(d, { stroke: palette.surface, width: 6 }), outline(d, { stroke: palette.ink, width: 2.5, dash: 5 })];
}

export function sceneOf(state: State, study: Study, layout: Layout, palette: Palette): Scene {
  const { width, height } = layout;
  const { shading, marks, hops } = contentOf(state, study, layout, palette);
  const [resting, gregory] = pieces(state, study, layout, palette);
  // In flight he passes over the numbers; at rest they lie on him.
  const [below, above] = state.leap === undefined ? [gregory, []] : [[], gregory];
  return {
    width,
    height,
    backdrop: backdrop(layout, palette),
    clip: layout.zoom > 1 ? layout.frame : { x: 0, y: 0, width, height },
    layers: [
      ...ground(layout, palette, study, shading, momentOf(state, study)),
      marks,
      hops[0],
      [...resting, ...below],
      hops[1],
      [...above, ...cursor(state, layout, palette)],
    ],
  };
}
