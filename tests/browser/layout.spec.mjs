// The board, the control being pressed and what it changes are on screen together, at every size.
import { expect, frames, test } from "./fixtures.mjs";

const STEP = [
  "Step forward",
  "[role=group] [aria-pressed]:text-is('Hop')",
  ".sentence",
  ".frontier",
  ".code [aria-current]",
];
const MODES = [
  ["goal=1,2", "All paths", ".squares", ".total"],
  ["size=10x10&grain=hop&step=148", ...STEP],
  ["size=10x10&step=30&code=java&grain=hop", ...STEP],
  ["size=10x10&search=dfs&step=12", ...STEP],
  ["size=10x10&search=astar&step=5", ...STEP],
  ["size=10x10&search=bidirectional&step=4", ...STEP],
  ["size=10x10&search=late-marking&step=200", ...STEP],
  ["size=2000x2000&step=2000000", ...STEP],
  ["versus=greedy&step=3", "Step forward", ".counts"],
  ["view=map", "Map", ".scale", ".squares"],
  ["view=graph", "Step forward", ".sentence"],
  ["practice=hop", "Hint", ".sentence", ".question"],
  ["practice=predict&step=2", "Show me", ".sentence", ".question", ".frontier"],
  ["practice=distances", "Check", ".sentence", ".question"],
];

for (const [width, height] of [
  [360, 640],
  [375, 667],
  [1280, 590],
  [1280, 633],
  [1920, 1080],
]) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 500, isMobile: width < 500 });

    test("each mode fits the screen", async ({ page, open }) => {
      const board = await open();
      for (const [fragment, control, ...changed] of MODES) {
        await board.show(fragment);
        const button = board.element.getByRole("button", { name: control, exact: true });
        await button.evaluate((button) => button.click());
        await frames(page);
        for (const part of [board.canvas, button, ...changed.map((selector) => board.element.locator(selector).last())])
          await expect(part, `${fragment}: ${part}`).toBeInViewport({ ratio: 0.95, timeout: 3000 });
        expect((await board.canvas.boundingBox()).height, fragment).toBeGreaterThan(160);
      }
    });
  });
}

test("all text follows the element's font size, and none is cut off", async ({ page, host }) => {
  const boards = ["step=9", "search=astar", "view=map", "practice=predict"].map(
    (setting) => `<gregory-board ${setting}></gregory-board>`,
  );
  await host(boards.join(""));
  const measure = () =>
    page
      .locator("gregory-board")
      .locator("p, li, dt, button, select, summary")
      .evaluateAll((parts) =>
        parts
          .filter((part) => part.offsetWidth > 1 && !part.matches(".answer"))
          .map((part) => ({
            size: Number.parseFloat(getComputedStyle(part).fontSize),
            overflow: part.scrollWidth - part.clientWidth,
          })),
      );
  await page.setViewportSize({ width: 375, height: 667 });
  const usual = await measure();
  await page.addStyleTag({ content: "gregory-board { font-size: 32px }" });
  await frames(page);
  const large = await measure();
  expect(usual.length).toBeGreaterThan(60);
  expect(Math.min(...large.map(({ size }) => size))).toBeCloseTo(2 * Math.min(...usual.map(({ size }) => size)), 1);
  expect(large.filter(({ overflow }) => overflow > 1)).toEqual([]);
  expect(
    await page.locator(".panel").evaluateAll((panels) => panels.map((panel) => panel.scrollWidth - panel.clientWidth)),
  ).toEqual([0, 0, 0, 0]);
});

test("a seven-digit answer is whole", async ({ page, open }) => {
  const board = await open("size=2000x2000&hop=grid");
  await board.element.evaluate((board) => {
    const rocks = [];
    for (let row = 2; row < 2000; row += 2)
      for (let col = 1; col < 2000; col++) rocks.push([row, col + (row % 4 ? 0 : 1)]);
    board.puzzle = { ...board.puzzle, rocks };
  });
  await expect(board.answer).toHaveText(/^\d,\d{3},\d{3} hops$/);
  const [answer, room] = [await board.answer.boundingBox(), await page.locator(".headline").boundingBox()];
  expect([answer.width <= room.width, answer.height <= room.height]).toEqual([true, true]);
});
