// Draws the graph, anywhere between its squares' places on the board and their places in rows.

import { centreOf, layOut, type Pane } from "../../draw/camera.js";
import { axisNames } from "../../draw/ground.js";
import { arrow } from "../../draw/hops.js";
import type { Palette } from "../../draw/palette.js";
import { cloverAt, gregoryAt } from "../../draw/pieces.js";
import { cursorAt } from "../../draw/scene.js";
import {
  apart,
  between,
  blocks,
  circle,
  type Labels,
  labels,
  outline,
  type Point,
  type Shape,
} from "../../draw/shapes.js";
import { squaresOf } from "../../engine/flat.js";
import { addedBy } from "../../engine/steps.js";
import { clamp, isAmong, squareName } from "../../model/squares.js";
import { FITTED, lookedAt, type State } from "../../model/state.js";
import type { Square } from "../../types.js";
import type { Arrangement, Sight } from "../mode.js";
import { drawnRows, type Graph, graphOf, placesInRows } from "./layout.js";

/** How far the vertices have gone from the board to their rows. While `isPlaying`, `motion` belongs to the steps. */
function partInRows({ layout, motion, isPlaying }: State): number {
  const done = motion === undefined || isPlaying ? 1 : clamp(motion, 0, 1);
  const eased = done * done * (3 - 2 * done);
  return layout === "rows" ? eased : 1 - eased;
}

type Drawing = Sight & { graph: Graph; at(square: Square): Point; radius: number; palette: Palette };

function edges({ state, study, graph, at, radius, palette }: Drawing): Shape[] {
  const step = study.step(state);
  const walked = squaresOf(study.pathOf(state.search)).slice(step.walked.start, step.walked.end);
  const lines = { plain: "", tree: "", lit: "", heads: "" };
  const line = (from: Square, to: Square, head = 0): [string, string] => {
    const [a, b] = [at(from), at(to)];
    const [x, y] = between(a, b, 0.5);
    // An edge within a row bows, or it would run through the vertices between its ends.
    const bow = Math.abs(a[1] - b[1]) < 1 && apart(a, b) > 3 * radius ? Math.min(apart(a, b) / 3, 4 * radius) : 0;
    return arrow([a, [x, y + bow], b], radius, head, radius);
  };
  const vertices = new Map(graph.vertices.map((vertex) => [`${vertex.square}`, vertex]));
  for (const { square, hops, parent } of graph.vertices) {
    for (const to of hops) {
      const isOneWay = !isAmong(vertices.get(`${to}`)?.hops ?? [], square);
      if (!isOneWay && `${to}` < `${square}`) continue;
      const [shaft, head] = line(square, to, isOneWay ? Math.max(7, radius * 0.6) : 0);
      lines[isAmong([square, to], lookedAt(state)) ? "lit" : "plain"] += shaft;
      lines.heads += head;
    }
    if (parent) lines.tree += line(parent, square)[0];
  }
  const added = addedBy(step.attempts).map((to) => line(step.current ?? to, to)[0]);
  const path = walked.slice(1).map((square, index) => line(walked[index], square)[0]);
  return [
    outline(lines.plain, { stroke: palette.muted, width: 1, alpha: 0.3 }),
    outline(lines.tree, { stroke: palette.ink, width: clamp(radius / 9, 1, 2), alpha: 0.85 }),
    outline(lines.heads, { fill: palette.ink }),
    outline(lines.lit, { stroke: palette.path, width: 2 }),
    outline([...added, ...path].join(""), { stroke: palette.path, width: 3.5 }),
  ];
}

function vertices({ state, study, graph, at, radius, palette }: Drawing): Shape[] {
  const { puzzle } = state;
  const known = new Map(study.knownIn(state, [1, 1, puzzle.rows, puzzle.cols]).map((one) => [`${one.square}`, one]));
  const discs = (mark: string | undefined, fill: string, dash?: number): Shape => {
    const marked = graph.vertices.filter(({ square }) => known.get(`${square}`)?.mark === mark);
    return outline(marked.map(({ square }) => circle(at(square), radius)).join(""), {
      fill,
      stroke: palette.muted,
      width: 1,
      dash,
    });
  };
  const names = graph.vertices
    .filter(({ square }) => radius >= 11 && !isAmong([puzzle.start, puzzle.goal], square))
    .map(({ square }): Labels["items"][number] => [squareName(state, square).replace(/[()]/g, ""), ...at(square)]);
  const { current } = study.step(state);
  const size = Math.max(radius * 1.9, 20);
  return [
    discs(undefined, palette.ground),
    discs("Waiting", palette.waiting, 3),
    discs("Taken", palette.taken),
    labels(names, radius * (Math.max(puzzle.rows, puzzle.cols) > 9 ? 0.66 : 0.85), palette.ink),
    outline(current ? circle(at(current), radius) : "", { stroke: palette.ink, width: 3 }),
    ...cloverAt(at(puzzle.goal), size),
    ...gregoryAt(at(puzzle.start), size),
    ...(state.showsCursor ? cursorAt(at(state.cursor), 2 * radius + 4, palette) : []),
  ];
}

export function arrangeGraph(sight: Sight, pane: Pane): Arrangement {
  const { state, study, text } = sight;
  const graph = graphOf(state.puzzle, study);
  const layout = layOut({ ...state, camera: FITTED }, pane);
  const [rows, part] = [drawnRows(graph), partInRows(state)];
  const places = placesInRows(rows);
  const margin = 26 * pane.textScale;
  const room = {
    x: pane.box.x + margin,
    y: pane.box.y + 4,
    width: pane.box.width - margin - 6,
    height: pane.box.height - 8,
  };
  const rowHeight = room.height / rows.length;
  const inRows = Math.min(
    (room.width / Math.max(...rows.map((row) => row.length))) * 0.46,
    rowHeight * 0.34,
    22 * pane.textScale,
  );
  const radius = Math.max(2.5, layout.cell * 0.3 * (1 - part) + inRows * part);
  const at = (square: Square): Point => {
    const [home, place] = [centreOf(layout, square), places.get(`${square}`)];
    return place ? between(home, [room.x + place[0] * room.width, room.y + place[1] * room.height], part) : home;
  };

  const bands = (palette: Palette): Shape[] => {
    const middle = (row: number): number => room.y + (row + 0.5) * rowHeight;
    const stripes = graph.rows.flatMap((_, row) =>
      row % 2 ? [] : { ...pane.box, y: room.y + row * rowHeight, height: rowHeight },
    );
    const names = graph.rows.map((_, row): Labels["items"][number] => [`${row}`, pane.box.x + margin / 2, middle(row)]);
    if (graph.outOfReach.length > 0)
      names.push([text.graph.apart, room.x + room.width / 2, middle(graph.rows.length + 0.2)]);
    return [
      blocks(stripes, palette.check, 0.5),
      labels(names, Math.min(15 * pane.textScale, rowHeight), palette.muted, true),
    ];
  };
  const layers: Arrangement["layers"] = (palette) => {
    const drawing = { ...sight, graph, at, radius, palette };
    const backdrop = part === 1 ? bands(palette) : part === 0 ? [axisNames(layout, palette)] : [];
    return [{ shapes: backdrop }, { shapes: edges(drawing) }, { shapes: vertices(drawing) }];
  };
  const squareAt = (point: Point): Square | undefined => {
    const nearest = graph.vertices.reduce((one, other) =>
      apart(at(other.square), point) < apart(at(one.square), point) ? other : one,
    );
    return apart(at(nearest.square), point) <= Math.max(radius, 14) ? nearest.square : undefined;
  };
  return { layouts: [], vertices: { centreOf: at, size: 2 * radius, squareAt }, layers };
}
