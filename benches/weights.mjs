// The weight of all that a page loads.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { address, inBrowser } from "./browser.mjs";
import { limitRow } from "./common.mjs";

export const CEILINGS = { "gregory.js": 105, "index.html": 110, "learn.html": 120 };

/** Gzipped, in thousands of bytes. */
export async function weightOf(page, file) {
  const loaded = new Set([address(`dist/${file}`)]);
  if (file.endsWith(".html")) {
    page.on("request", (request) => request.url().startsWith("file:") && loaded.add(request.url()));
    await page.goto(address(`dist/${file}`));
    await page.locator("canvas").waitFor();
  }
  return [...loaded].reduce((sum, url) => sum + gzipSync(readFileSync(new URL(url)), { level: 9 }).length / 1000, 0);
}

export const weightRows = inBrowser(async function* (browser) {
  for (const [file, most] of Object.entries(CEILINGS)) {
    const weight = await weightOf(await browser.newPage(), file);
    yield limitRow(`All that \`${file}\` loads, gzipped`, weight, "kB", most, "lightest rival 108 kB (weighed apart)");
  }
});
