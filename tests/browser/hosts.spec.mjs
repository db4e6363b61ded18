// Files, iframes, sandboxes and strict policies.
import { readFileSync } from "node:fs";
import { boardIn, expect, fileUrl, test } from "./fixtures.mjs";
import { goTo, openExample } from "./site.mjs";

for (const file of ["index.html", "gregory-offline.html", "embed.html"]) {
  test(`${file} works from file://`, async ({ page }) => {
    const requests = [];
    page.on("request", (request) => request.url().startsWith("file:") && requests.push(request.url()));
    await page.goto(`${fileUrl(`dist/${file}`)}#size=8x8`);
    await boardIn(page).click(1, 2);
    await expect(boardIn(page).answer).toHaveText("3 hops");
    if (file.includes("offline")) expect(requests).toHaveLength(1);
  });
}

for (const [width, height] of [
  [700, 450],
  [320, 480],
]) {
  test(`a sandboxed iframe of ${width}x${height} has every control in reach`, async ({ page, host }) => {
    await host(
      `<iframe sandbox="allow-scripts" src="/dist/embed.html#size=40x40" width="${width}" height="${height}" style="border:0;position:fixed;inset:0"></iframe>`,
      "",
    );
    const frame = page.frameLocator("iframe");
    const board = boardIn(page, frame.locator("gregory-board"));
    await board.click(20, 21);
    expect((await board.get("puzzle")).goal).toEqual([20, 21]);
    await board.press("Search");
    await expect(frame.getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 1 });
    await board.element.getByText(/rocks and rules/i).click();
    for (const mode of ["Path", "All paths", "Search", "Map", "Graph", "Practise", "Predict"]) {
      await board.press(mode);
      for (const control of await frame.locator("button:visible, input:visible, select:visible").all()) {
        await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
        await expect(control).toBeInViewport({ ratio: 0.98 });
      }
      const [canvas, panel] = [await board.canvas.boundingBox(), await frame.locator(".panel").boundingBox()];
      expect(canvas.x + canvas.width <= panel.x || canvas.y + canvas.height <= panel.y).toBe(true);
      expect(Math.min(canvas.width, canvas.height)).toBeGreaterThan(190);
      expect(await frame.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([
        width,
        height,
      ]);
    }
  });
}

test("in a sandbox the full page offers text where it cannot copy", async ({ page, host, errors }) => {
  await host('<iframe sandbox="allow-scripts" src="/dist/index.html" width="1000" height="700"></iframe>', "");
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Case", { exact: true }).fill("8 8 1 1 1 2");
  await page.keyboard.press("Enter");
  await goTo(frame, "Share");
  await frame.getByRole("button", { name: "Copy the link" }).click();
  await expect(frame.getByText("Select the text and copy it")).toBeVisible();
  await expect(frame.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/goal=1,2$/);
  errors.splice(0, Infinity, ...errors.filter((error) => !/permissions policy/i.test(error)));
});

test("the one-file page works as a srcdoc", async ({ page, host }) => {
  await host('<iframe width="1000" height="700"></iframe>', "");
  await page
    .locator("iframe")
    .evaluate((frame, srcdoc) => Object.assign(frame, { srcdoc }), readFileSync("dist/gregory-offline.html", "utf8"));
  await openExample(page.frameLocator("iframe"), "Sample 3");
  await expect(page.frameLocator("iframe").locator(".answer")).toHaveText("3 hops");
  await goTo(page.frameLocator("iframe"), "Lesson");
  await expect(page.frameLocator("iframe").locator("#lesson h2")).toBeVisible();
  expect(page.url()).not.toContain("#");
});

const underPolicy = (page, policy) =>
  page.route("**/*.html", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "content-security-policy": policy, "content-type": "text/html" },
    }),
  );

test("the folder works under a strict content security policy", async ({ page, open }) => {
  await underPolicy(page, "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  for (const file of ["dist/embed.html", "dist/index.html"]) {
    const board = await open("size=8x8", file);
    await board.click(1, 2);
    for (const mode of ["All paths", "Search", "Map", "Graph", "Practise"]) await board.press(mode);
    await expect(page.locator(".frame")).toHaveCSS("display", "grid");
  }
  for (const place of ["Lesson", "Examples", "Homework", "Check a solution"]) await goTo(page, place);
  await page.getByRole("button", { name: "Use our test cases" }).click();
  await expect(page.locator(".cases")).toBeVisible();
  await goTo(page, "Share");
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "PNG" }).click()]);
});

test("under Trusted Types the page works, and prints its sheets", async ({ page, open, errors }) => {
  await underPolicy(page, "require-trusted-types-for 'script'; trusted-types lit-html");
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await expect((await open("size=6x7&rocks=2,2+3,5")).answer).toHaveText("5 hops");
  await goTo(page, "Homework");
  await page.getByRole("button", { name: "Print the sheets" }).click();
  await expect(page.locator("#paper svg")).toHaveCount(30);
  // The browser reports that a part could not be loaded in the usual way.
  errors.splice(0, Infinity, ...errors.filter((error) => !/TrustedScriptURL/.test(error)));
});

test("where wasm is blocked, the element says what to allow", async ({ page, open }) => {
  await underPolicy(page, "default-src 'self'");
  for (const file of ["dist/embed.html", "dist/index.html", "dist/learn.html"]) {
    await expect((await open("size=8x8", file)).message).toContainText("Add 'wasm-unsafe-eval' to script-src");
  }
});

test("learn.html is the lesson alone, and works from file://", async ({ page }) => {
  await page.goto(`${fileUrl("dist/learn.html")}#lesson=2`);
  await expect(page.locator("#lesson h2")).toBeVisible();
  await expect(page.locator("gregory-board")).toHaveCount(1);
});

test("gregory.js is ASCII, holds English alone, and can be pasted inline", async ({ page, host }) => {
  const script = readFileSync("dist/gregory.js", "utf8");
  expect(script.match(/\P{ASCII}|<!--|<\/script/gu)).toBeNull();
  const board = await host('<gregory-board goal="1,2"></gregory-board>', `<script>${script}</script>`);
  await expect(board.answer).toHaveText("3 hops");
  expect(await page.evaluate(() => globalThis.gregoryLanguages)).toBeUndefined();
});

test("the iframe page follows the reader's colours", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await (await open("goal=1,2", "dist/embed.html")).colour(5, 5)).toBe("#28352a");
});
