// The three exercises: they keep their answer, explain mistakes, give a score and lose no work.
import { explore, solve } from "../../dist/lib/index.js";
import { boardIn, clickWithin, doubleTap, downloadFrom, expect, test } from "./fixtures.mjs";
import { goTo } from "./site.mjs";

const finishes = (page) => page.evaluate(() => window.finishes ?? []);
test.beforeEach(({ page }) =>
  page.addInitScript(() =>
    addEventListener("finish", ({ detail }) =>
      Object.assign(window, { finishes: [...(window.finishes ?? []), detail] }),
    ),
  ),
);

test("You hop: refusals, a hint, taking back, the first slip and the score", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2");
  await board.press("Practise");
  await expect(board.answer).toHaveText("Your turn");
  await board.click(2, 2);
  await expect(board.sentence).toContainText("(2,2) is not one hop from (1,1)");
  await board.press("Hint");
  await expect(board.sentence).toContainText("Try (2,3)");
  await board.click(3, 2);
  await board.press("Take back");
  await board.clickAll([2, 3], [4, 4], [2, 5], [3, 3], [1, 2]);
  await expect(board.sentence).toContainText("in 5 hops; the fewest is 3. Hop 2, to (4,4), was the first");
  await expect(page.locator(".review li")).toHaveCount(2);
  await board.press("Start again");
  await board.clickAll([3, 2], [2, 4], [1, 2]);
  await expect(board.spoken).toContainText("no path is shorter. Score: 33%");
  await expect(board.sentence).toContainText("its score stays");
  expect(await finishes(page)).toEqual(Array(2).fill({ exercise: "hop", right: 2, wrong: 3, hints: 1, score: 2 / 6 }));
});

test("hops survive the selected buttons, another tab and a reload, and Ctrl+Z takes one back", async ({
  page,
  open,
}) => {
  const board = await open("size=8x8");
  await board.click(8, 7);
  await board.press("Practise");
  await board.clickAll([2, 3], [4, 4], [5, 6]);
  for (const name of ["Practise", "You hop", "Predict", "You hop"]) await board.press(name);
  await page.keyboard.press("Control+z");
  await expect(board.answer).toHaveText("You: 2 hops");
  await page.reload();
  await expect(board.answer).toHaveText("You: 2 hops");
  expect((await board.get("puzzle")).goal).toEqual([8, 7]);
});

test("Another like this gives a fresh board, which a reload of the host's page keeps", async ({ page, host }) => {
  const board = await host(
    '<gregory-board size="6x6" rocks="3,3 4,4" practice="hop" controls="answer"></gregory-board>',
  );
  const first = await board.get("puzzle");
  await board.press("Show me");
  await board.press("Another like this");
  const second = await board.get("puzzle");
  expect(second).not.toEqual(first);
  expect([second.rocks.length, solve(second).distance]).toEqual([2, solve(first).distance]);
  await board.click(...solve(second).path[1]);
  await page.reload();
  await expect(board.answer).toHaveText("You: 1 hop");
  expect([await board.get("puzzle"), await finishes(page)]).toEqual([second, []]);
});

test("Predict: starts at its first question, explains wrong answers, and ends with the path", async ({
  page,
  open,
}) => {
  const board = await open("size=4x4&goal=4,4&step=last");
  await board.press("Practise");
  await board.press("Predict");
  await board.clickAll([1, 1], [2, 3], [3, 2]);
  await board.press("Check");
  await expect(page.locator(".panel")).not.toContainText("front");
  for (const [square, feedback] of [
    [[3, 2], "it is not next"],
    [[1, 1], "taken already"],
    [[1, 4], "is not waiting"],
    [[2, 3], "For none, just press Check"],
  ]) {
    await board.click(...square);
    await expect(board.sentence).toContainText(feedback);
  }
  await expect(page.locator(".question")).toContainText("join from (2,3)");
  await board.clickAll([1, 1], [4, 4]);
  await board.press("Check");
  await expect(board.sentence).toContainText("(1,1) is marked already. You missed 2 squares");
  await board.clickAll([1, 1], [4, 2], [3, 1]);
  await board.press("Check");
  await expect(page.locator(".frontier li")).toHaveText(["(3,2)", "(4,4)", "(4,2)", "(3,1)"]);
  for (let reveals = 0; reveals < 3; reveals++) await board.press("Show me");
  await expect(board.sentence).toContainText("From (1,1) to (4,4): 2 hops.");
  expect(await board.colour(2, 3, 0.4)).toBe("#c2185b");
  expect(await finishes(page)).toEqual([{ exercise: "predict", right: 4, wrong: 4, hints: 3, score: 4 / 11 }]);
});

test("Predict works for a stack, and stops after the questions asked for", async ({ page, open }) => {
  const board = await open("size=5x5&practice=predict&search=dfs&questions=3");
  await board.clickAll([1, 1], [2, 3], [3, 2]);
  await board.press("Check");
  await board.click(2, 3);
  await expect(board.sentence).toContainText("The last square in is the first out.");
  await board.click(...explore(await board.get("puzzle"), { search: "dfs" }).taken[1]);
  await expect(board.answer).toHaveText("Score: 75%");
  expect(await finishes(page)).toHaveLength(1);
});

test("Distances: wave by wave, with a reason for each fault", async ({ page, open }) => {
  const board = await open("size=3x3&goal=3,3&practice=distances");
  await board.clickAll([2, 3], [2, 2]);
  await board.press("Check");
  await expect(board.sentence).toContainText("No hop leads to (2,2) from a square with 0. You missed 1 square.");
  await board.click(2, 2);
  await board.press("Hint");
  await board.press("Check");
  await expect(page.locator(".question")).toHaveText("Pick every square that is 2 hops from Gregory.");
  for (const wave of [
    [
      [3, 1],
      [1, 3],
    ],
    [
      [1, 2],
      [2, 1],
    ],
    [[3, 3]],
  ]) {
    await board.clickAll(...wave);
    await board.press("Check");
  }
  await expect(board.sentence).toContainText("(3,3) is 4 hops from Gregory.");
  expect(await finishes(page)).toEqual([{ exercise: "distances", right: 6, wrong: 2, hints: 1, score: 6 / 9 }]);
});

// No coordinate or count on these boards is 13, and no other word is "impossible", but for the button that claims it.
for (const [fragment, answer] of [
  ["size=7x8&hop=grid", /\b13\b/],
  ["size=7x8&hop=camel", /(?<!It is )impossible|reach only|out of (his )?reach/],
]) {
  for (const practice of ["hop", "predict", "distances"]) {
    test(`${practice} keeps the answer to ${fragment} until its end`, async ({ page, open }) => {
      const board = await open(`${fragment}&practice=${practice}`);
      const everything = async () => {
        const markup = await board.element.evaluate((board) =>
          board.shadowRoot.innerHTML.replace(/<svg.*?<\/svg>|<!--.*?-->|style=".*?"/gs, ""),
        );
        return [markup, await page.locator("body").ariaSnapshot(), await page.title()].join("\n");
      };
      const exported = async () => {
        await goTo(page, "Share");
        const texts = [];
        for (const name of ["SVG", "One-file page"]) {
          const shownText = (markup) => {
            const file = new DOMParser().parseFromString(markup.replaceAll("><", "> <"), "text/html");
            for (const hidden of file.querySelectorAll("script, style")) hidden.remove();
            return file.documentElement.textContent;
          };
          texts.push(await page.evaluate(shownText, `${await downloadFrom(page, name)}`));
        }
        return texts.join("\n");
      };
      await board.click(2, 4);
      for (const key of ["ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight"]) await page.keyboard.press(key);
      expect(await everything()).not.toMatch(answer);
      await board.openRules();
      await page.getByLabel("Rows", { exact: true }).press("ArrowUp");
      await board.press("Undo");
      expect(await everything()).not.toMatch(answer);
      expect(await exported()).not.toMatch(answer);

      await open(`${fragment}&practice=${practice}&questions=1`);
      await board.press("Show me");
      expect(await everything()).toMatch(answer);
    });
  }
}

test("a reload on another exercise keeps the work, and two boards of one puzzle keep their own", async ({
  page,
  open,
  host,
}) => {
  const board = await open("size=8x8&practice=hop");
  await board.click(2, 3);
  await board.press("Predict");
  await page.reload();
  await board.press("You hop");
  await expect(board.answer).toHaveText("You: 1 hop");

  await host('<gregory-board practice="hop"></gregory-board><gregory-board practice="distances"></gregory-board>');
  for (const hint of await page.getByRole("button", { name: "Hint" }).all()) await hint.click();
  await page.reload();
  await page.getByRole("button", { name: "Check" }).click();
  await expect(page.locator(".sentence").last()).toContainText("You missed 1 square.");
  expect(await boardIn(page).colour(2, 3, 0.14)).toBe("#c2185b");
});

test("a double click answers one question, and keeps a shown solution", async ({ page, open }) => {
  const board = await open("size=5x5&practice=predict&controls=answer");
  await page.mouse.dblclick(...(await board.centre(1, 1)));
  await board.clickAll([2, 3], [3, 2]);
  await page.getByRole("button", { name: "Check", exact: true }).dblclick();
  await expect(board.sentence).toContainText("Right. These join");

  await open("size=5x5&practice=hop&controls=answer");
  await page.getByRole("button", { name: "Show me" }).dblclick();
  await expect(board.answer).toHaveText("Score: 0%");
});

const CORNERS = "size=8x8&start=1,1&goal=8,8";
const { path: PATH } = solve({ rows: 8, cols: 8, start: [1, 1], goal: [8, 8] });

for (const [kind, markup] of Object.entries({
  tags: '<gregory-board practice="hop" controls="answer" style="height:380px"></gregory-board>',
  iframes: '<iframe src="/dist/embed.html#practice=hop&controls=answer" width="700" height="380"></iframe>',
})) {
  test(`two equal exercises in ${kind} each keep their own work`, async ({ page, host }) => {
    await host(markup.repeat(2));
    const [first, second] = [0, 1].map((place) =>
      kind === "tags"
        ? page.locator("gregory-board").nth(place)
        : page.locator("iframe").nth(place).contentFrame().locator("gregory-board"),
    );
    for (const square of PATH.slice(1, 4)) await clickWithin(first, square);
    await boardIn(page, second).press("Show me");
    await page.reload();
    await expect(first.locator(".answer")).toHaveText("You: 3 hops");
    await expect(second.locator(".answer")).toHaveText("Score: 0%");
  });
}

test("a view of the answer asks first, and counts as Show me in every exercise that is begun", async ({
  page,
  open,
}) => {
  const board = await open(`${CORNERS}&practice=hop`);
  await board.click(...PATH[1]);
  for (const name of ["Path", "Keep going"]) await board.press(name);
  await expect(board.answer).toHaveText("You: 1 hop");
  for (const name of ["Distances", "Map"]) await board.press(name);
  await expect(board.spoken).toContainText("It counts as “Show me”");
  await expect(board.answer).toHaveText("Your turn");
  await board.press("Show the answer");
  await expect(board.answer).toHaveText("6 hops");
  await page.reload();
  await board.press("Practise");
  await expect(board.answer).toHaveText("Score: 0%");
  await board.press("Start again");
  await board.clickAll(...PATH.slice(1));
  expect(await finishes(page)).toEqual([{ exercise: "hop", right: 0, wrong: 0, hints: 6, score: 0 }]);
  await board.press("Path");
  await expect(board.answer).toHaveText("6 hops");
});

test("Undo and Ctrl+Z take back one hop, and go no further than the start", async ({ page, open }) => {
  const board = await open("size=8x8&goal=5,5");
  await board.click(8, 8);
  await board.press("Practise");
  await board.clickAll(...PATH.slice(1, 3));
  await board.press("Undo");
  await expect(board.answer).toHaveText("You: 1 hop");
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Control+z");
  await expect(board.answer).toHaveText("Your turn");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  expect(await board.get("fragment")).toBe(`${CORNERS}&practice=hop`);
});

test("a host that sets the work keeps it, and the tab does not", async ({ page, host }) => {
  const board = await host('<gregory-board practice="hop" controls="answer"></gregory-board>');
  await board.element.evaluate((board) => {
    board.work = "";
    board.addEventListener("move", () => Object.assign(window, { kept: board.work }));
  });
  await board.press("Hint");
  await board.clickAll(...PATH.slice(1));
  const kept = await page.evaluate(() => window.kept);
  await page.reload();
  await expect(board.answer).toHaveText("Your turn");
  await board.element.evaluate((board, work) => void Object.assign(board, { work }), kept);
  await expect(board.answer).toHaveText("Score: 83%");
  expect(await board.get("grade")).toEqual({ exercise: "hop", right: 5, wrong: 0, hints: 1, score: 5 / 6 });
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a double tap is one move, on a square or a button", async ({ page, open }) => {
    const movesAfter = async (fragment, placeIn) => {
      const board = await open(fragment, "dist/embed.html");
      await doubleTap(page, await placeIn(board));
      return (await board.get("work")).split(".")[3];
    };
    expect(await movesAfter("size=5x5&practice=hop", (board) => board.centre(4, 4))).toBe("i");
    expect(await movesAfter("size=5x5&practice=predict", (board) => board.centre(1, 1))).toBe("0");
    const showMe = async () => {
      const { x, y } = await page.getByRole("button", { name: "Show me" }).boundingBox();
      return [x + 10, y + 10];
    };
    expect(await movesAfter("size=5x5&practice=distances", showMe)).toBe("S");
  });
});
