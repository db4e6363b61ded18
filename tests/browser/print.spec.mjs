// A page of boards as a real PDF, read back with poppler.
import { execFileSync } from "node:child_process";
import { onWindows } from "../../scripts/lib/shell.mjs";
import { expect, frames, test } from "./fixtures.mjs";

test.skip(onWindows, "set-up installs no poppler on Windows");

/** One sheet of a PDF, as the places of its pixels that pass a test. */
function sheetOf(pdf, number) {
  const image = execFileSync("pdftoppm", ["-r", "72", "-f", `${number}`, "-singlefile", "-"], {
    input: pdf,
    maxBuffer: Infinity,
  });
  const [header, width] = image.toString("latin1", 0, 20).match(/^P6\s(\d+)\s\d+\s255\s/);
  const bytes = image.subarray(header.length);
  return (passes) => {
    const places = [];
    for (let index = 0; index < bytes.length / 3; index++) {
      if (passes(bytes.subarray(index * 3, index * 3 + 3))) places.push([index % width, Math.floor(index / width)]);
    }
    return places;
  };
}

/** The width and height of the box round some places. */
const extentOf = (places) =>
  [0, 1].map((axis) => {
    const sorted = places.map((place) => place[axis]).sort((a, b) => a - b);
    return sorted.at(-1) - sorted[0] + 1;
  });

/** Nothing else on the sheet has this colour, so it shows where the squares are. */
const CYAN_SQUARES = "--gregory-ground:#0ff;--gregory-check:#0ff";
const isCyan = ([red, green, blue]) => red < 40 && green > 215 && blue > 215;

for (const width of [360, 1920]) {
  test(`squares print square from a window ${width} wide, in view or not`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 700 });
    const board = (size) => `<gregory-board size="${size}" style="${CYAN_SQUARES};break-after:page"></gregory-board>`;
    await host(`${board("8x8")}<style>@media screen { hr { margin: 3000px } }</style><hr>${board("5x10")}`);
    await frames(page);
    const unseen = page.locator("canvas").last();
    await expect(unseen).toHaveJSProperty("width", 0);

    const pdf = await page.pdf({ format: "A4" });
    for (const [number, shape] of [1, 2].entries()) {
      const [across, down] = extentOf(sheetOf(pdf, number + 1)(isCyan));
      expect(across).toBeGreaterThan(150);
      expect(across / down).toBeCloseTo(shape, 1);
    }
    await expect(unseen).toHaveJSProperty("width", 0);
  });
}

for (const [name, markup] of [
  ["a dark theme", '<gregory-board theme="dark"></gregory-board>'],
  ["a dark site's board", '<div style="color-scheme:dark"><gregory-board></gregory-board></div>'],
]) {
  test(`${name} prints as the light one does, and is dark again afterwards`, async ({ page, host }) => {
    const inkOf = async () => {
      const find = sheetOf(await page.pdf({ format: "A4", printBackground: true }), 1);
      return find((colour) => Math.max(...colour) < 100).length;
    };
    await host('<gregory-board theme="light"></gregory-board>');
    const light = await inkOf();
    const board = await host(markup);
    const onScreen = await board.colour(1, 8);
    expect(onScreen).toMatch(/^#([0-5].){3}$/);
    expect((await inkOf()) / light).toBeCloseTo(1, 1);
    await expect.poll(() => board.colour(1, 8)).toBe(onScreen);
  });
}
