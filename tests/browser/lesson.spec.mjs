// Watching the search, understanding the answer, changing the world and practising.
import { solve } from "../../dist/lib/index.js";
import { expect, frames, test } from "./fixtures.mjs";

const [QUEUED, DONE, LIT] = ["#ffd166", "#c3dcee", "#f7d3df"];
const shade = (board, row, col) => board.colour(row, col, 0.97, 0.5);
const queue = (page) => page.getByLabel("The queue").getByRole("listitem");
const line = (page) => page.locator(".code [aria-current]");

test("the board, queue, pseudocode and sentence agree at each step, both ways", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2&view=search&grain=hop");
  const pictures = [];
  for (const [sentence, code, waiting] of [
    ["(1,1) joins the queue", "queue Gregory", ["(1,1)"]],
    ["Take (1,1)", "take the square", []],
    ["refused: off the board", "skip it", []],
    ["refused: off the board", "skip it", []],
    ["(2,3) is new", "queue it", ["(2,3)"]],
    ["(3,2) is new", "queue it", ["(2,3)", "(3,2)"]],
  ]) {
    if (pictures.length > 0) await board.press("Step forward");
    await expect(board.sentence).toContainText(sentence);
    await expect(board.spoken).toContainText(pictures.length > 0 ? sentence : "");
    await expect(line(page)).toContainText(code);
    await expect(queue(page)).toHaveText(waiting);
    expect((await shade(board, 3, 2)) === QUEUED).toBe(waiting.includes("(3,2)"));
    pictures.push(await board.picture());
  }
  await expect(page).toHaveURL(/view=search&grain=hop&step=5$/);
  for (const picture of pictures.slice(0, -1).reverse()) {
    await board.press("Step back");
    expect(await board.picture()).toBe(picture);
  }
});

test("each refusal says why", async ({ open }) => {
  for (const [step, why] of [
    [2, "a rock"],
    [3, "a blocked leg"],
    [14, "off the board"],
    [18, "seen already"],
  ]) {
    const board = await open(`size=5x5&start=3,3&rocks=1,4+3,4&legs&grain=hop&step=${step}`);
    await expect(board.sentence).toContainText(why);
  }
});

test("grains keep the place, and the end walks back to the path", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2&grain=wave&step=2");
  expect(await shade(board, 3, 2)).toBe(DONE);
  const waiting = await queue(page).allTextContents();
  await board.press("Square");
  expect([await board.get("step"), await queue(page).allTextContents()]).toEqual([3, waiting]);
  await page.getByRole("slider").focus();
  await page.keyboard.press("End");
  await expect(board.sentence).toContainText("back to Gregory at (1,1)");
  await board.press("Step back");
  await expect(board.sentence).toContainText("back to (2,3), at distance 1");
});

test("playback is quiet for screen readers, and an edit cancels it and leaves no mark", async ({ page, open }) => {
  const clean = await (await open("size=30x30&goal=20,9&view=search&grain=hop")).picture();
  const board = await open("size=30x30&view=search&grain=hop");
  await page.getByLabel("Speed").selectOption("100");
  await board.press("Play");
  await expect.poll(() => board.get("step")).toBeGreaterThan(30);
  await expect(board.spoken).toBeEmpty();
  await board.click(20, 9);
  await frames(page);
  expect([await board.get("playing"), await board.get("step"), await board.picture()]).toEqual([false, 0, clean]);

  await page.getByLabel("Speed").selectOption("50000");
  await board.press("Play");
  await expect(board.spoken).toContainText("that is the path");
  expect(await board.get("playing")).toBe(false);
});

test("the map gives the distance and path of the square pointed at", async ({ page, open }) => {
  const board = await open("size=8x8&view=map");
  await expect(page.locator(".scale")).toContainText("6 hops");
  await page.mouse.move(...(await board.centre(2, 2)));
  await expect(page.getByText("(2,2) is 4 hops from Gregory.")).toBeVisible();
  await expect(page.getByLabel("The path").getByRole("listitem")).toHaveCount(5);
});

test("all shortest paths are counted and can be gone through", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2&view=paths");
  await expect(page.locator(".total")).toHaveText("2 shortest paths");
  await board.press("Next path");
  await expect(page.getByLabel("The path").getByRole("listitem")).toHaveText(["(1,1)", "(3,2)", "(2,4)", "(1,2)"]);
  await board.press("Next path");
  await expect(page.getByText("Path 1", { exact: true })).toBeVisible();
  await open("size=1000x1000&hop=grid&view=paths");
  await expect(page.locator(".total")).toHaveText(/^512,[\d,]{790,} shortest paths$/);
});

test("impossible has its reason, and shows what he can reach", async ({ page, open }) => {
  for (const [fragment, reason] of [
    ["size=2x2&goal=1,2", "no hop at all"],
    ["size=8x8&goal=1,2&hop=camel", "keeps to one colour"],
    ["size=3x3&goal=2,2", "outside his region. He can reach only the 8"],
  ]) {
    const board = await open(fragment);
    await expect(page.locator(".panel")).toContainText(reason);
    if (fragment.includes("camel"))
      expect([await shade(board, 8, 8), await shade(board, 8, 7)].map((colour) => colour === LIT)).toEqual([
        true,
        false,
      ]);
  }
});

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
  await page.getByLabel("Legs").check();
  await edited(({ legs }) => expect(legs).toBe(true));
  await page.getByRole("combobox", { name: "Hop" }).selectOption("zebra");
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
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 12; turn++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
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

test("each example makes the point that it claims", async ({ page, open }) => {
  const board = await open();
  await page.getByText("Example boards").click();
  const answers = [];
  for (const card of await page.locator("#examples button").all()) {
    await card.click();
    answers.push((await board.get("result")).distance);
  }
  expect(answers).toEqual([6, null, 3, 4, null, 30, null, 3]);
  const puzzle = await board.get("puzzle");
  expect(solve({ ...puzzle, start: puzzle.goal, goal: puzzle.start }).distance).toBe(1);
});

test("You hop: refusals, a hint, taking back, and the first slip", async ({ open }) => {
  const board = await open("size=8x8&goal=1,2");
  await board.press("Practise");
  await expect(board.answer).toHaveText("Your turn");
  await board.click(2, 2);
  await expect(board.sentence).toContainText("not one hop away");
  await board.press("Hint");
  await expect(board.sentence).toContainText("Try (2,3)");
  await board.click(3, 2);
  await board.press("Take back");
  for (const square of [
    [2, 3],
    [4, 4],
    [2, 5],
    [3, 3],
    [1, 2],
  ])
    await board.click(...square);
  await expect(board.sentence).toContainText("in 5 hops; the fewest is 3. Hop 2, to (4,4), was the first");
  await board.press("Start again");
  for (const square of [
    [3, 2],
    [2, 4],
    [1, 2],
  ])
    await board.click(...square);
  await expect(board.spoken).toContainText("no path is shorter");
  expect((await board.get("puzzle")).start).toEqual([1, 1]);
});

test("Predict: both questions, with wrong answers explained, to the end", async ({ page, open }) => {
  const board = await open("size=4x4&goal=4,4&practice=predict&step=1");
  for (const [square, feedback] of [
    [[3, 2], "behind 1 square"],
    [[1, 1], "left the queue already"],
    [[1, 4], "not in the queue"],
    [[2, 3], "Right."],
  ]) {
    await board.click(...square);
    await expect(board.sentence).toContainText(feedback);
  }
  await expect(page.locator(".question")).toContainText("join the queue from (2,3)");
  for (const square of [
    [1, 1],
    [4, 4],
  ])
    await board.click(...square);
  await board.press("Check");
  await expect(board.sentence).toContainText("(1,1) is refused: seen already. You missed 2 squares");
  for (const square of [
    [1, 1],
    [4, 2],
    [3, 1],
  ])
    await board.click(...square);
  await board.press("Check");
  await expect(queue(page)).toHaveText(["(3,2)", "(4,4)", "(4,2)", "(3,1)"]);
  for (let reveals = 0; reveals < 3; reveals++) await board.press("Show me");
  await expect(page.locator(".question")).toHaveText("The search is over.");
});

test("the keyboard alone moves everything, and each move is spoken", async ({ page, open }) => {
  const board = await open("size=8x8");
  const keys = async (text) => {
    for (const key of text.split(" ")) await page.keyboard.press(key);
  };
  await keys("Tab");
  await expect(board.spoken).toHaveText("Row 1, column 1: Gregory.");
  await keys("ArrowDown ArrowRight ArrowRight Enter");
  await expect(board.spoken).toHaveText("From (1,1) to (2,3): 1 hop.");
  await keys("ArrowDown r ArrowDown ArrowRight g ArrowLeft ArrowUp");
  await expect(board.spoken).toHaveText("Row 3, column 3: a rock.");
  expect(await board.get("puzzle")).toMatchObject({ start: [4, 4], goal: [2, 3], rocks: [[3, 3]] });
  await keys("Tab Tab Enter Shift+Tab Shift+Tab . . , ArrowUp");
  await expect(board.spoken).toHaveText("Row 2, column 3: the clover, queued, distance 1.");
  await keys("+ + Shift+ArrowDown");
  const [box, [, y]] = [await board.canvas.boundingBox(), await board.centre(8, 3)];
  expect(y).toBeLessThan(box.y + box.height);
});

test("a stroke lays no rock outside the view", async ({ page, open }) => {
  const board = await open("size=100x100");
  for (const name of ["Zoom in", "Zoom in"]) await board.press(name);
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
  expect([await board.colour(1, 6, 0), await board.colour(3, 6, 0.33)]).toEqual(["#c2185b", "#c2185b"]);
});
