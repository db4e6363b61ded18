// The element's interface, and its manners as a guest.
import { readFileSync } from "node:fs";
import { boardIn, expect, frames, test } from "./fixtures.mjs";

const set = (board, attributes) =>
  board.element.evaluate((board, attributes) => {
    for (const [name, text] of Object.entries(attributes))
      text === null ? board.removeAttribute(name) : board.setAttribute(name, text);
    return board.puzzle;
  }, attributes);

test("attributes are live, in any order, and mix with the user's edits", async ({ host }) => {
  const board = await host(
    '<gregory-board size="8x8" start="1,1" goal="1,2" rocks="3,3 4,5" hop="1,2" legs></gregory-board>',
  );
  expect(await board.get("puzzle")).toEqual({
    rows: 8,
    cols: 8,
    start: [1, 1],
    goal: [1, 2],
    rocks: [
      [3, 3],
      [4, 5],
    ],
    hop: [1, 2],
    legs: true,
  });
  expect(await set(board, { goal: "12,12", size: "12x12", legs: null })).toMatchObject({ goal: [12, 12], legs: false });
  await board.click(9, 9);
  expect(await set(board, { hop: "camel" })).toMatchObject({ goal: [9, 9], hop: [1, 3] });
  expect(await set(board, { size: "4x4" })).toMatchObject({ goal: [4, 4], rocks: [[3, 3]] });
  await set(board, { step: "2", grain: "wave" });
  await expect(board.sentence).toContainText("Every square at distance 1 is done");
});

test("a size that shrinks and grows again leaves the pieces and rocks where they were asked for", async ({ host }) => {
  const board = await host('<gregory-board size="8x8" start="6,2" rocks="2,2 4,2 7,7"></gregory-board>');
  const first = await board.get("puzzle");
  expect(await set(board, { size: "4x4" })).toMatchObject({ start: [4, 2], goal: [4, 4], rocks: [[2, 2]] });
  expect(await set(board, { size: "8x8" })).toEqual(first);
  expect((await set(board, { size: "9x9" })).goal).toEqual([9, 9]);
  await board.click(5, 7);
  await set(board, { size: "3x3" });
  expect(await set(board, { size: "8x8" })).toEqual({ ...first, goal: [5, 7] });
});

test("a bad attribute shows as text, and can be mended", async ({ page, host }) => {
  const board = await host(
    '<gregory-board size="<img src=x onerror=alert(1)>" goal="1,2"></gregory-board><gregory-board></gregory-board>',
  );
  await expect(board.message).toContainText('size must be two numbers, such as 8x8, not "<img src=x');
  await expect(page.locator("img")).toHaveCount(0);
  await expect(board.answer).toBeEmpty();
  await expect(page.locator(".answer").last()).toHaveText("6 hops");
  await set(board, { size: "8x8" });
  await expect(board.message).toBeEmpty();
  await expect(board.answer).toHaveText("3 hops");
});

test("the puzzle property refuses bad values, fires no change, and may be set early", async ({ host }) => {
  const early =
    "<script>document.querySelector('gregory-board').puzzle = { rows: 4, cols: 4, start: [1, 1], goal: [1, 4] }</script>";
  const board = await host(`<gregory-board></gregory-board>${early}<script src="/dist/gregory.js"></script>`, "");
  await expect(board.answer).toHaveText("5 hops");
  const outcome = await board.element.evaluate((board) => {
    const seen = [];
    board.addEventListener("change", () => seen.push("change"));
    board.puzzle = { ...board.puzzle, goal: [2, 3] };
    try {
      board.puzzle = { ...board.puzzle, rows: 8.5 };
    } catch (error) {
      seen.push(error.name);
    }
    return [...seen, board.result.distance];
  });
  expect(outcome).toEqual(["RangeError", 1]);
});

test("a script can play, pause and seek, and autoplay waits until the board is in view", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  const board = await host('<div style="height:3000px"></div><gregory-board view="search" autoplay></gregory-board>');
  await page.clock.runFor(3000);
  expect(await board.get("step")).toBe(0);
  await board.element.scrollIntoViewIfNeeded();
  await expect.poll(() => board.get("step")).toBeGreaterThan(0);
  const states = await board.element.evaluate((board) =>
    [() => board.pause(), () => board.play(), () => board.seek(Infinity)].map((act) => act() ?? board.playing),
  );
  expect(states).toEqual([false, true, false]);
  expect(await board.get("step")).toBe(await board.get("lastStep"));
});

test("a still figure has no controls, and a host's colours reach the canvas", async ({ page, host }) => {
  const board = await host(
    '<gregory-board controls="none" goal="1,2" theme="dark" style="--gregory-ground:#123456"></gregory-board>',
  );
  await board.click(5, 5);
  await expect(page.getByRole("img", { name: /3 hops/ })).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  expect([await board.colour(5, 5), await board.colour(5, 6)]).toEqual(["#123456", "#212c23"]);
});

test("the manifest lists what the element has", async ({ page, host }) => {
  const [declared] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0].declarations;
  const board = await host("<gregory-board></gregory-board>");
  const names = (list) => list.map(({ name }) => name).sort();
  const actual = await board.element.evaluate(({ constructor: type }) => [
    type.observedAttributes,
    Object.getOwnPropertyNames(type.prototype),
  ]);
  expect(names(declared.attributes)).toEqual(actual[0].sort());
  expect(names(declared.members)).toEqual(actual[1].filter((name) => !/constructor|Callback/.test(name)).sort());
  for (const part of names(declared.cssParts)) await expect(page.locator(`[part=${part}]`)).toHaveCount(1);
});

test("thirty boards and the script twice: no styles leak, the address stays, and idle is idle", async ({
  page,
  host,
}) => {
  const boards = '<gregory-board view="paths"></gregory-board>'.repeat(30);
  const board = await host(`<button id="theirs">Theirs</button>${boards}<script src="/dist/gregory.js"></script>`);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await board.press("All paths");
  await board.click(1, 2);
  await expect.poll(() => board.get("playing")).toBe(false);
  await expect(page.locator(".answer")).toHaveText(["3 hops", ...Array(29).fill("6 hops")]);
  expect(page.url()).not.toContain("#");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
  await expect(page.locator(".total").first()).toHaveText("108 shortest paths");
  await frames(page);
  const requests = await page.evaluate(async () => {
    let requests = 0;
    const nextFrame = requestAnimationFrame;
    window.requestAnimationFrame = window.setTimeout = () => requests++;
    for (let frame = 0; frame < 10; frame++) await new Promise((done) => nextFrame(done));
    return requests;
  });
  expect(requests).toBe(0);
});

test("the wheel scrolls the page, and handled keys stop at the board", async ({ page, host }) => {
  const board = await host('<gregory-board size="50x50"></gregory-board><div style="height:3000px"></div>');
  await page.evaluate(() =>
    document.addEventListener("keydown", ({ key }) => Object.assign(window, { heard: (window.heard ?? "") + key })),
  );
  await board.click(20, 20);
  for (const key of ["ArrowRight", " ", "x"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => heard)).toBe("x");
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("it survives being hidden, moved and printed", async ({ page, host }) => {
  const board = await host(
    '<div id="away" hidden><gregory-board goal="1,2"></gregory-board></div><div id="here"></div>',
  );
  await board.element.evaluate((board) => document.getElementById("here").append(board));
  expect(await board.colour(3, 1, 0.33)).toBe("#c2185b");
  await board.element.evaluate((board) => document.body.prepend(board));
  await board.click(2, 3);
  await expect(board.answer).toHaveText("1 hop");
  const isPainted = await board.canvas.evaluate((canvas) => {
    canvas.getContext("2d").reset();
    const blank = canvas.toDataURL();
    dispatchEvent(new Event("beforeprint"));
    return canvas.toDataURL() !== blank;
  });
  expect(isPainted).toBe(true);
  expect((await page.pdf()).includes("/Image")).toBe(true);
});

test("a removed board gives its memory back", async ({ page, host }) => {
  const spy =
    "const Real = WebAssembly.Instance; WebAssembly.Instance = function (...args) { return (window.core = new Real(...args)); }";
  await host(`<script>${spy}</script>`);
  const sizes = await page.evaluate(async () => {
    const [sizes, kept] = [[], []];
    for (let round = 0; round < 12; round++) {
      document.body.innerHTML = '<gregory-board size="1000x1000" view="map"></gregory-board>';
      kept.push(document.body.firstChild);
      await new Promise(requestAnimationFrame);
      sizes.push(core.exports.memory.buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes[11]).toBe(sizes[3]);
});

test("an attribute changes only what it names, and waits behind a bad one", async ({ host }) => {
  const board = await host('<gregory-board size="5x5" start="9,9" theme="dark"></gregory-board>');
  await board.element.evaluate((board) => board.seek(1));
  await set(board, { start: "2,2", step: "(2)" });
  expect(await board.get("fragment")).toBe("size=5x5&start=2,2&goal=5,5&view=search&step=2&theme=dark");
  await board.element.evaluate(
    (board) => Object.assign(board, { fragment: "controls=none&view=map&step=last" }) && undefined,
  );
  await set(board, { goal: "3,3" });
  expect(await board.get("fragment")).toBe("size=8x8&start=1,1&goal=3,3&view=map&controls=none");
  expect(await board.get("step")).toBe(await board.get("lastStep"));
});

test("it works on in another document", async ({ page, host }) => {
  const board = await host(
    '<iframe width="900" height="600" style="border:0;position:fixed;inset:0"></iframe><gregory-board></gregory-board>',
  );
  await board.element.evaluate((board) => document.querySelector("iframe").contentDocument.body.append(board));
  const moved = boardIn(page, page.frameLocator("iframe").locator("gregory-board"));
  await moved.click(1, 2);
  await expect(moved.answer).toHaveText("3 hops");
  expect(await moved.colour(3, 1, 0.33)).toBe("#c2185b");
});

test("the first attribute on a bare element keeps what the user has done", async ({ host }) => {
  const board = await host("<gregory-board></gregory-board>");
  await board.click(2, 3);
  await board.press("Map");
  await set(board, { theme: "dark" });
  expect(await board.get("fragment")).toBe("size=8x8&start=1,1&goal=2,3&view=map&theme=dark");
});

test("properties that frameworks assign, and focus()", async ({ page, host }) => {
  const board = await host('<gregory-board goal="1,2"></gregory-board>');
  await board.element.evaluate((board) => void Object.assign(board, { step: "5", playing: false }).focus());
  expect(await board.get("fragment")).toBe("size=8x8&start=1,1&goal=1,2&view=search&step=5");
  await expect(board.canvas).toBeFocused();
  await page.keyboard.press(".");
  expect(await board.get("step")).toBe(6);
});

test("our keys stop at the board from any of its controls, and work on a Cyrillic layout", async ({ page, host }) => {
  const board = await host('<gregory-board view="search"></gregory-board>');
  await page.evaluate(() =>
    document.addEventListener("keydown", ({ key }) => Object.assign(window, { heard: [...(window.heard ?? []), key] })),
  );
  await board.press("Step forward");
  for (const key of [".", "Control+z"]) await page.keyboard.press(key);
  await board.press("Path");
  for (const key of [".", "p"]) await page.keyboard.press(key);
  expect([await board.get("step"), await page.evaluate(() => heard)]).toEqual([2, ["Control"]]);

  const press = (key, code, ctrlKey) => board.canvas.dispatchEvent("keydown", { key, code, ctrlKey });
  for (const key of ["ArrowDown", "ArrowDown"]) await board.canvas.press(key);
  await press("к", "KeyR");
  expect((await board.get("puzzle")).rocks).toEqual([[3, 1]]);
  await press("я", "KeyZ", true);
  expect((await board.get("puzzle")).rocks).toEqual([]);
});

test("the theme follows the host's colour scheme, as it changes", async ({ page, host }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await host('<gregory-board goal="1,2"></gregory-board>');
  expect(await board.colour(5, 5)).toBe("#eef5dc");
  await page.evaluate(() => document.body.style.setProperty("color-scheme", "dark"));
  await expect.poll(() => board.colour(5, 5)).toBe("#28352a");
  await expect(page.locator(".frame")).toHaveCSS("background-color", "rgb(21, 27, 22)");
});

test("in forced colours only one line of code is marked", async ({ page, host }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await host('<gregory-board step="3"></gregory-board>');
  const marks = await page
    .locator(".code li")
    .evaluateAll((lines) =>
      lines.map(getComputedStyle).filter((style) => style.outlineStyle !== "none" || style.borderLeftStyle !== "none"),
    );
  expect(marks).toHaveLength(1);
});

test("a translator is told to leave the live text alone", async ({ page, host }) => {
  await host("<gregory-board></gregory-board>");
  expect(await page.locator(".answer").evaluate((answer) => answer.translate)).toBe(false);
});

test("a board out of view holds no pixels", async ({ page, host }) => {
  await host("<gregory-board></gregory-board>".repeat(40));
  const painted = () =>
    page.locator("canvas").evaluateAll((all) => all.flatMap((canvas, index) => (canvas.width > 0 ? index : [])));
  await expect.poll(painted).toEqual([0, 1]);
  await page.evaluate(() => scrollTo(0, 1e6));
  await expect.poll(painted).toEqual([38, 39]);
});

test("a click is announced as a pick, and a bare board has no answer", async ({ page, host }) => {
  const board = await host('<gregory-board view="board" rings="2,3" controls="answer" axes="chess"></gregory-board>');
  await page.evaluate(() => document.addEventListener("pick", ({ detail }) => Object.assign(window, detail)));
  await board.click(4, 5);
  expect([await page.evaluate(() => square), (await board.get("puzzle")).goal].join(" ")).toBe("4,5 8,8");
  await expect(page.getByRole("img")).toHaveAccessibleName("8 by 8 board with Gregory on a8 and the clover on h1");
});

test("Present fills the screen with large text, and a clicker steps the search", async ({ page, host }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const board = await host('<gregory-board size="3x3" goal="2,3" style="width:700px"></gregory-board>');
  await page.evaluate(() => document.addEventListener("keydown", ({ key }) => Object.assign(window, { heard: key })));
  await board.press("Present");
  await expect.poll(() => page.locator(".frame").boundingBox()).toEqual({ x: 0, y: 0, width: 1920, height: 1080 });
  for (let press = 0; press < 4; press++) await page.keyboard.press("PageDown");
  await expect(board.sentence).toContainText("that is the path");
  expect(
    await page.locator(".code").evaluate((code) => Number.parseFloat(getComputedStyle(code).fontSize)),
  ).toBeGreaterThan(22);
  expect(await page.evaluate(() => window.heard)).toBeUndefined();
  for (const key of ["PageDown", "PageUp"]) await page.keyboard.press(key);
  expect([await page.evaluate(() => heard), await board.get("step")]).toEqual(["PageDown", 2]);
  await board.press("Stop presenting");
  await expect.poll(async () => (await page.locator(".frame").boundingBox()).width).toBe(700);
});
