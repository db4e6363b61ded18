// Chromium, with helpers for timing put into every page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/setup.mjs";
import { root } from "../scripts/lib/shell.mjs";
import { saved } from "./common.mjs";

export const address = (path) => pathToFileURL(join(root, path)).href;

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
  window.point = (board, type, row, col) => {
    const { x, y, width, height } = board.squareRect(row, col);
    const at = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true };
    board.shadowRoot.querySelector("canvas").dispatchEvent(new PointerEvent(type, at));
  };
  window.clickSquare = (board, row, col) => {
    for (const type of ["pointerdown", "pointerup"]) point(board, type, row, col);
  };
  /** The control with this name, in the board or else in the page. */
  window.control = (name, kinds = "button, summary") => {
    const trees = [document.querySelector("gregory-board").shadowRoot, document];
    const nameOf = (one) => (one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent).trim();
    const found = trees.flatMap((tree) => [...tree.querySelectorAll(kinds)]).find((one) => nameOf(one) === name);
    if (!found) throw new Error(`No control is named ${name}`);
    return found;
  };
  window.press = (name) => control(name).click();
  /** Goes to a place of the page, and waits for its part to load. */
  window.goTo = async (place) => {
    press(place);
    while (document.querySelector(".loading")) await nextFrame();
  };
  /** Presses a button, and waits for the file that it makes. */
  window.downloadBy = (name) =>
    new Promise((done) => {
      HTMLAnchorElement.prototype.click = done;
      press(name);
    });
  /** Starts a timer that beats as fast as it can, and gives a function that reads and forgets its longest gap. */
  window.watchHolds = () => {
    let [last, longest] = [performance.now(), 0];
    setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    });
    return async () => {
      for (let frame = 0; frame < 2; frame++) await nextFrame();
      await new Promise((done) => setTimeout(done, 8));
      const held = longest;
      longest = 0;
      return held;
    };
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

export async function open(browser, url, options) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1100 }, reducedMotion: "reduce", ...options });
  await page.addInitScript(instrument);
  await page.goto(url);
  return page;
}

/** The address of someone else's page, with our script in it. */
export const hostWith = (markup) =>
  pathToFileURL(saved("host.html", `<!doctype html><script src="../dist/gregory.js"></script>${markup}`)).href;

/** A part of the table, from functions that each take the browser. */
export const inBrowser = (...groups) =>
  async function* () {
    const browser = await chromium.launch(chromiumOptions());
    try {
      for (const rows of groups) yield* rows(browser);
    } finally {
      await browser.close();
    }
  };
