// The board itself: the names of its rows and columns, the colour of each square, the grid and the rocks.
import type { Shading } from "../engine/pixels.js";
import { hasRock, listRocks } from "../engine/rocks.js";
import type { Study } from "../engine/study.js";
import { colName, rowName } from "../model/squares.js";
import { centreOf, type Layout, windowOf } from "./camera.js";
import { DISTANCE_SCALE, type Palette } from "./palette.js";
import { type Box, blocks, type Labels, labels, type Placement, type Shape } from "./shapes.js";
import { ROCK, stamp } from "./sprites.js";

/** Below these sizes in pixels, a square has no room for the thing named. */
export const ROOM_FOR = { pixel: 1.5, edges: 4, grid: 5, check: 10, links: 14, rock: 16, number: 18, tree: 30 };

/** The least of 1, 2, 5, 10, 20 and so on that is at least `wanted`. */
function roundInterval(wanted: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(wanted)));
  return ([1, 2, 5].find((digit) => digit * power >= wanted) ?? 10) * power;
}

/** The rows and the columns in view that have room for their names. */
function named(layout: Layout): [rows: number[], cols: number[]] {
  const [top, left, rows, cols] = windowOf(layout);
  const along = (first: number, count: number, pitch: number, room: number): number[] => {
    const every = roundInterval(room / pitch);
    const numbers = first === 1 && every > 1 && (every - 1) * pitch >= room ? [1] : [];
    for (let number = Math.ceil(first / every) * every; number < first + count; number += every) numbers.push(number);
    return numbers;
  };
  const [width, height] = layout.pitch;
  return [
    along(top, rows, height, (height < 14 ? 26 : 14) * layout.textScale),
    along(left, cols, width, (4 + 8 * `${layout.puzzle.cols}`.length) * layout.textScale),
  ];
}

export function axisNames(layout: Layout, palette: Palette): Shape {
  const { frame, cell, textScale } = layout;
  const [rows, cols] = named(layout);
  const items: Labels["items"] = [];
  for (const row of rows) {
    const [[, y], name] = [centreOf(layout, [row, 1]), rowName(layout, row)];
    if (y >= frame.y && y <= frame.y + frame.height)
      items.push([name, frame.x - (9 + 3.5 * name.length) * textScale, y]);
  }
  for (const col of cols) {
    const [x] = centreOf(layout, [1, col]);
    if (x >= frame.x && x <= frame.x + frame.width) items.push([colName(layout, col), x, frame.y - 12 * textScale]);
  }
  return labels(items, (cell > 44 * textScale ? 14 : 12) * textScale, palette.muted);
}

/** A line after every row and column, or only after the named ones where they would crowd. */
function grid(layout: Layout, palette: Palette): Shape[] {
  const { frame, pitch } = layout;
  const [top, left, rows, cols] = windowOf(layout);
  const [namedRows, namedCols] = named(layout);
  const ruled = (first: number, count: number, room: number, few: number[]): number[] =>
    room < ROOM_FOR.grid
      ? few.filter((number) => number > 1)
      : Array.from({ length: count }, (_, index) => first + index);
  const across = (y: number): Box => ({ ...frame, y: y - 0.5, height: 1 });
  const down = (x: number): Box => ({ ...frame, x: x - 0.5, width: 1 });
  const lines = [
    ...ruled(top, rows, pitch[1], namedRows).map((row) => across(centreOf(layout, [row + 0.5, 1])[1])),
    ...ruled(left, cols, pitch[0], namedCols).map((col) => down(centreOf(layout, [1, col + 0.5])[0])),
  ];
  const border = [across(frame.y), across(frame.y + frame.height), down(frame.x), down(frame.x + frame.width)];
  return [blocks(lines, palette.line, 0.45), blocks(border, palette.line)];
}

function rockSprites(layout: Layout): Shape[] {
  const { cell, puzzle } = layout;
  const [top, left, rows, cols] = windowOf(layout);
  const places: Placement[] = [];
  for (let row = top; cell >= ROOM_FOR.rock && row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) {
      const facing = (row * 3 + col) % 2 ? 1 : -1;
      if (hasRock(puzzle, [row, col]))
        places.push([...centreOf(layout, [row, col]), (facing * cell) / 100, cell / 100]);
    }
  }
  return stamp(ROCK, places);
}

/** How many squares along one side share a pixel. An even number averages out the stripes of a maze. */
const blockFor = (pitch: number): number => (pitch >= ROOM_FOR.pixel ? 1 : 2 * Math.ceil(ROOM_FOR.pixel / pitch / 2));

export function squareColours(layout: Layout, palette: Palette, study: Study, shading: Shading): Shape {
  const { cell, pitch, puzzle } = layout;
  const isBare = shading === "Ground" && cell < ROOM_FOR.check && listRocks(puzzle).length === 0;
  if (isBare) return blocks([layout.frame], palette.ground);
  const window = windowOf(layout);
  const [top, left, rows, cols] = window;
  const [x, y] = centreOf(layout, [top - 0.5, left - 0.5]);
  const block: [number, number] = [blockFor(pitch[1]), blockFor(pitch[0])];
  const colours = {
    Ground: palette.ground,
    Check: cell >= ROOM_FOR.check ? palette.check : palette.ground,
    Rock: cell >= ROOM_FOR.rock ? undefined : palette.rock,
    Waiting: palette.waiting,
    Taken: palette.taken,
    WaitingFromClover: palette.waitingFromClover,
    TakenFromClover: palette.takenFromClover,
    Lit: palette.lit,
  };
  return {
    kind: "tiles",
    box: { x, y, width: cols * pitch[0], height: rows * pitch[1] },
    columns: Math.ceil(cols / block[1]),
    pixels: study.pixels({ shading, window, block, colours, scale: DISTANCE_SCALE }),
    isSmooth: Math.max(...pitch) < ROOM_FOR.edges,
  };
}

export const gridAndRocks = (layout: Layout, palette: Palette): Shape[] => [
  ...grid(layout, palette),
  ...rockSprites(layout),
];
