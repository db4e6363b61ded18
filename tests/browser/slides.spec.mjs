// The lecture and the course notes in examples/.
import { explore, solve } from "../../dist/lib/index.js";
import { boardIn, expect, test } from "./fixtures.mjs";

const slideId = (page) => page.evaluate(() => Reveal.getCurrentSlide().id);
const showSlide = (page, id) =>
  page.evaluate((id) => Reveal.slide(Reveal.getIndices(document.getElementById(id)).h), id);

async function openDeck(page, open, id) {
  await open("", "examples/slides.html");
  await page.waitForFunction(() => Reveal.isReady());
  await showSlide(page, id);
  return boardIn(page, page.locator("section.present gregory-board"));
}

const hops = (puzzle, search) => explore(puzzle, { search }).distance;
const taken = (puzzle, search) => explore(puzzle, { search }).taken.length;

/** V and E of a board with no rocks, where each edge is seen from both its ends. */
function graphSize(puzzle) {
  const { rows, cols } = puzzle;
  const squares = Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols) + 1, (at % cols) + 1]);
  const ends = squares.flatMap((start) => squares.filter((goal) => solve({ ...puzzle, start, goal }).distance === 1));
  return [squares.length, ends.length / 2];
}

/** Every number in each slide's prose, in order. */
const NUMBERS = {
  title: () => [],
  puzzle: (puzzle) => [hops(puzzle)],
  waves: (puzzle) => [hops(puzzle)],
  queue: () => [],
  graph: graphSize,
  shortest: (puzzle) => [hops(puzzle), hops(puzzle)],
  stack: (puzzle) => [hops(puzzle, "dfs"), hops(puzzle)],
  greedy: (puzzle) => [hops(puzzle, "greedy"), hops(puzzle)],
  late: (puzzle) => [taken(puzzle, "late-marking"), taken(puzzle)],
  cost: (puzzle) => [...graphSize(puzzle), explore(puzzle).hopsTried],
  astar: (puzzle) => [taken(puzzle, "astar"), taken(puzzle)],
  "two-way": (puzzle) => [taken(puzzle, "bidirectional"), taken(puzzle)],
  summary() {
    const puzzle = { rows: 8, cols: 8, start: [1, 1], goal: [8, 8] };
    const searches = ["bfs", "dfs", "greedy", "late-marking", "astar", "bidirectional"];
    return searches.flatMap((search) => [hops(puzzle, search), taken(puzzle, search)]);
  },
  predict: () => [],
};

test("every number in the lecture is the engine's, and every slide fits the screen", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const board = await openDeck(page, open, "title");
  expect(await page.evaluate(() => Reveal.getSlides().map(({ id }) => id))).toEqual(Object.keys(NUMBERS));
  for (const [id, numbersOf] of Object.entries(NUMBERS)) {
    await showSlide(page, id);
    const slide = page.locator("section.present");
    const puzzle = (await board.element.count()) ? await board.get("puzzle") : undefined;
    expect(((await slide.innerText()).match(/\d+/g) ?? []).map(Number), id).toEqual(numbersOf(puzzle));
    await expect(slide, id).toBeInViewport({ ratio: 1 });
    await expect(slide.locator(".message:not(:empty)"), id).toHaveCount(0);
    for (const prose of await slide.locator("h2 + p").all())
      expect(await prose.evaluate((prose) => prose.scrollHeight - prose.clientHeight), id).toBeLessThan(5);
  }
});

for (const focus of ["the deck", "the board"]) {
  test(`a clicker steps to the end and then turns the slide, with the focus in ${focus}`, async ({ page, open }) => {
    const board = await openDeck(page, open, "waves");
    const last = await board.get("lastStep");
    const click = async (key) => {
      await page.keyboard.press(key);
      return [await slideId(page), await board.get("step")];
    };
    if (focus === "the board") await board.canvas.focus();
    for (let step = 1; step <= last; step++) expect(await click("PageDown")).toEqual(["waves", step]);
    expect(await click("PageDown")).toEqual(["queue", 0]);
    expect(await click("PageUp")).toEqual(["waves", last]);
    if (focus === "the board") await board.canvas.focus();
    for (let step = last - 1; step >= 0; step--) expect(await click("PageUp")).toEqual(["waves", step]);
    expect(await click("PageUp")).toEqual(["puzzle", 0]);
    expect(await click("PageDown")).toEqual(["waves", 0]);
  });
}

test("in reveal.js a scaled board is sharp, takes clicks and keeps its keys", async ({ page, open }) => {
  await page.setViewportSize({ width: 1700, height: 1200 });
  const board = await openDeck(page, open, "title");
  await page.keyboard.press("ArrowRight");
  const blur = () => board.canvas.evaluate((canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width));
  await expect.poll(blur).toBeLessThan(1);
  await board.click(5, 6);
  for (const key of ["ArrowLeft", " "]) await page.keyboard.press(key);
  expect([(await board.get("puzzle")).goal, await slideId(page)]).toEqual([[5, 5], "puzzle"]);
  await expect(board.element).toHaveAttribute("data-prevent-swipe");
  await page.setViewportSize({ width: 800, height: 600 });
  await expect.poll(blur).toBeLessThan(1);
  await showSlide(page, "predict");
  await expect(page.locator("section.present .question")).toBeVisible();
  await expect.poll(blur).toBeLessThan(1);
});

test("the course notes drive their boards from a script", async ({ page, open }) => {
  await open("", "examples/course-notes.html");
  await page.getByRole("button", { name: "skip to the end" }).click();
  await expect(boardIn(page, page.locator("#queue")).sentence).toContainText("that is the path");
  await expect(page.locator("gregory-board .message:not(:empty)")).toHaveCount(0);
});
