// Edits of a puzzle. Each leaves Gregory and the clover on the board and off the rocks.
import { checkAndPack, checkSides, type Hop, listed, type PackedPuzzle, similarPuzzles } from "../engine/puzzle.js";
import { hasRock, listRocks, noRocks, setRock } from "../engine/rocks.js";
import type { Square } from "../types.js";
import { hopName } from "./hops.js";
import { isSamePuzzle } from "./puzzle.js";
import { isSameSquare, nearestOn } from "./squares.js";

export type End = "start" | "goal";

export function moveEnd(puzzle: PackedPuzzle, end: End, square: Square): PackedPuzzle {
  return hasRock(puzzle, square) || isSameSquare(puzzle[end], square) ? puzzle : { ...puzzle, [end]: square };
}

/** Lets `lay` change rocks that nothing else holds, and then clears both ends. */
function relaid(puzzle: PackedPuzzle, rocks: Uint8Array, lay: (ground: PackedPuzzle) => void): PackedPuzzle {
  const next = { ...puzzle, rocks };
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

export function resize(puzzle: PackedPuzzle, rows: number, cols: number): PackedPuzzle {
  checkSides(rows, cols);
  const size = { rows, cols };
  const moved = { ...puzzle, ...size, start: nearestOn(size, puzzle.start), goal: nearestOn(size, puzzle.goal) };
  return relaid(moved, noRocks(size), (ground) => {
    const old = listRocks(puzzle);
    for (let at = 0; at < old.length; at += 2) {
      if (old[at] <= rows && old[at + 1] <= cols) setRock(ground, [old[at], old[at + 1]], true);
    }
  });
}

/** Lays or lifts rocks along a line, with no diagonal gap, and `spread` rows and columns round each square. */
export function stroke(puzzle: PackedPuzzle, from: Square, to: Square, isRock: boolean, spread = [0, 0]): PackedPuzzle {
  return relaid(puzzle, puzzle.rocks.slice(), (ground) => {
    const [down, right] = [to[0] - from[0], to[1] - from[1]];
    const steps = Math.abs(down) + Math.abs(right);
    for (let step = 0; step <= steps; step++) {
      const rowSteps = Math.round((step * Math.abs(down)) / (steps || 1));
      const [row, col] = [from[0] + Math.sign(down) * rowSteps, from[1] + Math.sign(right) * (step - rowSteps)];
      const corner = (way: number): Square => nearestOn(puzzle, [row + way * spread[0], col + way * spread[1]]);
      eachSquare(corner(-1), corner(1), (square) => setRock(ground, square, isRock));
    }
  });
}

/** Adds a rock to about one square in eight. */
export function scatter(puzzle: PackedPuzzle): PackedPuzzle {
  return relaid(puzzle, puzzle.rocks.slice(), (ground) =>
    eachSquare([1, 1], [puzzle.rows, puzzle.cols], (square) => {
      if (Math.random() < 1 / 8) setRock(ground, square, true);
    }),
  );
}

export const clearRocks = (puzzle: PackedPuzzle): PackedPuzzle => ({ ...puzzle, rocks: noRocks(puzzle) });

export const withHop = (puzzle: PackedPuzzle, hop: Hop): PackedPuzzle => ({
  ...puzzle,
  hop,
  legs: puzzle.legs && hopName(hop) === "knight",
});

/**
 * For each round from 1, a new puzzle of the same size, rules, number of rocks and distance.
 * Throws a refusal once they run out.
 */
export function lookAlike(puzzle: PackedPuzzle, round: number): PackedPuzzle {
  const others = (count: number): PackedPuzzle[] =>
    [...lookAlikes(puzzle, count, 0)].filter((other) => !isSamePuzzle(other, puzzle));
  return others(round)[round - 1] ?? others(round + 1)[round - 1];
}

/** Different puzzles like this one, the same again from the same seed. Throws a refusal if there are too few. */
export function* lookAlikes(puzzle: PackedPuzzle, count: number, seed: number): Generator<PackedPuzzle> {
  for (const other of similarPuzzles(listed(puzzle), count, seed)) yield checkAndPack(other);
}
