// Watching a search, and understanding its answer.
import { readFile } from "node:fs/promises";
import { explore } from "../../dist/lib/index.js";
import { downloadFrom, expect, frames, test } from "./fixtures.mjs";

const [QUEUED, DONE, LIT] = ["#ffd166", "#c3dcee", "#f7d3df"];
const shade = (board, row, col) => board.colour(row, col, 0.97, 0.5);
const queue = (page) => page.locator(".frontier li");
const line = (page) => page.locator(".code [aria-current]");

test("the board, queue, pseudocode and sentence agree at each step, both ways", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2&view=search&grain=hop");
  const pictures = [];
  for (const [sentence, code, waiting] of [
    ["(1,1) joins the queue", "queue it at distance 0", ["(1,1)"]],
    ["Take (1,1)", "take HERE", []],
    ["would leave the board", "skip", []],
    ["would leave the board", "skip", []],
    ["(2,3) joins the back", "add NEXT", ["(2,3)"]],
    ["(3,2) joins the back", "add NEXT", ["(2,3)", "(3,2)"]],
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
    [2, "A rock is on (1,4)"],
    [3, "blocks the leg"],
    [14, "leave the board"],
    [18, "marked already"],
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
  await expect(board.sentence).toContainText("last parent to (1,1)");
  await board.press("Step back");
  await expect(board.sentence).toContainText("parent to (2,3), at distance 1");
});

test("playback is quiet for screen readers, and an edit cancels it and leaves no mark", async ({ page, open }) => {
  const clean = await (await open("size=30x30&goal=20,9&view=search&grain=hop")).picture();
  const board = await open("size=30x30&view=search&grain=hop");
  await page.getByLabel("Speed").selectOption("Normal");
  await board.press("Play");
  await expect.poll(() => board.get("step")).toBeGreaterThan(30);
  await expect(board.spoken).toBeEmpty();
  await board.drag([30, 30], [20, 9]);
  await page.mouse.move(0, 0);
  await frames(page);
  expect([await board.get("playing"), await board.get("step"), await board.picture()]).toEqual([false, 0, clean]);

  await page.getByLabel("Speed").selectOption("Fast");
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
    ["size=3x3&goal=2,2", "No hop leads into the clover's square. He can reach only the 8"],
    ["size=4x4&start=4,4&goal=1,1&rocks=2,2&legs", "Rocks block the leg of every hop"],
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

const CHESSBOARD = { rows: 8, cols: 8, start: [1, 1], goal: [8, 8] };

test("each search has its own frontier, pseudocode, counts and result", async ({ page, open }) => {
  const board = await open("size=8x8&view=search&grain=wave");
  for (const [search, answer, frontier, differs] of [
    ["dfs", "46 hops; the shortest is 6", "Stack", "take HERE from the top"],
    ["greedy", "6 hops", "Ranked list", "the nearest to the clover"],
    ["astar", "6 hops", "Ranked list", "distance + estimate"],
    ["bidirectional", "6 hops", "The clover's queue", "the other side"],
    ["late-marking", "6 hops", "Queue", "only now"],
  ]) {
    await page.getByRole("combobox", { name: "Search" }).selectOption(search);
    await page.getByRole("slider").fill("5");
    const expected = explore(CHESSBOARD, { search, step: 5 });
    await expect(board.answer).toHaveText(answer);
    await expect(page.getByRole("group", { name: frontier })).toContainText(
      `(${expected.frontier[0]})`.slice(0, search === "bidirectional" ? 1 : 9),
    );
    await expect(page.locator(".code .differs", { hasText: differs })).toBeVisible();
    await expect(page.locator("dd")).toHaveText([5, expected.hopsTried, expected.largestFrontier].map(String));
    await expect(page.getByRole("button", { name: "Wave" })).toHaveCount(/bi|late/.test(search) ? 1 : 0);
  }
  await expect(page.locator(".size")).toHaveText("The board has V = 64 squares and E = 168 edges.");
  await open("size=40x40&search=late-marking&step=last");
  await expect(board.answer).toHaveText("gave up");
  await expect(board.sentence).toContainText("gives up past 1,000,000 entries");
});

test("two searches share a slider, and the shorter waits at its end", async ({ page, open }) => {
  const board = await open("size=8x8&versus=astar&step=30");
  await expect(page.getByRole("row", { name: "Squares taken" }).getByRole("cell")).toHaveText(["30", "16"]);
  await expect(board.sentence.last()).toContainText("that is the path");
  expect(await board.get("lastStep")).toBe(70);
  await board.press("Step back");
  await expect(page).toHaveURL(/view=search&versus=astar&step=29$/);
});

test("the queue is grouped by distance, and its entries and their squares light each other", async ({ page, open }) => {
  const board = await open("size=8x8&step=5");
  await expect(page.locator(".wave > span")).toHaveText(["distance 2", "distance 3"]);
  const plain = await board.picture();
  await queue(page).nth(1).hover();
  expect(await board.picture()).not.toBe(plain);
  const [front] = explore(CHESSBOARD, { step: 5 }).frontier;
  await page.mouse.move(...(await board.centre(...front)));
  await expect(page.locator(".frontier .lit")).toHaveText(`(${front})`);
});

test("the last wave says that it takes part of a wave", async ({ open }) => {
  const board = await open("size=8x8&goal=1,2&grain=wave&step=4");
  const { taken } = explore({ ...CHESSBOARD, goal: [1, 2] });
  await expect(board.sentence).toContainText(`First take part of this wave: ${taken.length - 13} squares.`);
});

test("each program is marked in step, and downloads whole", async ({ page, open }) => {
  for (const [code, file] of [
    ["python", "solution.py"],
    ["cpp", "solution.cpp"],
    ["java", "Main.java"],
  ]) {
    const board = await open(`size=2x3&start=1,1&goal=1,2&view=search&grain=hop&code=${code}`);
    for (const [step, marked] of [
      [0, "start"],
      [1, "here = "],
      [2, "for "],
      [4, "(to)"],
      [99, /return (None|-1)/],
    ]) {
      await board.element.evaluate((board, step) => board.seek(step), step);
      await expect(line(page)).toContainText(marked);
    }
    expect(await downloadFrom(page, "Download this solution")).toEqual(
      await readFile(`www/board/modes/search/listings/${file}`),
    );
  }
});

test("the graph stands in rows by distance, moves there, and offers a smaller board", async ({ page, open }) => {
  const board = await open("size=3x3&goal=2,2&view=graph");
  const heights = async (...squares) =>
    Promise.all(squares.map(async (square) => Math.round((await board.centre(...square))[1])));
  const [start, one, alsoOne, four, outOfReach] = await heights([1, 1], [2, 3], [3, 2], [3, 3], [2, 2]);
  expect([one, (four - start) / (one - start), outOfReach > four]).toEqual([alsoOne, expect.closeTo(4, 0), true]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await board.press("On the board");
  expect(new Set(await heights([1, 1], [1, 2])).size).toBe(2);
  await expect.poll(async () => new Set(await heights([1, 1], [1, 2])).size).toBe(1);

  await open("size=40x40&view=graph");
  await board.press("Use a smaller board");
  expect(await board.get("fragment")).toBe("size=6x6&start=1,1&goal=6,6&view=graph");
});

test("a changed rule is named beside the board, even in a still figure", async ({ page, open }) => {
  for (const [fragment, rule] of [
    ["hop=king", "the king"],
    ["legs&controls=none", "Legs"],
    ["hop=1,4&view=map", "4 squares one way"],
  ]) {
    await open(fragment);
    await expect(page.locator(".rules")).toContainText(rule);
  }
});

test("a fine maze's map shows no false pattern", async ({ open }) => {
  const board = await open("size=800x800&hop=grid&view=map");
  await board.element.evaluate((board) => {
    const rocks = [];
    for (let row = 2; row < 800; row += 2)
      for (let col = 1; col < 800; col++) rocks.push([row, col + (row % 4 ? 0 : 1)]);
    board.puzzle = { ...board.puzzle, goal: [1, 2], rocks };
  });
  const greens = [];
  for (let row = 315; row < 335; row++) greens.push(Number.parseInt((await board.colour(row, 333)).slice(3, 5), 16));
  expect(Math.max(...greens) - Math.min(...greens)).toBeLessThan(6);
});
