// Edits of a world. Each leaves Gregory and the clover on the board and off the rocks.
import { allowsLegs, packRocks, type World } from "../engine.js";
import type { Square } from "../types.js";
import { hasRock, setRock } from "./rocks.js";
import { same } from "./world.js";

export type End = "start" | "goal";

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export function nearestOn({ rows, cols }: Pick<World, "rows" | "cols">, [row, col]: Square): Square {
  return [clamp(row, 1, rows), clamp(col, 1, cols)];
}

export const isOn = (world: World, square: Square): boolean => same(nearestOn(world, square), square);

export function moveEnd(world: World, end: End, square: Square): World {
  return hasRock(world, square) || same(world[end], square) ? world : { ...world, [end]: square };
}

/** Lets `lay` change a bitmap that nothing else holds, and then clears both ends. */
function relaid(world: World, rocks: Uint8Array, lay: (ground: World) => void): World {
  const next = { ...world, rocks };
  lay(next);
  setRock(next, next.start, false);
  setRock(next, next.goal, false);
  return next;
}

/** Calls `visit` for each square of a rectangle, with one array that it must not keep. */
function eachSquare([top, left]: Square, [bottom, right]: Square, visit: (square: Square) => void): void {
  const square: Square = [0, 0];
  for (square[0] = top; square[0] <= bottom; square[0]++) {
    for (square[1] = left; square[1] <= right; square[1]++) visit(square);
  }
}

export function resize(world: World, rows: number, cols: number): World {
  const size = { rows, cols };
  const moved = { ...world, ...size, start: nearestOn(size, world.start), goal: nearestOn(size, world.goal) };
  return relaid(moved, packRocks(rows, cols), (ground) => {
    if (!world.rocks.some(Boolean)) return;
    eachSquare([1, 1], nearestOn(world, [rows, cols]), (square) => setRock(ground, square, hasRock(world, square)));
  });
}

/** Lays or lifts rocks on every square of a line, with no diagonal gap, and `spread` squares round each. */
export function stroke(world: World, from: Square, to: Square, isRock: boolean, spread = 0): World {
  return relaid(world, world.rocks.slice(), (ground) => {
    const [down, right] = [to[0] - from[0], to[1] - from[1]];
    const steps = Math.abs(down) + Math.abs(right);
    for (let step = 0; step <= steps; step++) {
      const rowSteps = Math.round((step * Math.abs(down)) / (steps || 1));
      const [row, col] = [from[0] + Math.sign(down) * rowSteps, from[1] + Math.sign(right) * (step - rowSteps)];
      const corner = (by: number): Square => nearestOn(world, [row + by, col + by]);
      eachSquare(corner(-spread), corner(spread), (square) => setRock(ground, square, isRock));
    }
  });
}

/** Adds a rock to about one square in eight. */
export function scatter(world: World): World {
  return relaid(world, world.rocks.slice(), (ground) =>
    eachSquare([1, 1], [world.rows, world.cols], (square) => {
      if (Math.random() < 1 / 8) setRock(ground, square, true);
    }),
  );
}

export const clearRocks = (world: World): World => ({ ...world, rocks: packRocks(world.rows, world.cols) });

export function withHop(world: World, hop: [number, number]): World {
  return { ...world, hop, legs: world.legs && allowsLegs(hop) };
}
