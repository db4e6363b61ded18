// axe, on every mode of the element, in both themes.
import axe from "axe-core";
import { expect, test } from "./fixtures.mjs";

async function expectNoViolation(page, where) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  expect(violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].target}`)).toEqual([]);
}

const MODES = [
  "",
  "size=100x100",
  "step=9",
  "view=map",
  "view=paths",
  "size=2x2&goal=1,2",
  "practice=hop",
  "practice=predict&step=3",
  "practice=distances",
  "search=astar&step=4",
  "search=dfs&versus=bidirectional&step=4",
  "view=graph",
  "view=search&code=cpp",
  "view=board",
  "goal=9,9",
];

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("each mode of the page", async ({ page, open }) => {
      const board = await open();
      await board.openRules();
      for (const fragment of MODES) {
        await board.show(fragment);
        await expectNoViolation(page, fragment);
      }
    });

    test("the end of an exercise, on a phone", async ({ page, open }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await (await open("practice=hop")).press("Show me");
      await expectNoViolation(page, "a score");
    });

    test("the iframe page, with fewer controls too", async ({ page, open }) => {
      await page.setViewportSize({ width: 700, height: 450 });
      for (const fragment of ["step=9", "controls=none", "controls=explain&step=4"]) {
        await open(fragment, "dist/embed.html");
        await expectNoViolation(page, fragment);
      }
    });
  });
}
