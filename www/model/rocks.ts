// The bitmap of rocks, and its compact spelling.
import type { World } from "../engine.js";
import type { Square } from "../types.js";

type Ground = Pick<World, "rows" | "cols" | "rocks">;

const bitOf = (ground: Ground, [row, col]: Square): number => (row - 1) * ground.cols + col - 1;

export function hasRock(ground: Ground, square: Square): boolean {
  const bit = bitOf(ground, square);
  return ((ground.rocks[bit >> 3] >> (bit & 7)) & 1) === 1;
}

/** Changes the bitmap in place, so it is only for one that has just been made. */
export function setRock(ground: Ground, square: Square, isRock: boolean): void {
  const bit = bitOf(ground, square);
  if (isRock) ground.rocks[bit >> 3] |= 1 << (bit & 7);
  else ground.rocks[bit >> 3] &= ~(1 << (bit & 7));
}

/** The rocks in reading order, up to a limit. */
export function rockSquares({ cols, rocks }: Ground, limit = Infinity): Square[] {
  const squares: Square[] = [];
  for (let index = 0; index < rocks.length && squares.length < limit; index++) {
    for (let byte = rocks[index], bit = index * 8; byte > 0; byte >>= 1, bit++) {
      if (byte & 1) squares.push([Math.floor(bit / cols) + 1, (bit % cols) + 1]);
    }
  }
  return squares;
}

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const groupCount = ({ rows, cols }: Ground): number => Math.ceil((rows * cols) / 6);

/** A letter for every six squares, with `.N.` for a run of N letters that have no rock. */
export function writeRockMap(ground: Ground): string {
  const { rocks } = ground;
  const letters = new Uint8Array(groupCount(ground));
  for (let group = 0, bit = 0; group < letters.length; group++, bit += 6) {
    const pair = rocks[bit >> 3] | ((bit >> 3) + 1 < rocks.length ? rocks[(bit >> 3) + 1] << 8 : 0);
    letters[group] = DIGITS.charCodeAt((pair >> (bit & 7)) & 63);
  }
  // A run stops short of the last letter, because programs that find links in text drop a final dot.
  return new TextDecoder().decode(letters).replace(/A{5,}(?=.)/g, (run) => `.${run.length}.`);
}

/** Fills an empty bitmap, and tells whether the text is a whole map for a board of this size. */
export function readRockMap(ground: Ground, text: string): boolean {
  const { rows, cols, rocks } = ground;
  let group = 0;
  for (const [index, part] of text.split(".").entries()) {
    const isRun = index % 2 === 1;
    if (!(isRun ? /^\d+$/ : /^[\w-]*$/).test(part)) return false;
    const end = group + (isRun ? Number(part) : part.length);
    if (end > groupCount(ground)) return false;
    for (let at = 0; !isRun && at < part.length; at++) {
      const [value, bit] = [DIGITS.indexOf(part[at]), (group + at) * 6];
      if (value >> Math.min(6, rows * cols - bit) > 0) return false;
      rocks[bit >> 3] |= value << (bit & 7);
      if (value >> (8 - (bit & 7)) > 0) rocks[(bit >> 3) + 1] |= value >> (8 - (bit & 7));
    }
    group = end;
  }
  return group === groupCount(ground);
}
