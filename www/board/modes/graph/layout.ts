// The board as a graph, with its vertices in rows by distance.

import type { Point } from "../../draw/shapes.js";
import { squareOf } from "../../engine/flat.js";
import type { PackedPuzzle } from "../../engine/puzzle.js";
import { hasRock } from "../../engine/rocks.js";
import { addedBy } from "../../engine/steps.js";
import type { Study } from "../../engine/study.js";
import { isAmong } from "../../model/squares.js";
import type { Square } from "../../types.js";

export interface Vertex {
  square: Square;
  /** The squares that one hop leads to. */
  hops: Square[];
  /** Both are missing if Gregory cannot reach it. His own square has no parent. */
  distance?: number;
  parent?: Square;
}

export type Graph = { vertices: Vertex[]; rows: Vertex[][]; outOfReach: Vertex[] };

const SWEEPS = 4;

/** The graph is needed for each move of the pointer, and is the same for as long as its study lasts. */
const graphs = new WeakMap<Study, Graph>();

export function graphOf(puzzle: PackedPuzzle, study: Study): Graph {
  const graph = graphs.get(study) ?? build(puzzle, study);
  graphs.set(study, graph);
  return graph;
}

function build(puzzle: PackedPuzzle, study: Study): Graph {
  const vertices: Vertex[] = [];
  for (let row = 1; row <= puzzle.rows; row++) {
    for (let col = 1; col <= puzzle.cols; col++) {
      const square: Square = [row, col];
      if (hasRock(puzzle, square)) continue;
      const hops = addedBy(study.hopsFrom(square));
      const distance = study.distanceTo(square);
      vertices.push({
        square,
        hops,
        distance,
        parent: distance ? squareOf(study.pathTo(square), distance - 1) : undefined,
      });
    }
  }
  const rows = Array.from({ length: study.farthest + 1 }, (_, row) =>
    vertices.filter(({ distance }) => distance === row),
  );
  untangle(rows);
  return { vertices, rows, outOfReach: vertices.filter(({ distance }) => distance === undefined) };
}

/** Sorts each row by the mean place of its neighbours in the row before, down and up in turn, so fewer edges cross. */
function untangle(rows: Vertex[][]): void {
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const order = sweep % 2 === 0 ? rows : [...rows].reverse();
    for (let index = 1; index < order.length; index++) {
      const [before, row] = [order[index - 1], order[index]];
      const pull = (vertex: Vertex, place: number): number => {
        const places = before.flatMap((other, at) =>
          isAmong(other.hops, vertex.square) || isAmong(vertex.hops, other.square) ? (at + 0.5) / before.length : [],
        );
        return places.length > 0 ? places.reduce((sum, one) => sum + one) / places.length : (place + 0.5) / row.length;
      };
      const pulls = new Map(row.map((vertex, place) => [vertex, pull(vertex, place)]));
      row.sort((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0));
    }
  }
}

/** The rows to draw. Those of the squares out of reach come last, after an empty one, and are no wider than the rest. */
export function drawnRows({ rows, outOfReach }: Graph): Vertex[][] {
  const width = Math.max(12, ...rows.map((row) => row.length));
  const apart = Array.from({ length: Math.ceil(outOfReach.length / width) }, (_, row) =>
    outOfReach.slice(row * width, (row + 1) * width),
  );
  return apart.length > 0 ? [...rows, [], ...apart] : rows;
}

/** Each vertex's place, as fractions of the width and the height. */
export function placesInRows(rows: Vertex[][]): Map<string, Point> {
  const widest = Math.max(...rows.map((row) => row.length));
  const placed = rows.flatMap((row, down) =>
    row.map(({ square }, across): [string, Point] => {
      // A short row is spread a little, but not over the whole width.
      const spread = Math.sqrt(row.length / widest);
      return [`${square}`, [0.5 + ((across + 0.5) / row.length - 0.5) * spread, (down + 0.5) / rows.length]];
    }),
  );
  return new Map(placed);
}
