// A picture of a maze as a puzzle with grid steps.
import { maxSide, type PackedPuzzle } from "../engine/puzzle.js";
import { noRocks, setRock } from "../engine/rocks.js";
import { type MazeText, maze } from "../text/en/page.js";
import type { Square } from "../types.js";
import { quoteValue } from "./arguments.js";
import { NAMED_HOPS } from "./hops.js";
import { readSavedBoard } from "./saved-board.js";
import { DEFAULTS, type Settings } from "./settings.js";

/** Its message is in English, and the page says it in the reader's language. */
export class MazeRefusal extends RangeError {
  constructor(readonly sentence: (text: MazeText) => string) {
    super(sentence(maze));
  }
}

type Legend = { wall: string; floor: string; start: string; goal: string };

const LEGENDS = {
  dots: { wall: "#", floor: ".", start: "SA", goal: "EGB" },
  spaces: { wall: "#", floor: " ", start: "SA", goal: "EGB" },
  // Ghosts and capsules stand on the floor.
  pacman: { wall: "%", floor: " Go", start: "P", goal: "." },
  movingAi: { wall: "@OTW", floor: ".GS", start: "", goal: "" },
} satisfies Record<string, Legend>;

const MOVING_AI_HEADER = /^type \w+\s+height (\d+)\s+width (\d+)\s+map[ \t]*$/m;
const SIZE_LINE = /^(\d+)(?:[ \t,x\xd7]+(\d+))?[ \t]*$/m;
const ROW_OF_MARKS = /^[ \t]*(?:[#.%]|[SAEGBP]+[#.% ])[#.% SAEGBP]*\s?$/m;
const ROWS_OF_DIGITS = /^(?:[01][ ,\t]?){3,}\r?\n(?:[01][ ,\t]?){3,}$/m;
/** What kind of text it is shows in this many characters. */
const OPENING = 10_000;

/** A picture's rows without the blank margin round them. Each row keeps the number of its line. */
type Picture = { rows: string[]; firstLine: number; legend: Legend; stated?: Square };

const openingOf = (text: string): string => text.trimStart().slice(0, OPENING).normalize("NFKC");
const hasSettings = (text: string): boolean => /^[ \t]*(format|size|start|goal)[ \t]*[:=]/im.test(openingOf(text));
const isMaze = (text: string): boolean =>
  !hasSettings(text) && [MOVING_AI_HEADER, ROW_OF_MARKS, ROWS_OF_DIGITS].some((sign) => sign.test(openingOf(text)));

/** Whether `readBoard` is the reader for this text, though it may still refuse it. */
export const looksLikeBoard = (text: string): boolean => hasSettings(text) || isMaze(text);

function refuseTooLarge(): never {
  throw new MazeRefusal((text) => text.tooLarge(maxSide()));
}

function readPicture(text: string): Picture {
  if (text.length > 2 * maxSide() ** 2) refuseTooLarge();
  // Normalizing turns a web page's no-break spaces into plain ones.
  const plain = text
    .replace(/^\ufeff/, "")
    .normalize("NFKC")
    .trimEnd();
  if (ROWS_OF_DIGITS.test(openingOf(plain))) throw new MazeRefusal((text) => text.digits);
  const top = Math.max(0, plain.search(/\S/));
  const headers = [MOVING_AI_HEADER, SIZE_LINE].map((form) => form.exec(plain.slice(top, top + OPENING)));
  const header = headers.find((match) => match?.index === 0);
  const body = plain.slice(header ? top + header[0].length : 0);
  const lines = body.split(/\r\n?|\n/, 2 * maxSide());
  const first = lines.findIndex((line) => line.trim());
  if (first < 0) throw new MazeRefusal((text) => text.noFloor);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((place) => place >= 0));
  const name =
    header === headers[0] && header
      ? "movingAi"
      : body.includes("%")
        ? "pacman"
        : body.includes(".")
          ? "dots"
          : "spaces";
  return {
    rows: lines.slice(first).map((line) => line.slice(indent)),
    firstLine: plain.slice(0, plain.length - body.length).split(/\r\n?|\n/).length + first,
    legend: LEGENDS[name],
    stated: header ? [Number(header[1]), Number(header[2] ?? header[1])] : undefined,
  };
}

/** Editors drop the spaces at the end of a line, so where a space is floor a row may stop short. */
function evenRows({ rows, firstLine, legend, stated }: Picture): string[] {
  const widths = rows.map((row) => row.trimEnd().length);
  const mayStopShort = legend.floor.includes(" ");
  const width = mayStopShort ? Math.max(...widths) : widths[0];
  if (Math.max(rows.length, width) > maxSide()) refuseTooLarge();
  const odd = widths.findIndex((found, index) => (mayStopShort ? rows[index] === "" : found !== width));
  if (odd >= 0) throw new MazeRefusal((text) => text.width(firstLine + odd, widths[odd], width));
  // Some judges give the width first.
  if (stated && ![`${rows.length},${width}`, `${width},${rows.length}`].includes(`${stated}`))
    throw new MazeRefusal((text) => text.size(stated.join("x"), `${rows.length}x${width}`));
  return rows.map((row) => row.trimEnd().padEnd(width));
}

function checkMarks({ rows, firstLine, legend }: Picture): void {
  const known = Object.values(legend).join("");
  const stranger = new RegExp(`[^${known}]`, "u");
  for (const [index, row] of rows.entries()) {
    const mark = stranger.exec(row.trimEnd())?.[0];
    if (mark) throw new MazeRefusal((text) => text.mark(firstLine + index, quoteValue(mark), quoteValue(known)));
  }
}

function readMaze(text: string): PackedPuzzle {
  const picture = readPicture(text);
  checkMarks(picture);
  const [rows, { legend }] = [evenRows(picture), picture];
  const size = { rows: rows.length, cols: rows[0].length };
  const ground = { ...size, rocks: noRocks(size) };
  const found: { start?: Square; goal?: Square; firstFree?: Square; lastFree?: Square } = {};
  for (const [index, row] of rows.entries()) {
    for (let col = 1; col <= size.cols; col++) {
      const [mark, square]: [string, Square] = [row[col - 1], [index + 1, col]];
      if (legend.wall.includes(mark)) setRock(ground, square, true);
      else if (legend.floor.includes(mark)) {
        found.firstFree ??= square;
        found.lastFree = square;
      } else {
        const end = legend.start.includes(mark) ? "start" : "goal";
        const earlier = found[end];
        if (earlier) throw new MazeRefusal((text) => text[`${end}s`](`(${earlier})`, `(${square})`));
        found[end] = square;
      }
    }
  }
  const [start, goal] = [found.start ?? found.firstFree, found.goal ?? found.lastFree];
  if (!start || !goal) throw new MazeRefusal((text) => text.noFloor);
  return { ...ground, start, goal, hop: NAMED_HOPS.grid, legs: false };
}

/** The settings of a saved board, or of a picture of a maze. */
export const readBoard = (text: string): Settings =>
  isMaze(text) ? { ...DEFAULTS, puzzle: readMaze(text) } : readSavedBoard(text);
