// The board itself: its numbers, the colour of each square, the grid and the rocks.
import { type Moment, SHADE, type Shading, type Study } from "../engine.js";
import { centreOf, type Layout, windowOf } from "./camera.js";
import { CHECK_SHADE, type Palette, shadeColours } from "./palette.js";
import { type Labels, labels, outline, type Placement, rectangle, round, type Shape, xy } from "./shapes.js";
import { ROCK, stamp } from "./sprites.js";

/** Below these sizes in pixels, a square has no room for the thing named. */
export const ROOM_FOR = { grid: 5, check: 10, links: 10, rock: 16, number: 18, arrow: 28 };
/** A board with more squares in view than this, on a side, is sampled. */
const MOST_SAMPLES = 640;

/** The least of 1, 2, 5, 10, 20 and so on that is at least `wanted`. */
function roundInterval(wanted: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(wanted)));
  return ([1, 2, 5].find((digit) => digit * power >= wanted) ?? 10) * power;
}

export function backdrop(layout: Layout, palette: Palette): Shape[] {
  const { width, height, frame, cell, world } = layout;
  const [top, left, rows, cols] = windowOf(layout);
  const numbers = (first: number, count: number, room: number): number[] => {
    const every = roundInterval(room / cell);
    const all = Array.from({ length: count }, (_, index) => first + index);
    return all.filter((number) => number % every === 0 || (number === 1 && (every - 1) * cell >= room * 0.7));
  };
  const items: Labels["items"] = [];
  for (const row of numbers(top, rows, 15)) {
    const [, y] = centreOf(layout, [row, 1]);
    if (y >= frame.y && y <= frame.y + frame.height) items.push([`${row}`, frame.x - 9 - 3.5 * `${row}`.length, y]);
  }
  for (const col of numbers(left, cols, 7 + 8 * `${world.cols}`.length)) {
    const [x] = centreOf(layout, [1, col]);
    if (x >= frame.x && x <= frame.x + frame.width) items.push([`${col}`, x, frame.y - 14]);
  }
  return [
    outline(rectangle({ x: 0, y: 0, width, height }), { fill: palette.surface }),
    outline(rectangle(frame), { fill: palette.ground }),
    labels(items, cell > 44 ? 14 : 12, palette.muted),
  ];
}

/** Two layers: the squares' colours, and the grid and rocks on top of them. */
export function ground(layout: Layout, palette: Palette, study: Study, shading: Shading, moment: Moment): Shape[][] {
  const { cell, frame } = layout;
  const window = windowOf(layout);
  const [top, left, rows, cols] = window;
  const [x, y] = centreOf(layout, [top - 0.5, left - 0.5]);
  const box = { x, y, width: cols * cell, height: rows * cell };
  const density = Math.min(1, cell, MOST_SAMPLES / Math.max(rows, cols));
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

  let lines = "";
  if (cell >= ROOM_FOR.grid) {
    for (let row = 1; row < rows; row++) lines += `M${xy([x, y + row * cell])}h${round(box.width)}`;
    for (let col = 1; col < cols; col++) lines += `M${xy([x + col * cell, y])}v${round(box.height)}`;
  }
  return [
    [{ kind: "tiles", box, columns, shades, colours: shadeColours(palette) }],
    [
      outline(lines, { stroke: palette.line, width: 1, alpha: 0.45 }),
      outline(rectangle(frame), { stroke: palette.line, width: 1.5 }),
      ...stamp(ROCK, rocks),
    ],
  ];
}
