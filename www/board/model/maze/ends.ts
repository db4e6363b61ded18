// Where a maze starts and ends.
import type { Square } from "../../types.js";
import type { Legend } from "./legend.js";
import { MazeRefusal } from "./refusal.js";

/** `unmarked` says what stood in for the ends that the picture does not mark, if there were any. */
export type Ends = { start: Square; goal: Square; unmarked?: "gaps" | "corners" };

/** The squares that have one of these marks, in reading order, up to so many. */
function squaresWith(lines: string[], marks: string, most: number): Square[] {
  const found: Square[] = [];
  for (const [index, line] of lines.entries()) {
    for (let col = 1; col <= line.length && found.length < most; col++)
      if (marks.includes(line[col - 1])) found.push([index + 1, col]);
  }
  return found;
}

function markedEnd(lines: string[], legend: Legend, end: "start" | "goal"): Square | undefined {
  const [first, second] = squaresWith(lines, legend[end], 2);
  if (second) throw new MazeRefusal((text) => text[`${end}s`](`(${first})`, `(${second})`));
  return first;
}

/** The first square of each unmarked opening in the wall round a maze, in reading order. None if it has no such wall. */
function gapsOf(lines: string[], legend: Legend): Square[] {
  const [rows, cols] = [lines.length, lines[0].length];
  const side = (length: number, squareAt: (place: number) => Square) =>
    Array.from({ length }, (_, index) => squareAt(index + 1));
  const sides = [
    ...[1, rows].map((row) => side(cols, (col) => [row, col])),
    ...[1, cols].map((col) => side(rows, (row) => [row, col])),
  ];
  const isWall = ([row, col]: Square): boolean => legend.wall.includes(lines[row - 1][col - 1]);
  const gaps: Square[] = [];
  let open = 0;
  for (const squares of sides) {
    const marks = squares.map(([row, col]) => lines[row - 1][col - 1]);
    const kinds = marks.map((mark) => (legend.wall.includes(mark) ? "#" : legend.floor.includes(mark) ? "." : "!"));
    for (const { 0: run, index } of kinds.join("").matchAll(/[^#]+/g)) {
      open += run.length;
      if (!run.includes("!")) gaps.push(squares[index]);
    }
  }
  const hasCorners = sides.every((squares) => [squares[0], squares[squares.length - 1]].every(isWall));
  const hasWall = Math.min(rows, cols) > 2 && hasCorners && open <= sides.flat().length / 4;
  return hasWall ? gaps.sort((a, b) => a[0] - b[0] || a[1] - b[1]) : [];
}

export function endsOf(lines: string[], legend: Legend): Ends {
  const [start, goal] = [markedEnd(lines, legend, "start"), markedEnd(lines, legend, "goal")];
  if (start && goal) return { start, goal };
  // A map that has no marks for its ends is open country, and no maze with a way in.
  const gaps = legend.start ? gapsOf(lines, legend) : [];
  if (gaps.length === (start || goal ? 1 : 2))
    return { start: start ?? gaps[0], goal: goal ?? gaps[gaps.length - 1], unmarked: "gaps" };
  if (gaps.length > 0) throw new MazeRefusal((text) => text.gaps(gaps.length));

  const [first] = squaresWith(lines, legend.floor, 1);
  if (!first) throw new MazeRefusal((text) => text.noFloor);
  const lastColumns = lines.map((line) => Math.max(...Array.from(legend.floor, (mark) => line.lastIndexOf(mark))) + 1);
  const lastRow = lastColumns.reduce((last, col, index) => (col > 0 ? index : last), 0);
  return { start: start ?? first, goal: goal ?? [lastRow + 1, lastColumns[lastRow]], unmarked: "corners" };
}
