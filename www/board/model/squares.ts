// Squares: comparing them, keeping them on the board, and naming them.
import type { Square } from "../types.js";

type Size = { rows: number; cols: number };

/** Counting from 1 as we do, from 0 as some judges do, or as on a chessboard. */
export const AXES = ["one", "zero", "chess"] as const;
export type Naming = { axes: (typeof AXES)[number]; puzzle: Size };

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const isSameSquare = (a?: Square, b?: Square): boolean => a !== undefined && a[0] === b?.[0] && a[1] === b[1];
export const isAmong = (squares: Square[], square?: Square): boolean =>
  squares.some((one) => isSameSquare(one, square));

export const nearestOn = ({ rows, cols }: Size, [row, col]: Square): Square => [
  clamp(row, 1, rows),
  clamp(col, 1, cols),
];
export const isOn = (size: Size, square: Square): boolean => isSameSquare(nearestOn(size, square), square);

/** Letters run out after 26 columns, and a wider board counts from 1. */
const usesLetters = ({ axes, puzzle }: Naming): boolean => axes === "chess" && puzzle.cols <= 26;

export function rowName(naming: Naming, row: number): string {
  return `${usesLetters(naming) ? naming.puzzle.rows + 1 - row : row - Number(naming.axes === "zero")}`;
}

export function colName(naming: Naming, col: number): string {
  return usesLetters(naming) ? String.fromCharCode(96 + col) : `${col - Number(naming.axes === "zero")}`;
}

export function squareName(naming: Naming, [row, col]: Square): string {
  const [rowText, colText] = [rowName(naming, row), colName(naming, col)];
  return usesLetters(naming) ? colText + rowText : `(${rowText},${colText})`;
}
