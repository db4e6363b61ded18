// What the tests of the page share.
import { readdirSync } from "node:fs";

export const LANGUAGES = readdirSync("dist/lib/lang").flatMap((name) => name.match(/^\w+(?=\.js$)/) ?? []);
for (const code of LANGUAGES) await import(`../../dist/lib/lang/${code}.js`);
/** Every sentence of each translation, by its code. */
export const catalogues = globalThis.gregoryLanguages;

/** It waits for the place's part to load. */
export async function goTo(page, place) {
  await page.locator("#places").getByRole("button", { name: place, exact: true }).click();
  await page.locator(".loading").waitFor({ state: "detached" });
}

export async function openExample(page, title) {
  await goTo(page, "Examples");
  await page.locator("#examples button", { has: page.getByText(title, { exact: true }) }).click();
}

export const openFile = (page, name, content) =>
  page.locator("#case input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
