// The page and the element in Chromium: drawing, memory and loading.
import { address, hostWith, inBrowser, open } from "./browser.mjs";
import { farPuzzle, growthRow, judgeInput, limitRow, loneRow, median, puzzles, saved, shareRow } from "./common.mjs";

async function fillRectBaseline() {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement("canvas"), { width: 900, height: 900 }),
  );
  const [context, times] = [canvas.getContext("2d"), []];
  for (let round = 0; round < 31; round++) {
    await nextFrame();
    const began = performance.now();
    for (let index = 0; index < 10_000; index++) {
      context.fillStyle = `hsl(${(index * 7 + round) % 360} 60% 60%)`;
      context.fillRect((index % 100) * 9, Math.floor(index / 100) * 9, 9, 9);
    }
    flush(canvas);
    times.push(performance.now() - began);
  }
  canvas.remove();
  return times;
}

async function timeActions(page, side, rocks, view) {
  const queries = puzzles(side, side, rocks, 41);
  const times = await page.evaluate(
    async ([text, goals, view]) => {
      const board = document.querySelector("gregory-board");
      board.fragment = `view=${view}&grain=hop`;
      board.puzzle = JSON.parse(text);
      // The address takes the new board, as it would have after a user's edits.
      board.dispatchEvent(new Event("change"));
      const times = [];
      for (const [index, goal] of goals.entries()) {
        const seek = () => board.seek(Math.floor((((index * 17) % 41) / 41) * board.lastStep));
        times.push(await timePainted(board, view === "search" ? seek : () => clickSquare(board, ...goal)));
      }
      return times;
    },
    [JSON.stringify(queries[0]), queries.map(({ goal }) => goal), view],
  );
  return median(times);
}

async function* drawingRows(browser) {
  const page = await open(browser, address("dist/index.html"));
  const baseline = median(await page.evaluate(fillRectBaseline));
  for (const [work, side, rocks, view] of [
    ["Edit to painted answer, 1000x1000 open", 1000, 0, "path"],
    ["The same with 25% rocks", 1000, 25, "path"],
    ["Edit to painted answer, 100x100 open", 100, 0, "path"],
    ["The same with 25% rocks", 100, 25, "path"],
    ["Seek to painted step, 10x10", 10, 10, "search"],
    ["The same, 30x30", 30, 10, "search"],
    ["The same, 100x100", 100, 10, "search"],
    ["The same, 1000x1000", 1000, 25, "search"],
  ]) {
    yield shareRow(work, await timeActions(page, side, rocks, view), "`fillRect` a square", baseline, 1);
  }
  const spell = (side) =>
    page.evaluate(
      (text) => {
        const board = document.querySelector("gregory-board");
        const time = () => {
          board.fragment = "";
          board.puzzle = JSON.parse(text);
          const began = performance.now();
          const { fragment } = board;
          board.fragment = fragment;
          return performance.now() - began;
        };
        return Array.from({ length: 9 }, time);
      },
      JSON.stringify(puzzles(side, side, 33, 1)[0]),
    );
  yield growthRow("Writing and reading a link, 100x100 with rocks", median(await spell(100)), median(await spell(316)));
  await page.close();
}

async function* memoryRows(browser) {
  const page = await open(browser, `${address("dist/index.html")}#size=2000x2000`);
  const tools = await page.context().newCDPSession(page);
  const megabytesAfter = async (edits) => {
    await page.evaluate(async (edits) => {
      const board = document.querySelector("gregory-board");
      for (let edit = 0; edit < edits; edit++) {
        if (edit % 10 === 0) press(["Search", "Map", "Path", "All paths"][(edit / 10) % 4]);
        await Promise.resolve();
        press("Rocks");
        window.edits = (window.edits ?? 0) + 1;
        clickSquare(board, 50 + ((window.edits * 613) % 1900), 50 + ((window.edits * 331) % 1900));
        await nextFrame();
      }
    }, edits);
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize + (await page.evaluate(() => wasmMemory.buffer.byteLength))) / 1e6;
  };
  const [early, late] = [await megabytesAfter(40), await megabytesAfter(160)];
  yield limitRow(
    "Memory, 2000x2000, breadth-first, after 200 edits in four views",
    late,
    "MB",
    256,
    `after 40 edits ${early.toFixed(1)} MB`,
  );
  await page.close();
}

async function* loadingRows(browser) {
  const firstPaint = async (url) => {
    const times = [];
    for (let round = 0; round < 3; round++) {
      const page = await open(browser, url);
      times.push(
        await page.evaluate(async () => {
          await nextFrame();
          flush(document.querySelector("gregory-board").shadowRoot.querySelector("canvas"));
          return performance.now();
        }),
      );
      await page.close();
    }
    return median(times);
  };
  const manyBoards = (count) => firstPaint(hostWith("<gregory-board></gregory-board>".repeat(count)));
  yield loneRow("Opening the page, to the painted board", await firstPaint(address("dist/index.html")));
  yield growthRow("Opening a page of 30 boards", await manyBoards(30), await manyBoards(300));

  const page = await open(browser, address("dist/index.html"));
  await page.evaluate(() => goTo("Check a solution"));
  const load = async (cases) => {
    const file = saved("workbench.in", judgeInput(cases));
    await page.evaluate((count) => {
      const opened = new Promise((resolve) =>
        addEventListener("change", () => resolve(performance.now()), { capture: true, once: true }),
      );
      window.loaded = opened.then(async (began) => {
        while (!document.querySelector(`[aria-rowcount="${count + 1}"]`)) await nextFrame();
        await nextFrame();
        return performance.now() - began;
      });
    }, cases);
    await page.locator("#workbench input[type=file]").first().setInputFiles(file);
    return page.evaluate(() => loaded);
  };
  yield loneRow("Workbench, opening 12,843 cases", await load(12_843));
  yield growthRow("Workbench, opening 100,000 cases", await load(100_000), await load(1_000_000));
  await page.close();
}

/** Runs in the page: each time is from a fresh board, through one press of a button, to the paint. */
async function timeFeature([puzzles, settings, button]) {
  const board = document.querySelector("gregory-board");
  const times = [];
  for (const puzzle of puzzles) {
    board.fragment = "";
    board.puzzle = puzzle;
    const fragment = `${board.fragment}&${settings}`;
    board.fragment = "size=2x2";
    const opening = await timePainted(board, () => Object.assign(board, { fragment }));
    times.push(opening + (await timePainted(board, () => press(button))));
  }
  return times;
}

async function* featureRows(browser) {
  const page = await open(browser, address("dist/index.html"));
  for (const [work, sides, settings, button] of [
    ["Graph of 4x4, then 12x12", [4, 12], "view=graph&step=5", "Step forward"],
    ["Two searches of 10x10", [10, 32], "search=bfs&versus=dfs&step=20", "Step forward"],
    ["Two searches of 100x100", [100, 316], "search=astar&versus=bidirectional&step=20", "Step forward"],
    ["You hop on 10x10", [10, 32], "practice=hop", "Hint"],
    ["Predict on 10x10", [10, 32], "practice=predict", "Show me"],
    ["Distances on 6x6", [6, 19], "practice=distances", "Show me"],
  ]) {
    const times = [];
    for (const side of sides) {
      const boards = Array.from({ length: 5 }, () => farPuzzle(side, 10));
      times.push(median(await page.evaluate(timeFeature, [boards, settings, button])));
    }
    yield growthRow(`${work}: opening, and a first move`, ...times);
  }
  await page.close();
}

export const pageRows = inBrowser(drawingRows, memoryRows, loadingRows, featureRows);
