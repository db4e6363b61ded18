// Changing the puzzle, zooming, and not changing it unasked.
import { solve } from "../../dist/lib/index.js";
import { expect, frames, test, touch } from "./fixtures.mjs";

async function zoomByWheel(page, notches) {
  await page.keyboard.down("Control");
  for (let notch = 0; notch < notches; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await frames(page);
}

async function expectInView(board, ...square) {
  const [box, [x, y]] = [await board.canvas.boundingBox(), await board.centre(...square)];
  expect([x > box.x, x < box.x + box.width, y > box.y, y < box.y + box.height]).not.toContain(false);
}

test("rocks and rules can be changed, undone and redone", async ({ page, open }) => {
  const board = await open("size=12x12");
  const history = [await board.get("puzzle")];
  const edited = async (check) => {
    history.push(await board.get("puzzle"));
    check(history.at(-1));
    expect(await board.get("result")).toEqual(solve(history.at(-1)));
  };
  await board.openRules();
  await board.press("Rocks");
  await board.drag([1, 12], [1, 1]);
  await edited(({ rocks, start }) => expect([rocks.length, start]).toEqual([11, [1, 1]]));
  await board.press("Erase");
  await board.drag([1, 5], [1, 7]);
  await edited(({ rocks }) => expect(rocks).toHaveLength(8));
  await page.getByText("Rarer rules").click();
  await page.getByLabel("Legs").check();
  await edited(({ legs }) => expect(legs).toBe(true));
  await board.press("zebra");
  await edited((puzzle) => expect(puzzle).toMatchObject({ hop: [2, 3], legs: false }));
  await page.getByLabel("b", { exact: true }).fill("5");
  await page.keyboard.press("Tab");
  await edited(({ hop }) => expect(hop).toEqual([2, 5]));
  await board.press("Scatter rocks");
  await edited(({ rocks }) => expect(rocks.length).toBeGreaterThan(8));
  await board.press("Clear rocks");
  await edited(({ rocks }) => expect(rocks).toEqual([]));
  for (const puzzle of history.slice(0, -1).reverse()) {
    await page.keyboard.press("Control+z");
    expect(await board.get("puzzle")).toEqual(puzzle);
  }
  for (const puzzle of history.slice(1)) {
    await board.press("Redo");
    expect(await board.get("puzzle")).toEqual(puzzle);
  }
});

test("on the largest board, marks stay on their squares through zoom and pan", async ({ page, open }) => {
  const board = await open("size=2000x2000&start=700,900&rocks=702,903");
  const anchor = (await board.centre(702, 903)).map(Math.round);
  await page.mouse.move(...anchor);
  await zoomByWheel(page, 12);
  await expect.poll(() => board.element.evaluate((board) => board.squareRect(1, 1).width)).toBeGreaterThan(16);
  const before = await board.centre(702, 903);
  await board.drag([706, 906], [704, 902]);
  expect((await board.centre(702, 903))[0]).toBeLessThan(before[0] - 50);
  expect(await board.colour(702, 903, 0.5, 0.65)).toBe("#85847f");
  await board.click(701, 902);
  await expect(board.answer).toHaveText("1 hop");
  await board.press("Fit the board");
  expect(await board.element.evaluate((board) => board.squareRect(1, 1).width)).toBeLessThan(1);
});

test("the keyboard alone moves everything, and each move is spoken", async ({ page, open }) => {
  const board = await open("size=8x8");
  const keys = async (text) => {
    for (const key of text.split(" ")) await page.keyboard.press(key);
  };
  await board.element.evaluate((board) => board.focus());
  await keys("ArrowUp");
  await expect(board.spoken).toHaveText("Row 1, column 1: Gregory.");
  await keys("ArrowDown ArrowRight ArrowRight Enter");
  await expect(board.spoken).toHaveText("From (1,1) to (2,3): 1 hop.");
  await keys("ArrowDown r ArrowDown ArrowRight g ArrowLeft ArrowUp");
  await expect(board.spoken).toHaveText("Row 3, column 3: a rock.");
  expect(await board.get("puzzle")).toMatchObject({ start: [4, 4], goal: [2, 3], rocks: [[3, 3]] });
  await keys("Tab Tab Enter Shift+Tab Shift+Tab . . , ArrowUp");
  await expect(board.spoken).toHaveText("Row 2, column 3: the clover, waiting, distance 1.");
  await keys("+ + Shift+ArrowDown");
  const [box, [, y]] = [await board.canvas.boundingBox(), await board.centre(8, 3)];
  expect(y).toBeLessThan(box.y + box.height);
});

test("a stroke lays no rock outside the view", async ({ page, open }) => {
  const board = await open("size=100x100");
  await page.mouse.move(...(await board.centre(50, 50)));
  await zoomByWheel(page, 4);
  await board.openRules();
  await board.press("Rocks");
  const { x, y } = await board.canvas.boundingBox();
  await page.mouse.click(x + 5, y + 200);
  expect((await board.get("puzzle")).rocks).toEqual([]);
  await board.drag([50, 50], [50, 80]);
  const { rocks } = await board.get("puzzle");
  expect([rocks[0], rocks.length < 20]).toEqual([[50, 50], true]);
});

test("a zoomed view shows a path that has left it and come back", async ({ open }) => {
  const wall = Array.from({ length: 399 }, (_, index) => `2,${index + 1}`).join("+");
  const board = await open(`size=3x400&start=1,1&goal=3,1&hop=grid&rocks=${wall}`);
  await board.canvas.focus();
  for (const key of ["+", "+", "+", "+", "+", "ArrowDown"]) await board.canvas.press(key);
  await expect(board.answer).toHaveText("800 hops");
  expect([await board.colour(1, 6, 0), await board.colour(3, 6, 0)]).toEqual(["#c2185b", "#c2185b"]);
});

test("in Search, Map and Graph a click only looks", async ({ page, open }) => {
  for (const [view, told] of [
    ["search", "(3,5) is waiting, at distance 2. Its parent is (2,3)."],
    ["map", "(3,5) is 2 hops from Gregory."],
    ["graph", "(3,5) is 2 hops from Gregory."],
  ]) {
    const board = await open(`size=6x6&view=${view}&step=2`);
    const before = await board.get("fragment");
    await board.click(3, 5);
    await page.mouse.move(0, 0);
    await expect(page.getByText(told)).toBeVisible();
    expect(await board.get("fragment")).toBe(before);
  }
});

test("a key does not act on a cursor that is hidden", async ({ page, open }) => {
  const board = await open("size=8x8");
  for (const key of ["Space", "r", "g", "l"]) {
    await board.drag((await board.get("puzzle")).goal, key === "r" || key === "l" ? [5, 5] : [6, 6]);
    const dragged = await board.get("puzzle");
    await page.keyboard.press(key);
    expect(await board.get("puzzle")).toEqual(dragged);
  }
});

test("a size field takes full-width digits, ignores the wheel, and does not move a click", async ({ page, open }) => {
  const board = await open("size=10x10&rocks=10,3");
  const rows = page.getByLabel("Rows", { exact: true });
  await rows.click();
  await page.mouse.wheel(0, 100);
  await rows.fill("２０");
  await board.click(5, 5);
  expect(await board.get("puzzle")).toMatchObject({ rows: 20, goal: [5, 5], rocks: [[10, 3]] });
});

test("Undo keeps its place, and brings back the view and the step", async ({ page, open }) => {
  const board = await open("size=30x30&view=search&step=7");
  await board.drag([30, 30], [29, 29]);
  await board.press("Path");
  await board.clickAll([2, 3], [30, 1], [3, 2]);
  const { x, y } = await page.getByRole("button", { name: "Undo" }).boundingBox();
  for (let click = 0; click < 4; click++) await page.mouse.click(x + 10, y + 10);
  expect(await board.get("fragment")).toBe("size=30x30&start=1,1&goal=30,30&view=search&step=7");
});

test("a click lays one rock, however thin the board", async ({ open }) => {
  const board = await open("size=3x1000");
  await board.openRules();
  await board.press("Rocks");
  await board.click(1, 500);
  expect((await board.get("puzzle")).rocks.map(([row]) => row)).toEqual([1]);
  await board.drag([1, 100], [1, 200]);
  expect(new Set((await board.get("puzzle")).rocks.map(([row]) => row))).toEqual(new Set([1]));
});

test("zoom keeps its subject: the pointed square, the path, a hop and a hint", async ({ page, open }) => {
  let board = await open("size=100x100");
  const clover = await board.centre(100, 100);
  await page.mouse.move(...clover);
  await zoomByWheel(page, 6);
  const [x, y] = await board.centre(100, 100);
  expect(Math.hypot(x - clover[0], y - clover[1])).toBeLessThan(8);
  await expect(page.getByText("Drag to move the view.")).toBeVisible();

  await board.press("Fit the board");
  for (let press = 0; press < 3; press++) await board.press("Zoom in");
  await expectInView(board, ...(await board.get("result")).path[33]);

  board = await open("size=100x100&practice=hop");
  for (let press = 0; press < 4; press++) await board.press("Zoom in");
  for (const square of (await board.get("result")).path.slice(1, 14)) {
    await board.press("Hint");
    await expectInView(board, ...square);
    await board.click(...square);
  }
  await expect(board.answer).toHaveText("You: 13 hops");
});

test("a path that the pieces would hide gets a loupe, which zooms when clicked", async ({ page, open }) => {
  const board = await open("size=100x100&goal=2,2");
  await board.click(90, 97);
  expect((await board.get("puzzle")).goal).toEqual([2, 2]);
  await expect(page.getByRole("button", { name: "Zoom out" })).toBeEnabled();
  expect(await board.colour(1, 5, 0.33)).toBe("#c2185b");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a scroll or a pinch that starts on a piece leaves it where it was", async ({ page, host }) => {
    const meta = '<meta name="viewport" content="width=device-width">';
    const board = await host(
      `${meta}<gregory-board size="20x20" goal="15,10"></gregory-board><div style="height:3000px"></div>`,
    );
    const [x, y] = await board.centre(15, 10);
    const far = [x + 90, y - 90];
    await touch(page, [[x, y]], [[x - 30, y]], [[x - 30, y], far], [[x - 60, y], far]);
    await board.press("Fit the board");
    const tools = await page.context().newCDPSession(page);
    // The times are given, so that a busy machine cannot turn the swipe into a hold.
    const timestamp = Date.now() / 1000;
    for (const [index, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = index < 3 ? [{ x, y: y - 40 * index }] : [];
      await tools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp + index / 50 });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await board.get("puzzle")).goal).toEqual([15, 10]);
  });

  test("a refusal shows in the window, and goes with its cause", async ({ page, host }) => {
    const board = await host(
      '<meta name="viewport" content="width=device-width"><gregory-board></gregory-board><p style="height:900px">',
    );
    await page.evaluate(() => scrollTo(0, 300));
    for (const rows of ["3000", "9"]) {
      await page.getByLabel("Rows").fill(rows);
      await page.keyboard.press("Enter");
      if (rows === "3000") await expect(board.message).toBeInViewport({ ratio: 1 });
    }
    await expect(board.message).toBeEmpty();
  });
});
