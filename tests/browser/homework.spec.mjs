// A class set on paper, as CSV and as links.
import { explore, similarBoards, solve } from "../../dist/lib/index.js";
import { boardIn, downloadFrom, expect, test } from "./fixtures.mjs";
import { BOARD, fill, LARGEST, openHomework, PUZZLE, pageCount, press, problem, section } from "./homework.mjs";
import { goTo } from "./site.mjs";

async function print(page, name) {
  await press(page, name);
  await expect(section(page).getByText("If no print dialog opened")).toBeVisible();
  return page.locator("#paper > section");
}

async function keyRows(page) {
  const text = `${await downloadFrom(page, "Download the key (CSV)")}`;
  expect(text[0]).toBe("\ufeff");
  const cellsOf = (line) => [...line.matchAll(/"((?:[^"]|"")*)"/g)].map(([, cell]) => cell.replaceAll('""', '"'));
  const [labels, ...rows] = text.trim().split("\r\n").map(cellsOf);
  return rows.map((row) => Object.fromEntries(labels.map((label, index) => [label, row[index]])));
}

test.describe("a class set", () => {
  for (const [kind, puzzle, fragment, count] of [
    ["200 boards", PUZZLE, BOARD, 200],
    ["searches that end early", { ...PUZZLE, goal: [2, 3] }, BOARD.replace("6,6", "2,3"), 20],
    ["impossible boards", { rows: 3, cols: 3, start: [1, 1], goal: [2, 2] }, "size=3x3&goal=2,2", 16],
  ]) {
    test(`the key of ${kind} matches solve and explore`, async ({ page, open }) => {
      await openHomework(page, open, fragment);
      await fill(page, "Boards", `${count}`);
      await fill(page, "Seed", "４２");
      await fill(page, "Squares taken", "4");
      const list = (squares) => squares.map((square) => `[${square}]`).join(" ");
      const expected = similarBoards(puzzle, count, 42).map((board) => {
        const markOf = (goal) =>
          board.rocks.some((rock) => `${rock}` === `${goal}`) ? "#" : (solve({ ...board, goal }).distance ?? ".");
        const rowOf = (_, row) => Array.from({ length: board.cols }, (_, col) => markOf([row + 1, col + 1])).join(" ");
        return {
          Gregory: list([board.start]),
          Clover: list([board.goal]),
          "The fewest hops": `${solve(board).distance ?? "impossible"}`,
          "One shortest path": list(solve(board).path),
          "Each square's distance": Array.from({ length: board.rows }, rowOf).join(" / "),
          "The queue after 4 squares": list(explore(board, { step: 4 }).frontier) || "empty",
        };
      });
      expect(await keyRows(page)).toMatchObject(expected);
    });
  }

  test("pasted names stay text on paper and in the CSV, and out of links", async ({ page, open }) => {
    await openHomework(page, open);
    await fill(page, "Names, one", '\r\n 王小明 \r\n\r\n=1+1\r\nRow\tTwo\r\n<b>"A", B</b>\r\n007\r\n＠SUM(A1)\r\n');
    await expect(section(page).getByLabel("Boards")).toHaveValue("6");
    const rows = await keyRows(page);
    expect(rows.map(({ Name }) => Name)).toEqual(["王小明", "'=1+1", "Row Two", '<b>"A", B</b>', "'007", "'＠SUM(A1)"]);
    for (const button of ["Print the sheets", "Print the key"]) {
      const names = (await print(page, button)).locator(".heading b");
      await expect(names).toHaveText(["王小明", "=1+1", "Row Two", '<b>"A", B</b>', "007", "＠SUM(A1)"]);
    }
    await fill(page, "Names, one", "");
    await fill(page, "Boards", "6");
    await press(page, "Make links");
    await expect(section(page).getByLabel("Links, in")).toHaveValue(rows.map(({ Link }) => Link).join("\n"));
  });

  test("each link stands beside its name, in that name's row, and a reload keeps the set's size", async ({
    page,
    open,
  }) => {
    await openHomework(page, open);
    await fill(page, "Names, one", "Ann\n\nBob\n=Cy\n");
    const [ann, bob, cy] = (await keyRows(page)).map(({ Link }) => Link);
    await press(page, "Make links");
    await expect(section(page).getByLabel("Links, in")).toHaveValue(`Ann\t${ann}\n\nBob\t${bob}\n'=Cy\t${cy}`);
    await page.reload();
    await goTo(page, "Homework");
    expect((await keyRows(page)).map(({ Name, Link }) => Name + Link)).toEqual([ann, bob, cy]);
  });

  test("any failure takes the place of Working…", async ({ page, open }) => {
    await openHomework(page, open);
    await page.evaluate(() => void Object.assign(window, { print: () => null.printer }));
    await press(page, "Print the sheets");
    await expect(problem(page)).toContainText("That did not work: TypeError");
    await expect(section(page).getByText("Working…")).toHaveCount(0);
  });

  test("a link opens its student's board in the exercise alone", async ({ page, open }) => {
    await openHomework(page, open, `${BOARD}&search=greedy&step=5&rings=1,2`);
    await press(page, "Predict");
    await press(page, "Make links");
    const link = (await section(page).getByLabel("Links, in").inputValue()).split("\n")[2];
    expect(link).toMatch(/practice=predict&questions=10&.*lang=en$/);
    expect(link).not.toMatch(/greedy|step|rings/);
    await page.goto("about:blank");
    await page.goto(link);
    const board = boardIn(page);
    await expect(board.answer).toHaveText("Your turn");
    expect(await board.get("puzzle")).toEqual(similarBoards(PUZZLE, 3, 1)[2]);
    await expect(board.element.getByRole("button", { name: "Path" })).toHaveCount(0);
  });

  test("a change of board drops the links, and nothing drops the names", async ({ page, open }) => {
    const board = await openHomework(page, open);
    await fill(page, "Names, one", "One\nTwo");
    await press(page, "Make links");
    await expect(section(page).getByLabel("Links, in")).toBeVisible();
    await goTo(page, "Board");
    await board.click(4, 4);
    for (const place of ["Lesson", "Examples", "Homework"]) await goTo(page, place);
    await section(page).scrollIntoViewIfNeeded();
    await expect(section(page).getByLabel("Links, in")).toHaveCount(0);
    await expect(section(page).getByLabel("Names, one")).toHaveValue("One\nTwo");
  });

  test("each sheet is one page of A4 or Letter, even at every limit and in the dark", async ({ page, open }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await openHomework(page, open, LARGEST);
    await fill(page, "Names, one", `${"名".repeat(80)}\nTwo\nThree`);
    const sheets = await print(page, "Print the sheets");
    for (const format of ["A4", "Letter"]) expect(await pageCount(page, format)).toBe(3);
    await page.emulateMedia({ media: "print" });
    await expect(sheets.first()).toHaveCSS("color", "rgb(0, 0, 0)");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    expect(await sheets.first().evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
    await page.emulateMedia({ media: null });
    await fill(page, "Names, one", "");
    await fill(page, "Boards", "4");
    await print(page, "Print the key");
    expect(await pageCount(page, "Letter")).toBe(4);
    await page.keyboard.press("Shift");
    await expect(page.locator("#paper")).toHaveCount(0);
  });

  test("a sheet states its rules, asks what was chosen, and has no colour and no hint", async ({ page, open }) => {
    await openHomework(page, open, `${BOARD}&view=map`);
    const sheet = (await print(page, "Print the sheets")).first();
    await expect(sheet).toContainText("Hop: the knight");
    await expect(sheet).toContainText("↑2→1, ↑1→2, ↓1→2, ↓2→1, ↓2←1, ↓1←2, ↑1←2, ↑2←1");
    const { start, goal } = similarBoards(PUZZLE, 1, 1)[0];
    await expect(sheet.locator("title")).toHaveText(
      `6 by 7 board with Gregory on (${start}) and the clover on (${goal})`,
    );
    expect((await sheet.locator("text").allTextContents()).join("")).toBe("1234561234567");
    expect(new Set((await sheet.innerHTML()).match(/#\w+/g))).toEqual(new Set(["#000", "#555", "#fff"]));
    await section(page).getByLabel("The queue").uncheck();
    await print(page, "Print the sheets");
    await expect(sheet.locator("li")).toHaveCount(2);
    await expect(sheet).not.toContainText("order");
  });

  test("the page goes on running while it makes 500 sheets", async ({ page, open }) => {
    await openHomework(page, open, LARGEST);
    await fill(page, "Boards", "500");
    await page.evaluate(() => {
      window.turns = 0;
      setInterval(() => document.querySelector("#homework [aria-disabled=true]") && window.turns++);
    });
    await expect(await print(page, "Print the sheets")).toHaveCount(500);
    expect(await page.evaluate(() => window.turns)).toBeGreaterThan(1);
  });

  test("what cannot be made is explained", async ({ page, open }) => {
    const refusals = [
      [BOARD, "Boards", "501", "“Boards” must be a whole number from 1 to 500."],
      [BOARD, "Seed", "1.5", "“Seed” must be a whole number"],
      [BOARD, "Squares taken", "", "from 1 to 12"],
      [BOARD, "Names, one", "x\n".repeat(501), "500 names at most"],
      [BOARD, "Names, one", `x\n${"x, ".repeat(40)}`, "Name 2 is longer than 80"],
      ["size=3x3&goal=2,2", "Boards", "30", "only 16 found"],
      ["size=26x5", "Boards", "2", "room for 25 rows and 25 columns"],
    ];
    for (const [fragment, label, typed, message] of refusals) {
      await openHomework(page, open, fragment);
      await fill(page, label, typed);
      await press(page, "Print the sheets");
      await expect(problem(page)).toContainText(message);
      await expect(page.locator("#paper")).toHaveCount(0);
      // The form keeps what was typed, which would spoil the next try.
      await page.evaluate(() => sessionStorage.clear());
    }
    await openHomework(page, open, "size=30x30&goal=9,9&practice=distances");
    await press(page, "Make links");
    await expect(problem(page)).toContainText("up to 400 squares");
    // The key holds each student's link, so it needs an exercise that can be played.
    await page.evaluate(() => sessionStorage.clear());
    await openHomework(page, open, "size=30x30&goal=9,9&practice=hop");
    expect((await keyRows(page))[0]).not.toHaveProperty("Each square's distance");
  });
});
