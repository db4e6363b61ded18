// Every browser test fails on a console error or on a request that leaves our own files.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/server.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export { expect };
export const fileUrl = (path) => pathToFileURL(join(root, path)).href;
export const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** A board as a user meets it. */
export function boardIn(page, element = page.locator("gregory-board").first()) {
  const centre = (row, col) =>
    element.evaluate(
      (board, square) => {
        const { x, y, width, height } = board.squareRect(...square);
        return [x + width / 2, y + height / 2];
      },
      [row, col],
    );
  return {
    element,
    centre,
    canvas: element.locator("canvas"),
    answer: element.locator(".answer"),
    sentence: element.locator(".sentence"),
    spoken: element.locator(".spoken"),
    message: element.getByRole("alert"),
    get: (name) => element.evaluate((board, name) => board[name], name),
    /** Quicker than opening the page again. */
    show: (fragment) => element.evaluate((board, fragment) => void Object.assign(board, { fragment }), fragment),
    press: (name) => element.getByRole("button", { name, exact: true }).click(),
    openRules: () => element.locator("summary").first().click(),
    async clickAll(...squares) {
      for (const square of squares) await page.mouse.click(...(await centre(...square)));
    },
    click: async (row, col) => page.mouse.click(...(await centre(row, col))),
    async drag(from, to) {
      await page.mouse.move(...(await centre(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await centre(...to)));
      await page.mouse.up();
    },
    /** A digest of what the canvas shows. */
    async picture() {
      await frames(page);
      return element
        .locator("canvas")
        .evaluate((canvas) =>
          [...canvas.toDataURL()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0),
        );
    },
    /** The colour at a place in a square, given as fractions of its side. */
    async colour(row, col, across = 0.5, down = 0.5) {
      await frames(page);
      return element.evaluate(
        (board, [row, col, across, down]) => {
          const canvas = board.shadowRoot.querySelector("canvas");
          const [square, box] = [board.squareRect(row, col), canvas.getBoundingClientRect()];
          const x = ((square.x + square.width * across - box.x) * canvas.width) / box.width;
          const y = ((square.y + square.height * down - box.y) * canvas.height) / box.height;
          const copy = new OffscreenCanvas(1, 1).getContext("2d");
          copy.drawImage(canvas, -Math.floor(x), -Math.floor(y));
          return `#${[...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((value) => value.toString(16).padStart(2, "0")).join("")}`;
        },
        [row, col, across, down],
      );
    },
  };
}

/** Clicks a square of a board that may be in a frame. */
export async function clickWithin(element, square) {
  const position = await element.evaluate((board, square) => {
    const [{ x, y, width }, box] = [board.squareRect(...square), board.getBoundingClientRect()];
    return { x: x + width / 2 - box.x, y: y + width / 2 - box.y };
  }, square);
  await element.click({ position });
}

export async function downloadFrom(page, name, path) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  if (path) await download.saveAs(path);
  return readFile(await download.path());
}

/** Real touches, which unlike synthetic events also scroll the page. Each frame lists the fingers. */
export async function touch(page, ...fingerFrames) {
  const tools = await page.context().newCDPSession(page);
  for (const [index, fingers] of fingerFrames.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await tools.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    await frames(page);
  }
  await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(page);
}

/** Two taps that carry their own times, so that they are a double tap however slow the machine is. */
export async function doubleTap(page, [x, y]) {
  const [tools, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + index, y }] : [];
    await tools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + index * 0.06 });
    await frames(page);
  }
}

export const test = base.extend({
  // The checkout is the site, so `dist/` is under a sub-path.
  site: [
    async ({ playwright: _ }, use) => {
      const { server, url } = await serve(root, 0);
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  contextOptions: { reducedMotion: "reduce" },
  /** Console errors so far. A test that expects some takes them out. */
  errors: [
    async ({ context, site }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(`${error.error()}`));
      // A browser asks for an icon by itself, where a page names none.
      const isOurs = (message) => !message.location().url.endsWith("/favicon.ico");
      context.on("console", (message) => message.type() === "error" && isOurs(message) && errors.push(message.text()));
      context.on("request", (request) => {
        if (![site, "file:", "data:", "blob:"].some((ours) => request.url().startsWith(ours)))
          errors.push(request.url());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens the page, or another of our files, at a fragment. */
  open: ({ page, site }, use) =>
    use(async (fragment = "", file = "dist/index.html") => {
      await page.goto("about:blank");
      await page.goto(`${site}${file}#${fragment}`);
      return boardIn(page);
    }),
  /** Opens someone else's page, with our script in it. */
  host: ({ page, site }, use) =>
    use(async (markup, script = '<script src="/dist/gregory.js"></script>') => {
      const body = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">${script}<body>${markup}`;
      await page.route(`${site}host.html`, (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto(`${site}host.html`);
      return boardIn(page);
    }),
});
