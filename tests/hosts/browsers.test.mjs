// Open from file://, click, step and export, in Firefox and in WebKit.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { toSVG } from "../../dist/lib/index.js";
import { findProgram, root } from "../../scripts/lib/shell.mjs";
import { startService, until } from "./service.mjs";

async function firefox(t) {
  // Without these, Firefox under automation lets `file://` pages do what users' cannot.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true, "remote.prefs.recommended": false };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 750 });
  return {
    open: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
  };
}

async function webkit(t) {
  const driver = await startService(t, "xvfb-run", (port) => [
    "-a",
    "-s",
    "-screen 0 1280x1024x24",
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${port}`,
  ]);
  const send = async (path, body) => {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const { value } = await (await fetch(`${driver}/session${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await send("", { capabilities: {} });
  await send(`/${sessionId}/window/rect`, { width: 1100, height: 800 });
  return {
    open: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (script, ...args) =>
      send(`/${sessionId}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send(`/${sessionId}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send(`/${sessionId}/screenshot`), "base64"),
  };
}

/** Runs in the page: the middle of a square, or of the control with a name. */
function locate(target) {
  const board = document.querySelector("gregory-board");
  const controls = [document, board.shadowRoot].flatMap((tree) => [...tree.querySelectorAll("button, summary")]);
  const control = controls.find((one) => (one.getAttribute("aria-label") ?? one.textContent).trim() === target);
  control?.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control?.getBoundingClientRect() ?? board.squareRect(...target);
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Runs in the page: keeps each download's bytes, in place of the browser's dialogue. */
function catchDownloads() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { caught: reader.result.split(",")[1] });
    reader.readAsDataURL(blob);
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

for (const start of [firefox, webkit]) {
  test(start.name, async (t) => {
    const browser = await start(t);
    const click = async (target) => browser.click(...(await until(() => browser.evaluate(locate, target), target)));
    const shows = (selector, text) => {
      const read = (selector) =>
        document.querySelector("gregory-board").shadowRoot.querySelector(selector)?.textContent;
      return until(async () => (await browser.evaluate(read, selector))?.includes(text), text);
    };
    const download = async (name) => {
      await browser.evaluate(() => delete window.caught);
      await click(name);
      return Buffer.from(await until(() => browser.evaluate(() => window.caught), name), "base64");
    };

    for (const file of ["index.html", "gregory-offline.html"]) {
      await browser.open(`${pathToFileURL(join(root, "dist", file))}#size=8x8`);
      await click([1, 2]);
      await shows(".answer", "3 hops");
      await click("Search");
      await click("Step forward");
      await shows(".sentence", "Take (1,1)");
      writeFileSync(join(root, "target", `${start.name}.png`), await browser.screenshot());

      await browser.evaluate(catchDownloads);
      await click("Share, embed and save");
      await until(() => browser.evaluate(() => !!document.querySelector("#share button")), "the Share panel");
      assert.equal(`${await download("SVG")}`, toSVG({ rows: 8, cols: 8, start: [1, 1], goal: [1, 2] }, { step: 1 }));
      const png = await download("PNG");
      assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1280]);
      const handout = join(root, "target/handout.html");
      writeFileSync(handout, await download("One-file page"));
      await browser.open(pathToFileURL(handout).href);
      await shows(".sentence", "Take (1,1)");
    }
  });
}
