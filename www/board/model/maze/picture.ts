// Finds the picture of a maze in a text, as rows with one mark a square.
import { maxSide } from "../../engine/puzzle.js";
import type { Square } from "../../types.js";
import { MazeRefusal } from "./refusal.js";

/** A row keeps the number of its line, for messages. */
export type Row = { line: number; marks: string };
export type Picture = { rows: Row[]; stated?: Square; isMovingAi: boolean };

const MOVING_AI_HEADER = /^[ \t]*type \w+\s+height (\d+)\s+width (\d+)\s+map[ \t]*$/im;
const SIZE_LINE = /^\s*([1-9]\d{0,3})(?:[ \t,;x\xd7]+([1-9]\d{0,3}))?[\s,;]*$/;
/** The marks of mazes and what may stand between them, less the letters. */
const SIGNS = "#.%*@_·█■+|\\-\\d\\s,;'\"[\\](){}";
const LIKE_A_ROW = new RegExp(`^[${SIGNS}saebfgpoxw]*$`, "i");
/** Such a row must have more than digits, which could be a mistyped case, or letters, which could be a word. */
const TELLTALE = /[#%*@█■]|\.\W*\.|\+--|[sa]\W*[ebgf]|[ebgf]\W*[sa]|x\W*[xo]/i;
const ONES_AND_ZEROS = /^([01]+|[01]([\s,;]+[01])+[,;]*)$/;
/** What kind of text it is shows in this many characters. */
const OPENING = 10_000;
const MOST_TITLES = 3;

/** Normalizing turns a web page's no-break spaces into plain ones. */
const plain = (text: string): string => text.replace(/^\ufeff/, "").normalize("NFKC");
const linesOf = (text: string, most?: number): string[] => text.split(/\r*\n|\r/, most);

/** The rows of a list, as in `maze = [[0, 1], [0, 0]]`, each on a line of its own. Other text stays as it is. */
function unlisted(text: string): string {
  const name = /^[\w \t[\]]*=[ \t]*(?=[[{(])/m;
  if (!/^\s*[[{(]/.test(text.slice(0, OPENING).replace(name, ""))) return text;
  return text
    .replace(name, "")
    .replace(/[\]})], *(?=[[{(])/g, "\n")
    .replace(/[[\]{}()]|;\s*$/g, "")
    .replace(/^[ \t]+|,[ \t]*$/gm, "");
}

/** The first row may give the size, and the last may be cut short. No case for the judge has a 0 in it. */
function areOnesAndZeros(rows: string[]): boolean {
  const cells = rows.map((row) => row.replace(/["'SEGAB]/gi, (mark) => (/\w/.test(mark) ? "0" : "")).trim());
  const inner = cells.length > 2 ? cells.slice(1, -1) : cells;
  const isRow = (row: string): boolean => row.length === inner[0].length && ONES_AND_ZEROS.test(row);
  return cells.length > 1 && inner.every(isRow) && cells.some((row) => row.includes("0") && ONES_AND_ZEROS.test(row));
}

export function looksLikeMaze(text: string): boolean {
  const opening = plain(text.slice(0, OPENING));
  const lines = linesOf(unlisted(opening)).filter((line) => line.trim());
  const rows = lines.filter((line) => LIKE_A_ROW.test(line));
  const isDrawn = rows.some((row) => TELLTALE.test(row.slice(0, 80)));
  return MOVING_AI_HEADER.test(opening) || (rows.length >= lines.length / 2 && (isDrawn || areOnesAndZeros(rows)));
}

/** A spreadsheet or a program gives a cell for each square, or a quoted string for each row. */
function withoutSeparators(rows: Row[]): Row[] {
  const separator = [",", ";", "\t"].find((one) => rows.some(({ marks }) => marks.trim().includes(one)));
  if (!separator && !rows.some(({ marks }) => /^\s*["']/.test(marks))) return rows;
  return rows.flatMap(({ line, marks }) => {
    const cells = marks ? marks.split(separator ?? ",").map((cell) => cell.trim().replace(/^(["'])(.*)\1$/, "$2")) : [];
    return cells.every((cell) => cell.length <= 1)
      ? { line, marks: cells.map((cell) => cell || " ").join("") }
      : cells.filter(Boolean).map((cell) => ({ line, marks: cell }));
  });
}

export function refuseTooLarge(): never {
  throw new MazeRefusal((text) => text.tooLarge(maxSide()));
}

/** A title has a word in it, and a row of any maze has none. */
const isTitle = (line: string): boolean => !LIKE_A_ROW.test(line) && /\p{L}{3}|\p{Lo}/u.test(line.slice(0, 200));

export function findPicture(given: string): Picture {
  if (given.length >= 5 * maxSide() ** 2) refuseTooLarge();
  const text = plain(given);
  const header = MOVING_AI_HEADER.exec(text.slice(0, OPENING));
  const body = header ? text.replace(header[0], (found) => found.replace(/[^\r\n]/g, "")) : unlisted(text);
  const rows = linesOf(body, 4 * maxSide()).map((marks, index) => ({ line: index + 1, marks }));
  if (rows.length === 4 * maxSide()) refuseTooLarge();
  if (header) return { rows, stated: [Number(header[1]), Number(header[2])], isMovingAi: true };

  const filled = rows.filter(({ marks }) => marks.trim());
  const opening = filled.slice(0, MOST_TITLES + 1).findIndex(({ marks }) => !isTitle(marks));
  const [first, second] = filled.slice(Math.max(0, opening));
  // In a picture of ones and zeros, a line such as `101` is a row if the next is as long.
  const isRow = /^[\s,;01]+$/.test(first?.marks) && first.marks.trim().length === second?.marks.trim().length;
  const sizes = !isRow && SIZE_LINE.exec(first?.marks ?? "");
  const lastSkipped = sizes ? first : filled[opening - 1];
  const stated: Square | undefined = sizes ? [Number(sizes[1]), Number(sizes[2] ?? sizes[1])] : undefined;
  return { rows: withoutSeparators(rows.slice(lastSkipped?.line ?? 0)), stated, isMovingAi: false };
}
