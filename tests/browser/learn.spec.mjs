// The guided lesson, followed as a reader would, with answers worked out from the library.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { explore, solve } from "../../dist/lib/index.js";
import { boardIn, expect, fileUrl, frames, test } from "./fixtures.mjs";

import { goTo, openExample } from "./site.mjs";

const LEARN = "dist/learn.html";

const distance = (puzzle) => solve(puzzle).distance;
const after = (puzzle, step) => explore(puzzle, { step });
const hopsFrom = (puzzle, start) => after({ ...puzzle, start }, 1).frontier;
const without = (squares, others) => squares.filter((square) => !others.map(String).includes(`${square}`));
const wave = (puzzle, step) => explore(puzzle, { grain: "wave", step }).frontier;
const joiners = (puzzle, turn) => without(after(puzzle, turn).frontier, after(puzzle, turn - 1).frontier);
const markedHops = (puzzle) => without(hopsFrom(puzzle, after(puzzle, 2).frontier[0]), joiners(puzzle, 3));
const steps = (count) => Array(count).fill("Step forward");

/**
 * For each screen: wrong tries with their reasons, the moves that finish it, and every number in its prose before and
 * after. A move is a square to pick or a button to press.
 */
const SCREENS = {
  hop: (puzzle) => ({
    wrong: [
      [[[2, 2]], "(2,2) is not one hop from (3,3)"],
      [[puzzle.goal], "We have (1,4) already"],
      [[puzzle.start], "Gregory is there now"],
    ],
    moves: without(hopsFrom(puzzle, puzzle.start), [puzzle.goal]).slice(0, 3),
    asked: [3],
    told: [hopsFrom(puzzle, puzzle.start).length],
  }),
  guess: (puzzle) => ({
    wrong: [[[puzzle.goal], "(2,3) is not one hop from (2,2)"]],
    moves: solve(puzzle).path.slice(1),
    told: [distance(puzzle)],
  }),
  maze: (puzzle) => ({ moves: steps(distance(puzzle)), told: [distance(puzzle)] }),
  waves: (puzzle) => ({
    wrong: [[["Check"], "You missed 2 squares"]],
    moves: [...wave(puzzle, 1), "Check", ...wave(puzzle, 2), "Check"],
  }),
  queue: (puzzle) => ({
    wrong: [
      [[[3, 2]], "it joined the line after (2,3)"],
      [[puzzle.start], "(1,1) has had its turn"],
      [[puzzle.goal], "has not found (4,5) yet"],
    ],
    moves: after(puzzle, 4).taken.slice(1),
  }),
  marking: (puzzle) => ({
    wrong: [
      [[joiners(puzzle, 3)[0]], "It is new, so it must join"],
      [[puzzle.goal], "(4,5) has no ring"],
    ],
    moves: markedHops(puzzle),
    asked: [...after(puzzle, 2).frontier[0], markedHops(puzzle).length],
  }),
  walk: (puzzle) => ({
    wrong: [
      [[[1, 2]], "(1,2) is not one hop from (1,3)"],
      [[puzzle.rocks[0]], "(3,2) does not have 3"],
    ],
    moves: solve(puzzle).path.reverse().slice(1),
    asked: [distance({ ...puzzle, goal: puzzle.start }), distance(puzzle) - 1, ...puzzle.goal],
    told: [distance(puzzle)],
  }),
  proof: (puzzle) => ({
    wrong: [
      [["Yes"], "Follow any path"],
      [["We cannot tell"], "it missed no square"],
    ],
    moves: ["No"],
    asked: [distance(puzzle) - 1, distance(puzzle) - 1],
    told: [distance(puzzle) - 1],
  }),
  stack: (puzzle, lastStep) => ({
    moves: steps(lastStep),
    told: [explore(puzzle, { search: "dfs" }).distance, distance(puzzle)],
  }),
  // The start is taken, two hops leave the board, and the third lands.
  code: () => ({ moves: steps(4) }),
  check(puzzle) {
    const turns = [1, 2, 3];
    return {
      wrong: [[[puzzle.goal], "(1,5) is not waiting"]],
      moves: turns.flatMap((turn) => [after(puzzle, turn).taken.at(-1), ...joiners(puzzle, turn), "Check"]),
      asked: [2 * turns.length],
      // Six right answers and the wrong try above.
      told: [Math.round((100 * 6) / 7)],
    };
  },
};

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

const middleOf = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** The mouse and the finger go to a place on the screen and never scroll, so they miss whatever is out of sight. */
const HANDS = {
  mouse: (page, board) => ({
    pick: (square) => board.click(...square),
    press: async (button) => page.mouse.click(...(await middleOf(button))),
  }),
  touch: (page, board) => ({
    pick: async (square) => page.touchscreen.tap(...(await board.centre(...square))),
    press: async (button) => page.touchscreen.tap(...(await middleOf(button))),
  }),
  keyboard: (page, board) => ({
    async pick([row, col]) {
      await tabTo(page, board.canvas);
      const arrows = [...Array(row - 1).fill("ArrowDown"), ...Array(col - 1).fill("ArrowRight")];
      for (const key of ["Shift+ArrowUp", "Shift+ArrowLeft", ...arrows, "Enter"]) await page.keyboard.press(key);
    },
    async press(button) {
      await tabTo(page, button);
      await page.keyboard.press("Enter");
    },
  }),
};

function readerOf(page, hand = "mouse") {
  const lesson = page.locator(".learn");
  const board = boardIn(page, lesson.locator("gregory-board"));
  const { pick, press } = HANDS[hand](page, board);
  return {
    lesson,
    board,
    title: lesson.locator("h2"),
    prose: lesson.locator(".prose [role=status]"),
    point: lesson.locator("[role=status] .point"),
    plan: async (name) => SCREENS[name](await board.get("puzzle"), await board.get("lastStep")),
    async make(...moves) {
      for (const move of moves)
        await (Array.isArray(move) ? pick(move) : press(lesson.getByRole("button", { name: move, exact: true })));
    },
  };
}

/** Goes through every screen. `look` is called on arrival, after each wrong try, before the last move and at the end. */
async function follow(page, hand, look = () => {}) {
  const reader = readerOf(page, hand);
  const numbers = async () => ((await reader.prose.innerText()).match(/\d+/g) ?? []).map(Number);
  await page.evaluate(() => {
    window.scores = [];
    addEventListener("finish", ({ detail }) => detail.exercise === "predict" && scores.push(detail.score));
  });
  for (const name of Object.keys(SCREENS)) {
    await expect(reader.lesson).toHaveAttribute("data-screen", name);
    await frames(page);
    const { wrong = [], moves, asked = [], told = [] } = await reader.plan(name);
    expect(await numbers(), name).toEqual(asked);
    await look(reader, name, "arrived");
    for (const [tries, reason] of wrong) {
      await reader.make(...tries);
      await expect(reader.lesson.locator(".wrong, .sentence").filter({ hasText: reason })).toBeInViewport({ ratio: 1 });
      await look(reader, name, "wrong");
    }
    await reader.make(...moves.slice(0, -1));
    await expect(reader.point, name).toHaveCount(0);
    await look(reader, name, "nearly");
    await reader.make(moves.at(-1));
    await expect(reader.point, name).toBeVisible();
    expect(await numbers(), name).toEqual(told);
    await look(reader, name, "done");
    if (name !== "check") await reader.make("Next");
  }
  expect(await page.evaluate(() => scores)).toEqual([6 / 7]);
}

function sharesTheScreen() {
  let boardBox;
  return async ({ lesson, board, title, prose }, name, moment) => {
    const changing = await lesson.locator(".turning, .choices, .question, .frontier, .code [aria-current]").all();
    for (const part of [title, prose, board.canvas, ...changing])
      if (await part.isVisible()) await expect(part, `${name}, ${moment}`).toBeInViewport({ ratio: 0.99 });
    const square = await board.element.evaluate((board) => board.squareRect(1, 1).width);
    expect(square, `${name}: a square is large enough to tap`).toBeGreaterThanOrEqual(28);
    const box = await board.element.boundingBox();
    if (moment === "arrived") boardBox = box;
    else expect(box, `${name}, ${moment}: the board stays put`).toEqual(boardBox);
  };
}

for (const [hand, width, height, file] of [
  ["touch", 360, 640, LEARN],
  ["touch", 360, 640, "dist/index.html"],
  ["mouse", 1280, 590, "dist/index.html"],
  ["mouse", 1920, 1080, "dist/index.html"],
  ["keyboard", 1280, 633, LEARN],
]) {
  test.describe(`${file} at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: hand === "touch", isMobile: hand === "touch" });

    test(`is followed to its end by ${hand}, with all of each screen in sight`, async ({ page, open }) => {
      await open("lesson=1", file);
      await follow(page, hand, sharesTheScreen());
    });
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ page, open }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await open("", LEARN);
    await page.evaluate(axe.source);
    await follow(page, "mouse", async (_reader, name, moment) => {
      if (moment === "nearly") return;
      const { violations } = await page.evaluate(() => axe.run());
      expect(violations.map(({ id, nodes }) => `${name}, ${moment}: ${id} at ${nodes[0].target}`)).toEqual([]);
    });
  });
}

test("it runs in the one-file page, from a file", async ({ page }) => {
  await page.goto(`${fileUrl("dist/gregory-offline.html")}#lesson=1`);
  await follow(page, "mouse");
});

test("each screen has a link, and the reader can skip, go back and jump", async ({ page, open }) => {
  const reader = readerOf(page);
  await open("lesson=5&lang=en", LEARN);
  await expect(reader.title).toHaveText("Wait in line");
  await reader.make("Skip");
  await expect(page).toHaveURL(/#lesson=6&lang=en$/);
  await expect(reader.title).toBeFocused();
  await reader.make("Back", "Back");
  await expect(reader.title).toHaveText("Waves of hops");
  await page.getByRole("combobox", { name: "Screens of the lesson" }).selectOption({ label: "7. Walk back" });
  await expect(page).toHaveURL(/#lesson=7&/);
  for (const [place, title] of Object.entries({ 99: "Be the search", 0: "Meet Gregory", 3: "Spread like water" })) {
    await page.evaluate((place) => location.assign(`#lesson=${place}`), place);
    await expect(reader.title).toHaveText(title);
  }
});

test("a reload keeps the place, the picks and the score so far", async ({ page, open }) => {
  const reader = readerOf(page);
  const reload = () => page.reload().then(() => frames(page));
  await open("lesson=4", LEARN);
  await reader.make("Skip");
  const [first, ...rest] = (await reader.plan("queue")).moves;
  await reader.make(first);
  await reload();
  await reader.make(...rest);
  await expect(reader.point).toContainText("called a queue");
  await reader.make("Do this screen again", first);
  await expect(reader.prose).toContainText("Right. 2 to go.");

  await page.getByRole("combobox", { name: "Screens of the lesson" }).selectOption({ label: "11. Be the search" });
  const { wrong, moves, told } = await reader.plan("check");
  await reader.make(...wrong[0][0], moves[0]);
  await reload();
  await reader.make(...moves.slice(1));
  await expect(reader.point).toContainText(`${told}%`);
  await reload();
  await expect(reader.point).toContainText(`${told}%`);
});

test("work on another board outlasts a visit to another screen, and there is one score", async ({ page, open }) => {
  const reader = readerOf(page);
  await open("lesson=11", LEARN);
  await reader.make(...Array(6).fill("Show me"));
  await expect(reader.point).toContainText("0%");
  await reader.make("Another like this");
  const [puzzle, { moves }] = [await reader.board.get("puzzle"), await reader.plan("check")];
  const secondAnswer = moves.indexOf("Check") + 1;
  await reader.make(...moves.slice(0, secondAnswer), "Back", "Skip");
  expect(await reader.board.get("puzzle")).toEqual(puzzle);
  await expect(reader.point).toHaveCount(0);
  await frames(page);
  await reader.make(...moves.slice(secondAnswer), "Back", "Skip");
  await expect(reader.point).toContainText("100%");
  await expect(reader.lesson.locator(".total")).toHaveText("Score: 100%");
});

test("in a frame, neither the lesson nor the page adds to its host's history", async ({ page, host }) => {
  await host('<iframe src="/dist/index.html" width="1100" height="700"></iframe>', "");
  const [frame, before] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
  await openExample(frame, "Sample 3");
  await goTo(frame, "Lesson");
  for (let skips = 0; skips < 5; skips++) await frame.getByRole("button", { name: "Skip" }).click();
  await expect(frame.locator(".learn")).toHaveAttribute("data-screen", "marking");
  await goTo(frame, "Board");
  await expect(frame.locator(".answer")).toHaveText("3 hops");
  expect(await page.evaluate(() => history.length)).toBe(before);
});

test("it runs in a sandboxed frame, which has no storage", async ({ page, host }) => {
  await host(`<iframe sandbox="allow-scripts" src="/${LEARN}#lesson=8" width="900" height="600"></iframe>`, "");
  const lesson = page.frameLocator("iframe").locator(".learn");
  for (const name of ["No", "Next"]) await lesson.getByRole("button", { name, exact: true }).click();
  await expect(lesson).toHaveAttribute("data-screen", "stack");
});

test("with text twice as large, a phone scrolls down and nothing overlaps", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { lesson, board, prose } = readerOf(page);
  for (const place of Object.keys(SCREENS).keys()) {
    await open(`lesson=${place + 1}`, LEARN);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await frames(page);
    const parts = [lesson.locator("h2"), prose, board.canvas, lesson.locator(".panel"), lesson.locator(".turning")];
    let bottom = 0;
    for (const part of parts) {
      if ((await part.count()) === 0) continue;
      const { x, y, width, height } = await part.boundingBox();
      expect([y >= bottom - 1, x + width <= 360], `${part} on screen ${place + 1}`).toEqual([true, true]);
      bottom = y + height;
    }
    expect(await lesson.evaluate((lesson) => lesson.scrollWidth - lesson.clientWidth)).toBe(0);
  }
});

test("the screen that the teaching guide prints works as a page of its own", async ({ page, host }) => {
  const guide = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const board = await host(/```html\n(.*?)```/s.exec(guide)[1].replace("gregory.js", "/dist/gregory.js"), "");
  const waves = distance(await board.get("puzzle"));
  for (const name of steps(waves)) {
    await expect(page.locator("#prose")).toContainText("Step forward");
    await board.press(name);
  }
  await expect(page.locator("#prose")).toHaveText(`The clover is in wave ${waves}.`);
});

test("the browser's Back leads to the screen before", async ({ page, open }) => {
  await open("lesson=2", LEARN);
  await page.getByRole("button", { name: "Skip" }).dblclick();
  await expect(page).toHaveURL(/lesson=3$/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "How few hops?" })).toBeVisible();
});
