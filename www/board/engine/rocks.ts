// Rocks packed as a bit a square, so that undo can keep many boards. Only this file knows the layout.
import type { Square } from "../types.js";

type Size = { rows: number; cols: number };
export type Ground = Size & { rocks: Uint8Array };

/** A square's place in reading order, from 0. */
const placeOf = ({ cols }: Size, row: number, col: number): number => (row - 1) * cols + col - 1;

export const noRocks = ({ rows, cols }: Size): Uint8Array => new Uint8Array(Math.ceil((rows * cols) / 8));

export const hasRockAt = (rocks: Uint8Array, place: number): boolean => ((rocks[place >> 3] >> (place & 7)) & 1) === 1;

/** Changes the rocks in place, so it is only for ones that have just been made. */
export function setRockAt(rocks: Uint8Array, place: number, isRock: boolean): void {
  if (isRock) rocks[place >> 3] |= 1 << (place & 7);
  else rocks[place >> 3] &= ~(1 << (place & 7));
}

export const hasRock = (ground: Ground, square: Square): boolean =>
  hasRockAt(ground.rocks, placeOf(ground, square[0], square[1]));

export const setRock = (ground: Ground, square: Square, isRock: boolean): void =>
  setRockAt(ground.rocks, placeOf(ground, square[0], square[1]), isRock);

/** `list` is row, column, row, column, all on the board. */
export function packRocks(size: Size, list: Uint16Array): Uint8Array {
  const rocks = noRocks(size);
  for (let at = 0; at < list.length; at += 2) setRockAt(rocks, placeOf(size, list[at], list[at + 1]), true);
  return rocks;
}

/** Most edits leave the rocks alone, so the last list is kept. */
let last: { rocks: Uint8Array; list: Uint16Array } | undefined;

/** The rocks in reading order, as row, column, row, column. */
export function listRocks({ cols, rocks }: Ground): Uint16Array {
  if (last?.rocks === rocks) return last.list;
  let length = 0;
  for (let index = 0; index < rocks.length; index++) {
    for (let bits = rocks[index]; bits > 0; bits &= bits - 1) length += 2;
  }
  const list = new Uint16Array(length);
  for (let index = 0, at = 0; at < length; index++) {
    for (let bits = rocks[index]; bits > 0; bits &= bits - 1) {
      const place = index * 8 + 31 - Math.clz32(bits & -bits);
      list[at++] = place / cols + 1;
      list[at++] = (place % cols) + 1;
    }
  }
  last = { rocks, list };
  return list;
}
