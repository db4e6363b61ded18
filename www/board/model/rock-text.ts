// Rocks as links and saved boards spell them: a list of squares, or a compact map.
import { squaresOf } from "../engine/flat.js";
import { type Ground, hasRockAt, listRocks, noRocks, setRockAt } from "../engine/rocks.js";
import { Refusal } from "../text/languages.js";

export const MAP_PREFIX = "map:";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** Up to this many rocks are always listed, so that people can read and edit them. */
const READABLE_ROCKS = 24;
const MOST_LISTED = 5000;

/** A letter for every six squares, with `.N.` for a run of N letters that have no rock. */
function writeMap({ rows, cols, rocks }: Ground): string {
  const letters = new Uint8Array(Math.ceil((rows * cols) / 6));
  for (let group = 0; group < letters.length; group++) {
    let value = 0;
    for (let bit = Math.min(5, rows * cols - 1 - group * 6); bit >= 0; bit--)
      value = 2 * value + Number(hasRockAt(rocks, group * 6 + bit));
    letters[group] = DIGITS.charCodeAt(value);
  }
  // A run stops short of the last letter, because programs that find links in text drop a final dot.
  return MAP_PREFIX + new TextDecoder().decode(letters).replace(/A{5,}(?=.)/g, (run) => `.${run.length}.`);
}

/** The rocks of a map, given without its prefix, which must cover the board exactly. */
export function readRockMap(rows: number, cols: number, map: string): Uint8Array {
  const [rocks, groups] = [noRocks({ rows, cols }), Math.ceil((rows * cols) / 6)];
  const require = (holds: boolean): void => {
    if (!holds) throw new Refusal((text) => text.refusal.cutShort(`${rows}x${cols}`));
  };
  let group = 0;
  for (const [index, part] of map.split(".", groups + 2).entries()) {
    const isRun = index % 2 === 1;
    require((isRun ? /^\d+$/ : /^[\w-]*$/).test(part));
    const end = group + (isRun ? Number(part) : part.length);
    require(end <= groups && index <= groups);
    for (let at = 0; !isRun && at < part.length; at++) {
      for (let value = DIGITS.indexOf(part[at]), place = (group + at) * 6; value > 0; value >>= 1, place++) {
        require(place < rows * cols);
        if (value & 1) setRockAt(rocks, place, true);
      }
    }
    group = end;
  }
  require(group === groups);
  return rocks;
}

/** Most edits leave the rocks alone, and spelling a large board's takes longer than solving it. */
let last: { rocks: Uint8Array; text: string } | undefined;

export function writeRocks(ground: Ground): string {
  if (last?.rocks !== ground.rocks) {
    const flat = listRocks(ground);
    const list = flat.length / 2 < MOST_LISTED ? squaresOf(Int32Array.from(flat)).join(" ") : undefined;
    const map = flat.length / 2 > READABLE_ROCKS ? writeMap(ground) : undefined;
    last = { rocks: ground.rocks, text: map && (!list || map.length < list.length) ? map : (list ?? "") };
  }
  return last.text;
}
