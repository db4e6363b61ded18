// Bulk data, which crosses from Rust as flat arrays of numbers.
import type { Square } from "../types.js";

/** Row, column, row, column. A maze's path can be too long for an array of arrays. */
export type FlatPath = Int32Array;
export type Window = [top: number, left: number, rows: number, cols: number];

export const squareOf = (path: FlatPath, index: number): Square => [path[2 * index], path[2 * index + 1]];

export function squaresOf(path: FlatPath): Square[] {
  const squares = new Array<Square>(path.length / 2);
  for (let index = 0; index < squares.length; index++) squares[index] = squareOf(path, index);
  return squares;
}

export const flatPathOf = (squares: Square[]): FlatPath => Int32Array.from(squares.flat());
/** The number of hops on a path, or null if it is empty. */
export const hopsOf = (path: FlatPath): number | null => (path.length > 0 ? path.length / 2 - 1 : null);
