// The first view: click, drag, type a case, follow a link.
import axe from "axe-core";
import { explore, solve } from "../../dist/lib/index.js";
import { expect, frames, test, touch } from "./fixtures.mjs";
import { goTo, openExample, openFile } from "./site.mjs";

const PATH = "#c2185b";

test("the samples give 6, impossible and 3", async ({ page, open }) => {
  const board = await open();
  await expect(board.answer).toHaveText("6 hops");
  for (const [name, answer] of [
    ["Sample 2", "impossible"],
    ["Sample 1", "6 hops"],
    ["Sample 3", "3 hops"],
  ]) {
    await openExample(page, name);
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
    ["e2 e4", "This looks like input for UVa 439"],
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
    await touch(page, [await board.centre(5, 5)], [await board.centre(5, 4)], [await board.centre(2, 3)]);
    await expect(board.answer).toHaveText("1 hop");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await touch(page, [await board.centre(8, 6)], [await board.centre(6, 6)], [await board.centre(3, 6)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(board.answer).toHaveText("1 hop");
  });

  test("a finger paints, and a pinch zooms without painting", async ({ page, open }) => {
    const board = await open("size=20x20");
    await board.element.getByText(/rocks and rules/i).click();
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
    await page.touchscreen.tap(...(await board.centre(8, 2)));
    await expect(page.locator(".question")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Not quite").first()).toBeInViewport({ ratio: 1 });
  });

  test("nothing is wider than the screen, in any mode or panel", async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 600 });
    const board = await open("size=2000x2000&start=1000,1000");
    await goTo(page, "Check a solution");
    await page.getByRole("button", { name: "Use our test cases" }).click();
    for (const mode of ["All paths", "Search", "Map", "Graph", "Practise", "Predict"]) {
      await board.press(mode);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      expect(await page.locator(".cases").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
      expect(await page.locator(".panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
    }
  });
});

const EDITED = "size=6x7&start=2,1&goal=6,7&rocks=3,3&view=search&step=4";
const paste = (target, text) =>
  target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("each example's claim is what the engine finds", async ({ page, open }) => {
  const board = await open();
  const taken = (puzzle, search) => explore(puzzle, { search }).taken.length.toLocaleString("en");
  const hops = (puzzle) => solve(puzzle).distance;
  const CLAIMS = {
    "Sample 1": (puzzle) => `takes ${hops(puzzle)} hops`,
    "Sample 2": (puzzle) => hops(puzzle) === null && taken(puzzle) === "1" && "Every hop would leave the board",
    "Sample 3": (puzzle) => `next door takes ${hops(puzzle)}.`,
    Waves: (puzzle) => `in wave ${hops(puzzle)},`,
    "In the corner": (puzzle) =>
      `${hops({ ...puzzle, start: [4, 4], goal: [5, 5] })} hops in the open, but ${hops(puzzle)} from`,
    "The centre of 3 × 3": (puzzle) => hops(puzzle) === null && taken(puzzle) === "8" && "tour the outer squares",
    "A maze": (puzzle) => hops(puzzle) > 0 && `${puzzle.hop}` === "0,1" && "With grid steps",
    "The camel": (puzzle) => hops(puzzle) === null && taken(puzzle) === "32" && "half the board",
    "A one-way hop": (puzzle) =>
      hops(puzzle) > 1 && `back is ${hops({ ...puzzle, start: puzzle.goal, goal: puzzle.start })} hop.`,
    "Greedy is fooled": (puzzle) =>
      `takes ${explore(puzzle, { search: "greedy" }).distance} steps. The way round is ${hops(puzzle)}.`,
    "A* wins": (puzzle) => `A* takes ${taken(puzzle, "astar")} squares, and breadth-first takes ${taken(puzzle)}.`,
    "Marking late": (puzzle) => `${taken(puzzle, "late-marking")} are taken, not ${taken(puzzle)}.`,
  };
  const place = await board.element.boundingBox();
  for (const [title, claim] of Object.entries(CLAIMS)) {
    await openExample(page, title);
    await expect(page.locator("#notice")).toContainText(`${claim(await board.get("puzzle"))}`);
    expect(await board.element.boundingBox()).toEqual(place);
  }
  await expect(page.locator("#examples strong")).toHaveText(Object.keys(CLAIMS));
  await openExample(page, "Sample 3");
  await board.click(5, 5);
  await expect(page.locator("#notice")).toBeEmpty();
});

for (const [name, replace] of Object.entries({
  "an example": (page) => openExample(page, "Sample 3"),
  "a case": (page) => paste(page.getByLabel("Case", { exact: true }), "8 8 1 1 1 2\n2 2 1 1 1 2"),
  "a file": (page) => openFile(page, "maze.txt", "S.\n#.\nE."),
})) {
  test(`Ctrl+Z and Back each bring back the board that ${name} replaced`, async ({ page, open }) => {
    const board = await open(EDITED.replace("step=4", "step=3"));
    await board.press("Step forward");
    for (const goBack of [() => page.goBack(), () => page.keyboard.press("Control+z")]) {
      await replace(page);
      await expect(board.answer).toHaveText(/^[34] hops$/);
      await expect(page).not.toHaveURL(/6x7/);
      await page.locator("#places button").first().focus();
      await goBack();
      await expect.poll(() => board.get("fragment")).toBe(EDITED);
      await expect(page.locator("#notice")).toBeEmpty();
    }
  });
}

test("a reload gives a change that had not reached the address", async ({ page, open }) => {
  const board = await open("size=20x20&view=search&grain=hop");
  const reloaded = page.waitForEvent("load");
  const address = await board.element.evaluate(async (board) => {
    for (let step = 1; step <= 40; step++) await board.seek(step);
    location.reload();
    return location.hash;
  });
  expect(address).not.toContain("step=40");
  await reloaded;
  await expect(page).toHaveURL(/step=40$/);
  expect(await board.get("step")).toBe(40);
});

test("an exercise goes on through an example, and the page keeps its answer back", async ({ page, open }) => {
  const board = await open();
  await openExample(page, "Sample 3");
  await expect(page.locator("#notice")).toContainText("takes 3");
  const thumbnails = () => page.locator("#examples canvas").evaluateAll((all) => all.map((one) => one.toDataURL()));
  const solved = await thumbnails();
  await board.press("Practise");
  await expect(page.locator("#notice")).toBeEmpty();
  expect((await thumbnails())[2]).not.toBe(solved[2]);
  await openExample(page, "Sample 2");
  expect(await board.get("fragment")).toBe("size=2x2&start=1,1&goal=1,2&practice=hop");
  await expect(page.locator("#notice")).toHaveText("Sample 2");
  expect(await page.locator("#examples").innerText()).not.toMatch(/impossible|takes/);
});

test("a maze can be pasted or dropped, and a bad one says why not", async ({ page, open }) => {
  const board = await open();
  const message = page.locator("#case .message");
  await paste(page.locator("body"), "3 4\nA.#B\n#.#.\n....");
  await expect(board.answer).toHaveText("7 hops");
  await paste(page.getByLabel("Case", { exact: true }), "2 3\n101\n111");
  await expect(message).toHaveText("Which mark is the wall in this maze?");
  await page.getByRole("button", { name: "0 is the wall" }).click();
  await expect(board.answer).toHaveText("3 hops");
  await expect(page.locator("#notice")).toContainText(
    "A 2 × 3 maze: “0” is wall, “1” is floor. Unmarked ends: the first",
  );
  await openFile(page, "six.txt", "1111\n1011\n1001\n1011\n1001\n1011\n");
  await expect(message).toHaveText("Which mark is the wall in this maze?");
  for (const text of ["Read chapter 3 by Monday.", "import sys\nHOPS = [(1, 2), (2, 1), (1, -2)]\nprint(0)"]) {
    await paste(page.locator("body"), text);
    await expect(message).toContainText("not a case of six numbers, a saved board, or a maze");
  }
  await paste(page.locator("body"), "8 8 1 1 1 2\n".repeat(100_000));
  await expect(message).toContainText("too long for one case");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["%%%%\n%P.%\n%%%%"], "tiny.lay"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(board.answer).toHaveText("1 hop");
  await expect(page.locator("#notice")).toHaveText("A 3 × 4 maze: “%” is wall, a blank is floor.");
  await expect(message).toBeEmpty();
});

test("a case that is pasted in the box replaces the one before", async ({ page, open }) => {
  const board = await open();
  const field = page.getByLabel("Case", { exact: true });
  for (const [text, answer] of [
    ["8 8 1 1 1 2", "3 hops"],
    ["5 5 1 1 2 2", "4 hops"],
    ["5 5 1 1 9 2", "4 hops"],
  ]) {
    await paste(field, text);
    await expect(field).toHaveValue(text);
    await expect(board.answer).toHaveText(answer);
  }
  await expect(page.locator("#case .message")).toContainText("row 9 is outside");
});

test("the chosen language outlasts Back and a reload, and a new link may name another", async ({ page, open }) => {
  const board = await open("size=8x8&lang=zh");
  await page.locator("#places button").nth(2).click();
  await page.locator("#examples button").first().click();
  await page.locator("#language select").selectOption("es");
  await page.goBack();
  await expect(page).toHaveURL(/size=8x8.*lang=es$/);
  await page.reload();
  await expect(board.answer).toHaveText("6 saltos");
  await page.evaluate(() => location.assign("#size=8x8&lang=ko"));
  await expect(board.answer).toHaveText("6번 점프");
});

test("a file of the wrong kind is named as that, with none of its bytes", async ({ page, open }) => {
  await open();
  for (const [content, sentence] of [
    [await page.screenshot(), "x is an image. Only plain text can be read here."],
    ["PK\x03\x04\x14\0", "x is a spreadsheet, a document or an archive. Save it as plain text or CSV."],
    [await page.screenshot({ type: "jpeg" }), "x is an image. Only plain text can be read here."],
    [await page.content(), "x is a web page. Open it in a tab of its own."],
    ["\x7fELF\0\0", "x is not plain text. Save it as text in UTF-8."],
  ]) {
    await openFile(page, "x", content);
    await expect(page.locator("#case .message")).toHaveText(sentence);
  }
});

test("the lesson is one press away, keeps its place, and leaves the board as it was", async ({ page, open }) => {
  const board = await open(EDITED);
  await goTo(page, "Lesson");
  await expect(board.element).toBeHidden();
  await page.locator("#lesson").getByRole("button", { name: "Skip" }).click();
  await goTo(page, "Board");
  await expect(board.canvas).toBeInViewport({ ratio: 1 });
  expect(new URL(page.url()).hash).toBe(`#${EDITED}`);
  await goTo(page, "Lesson");
  await expect(page).toHaveURL(/#lesson=2$/);
  await page.reload();
  await expect(page.locator("#lesson h2")).toBeVisible();
  await page.goBack();
  await expect(board.element).toBeVisible();
  expect(await board.get("fragment")).toBe(EDITED);
});

test("a translator's rewrapping leaves no message stale", async ({ page, open }) => {
  await open();
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(({ parentElement, data }) => parentElement.translate && data.trim()))
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    });
  for (const title of ["Sample 2", "Sample 3"]) {
    await openExample(page, title);
    await expect(page.locator("#notice strong")).toHaveText(title);
    await translate();
  }
  for (const row of [9, 11]) {
    await paste(page.locator("body"), `8 8 1 1 ${row} 2`);
    await expect(page.locator("#case .message")).toContainText(`row ${row} is outside`);
    await translate();
  }
});

for (const [width, height] of [
  [360, 640],
  [1280, 590],
  [1920, 1080],
]) {
  test(`at ${width}x${height} the board has the window, and shows what is chosen`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    const board = await open();
    await expect(page.locator("#top").getByText("Breadth-first search")).toBeInViewport({ ratio: 1 });
    await expect(board.element).toBeInViewport({ ratio: 0.999 });
    expect((await board.element.boundingBox()).height).toBeGreaterThan(height - 115);
    await openExample(page, "Marking late");
    await expect(board.answer).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#notice")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Case", { exact: true }).fill("8 8 1 1 9 9");
    await page.keyboard.press("Enter");
    await expect(page.locator("#case .message")).toBeInViewport({ ratio: 0.9 });
    await page.getByLabel("Case", { exact: true }).fill("８ ８ １ １ １ ２");
    await page.keyboard.press("Enter");
    await expect(board.answer).toHaveText("3 hops");
    await expect(board.element).toBeInViewport({ ratio: 0.999 });
  });
}

test("text at 200% is cut off nowhere", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await open();
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  for (const place of ["Examples", "Share", "Check a solution", "Board"]) {
    await goTo(page, place);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(360);
    if (place === "Board") continue;
    const [header, heading] = [page.locator("#top"), page.locator("section:visible > h2")];
    const { y, height } = await header.boundingBox();
    expect((await heading.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  }
  await openExample(page, "Sample 3");
  expect(Math.abs((await page.locator("#page > gregory-board").boundingBox()).y)).toBeLessThan(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the ${colorScheme} page`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    await open();
    await page.evaluate(axe.source);
    for (const act of [
      () => openExample(page, "Waves"),
      () => paste(page.locator("body"), "8 8"),
      () => goTo(page, "Share"),
    ]) {
      await act();
      const { violations } = await page.evaluate(() => axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
  });
}

test("on paper the page is its name and the board", async ({ page, open }) => {
  const board = await open();
  await openExample(page, "Waves");
  await page.emulateMedia({ media: "print" });
  for (const part of ["#places", "#notice", "#case", "#examples"]) await expect(page.locator(part)).toBeHidden();
  await expect(board.canvas).toBeVisible();
  expect(`${await page.pdf()}`.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a closed fold on the page is hidden in the way that keeps selecting text fast", async ({ page, open }) => {
  await open();
  const hiding = await page.evaluate(() => {
    const fold = document.body.appendChild(document.createElement("details"));
    const { display, contentVisibility } = getComputedStyle(fold, "::details-content");
    return [display, contentVisibility];
  });
  expect(hiding).toEqual(["none", "visible"]);
});
