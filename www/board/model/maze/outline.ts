// Where a maze's picture ends: which blanks are floor, and which only stand round it or between its squares.
import { maxSide } from "../../engine/puzzle.js";
import { quoteValue } from "../arguments.js";
import type { Legend } from "./legend.js";
import { type Picture, type Row, refuseTooLarge } from "./picture.js";
import { MazeRefusal } from "./refusal.js";

const isFilled = ({ marks }: Row): boolean => marks.trim() !== "";
const widthOf = (rows: Row[]): number => Math.max(...rows.map(({ marks }) => marks.length));
const changed = (rows: Row[], change: (marks: string) => string): Row[] =>
  rows.map(({ line, marks }) => ({ line, marks: change(marks) }));

/** A maze with a wall in each corner shows its own outline. */
function isWalled(rows: Row[], { wall }: Legend): boolean {
  const corners = [rows[0], rows[rows.length - 1]].flatMap(({ marks }) => [marks[0], marks[widthOf(rows) - 1]]);
  return corners.every((mark) => mark && wall.includes(mark.toUpperCase()));
}

/** Where a blank is floor, blank columns could be passages. Then it takes a spaced-out stretch of wall to tell. */
function isSpacedOut(rows: Row[], { wall, floor }: Legend): boolean {
  const hasBlankColumns = widthOf(rows) > 1 && rows.every(({ marks }) => /^(?:. )*.?$/.test(marks));
  const stretch = [wall[0], wall[0], wall[0]].join(" ");
  return hasBlankColumns && (!floor.includes(" ") || rows.some(({ marks }) => marks.toUpperCase().includes(stretch)));
}

/** The ways to cut the maze out of its text, the likeliest first. */
function cuttings(given: Row[], legend: Legend): Row[][] {
  const filled = given.filter(isFilled);
  if (filled.length === 0) throw new MazeRefusal((text) => text.noFloor);
  const [first, last] = [given.indexOf(filled[0]), given.indexOf(filled[filled.length - 1])];
  const between = given.slice(first, last + 1);
  const isDoubleSpaced =
    between.length > 3 &&
    between.every(({ marks }, index) => (marks === "") === (index % 2 === 1)) &&
    (!legend.floor.includes(" ") || isWalled(filled, legend));
  const rows = isDoubleSpaced ? between.filter(({ marks }) => marks !== "") : between;
  const indent = Math.min(...filled.map(({ marks }) => marks.search(/\S/)));
  // A row of blanks keeps one, which tells it from an empty line.
  const tight = changed(rows, (marks) => marks.slice(indent).trimEnd() || marks.slice(0, 1));
  if (isSpacedOut(tight, legend)) return [changed(tight, (marks) => marks.replace(/(.) /g, "$1"))];
  if (!legend.floor.includes(" ")) return [tight];

  // Blanks at the edge are floor if they fill the picture out to a rectangle. More than one on the left is an indent.
  const width = widthOf(rows);
  const isWhole = (row?: Row): boolean => row?.marks.length === width;
  let [top, bottom] = [first, last];
  while (isWhole(given[top - 1])) top--;
  while (isWhole(given[bottom + 1])) bottom++;
  const whole = [...given.slice(top, first), ...rows, ...given.slice(last + 1, bottom + 1)];
  const left = indent > 1 ? indent : 0;
  const loose = rows.every(isWhole)
    ? changed(whole, (marks) => marks.slice(left))
    : changed(tight, (marks) => marks && " ".repeat(indent - left) + marks);
  return isWalled(tight, legend) ? [tight, loose] : [loose, tight];
}

function checkMarks(rows: Row[], legend: Legend): void {
  const known = Object.values(legend).join("");
  const stranger = new RegExp(`[^${known.replace(/[\\\]^-]/g, "\\$&")}]`, "iu");
  for (const { line, marks } of rows) {
    const mark = marks.trim() && stranger.exec(marks)?.[0];
    if (mark) throw new MazeRefusal((text) => text.mark(line, quoteValue(mark), quoteValue(known)));
  }
}

/** The maze's rows, in capitals and all of one width. */
export function linesOfMaze({ rows: given, stated }: Picture, legend: Legend): string[] {
  if (given.some(({ marks }) => marks.length > 4 * maxSide())) refuseTooLarge();
  // Some judges give the width first.
  const hasStatedSize = (rows: Row[]): boolean =>
    [`${rows.length},${widthOf(rows)}`, `${widthOf(rows)},${rows.length}`].includes(`${stated}`);
  const choices = cuttings(given, legend);
  const rows = choices.find(hasStatedSize) ?? choices[0];
  checkMarks(rows, legend);
  // Editors drop the spaces at the end of a line, so where a space is floor a row may stop short.
  const mayStopShort = legend.floor.includes(" ");
  const width = mayStopShort ? widthOf(rows) : rows[0].marks.length;
  if (Math.max(rows.length, width) > maxSide()) refuseTooLarge();
  const odd = rows.find(({ marks }) => (mayStopShort ? marks === "" : marks.trim().length !== width));
  if (odd) throw new MazeRefusal((text) => text.width(odd.line, odd.marks.trim().length, width));
  if (stated && !hasStatedSize(rows))
    throw new MazeRefusal((text) => text.size(stated.join("x"), `${rows.length}x${width}`));
  return rows.map(({ marks }) => marks.toUpperCase().padEnd(width));
}
