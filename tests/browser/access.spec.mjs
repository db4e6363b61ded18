// axe, on every mode and panel, in both themes.
import axe from "axe-core";
import { expect, test } from "./fixtures.mjs";

async function expectNoViolation(page, where) {
  await page.evaluate(axe.source);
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
  "goal=9,9",
];

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("each mode of the page", async ({ page, open }) => {
      for (const fragment of MODES) {
        await (await open(fragment)).openRules();
        await expectNoViolation(page, fragment);
      }
    });

    test("the panels under the board, on a phone", async ({ page, open }) => {
      await page.setViewportSize({ width: 375, height: 667 });
      await open();
      for (const summary of await page.locator("main > details > summary").all()) await summary.click();
      await page.getByLabel("Judge input").fill("8 x");
      await expect(page.getByRole("button", { name: "Go to line 1" })).toBeVisible();
      await expectNoViolation(page, "a bad input");
      await page.getByRole("button", { name: "Use our test cases" }).click();
      await page.getByLabel("Your program's output").fill("1");
      await expect(page.locator(".report")).toBeVisible();
      await expectNoViolation(page, "a report");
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
