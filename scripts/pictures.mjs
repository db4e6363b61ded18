// `npm run pictures`: retakes the documentation's pictures from the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumOptions, ensureChromium } from "./lib/setup.mjs";
import { root } from "./lib/shell.mjs";

await import("./build.mjs");
ensureChromium();
const { chromium } = await import("@playwright/test");

const PICTURES = { page: "", search: "size=7x8&start=4,3&goal=2,8&rocks=2,2+5,5+6,7&view=search&grain=hop&step=24" };

const browser = await chromium.launch(chromiumOptions());
for (const [name, fragment] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1100, height: name === "page" ? 620 : 760 },
    deviceScaleFactor: 1.5,
  });
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#${fragment}`);
  const clip = { x: 0, y: 0, width: 1100, height: name === "page" ? 580 : 666 };
  await page.screenshot({ path: join(root, "docs/images", `${name}.png`), clip });
}
await browser.close();
