// The page and the element, in Chromium.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/setup.mjs";
import { root } from "../scripts/lib/shell.mjs";
import { duration, growthRow, judgeInput, limitRow, median, puzzles, shareRow } from "./common.mjs";

const address = (path) => pathToFileURL(join(root, path)).href;

/** Runs in the page before its own scripts. */
function instrument() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      window.wasmMemory = instance.exports.memory;
      return instance;
    },
  });
  window.nextFrame = () => new Promise(requestAnimationFrame);
  // Reading a pixel makes the browser finish the drawing that it has only queued.
  window.flush = (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1);
  window.clickSquare = (board, row, col) => {
    const { x, y, width, height } = board.squareRect(row, col);
    const at = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true };
    for (const type of ["pointerdown", "pointerup"])
      board.shadowRoot.querySelector("canvas").dispatchEvent(new PointerEvent(type, at));
  };
  /** The time spent on an action and on the paint that follows, without the idle wait for the frame. */
  window.timePainted = async (board, act) => {
    await nextFrame();
    await new Promise(setTimeout);
    let frameBegan;
    requestAnimationFrame(() => {
      frameBegan = performance.now();
    });
    const began = performance.now();
    act();
    await Promise.resolve();
    board.getBoundingClientRect();
    const acting = performance.now() - began;
    await nextFrame();
    flush(board.shadowRoot.querySelector("canvas"));
    return acting + performance.now() - frameBegan;
  };
}

async function open(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1100 }, reducedMotion: "reduce" });
  await page.addInitScript(instrument);
  await page.goto(url);
  return page;
}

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
  for (const [work, side, rocks, view, most] of [
    ["Edit to painted answer, 1000x1000 open", 1000, 0, "path", 1],
    ["The same with 25% rocks", 1000, 25, "path", 1],
    ["Edit to painted answer, 100x100 open", 100, 0, "path", 0.25],
    ["The same with 25% rocks", 100, 25, "path", 0.25],
    ["Seek to painted step, 10x10", 10, 10, "search", 0.25],
    ["The same, 30x30", 30, 10, "search", 0.25],
    ["The same, 100x100", 100, 10, "search", 0.25],
    ["The same, 2000x2000", 2000, 0, "search", 0.25],
  ]) {
    yield shareRow(work, await timeActions(page, side, rocks, view), "`fillRect` a square", baseline, most);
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
      const press = (name) =>
        [...board.shadowRoot.querySelectorAll("button")].find((button) => button.textContent === name).click();
      for (let edit = 0; edit < edits; edit++) {
        if (edit % 10 === 0) press(["Path", "Search", "Map", "All paths"][(edit / 10) % 4]);
        await Promise.resolve();
        press(edit % 2 ? "Rocks" : "Clover");
        window.edits = (window.edits ?? 0) + 1;
        clickSquare(board, 50 + ((window.edits * 613) % 1900), 50 + ((window.edits * 331) % 1900));
        await nextFrame();
      }
    }, edits);
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize + (await page.evaluate(() => wasmMemory.buffer.byteLength))) / 1e6;
  };
  const [early, late] = [await megabytesAfter(100), await megabytesAfter(900)];
  yield limitRow(
    "Memory, 2000x2000, after 1,000 edits in every view",
    late,
    "MB",
    128,
    `after 100 edits ${early.toFixed(1)} MB`,
  );
  await page.close();
}

async function* loadingRows(browser) {
  const firstPaint = async (url) => {
    const times = [];
    for (let round = 0; round < 5; round++) {
      const page = await open(browser, url);
      times.push(
        await page.evaluate(async () => {
          await nextFrame();
          for (const board of document.querySelectorAll("gregory-board"))
            flush(board.shadowRoot.querySelector("canvas"));
          return performance.now();
        }),
      );
      await page.close();
    }
    return median(times);
  };
  const manyBoards = (count) => {
    writeFileSync(
      join(root, "target/boards.html"),
      `<script src="../dist/gregory.js"></script>${"<gregory-board></gregory-board>".repeat(count)}`,
    );
    return firstPaint(address("target/boards.html"));
  };
  yield ["Opening the page, to the painted board", duration(await firstPaint(address("dist/index.html"))), "", "", ""];
  yield growthRow("Opening a page of 30 boards", await manyBoards(30), await manyBoards(300));

  const page = await open(browser, address("dist/index.html"));
  await page.getByText("Check a solution").click();
  const load = async (cases) => {
    writeFileSync(join(root, "target/workbench.in"), judgeInput(cases));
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
    await page.locator("#workbench input[type=file]").first().setInputFiles(join(root, "target/workbench.in"));
    return page.evaluate(() => loaded);
  };
  yield ["Workbench, opening 12,843 cases", duration(await load(12_843)), "", "", ""];
  yield growthRow("Workbench, opening 100,000 cases", await load(100_000), await load(1_000_000));
  await page.close();
}

export async function* pageRows() {
  const browser = await chromium.launch(chromiumOptions());
  try {
    for (const rows of [drawingRows, memoryRows, loadingRows]) yield* rows(browser);
  } finally {
    await browser.close();
  }
}
