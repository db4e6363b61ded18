// The first view: click, drag, type a case, follow a link.
import { expect, frames, test, touch } from "./fixtures.mjs";

const PATH = "#c2185b";

test("the samples give 6, impossible and 3", async ({ page, open }) => {
  const board = await open();
  await expect(board.answer).toHaveText("6 hops");
  for (const [name, answer] of [
    ["Sample 2", "impossible"],
    ["Sample 1", "6 hops"],
    ["Sample 3", "3 hops"],
  ]) {
    await page.getByRole("button", { name }).click();
    await expect(board.answer).toHaveText(answer);
  }
  await expect(page.getByLabel("The path").getByRole("listitem")).toHaveText(["(1,1)", "(2,3)", "(3,1)", "(1,2)"]);
});

test("a click moves the clover, replaces the drawn path, and survives a reload", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2");
  expect(await board.colour(3, 1, 0.33)).toBe(PATH);
  await page.evaluate(() =>
    document.addEventListener("change", (event) => Object.assign(window, { heard: event.target.result })),
  );
  await board.click(2, 3);
  await expect(board.answer).toHaveText("1 hop");
  expect((await page.evaluate(() => heard)).distance).toBe(1);
  expect(await board.colour(3, 1, 0.33)).not.toBe(PATH);
  await expect(page).toHaveURL(/#size=8x8&start=1,1&goal=2,3$/);
  const picture = await board.picture();
  await page.reload();
  expect(await board.picture()).toBe(picture);
});

test("the path follows a drag live, and the address is written once, at its end", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2");
  await page.mouse.move(...(await board.centre(1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await board.centre(3, 3)), { steps: 250 });
  await expect(board.answer).toHaveText("1 hop");
  await expect(page).toHaveURL(/#size=8x8&goal=1,2$/);
  await page.mouse.move(2000, 2000);
  await page.mouse.up();
  await expect(page).toHaveURL(/start=8,8&goal=1,2$/);
  await board.press("Undo");
  expect((await board.get("puzzle")).start).toEqual([1, 1]);
});

test("a flood of edits is spread out, and the address ends on the last", async ({ page, open }) => {
  const board = await open("size=20x20&view=search&grain=hop");
  const writes = await board.element.evaluate(async (board) => {
    let writes = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => replace(...args) ?? writes++;
    for (let step = 1; step <= 300; step++) await board.seek(step);
    return writes;
  });
  expect(writes).toBeLessThan(100);
  await expect(page).toHaveURL(/step=300$/);
});

test("the clover cannot be put on a rock, and on Gregory it takes no hops", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2&rocks=4,4");
  await board.click(4, 4);
  await board.drag([1, 2], [4, 4]);
  expect((await board.get("puzzle")).goal).toEqual([1, 2]);
  await board.drag([1, 2], [1, 1]);
  await expect(board.answer).toHaveText("0 hops");
  await expect(page.getByLabel("The path").getByRole("listitem")).toHaveText(["(1,1)"]);
});

test("shrinking keeps both on the board, and a bad size is refused", async ({ page, open }) => {
  const board = await open("size=8x8&start=7,2&goal=8,8");
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await type("Rows", "3");
  await type("Columns", "4");
  expect(await board.get("puzzle")).toMatchObject({ rows: 3, cols: 4, start: [3, 2], goal: [3, 4] });
  await type("Rows", "2001");
  await expect(board.message).toContainText("limit of 2000, not 2001");
  await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("3");
});

test("a typed case goes on the board, and a bad or huge one says why not", async ({ page, open }) => {
  const board = await open();
  for (const [text, message] of [
    ["8 8 1 1 1 2", ""],
    ["8 8 1 1 9 2", "row 9 is outside 1 to 8"],
    ["9000 9000 1 1 2 2", "The answer is 4"],
  ]) {
    await page.getByLabel("Case", { exact: true }).fill(text);
    await page.keyboard.press("Enter");
    await expect(page.locator("#case .message")).toContainText(message);
    await expect(board.answer).toHaveText("3 hops");
  }
});

test("a broken link gives a message and a working board", async ({ page, open }) => {
  const board = await open("size=8x8&goal=9,9");
  await expect(board.message).toContainText("goal 9,9 is off the 8x8 board");
  await board.click(9, 8);
  await expect(board.answer).toHaveText("1 hop");
  await expect(board.message).toBeEmpty();
  await page.evaluate(() => Object.assign(location, { hash: "size=2x2&goal=1,2" }) && undefined);
  await expect(board.answer).toHaveText("impossible");
});

test("Gregory hops along the path after an edit, and then all is still", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const board = await open("size=8x8");
  await board.click(8, 7);
  expect(await board.get("playing")).toBe(true);
  const flying = await board.picture();
  await expect.poll(() => board.get("playing")).toBe(false);
  expect(await board.picture()).not.toBe(flying);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await board.click(8, 6);
  expect(await board.get("playing")).toBe(false);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  for (const [rows, cols] of [
    [1, 1],
    [2, 100],
    [100, 2],
    [100, 100],
  ]) {
    test(`${rows}x${cols} is sharp, in view and clickable after each resize`, async ({ page, open }) => {
      const board = await open(`size=${rows}x${cols}`);
      for (const [width, height, by] of [
        [1280, 800, 0.5],
        [700, 600, 0.3],
        [375, 667, 0.8],
      ]) {
        await page.setViewportSize({ width, height });
        await frames(page);
        const box = await board.canvas.boundingBox();
        expect(await board.canvas.evaluate((canvas) => canvas.width)).toBe(Math.round(box.width * 2));
        const [x, y] = await board.centre(rows, cols);
        expect([x < width, y < height, x < box.x + box.width, y < box.y + box.height]).not.toContain(false);
        const goal = [Math.ceil(rows * by), Math.ceil(cols * by)];
        await board.click(...goal);
        expect((await board.get("puzzle")).goal).toEqual(goal);
      }
    });
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a tap and a drag move the pieces, and a swipe elsewhere scrolls", async ({ page, open }) => {
    const board = await open("size=8x8");
    await page.touchscreen.tap(...(await board.centre(5, 5)));
    await touch(page, [await board.centre(5, 5)], [await board.centre(4, 5)], [await board.centre(2, 3)]);
    await expect(board.answer).toHaveText("1 hop");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await touch(page, [await board.centre(8, 6)], [await board.centre(6, 6)], [await board.centre(3, 6)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(board.answer).toHaveText("1 hop");
  });

  test("a finger paints, and a pinch zooms without painting", async ({ page, open }) => {
    const board = await open("size=20x20");
    await board.openRules();
    await board.press("Rocks");
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [await board.centre(15, 5)], [await board.centre(6, 5)]);
    expect((await board.get("puzzle")).rocks).toHaveLength(10);
    const width = () => board.element.evaluate((board) => board.squareRect(1, 1).width);
    const before = await width();
    await touch(
      page,
      [
        [180, 250],
        [220, 250],
      ],
      [
        [160, 250],
        [240, 250],
      ],
      [
        [140, 250],
        [260, 250],
      ],
    );
    expect((await width()) / before).toBeCloseTo(3, 0);
    expect((await board.get("puzzle")).rocks).toHaveLength(10);
  });

  test("Predict shows its question and its feedback with the board", async ({ page, open }) => {
    const board = await open("size=8x8&practice=predict&step=1");
    await page.touchscreen.tap(...(await board.centre(3, 2)));
    await expect(page.locator(".question")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Not quite").first()).toBeInViewport({ ratio: 1 });
  });

  test("nothing is wider than the screen, in any mode or panel", async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 600 });
    const board = await open("size=2000x2000&start=1000,1000");
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.getByRole("button", { name: "Use our test cases" }).click();
    for (const mode of ["Search", "Map", "All paths", "Practise", "Predict"]) {
      await board.press(mode);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      expect(await page.locator(".cases").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
      expect(await page.locator(".panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
    }
  });
});
