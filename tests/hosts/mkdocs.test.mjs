// A course site built by MkDocs Material, whose own keys turn its pages.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/server.mjs";
import { chromiumOptions } from "../../scripts/lib/setup.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { boardIn } from "../browser/fixtures.mjs";
import { scratchFolder } from "../node/programs.mjs";

// `extra_javascript` gives each page the right path to the script, however deep the page lies.
const SETTINGS = `site_name: Algorithms
theme:
  name: material
  font: false
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Go light } }
extra_javascript: [gregory.js]
nav: [index.md, graphs/search.md, last.md]
`;

function buildSite(folder) {
  mkdirSync(join(folder, "docs/graphs"), { recursive: true });
  copyFileSync(join(root, "dist/gregory.js"), join(folder, "docs/gregory.js"));
  for (const [name, text] of Object.entries({
    "mkdocs.yml": SETTINGS,
    "docs/index.md": "# First",
    "docs/graphs/search.md": '# Search\n\n<gregory-board goal="1,2"></gregory-board>\n',
    "docs/last.md": "# Last",
  }))
    writeFileSync(join(folder, name), text);
  execFileSync(process.env.MKDOCS, ["build", "--quiet"], { cwd: folder, stdio: "pipe" });
  return join(folder, "site");
}

test("a board on a subpage keeps its keys, and follows the site's scheme", async (t) => {
  const { server, url } = await serve(buildSite(scratchFolder(t)), 0);
  const browser = await chromium.launch(chromiumOptions());
  t.after(async () => {
    await browser.close();
    server.close();
  });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, reducedMotion: "reduce" });
  const outside = [];
  await page.route(
    (address) => !address.href.startsWith(url),
    (route) => outside.push(route.request().url()) && route.abort(),
  );
  const subpage = `${url}graphs/search/`;
  await page.goto(subpage);
  const board = boardIn(page);
  await expect(board.answer).toHaveText("3 hops");

  await board.press("Search");
  await board.press("Step forward");
  for (const key of [".", ".", ","]) await page.keyboard.press(key);
  expect(await board.get("step")).toBe(2);
  await page.keyboard.press("p");
  await expect.poll(() => board.get("step")).toBeGreaterThan(2);
  await board.press("Path");
  // These two do nothing in this view, and still must not turn the page.
  for (const key of [".", "p"]) await page.keyboard.press(key);

  const isDark = async () => /^#([0-5].){3}$/.test(await board.colour(8, 8));
  expect(await isDark()).toBe(false);
  await page.getByTitle("Go dark").click();
  await expect.poll(isDark).toBe(true);
  await page.screenshot({ path: join(root, "target/mkdocs.png") });
  expect(page.url()).toBe(subpage);

  // Away from the board, the key is the site's again.
  await page.locator("h1").click();
  await page.keyboard.press(".");
  await expect(page).toHaveURL(`${url}last/`);
  expect(outside).toEqual([]);
});
