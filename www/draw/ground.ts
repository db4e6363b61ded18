// The board itself: its numbers, the colour of each square, the grid and the rocks.
import { type Moment, SHADE, type Shading, type Study } from "../engine.js";
import { centreOf, type Layout, windowOf } from "./camera.js";
import { CHECK_SHADE, type Palette, shadeColours } from "./palette.js";
import { type Box, blocks, type Labels, labels, type Placement, type Shape } from "./shapes.js";
import { ROCK, stamp } from "./sprites.js";

/** Below these sizes in pixels, a square has no room for the thing named. */
export const ROOM_FOR = { grid: 5, check: 10, links: 14, rock: 16, number: 18, arrow: 24, shaft: 40 };
/** With more squares in view than this, only so many are sampled, and a step costs the same on any board. */
const MOST_SAMPLES = 400 * 400;

/** The least of 1, 2, 5, 10, 20 and so on that is at least `wanted`. */
function roundInterval(wanted: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(wanted)));
  return ([1, 2, 5].find((digit) => digit * power >= wanted) ?? 10) * power;
}

/** The rows and the columns in view that have room for their numbers. */
function numbered(layout: Layout): [rows: number[], cols: number[]] {
  const [top, left, rows, cols] = windowOf(layout);
  const along = (first: number, count: number, pitch: number, room: number): number[] => {
    const every = roundInterval(room / pitch);
    const numbers = first === 1 && every > 1 && (every - 1) * pitch >= room ? [1] : [];
    for (let number = Math.ceil(first / every) * every; number < first + count; number += every) numbers.push(number);
    return numbers;
  };
  const [width, height] = layout.pitch;
  return [
    along(top, rows, height, height < 14 ? 26 : 14),
    along(left, cols, width, 7 + 8 * `${layout.world.cols}`.length),
  ];
}

export function backdrop(layout: Layout, palette: Palette): Shape[] {
  const { frame, cell } = layout;
  const [rows, cols] = numbered(layout);
  const items: Labels["items"] = [];
  for (const row of rows) {
    const [, y] = centreOf(layout, [row, 1]);
    if (y >= frame.y && y <= frame.y + frame.height) items.push([`${row}`, frame.x - 9 - 3.5 * `${row}`.length, y]);
  }
  for (const col of cols) {
    const [x] = centreOf(layout, [1, col]);
    if (x >= frame.x && x <= frame.x + frame.width) items.push([`${col}`, x, frame.y - 14]);
  }
  return [blocks([frame], palette.ground), labels(items, cell > 44 ? 14 : 12, palette.muted)];
}

/** A line after every row and column, or only after the numbered ones where they would crowd. */
function grid(layout: Layout, palette: Palette): Shape[] {
  const { frame, pitch } = layout;
  const [top, left, rows, cols] = windowOf(layout);
  const [numberedRows, numberedCols] = numbered(layout);
  const ruled = (first: number, count: number, room: number, few: number[]): number[] =>
    room < ROOM_FOR.grid
      ? few.filter((number) => number > 1)
      : Array.from({ length: count }, (_, index) => first + index);
  const across = (y: number): Box => ({ ...frame, y: y - 0.5, height: 1 });
  const down = (x: number): Box => ({ ...frame, x: x - 0.5, width: 1 });
  const lines = [
    ...ruled(top, rows, pitch[1], numberedRows).map((row) => across(centreOf(layout, [row + 0.5, 1])[1])),
    ...ruled(left, cols, pitch[0], numberedCols).map((col) => down(centreOf(layout, [1, col + 0.5])[0])),
  ];
  const border = [across(frame.y), across(frame.y + frame.height), down(frame.x), down(frame.x + frame.width)];
  return [blocks(lines, palette.line, 0.45), blocks(border, palette.line)];
}

/** Two layers: the squares' colours, and the grid and rocks on top of them. */
export function ground(layout: Layout, palette: Palette, study: Study, shading: Shading, moment: Moment): Shape[][] {
  const { cell, pitch } = layout;
  const window = windowOf(layout);
  const [top, left, rows, cols] = window;
  const [x, y] = centreOf(layout, [top - 0.5, left - 0.5]);
  const box = { x, y, width: cols * pitch[0], height: rows * pitch[1] };
  const density = Math.min(1, Math.sqrt(MOST_SAMPLES / (rows * cols)));
  const columns = Math.ceil(cols * density);
  const shades = study.shades(shading, moment, window, Math.ceil(rows * density), columns);

  const rocks: Placement[] = [];
  for (let index = 0; cell >= ROOM_FOR.check && density === 1 && index < shades.length; index++) {
    const [row, col] = [top + Math.floor(index / cols), left + (index % cols)];
    if (shades[index] === SHADE.rock && cell >= ROOM_FOR.rock) {
      rocks.push([...centreOf(layout, [row, col]), ((row * 3 + col) % 2 ? cell : -cell) / 100, cell / 100]);
      shades[index] = SHADE.plain;
    }
    if (shades[index] === SHADE.plain && (row + col) % 2 === 1) shades[index] = CHECK_SHADE;
  }

  const isBare = shading === "ground" && cell < ROOM_FOR.check && !shades.includes(SHADE.rock);
  return [
    isBare ? [] : [{ kind: "tiles", box, columns, shades, colours: shadeColours(palette) }],
    [...grid(layout, palette), ...stamp(ROCK, rocks)],
  ];
}
