// The longest that any action holds the page, and the pixels that boards hold.
import { address, hostWith, inBrowser, open } from "./browser.mjs";
import { duration, farPuzzle, judgeInput, limitRow, shareRow, windingMaze } from "./common.mjs";

/** Runs in the page: does every kind of action in every mode, and gives each one's name and longest hold. */
async function tour(fragment) {
  const board = document.querySelector("gregory-board");
  const [longestHold, holds] = [watchHolds(), []];
  const [rows, cols] = fragment.match(/\d+/g).map(Number);
  const at = (down, across) => [Math.ceil(rows * down), Math.ceil(cols * across)];
  let mode = "";
  const act = async (name, action = () => press(name)) => {
    await action();
    holds.push([`${mode}${name}`, await longestHold()]);
  };
  const enter = (name, action) => {
    mode = `${name}: `;
    return act("opening", action ?? (() => press(name)));
  };
  const fill = (name, value, event = "change") =>
    Object.assign(control(name, "input, select"), { value }).dispatchEvent(new Event(event));
  const drag = async (from, to) => {
    point(board, "pointerdown", ...from);
    for (const square of [at(0.4, 0.5), to]) {
      point(board, "pointermove", ...square);
      await nextFrame();
    }
    point(board, "pointerup", ...to);
  };
  const play = async () => {
    board.play();
    for (let frame = 0; frame < 4; frame++) await nextFrame();
    board.pause();
  };
  const key = (key) =>
    board.shadowRoot.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const look = async () => {
    await act("a click", () => clickSquare(board, ...at(0.9, 0.8)));
    for (let notch = 0; notch < 4; notch++) await act("zooming", () => key("+"));
    await act("fitting", () => key("0"));
  };

  await enter("Path", () => Object.assign(board, { fragment }));
  await act("playing", play);
  await look();
  await act("dragging a piece", () => drag(board.puzzle.start, at(0.2, 0.2)));
  await act("Rocks");
  await act("painting rocks", () => drag(at(0.3, 0.7), at(0.6, 0.3)));
  await act("Clover");
  for (const name of ["Undo", "Redo", "Scatter rocks", "Clear rocks", "Undo"]) await act(name);
  await act("changing the hop", () => fill("Hop", "king"));
  await act("resizing", () => fill("Rows", rows - 1));
  await act("opening a link", () => Object.assign(board, { fragment }));
  await enter("All paths");
  await act("Next path");
  await look();
  await enter("Map");
  await look();
  await enter("Graph");
  await enter("Search");
  for (const name of ["Wave", "Hop", "Square"]) await act(name);
  for (const search of ["dfs", "greedy", "astar", "bidirectional", "late-marking", "bfs"]) {
    await enter(search, () => fill("Search", search));
    for (const share of [0.5, 1]) await act("seeking", () => board.seek(Math.floor(board.lastStep * share)));
  }
  await act("playing", play);
  await enter("dfs beside bfs", () => fill("Beside", "dfs"));
  await act("seeking", () => board.seek(board.lastStep));
  await look();
  await enter("Practise");
  for (const name of ["Hint", "Show me", ...(rows <= 100 ? ["Another like this"] : [])]) await act(name);
  await enter("Predict");
  for (const name of ["Show me", "Show me"]) await act(name);
  await enter("Distances");
  await enter("Share", () => Object.assign(board, { fragment }) && goTo("Share"));
  for (const name of ["SVG", "PNG", "Animated search", "Animated hops", "One-file page", "Save the board"])
    await act(name, () => downloadBy(name));
  return holds;
}

function holdRow(work, holds, most) {
  const [worst, ...others] = holds.toSorted((a, b) => b[1] - a[1]);
  const over = others.filter(([, held]) => held > most).length;
  if (process.env.HOLDS) console.error(holds.map(([name, held]) => `${duration(held)}\t${name}`).join("\n"));
  return limitRow(
    work,
    worst[1],
    "ms",
    most,
    `at ${worst[0]}${over > 0 ? `; ${over} more of ${holds.length} are over` : ""}`,
  );
}

/** The puzzle crosses as text in a page of its own, so that building it is not counted. */
async function fragmentOf(browser, puzzle) {
  const page = await open(browser, hostWith(""));
  const fragment = await page.evaluate(
    (text) => Object.assign(document.createElement("gregory-board"), { puzzle: JSON.parse(text) }).fragment,
    JSON.stringify(puzzle),
  );
  await page.close();
  return fragment;
}

async function* tourRows(browser) {
  for (const [name, makePuzzle, most] of [
    ["12x12 with rocks", () => farPuzzle(12, 10), 100],
    ["100x100 with rocks", () => farPuzzle(100, 25), 100],
    ["500x500 open", () => farPuzzle(500, 0), 100],
    ["500x500 with rocks", () => farPuzzle(500, 25), 100],
    ["a winding maze of 500x500", () => windingMaze(500), 100],
    ["2000x2000 open", () => farPuzzle(2000, 0), 500],
    ["2000x2000 with rocks", () => farPuzzle(2000, 25), 500],
  ]) {
    const fragment = await fragmentOf(browser, makePuzzle());
    const page = await open(browser, address("dist/index.html"));
    yield holdRow(`Longest hold, ${name}`, await page.evaluate(tour, fragment), most);
    await page.close();
  }
}

/** The holds of some named actions, which Playwright does from outside the page. */
async function holdsOf(page, actions) {
  await page.evaluate(() => Object.assign(window, { longestHold: watchHolds() }) && longestHold());
  const holds = [];
  for (const [name, action] of actions) {
    await action();
    holds.push([name, await page.evaluate(() => longestHold())]);
  }
  return holds;
}

async function* classSetRows(browser) {
  const fragment = await fragmentOf(browser, farPuzzle(10, 20));
  const page = await open(browser, `${address("dist/index.html")}#${fragment}`);
  await page.evaluate(() => goTo("Homework"));
  for (const count of [200, 500]) {
    await page.getByLabel("Boards", { exact: true }).fill(`${count}`);
    const began = performance.now();
    const holds = await holdsOf(page, [["the key", () => page.evaluate(() => downloadBy("Download the key (CSV)"))]]);
    const work = `Longest hold, a class set of ${count} with its key (${duration(performance.now() - began)} in all)`;
    yield holdRow(work, holds, 100);
  }
  await page.close();
}

async function* farHopRows(browser) {
  const page = await open(browser, `${address("dist/index.html")}#size=2000x2000&hop=1,998&view=paths`);
  const notches = Array.from({ length: 7 }, (_, notch) => [
    `notch ${notch + 1}`,
    () => page.evaluate(() => press("Zoom in")),
  ]);
  yield holdRow("Longest hold, zooming into all paths of hop 1,998 on 2000x2000", await holdsOf(page, notches), 500);
  await page.close();
}

/** Pastes twice with the real clipboard, the second time over the first. */
async function pasteHolds(page, field, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await field.focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  // The workbench reads its text after a pause in the typing.
  const pressing = (key) => () => page.keyboard.press(key).then(() => page.waitForTimeout(600));
  const keys = ["Control+V", "Control+A", "Control+V"].map((key) => [key, pressing(key)]);
  const holds = await holdsOf(page, keys);
  await page.close();
  return holds;
}

async function* pasteRows(browser) {
  for (const lines of [5743, 80_000]) {
    const page = await open(browser, address("dist/index.html"));
    await page.evaluate(() => goTo("Check a solution"));
    const holds = await pasteHolds(page, page.getByRole("textbox", { name: "Judge input" }), judgeInput(lines));
    yield holdRow(`Longest hold, pasting over ${lines.toLocaleString("en")} cases`, holds, 100);
  }
  const [text, longest] = [judgeInput(5743), []];
  for (const board of ["<gregory-board></gregory-board>", ""]) {
    const page = await open(browser, hostWith(`<textarea></textarea>${board}`));
    longest.push(Math.max(...(await pasteHolds(page, page.locator("textarea"), text)).map(([, held]) => held)));
  }
  yield shareRow("The same 5,743 in a host's own text box", longest[0], "with no board on the page", longest[1]);
}

async function* pixelRows(browser) {
  const page = await open(browser, hostWith("<gregory-board></gregory-board>".repeat(200)), { deviceScaleFactor: 2 });
  const [near, far] = await page.evaluate(async () => {
    for (let screen = 0; screen < 10; screen++) {
      scrollBy(0, innerHeight);
      for (let frame = 0; frame < 3; frame++) await nextFrame();
    }
    const megabytes = [0, 0];
    for (const board of document.querySelectorAll("gregory-board")) {
      const canvas = board.shadowRoot.querySelector("canvas");
      const { top, bottom } = canvas.getBoundingClientRect();
      megabytes[Number(bottom < -100 || top > innerHeight + 100)] += (canvas.width * canvas.height * 4) / 1e6;
    }
    return megabytes;
  });
  yield limitRow("Pixels out of view, 200 boards at double density", far, "MB", 0, `in view ${near.toFixed(1)} MB`);
  await page.close();
}

export const freezeRows = inBrowser(tourRows, classSetRows, farHopRows, pasteRows, pixelRows);
