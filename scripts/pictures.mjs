// `npm run pictures`: retakes the documentation's pictures from the built product.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumOptions, ensureChromium } from "./lib/setup.mjs";
import { root } from "./lib/shell.mjs";

await import("./build.mjs");
ensureChromium();
const { chromium } = await import("@playwright/test");
const { parseBoard, toSVG } = await import(pathToFileURL(join(root, "dist/lib/index.js")).href);

/** Each screenshot's link, and the height of its window. */
const SCREENSHOTS = {
  page: { fragment: "", height: 640 },
  search: { fragment: "size=7x8&start=4,3&goal=2,8&rocks=2,2+5,5+6,7&view=search&grain=hop&step=24", height: 800 },
};
/** The animation that opens the README. */
const WAVES = `size: 7x15
start: 4,2
goal: 4,15
rocks: 1,7 2,7 2,8 3,7 5,10 6,10 6,11 7,10`;

/** @param {string} name */
const imagePath = (name) => join(root, "docs/images", name);

writeFileSync(imagePath("search.svg"), toSVG(parseBoard(WAVES), { animate: "search", grain: "wave", width: 720 }));

const browser = await chromium.launch(chromiumOptions());
for (const [name, { fragment, height }] of Object.entries(SCREENSHOTS)) {
  const page = await browser.newPage({
    viewport: { width: 1100, height },
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#${fragment}`);
  await page.screenshot({ path: imagePath(`${name}.png`) });
}
await browser.close();
