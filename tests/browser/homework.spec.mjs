// A class set on paper, as CSV and as links, and SCORM packages in a frame under a real run-time.
import { readdirSync } from "node:fs";
import axe from "axe-core";
import { strFromU8, unzipSync } from "fflate";
import { explore, similarBoards, solve } from "../../dist/lib/index.js";
import { boardIn, downloadFrom, expect, test } from "./fixtures.mjs";

const PUZZLE = {
  rows: 6,
  cols: 7,
  start: [1, 1],
  goal: [6, 6],
  rocks: [
    [2, 2],
    [3, 5],
    [5, 4],
  ],
};
const BOARD = "size=6x7&start=1,1&goal=6,6&rocks=2,2+3,5+5,4";
const LARGEST = "size=25x25&start=1,1&goal=12,14&rocks=2,2+3,5+5,4&legs";

const section = (page) => page.locator("#homework");
const press = (page, name) => section(page).getByRole("button", { name, exact: true }).click();
const fill = (page, label, text) => section(page).getByLabel(label).fill(text);
const problem = (page) => section(page).getByRole("alert").filter({ hasText: /./ });

const goTo = (page, name) => page.locator("#places").getByRole("button", { name }).click();

async function openHomework(page, open, fragment = BOARD) {
  const board = await open(fragment);
  await goTo(page, "Share");
  await page.evaluate(() => {
    window.print = () => {};
  });
  return board;
}

async function print(page, name) {
  await press(page, name);
  await expect(section(page).getByText("If no print dialog opened")).toBeVisible();
  return page.locator("#paper > section");
}

const pageCount = async (page, format) => `${await page.pdf({ format })}`.match(/\/Type \/Page\b/g).length;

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
    for (const place of ["Lesson", "Examples", "Share"]) await goTo(page, place);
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

test.describe("a package", () => {
  const unzipped = (zip) =>
    Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]));

  async function packageOf(page, open, fragment = BOARD, button = "Download the exercise") {
    await openHomework(page, open, fragment);
    return unzipped(await downloadFrom(page, button));
  }

  /** Opens the package two frames deep. A call is refused while `refused` has its name or its first argument. */
  async function launch(page, site, files, { core = {}, refused = [], fragment = "", isReload = false } = {}) {
    const frame = (source) => `<iframe title="Content" src="${source}" width="1100" height="700"></iframe>`;
    const start = '<!doctype html><html lang="en"><title>Course</title>';
    const pages = {
      "course.html": `${start}<script src="/node_modules/scorm-again/dist/scorm12.js"></script>`,
      "player.html": start + frame(`sco.html#${fragment}`),
      "sco.html": files["index.html"],
    };
    for (const [name, body] of Object.entries(pages))
      await page.route(site + name, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${site}course.html`);
    await page.evaluate(
      ([core, refused, isReload, player]) => {
        if (!isReload) sessionStorage.clear();
        const lms = new Scorm12API({ logLevel: 5 });
        lms.loadFromJSON({ core: { student_id: "s1", ...core } }, "cmi");
        Object.assign(window, { lms, refused, API: {} });
        let wasRefused = false;
        for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
          API[name] = (...values) => {
            wasRefused = [name, `${name} ${values[0]}`].some((call) => window.refused.includes(call));
            if (wasRefused) return name === "LMSGetValue" ? "" : "false";
            const reply = lms[name](...values);
            const { score, lesson_status: status } = lms.cmi.core;
            if (name === "LMSCommit") window.stored = { score: score.raw, status };
            return reply;
          };
        }
        API.LMSGetLastError = () => (wasRefused ? "101" : lms.LMSGetLastError());
        document.body.innerHTML = player;
      },
      [core, refused, isReload, frame("player.html")],
    );
    const content = page.frameLocator("iframe").frameLocator("iframe");
    const line = content.locator("#course");
    await expect(line.getByRole("status")).toBeVisible();
    return { content, line, board: boardIn(page, content.locator("gregory-board")) };
  }

  const stored = (page) => page.evaluate(() => window.stored);

  /** Hops a shortest path of four hops, after so many wrong claims. */
  async function finish(board, mistakes = 0) {
    for (let made = 0; made < mistakes; made++) await board.press("It is impossible");
    for (const square of (await board.get("result")).path.slice(1)) {
      const position = await board.element.evaluate((element, square) => {
        const [{ x, y, width }, box] = [element.squareRect(...square), element.getBoundingClientRect()];
        return { x: x + width / 2 - box.x, y: y + width / 2 - box.y };
      }, square);
      await board.element.click({ position });
    }
    await expect(board.answer).toContainText("Score");
  }

  test("is a manifest and one page, which runs without a course", async ({ page, open, site }) => {
    const files = await packageOf(page, open);
    await expect(section(page).getByText("The package is downloaded. Add")).toBeVisible();
    expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
    const launched = await page.evaluate((xml) => {
      const manifest = new DOMParser().parseFromString(xml, "text/xml");
      const resource = manifest.querySelector(
        `resource[identifier=${manifest.querySelector("item").getAttribute("identifierref")}]`,
      );
      const type = resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype");
      return [manifest.querySelector("schemaversion").textContent, type, resource.getAttribute("href")];
    }, files["imsmanifest.xml"]);
    expect(launched).toEqual(["1.2", "sco", "index.html"]);
    await page.route(`${site}alone.html`, (route) =>
      route.fulfill({ contentType: "text/html", body: files["index.html"] }),
    );
    const board = await open("", "alone.html");
    expect(await board.get("puzzle")).toMatchObject(PUZZLE);
    await finish(board);
    await expect(page.locator("#course")).toBeEmpty();
  });

  test("gives each student a board of their own, the same at each visit", async ({ page, open, site }) => {
    const files = await packageOf(page, open);
    const puzzles = [];
    for (const id of ["s1", "s2", "学生", "s1"])
      puzzles.push(await (await launch(page, site, files, { core: { student_id: id } })).board.get("puzzle"));
    expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(3);
    expect(puzzles[3]).toEqual(puzzles[0]);
    for (const puzzle of puzzles) expect(solve(puzzle).distance).toBe(solve(PUZZLE).distance);
  });

  test("warns of few look-alikes, and still gives one", async ({ page, open, site }) => {
    const files = await packageOf(page, open, "size=8x8");
    await expect(section(page).getByText(/may get the same board.*only 4 found/)).toBeVisible();
    const { board } = await launch(page, site, files);
    expect((await board.get("result")).distance).toBe(6);
  });

  test("reports the score, raises it, and ends the visit", async ({ page, open, site }) => {
    const { board, line } = await launch(page, site, await packageOf(page, open));
    expect(await stored(page)).toEqual({ score: "", status: "incomplete" });
    await finish(board, 1);
    await expect(line).toContainText("80%");
    expect(await stored(page)).toEqual({ score: "80", status: "completed" });
    await board.press("Another like this");
    await finish(board);
    await board.press("Another like this");
    await board.press("Show me");
    await expect(line).toContainText("100%");
    expect((await stored(page)).score).toBe("100");
    await page.locator("iframe").evaluate((frame) => frame.contentWindow.location.replace("about:blank"));
    await expect.poll(() => page.evaluate(() => lms.isTerminated())).toBe(true);
  });

  test("remembers a mistake across a reload", async ({ page, open, site }) => {
    const files = await packageOf(page, open);
    await (await launch(page, site, files)).board.press("It is impossible");
    await finish((await launch(page, site, files, { isReload: true })).board);
    await expect.poll(() => stored(page)).toEqual({ score: "80", status: "completed" });
  });

  test("never lowers an earlier score, even one that it cannot read", async ({ page, open, site }) => {
    const files = await packageOf(page, open);
    const core = { score: { raw: "90" }, lesson_status: "passed" };
    for (const [refused, message] of [
      [[], "best score: 90%"],
      [["LMSGetValue cmi.core.score.raw"], "may not have been saved"],
    ]) {
      const { board, line } = await launch(page, site, files, { core, refused });
      await finish(board, 1);
      await expect(line).toContainText(message);
      expect(await stored(page)).toEqual({ score: "90", status: "passed" });
    }
  });

  for (const [call, isAtStart] of [
    ["LMSInitialize", true],
    ["LMSGetValue cmi.core.student_id", true],
    ["LMSSetValue cmi.core.lesson_status", true],
    ["LMSCommit", true],
    ["LMSSetValue cmi.core.score.raw", false],
  ]) {
    test(`tells the student when ${call} is refused, and tries again`, async ({ page, open, site }) => {
      const { board, line } = await launch(page, site, await packageOf(page, open), { refused: [call] });
      await expect(line).toContainText(isAtStart ? "did not answer" : "when you finish");
      await finish(board, 1);
      // A score needs no id.
      if (!call.includes("student_id")) {
        await expect(line).toContainText("Your score of 80% may not have been saved");
        await page.evaluate(() => window.refused.pop());
        await line.getByRole("button", { name: "Try again" }).click();
      }
      await expect(line).toHaveText("The course has saved your best score: 80%.");
      expect(await stored(page)).toEqual({ score: "80", status: "completed" });
    });
  }

  test("of the lesson reports its last exercise", async ({ page, open, site }) => {
    const files = await packageOf(page, open, BOARD, "Download the guided lesson");
    const { board, line } = await launch(page, site, files, { fragment: "lesson=99" });
    while (!(await line.textContent()).includes("saved")) await board.press("Show me");
    expect(await stored(page)).toEqual({ score: "0", status: "completed" });
  });

  for (const code of readdirSync("dist/lang").map((name) => name.slice(0, 2))) {
    test(`and the names, links and sheets keep to the language ${code}`, async ({ page, open, site }) => {
      await openHomework(page, open, LARGEST);
      await fill(page, "Names, one", "One\nTwo");
      const { lang, set, screen, paper, course } = await page.evaluate((code) => {
        const { board, homework } = gregoryLanguages[code];
        return JSON.parse(JSON.stringify({ lang: board.lang, ...homework }));
      }, code);
      await page.locator("#language select").selectOption(lang);
      await expect(section(page).getByLabel(set.names)).toHaveValue("One\nTwo");
      await press(page, screen.makeLinks);
      await expect(section(page).getByLabel(screen.links)).toHaveValue(new RegExp(`lang=${lang}\n.*lang=${lang}$`));
      await press(page, paper.printSheets);
      await expect(page.locator(".sheet")).toHaveCount(2);
      expect(await pageCount(page, "Letter")).toBe(2);
      const { line } = await launch(page, site, unzipped(await downloadFrom(page, course.exercise)));
      await expect(line).toHaveText(course.ready);
    });
  }

  for (const colorScheme of ["light", "dark"]) {
    test(`and the section pass axe on a ${colorScheme} phone`, async ({ page, open, site }) => {
      const violations = async (frame) => {
        await frame.evaluate(axe.source);
        return (await frame.evaluate(() => axe.run())).violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
      };
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width: 360, height: 640 });
      const files = await packageOf(page, open);
      await press(page, "Predict");
      await press(page, "Make links");
      await expect(section(page).getByLabel("Links, in")).toBeVisible();
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await launch(page, site, files, { refused: ["LMSCommit"] });
      expect(await violations(page.frames().at(-1))).toEqual([]);
    });
  }
});
