// Snippets, pictures and files from the Share panel.
import { pathToFileURL } from "node:url";
import { toSVG } from "../../dist/lib/index.js";
import { boardIn, downloadFrom, expect, fileUrl, test } from "./fixtures.mjs";
import { catalogues, goTo, LANGUAGES, openExample, openFile } from "./site.mjs";

const FRAGMENT = "size=6x7&start=2,1&goal=6,7&rocks=3,3+4,5&legs&view=search&grain=hop&step=12";
const PUZZLE = {
  rows: 6,
  cols: 7,
  start: [2, 1],
  goal: [6, 7],
  rocks: [
    [3, 3],
    [4, 5],
  ],
  legs: true,
};
const openShare = (page) => goTo(page, "Share");
const asImage = (svg) => `<img src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">`;

test("the link, the tag and the iframe each give the present board and step", async ({ page, open, host, site }) => {
  const board = await open(FRAGMENT.replace("12", "11"));
  await openShare(page);
  await board.press("Step forward");
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  await expect(field("Link")).toHaveValue(`${site}dist/index.html#${FRAGMENT}`);
  const [tag, iframe] = [await field("Tag").inputValue(), await field("Iframe").inputValue()];
  await page.getByLabel("Embed with").selectOption("none");
  await expect(field("Tag")).toHaveValue(/controls="none"/);
  expect(await (await host(tag + iframe, "")).get("fragment")).toBe(FRAGMENT);
  expect(await boardIn(page, page.frameLocator("iframe").locator("gregory-board")).get("fragment")).toBe(FRAGMENT);
});

for (const file of ["index.html", "gregory-offline.html"]) {
  test(`from file://, ${file} marks its link and makes a handout that stands alone`, async ({ page }, info) => {
    await page.goto(`${fileUrl(`dist/${file}`)}#${FRAGMENT}`);
    await openShare(page);
    await expect(page.getByText("work only on this computer")).toBeVisible();
    await downloadFrom(page, "One-file page", info.outputPath("handout.html"));
    await page.goto(pathToFileURL(info.outputPath("handout.html")).href);
    expect(await boardIn(page).get("fragment")).toBe(FRAGMENT);
    await boardIn(page).press("Step forward");
    expect(await boardIn(page).get("step")).toBe(13);
  });
}

test("a saved board opens again, and a bad file leaves the board as it was", async ({ page, open }) => {
  const board = await open(FRAGMENT);
  await openShare(page);
  const saved = await downloadFrom(page, "Save the board");
  await openExample(page, "Sample 3");
  await openFile(page, "<b>bad</b>.txt", Buffer.from("size: <img src=x>\nstart: 1,1\ngoal: 2,2"));
  await expect(page.locator("#case [role=alert]")).toContainText(
    '<b>bad</b>.txt was not opened: size must be two numbers, such as 8x8, not "<img src=x>"',
  );
  await expect(board.answer).toHaveText("3 hops");
  await openFile(page, "board.txt", Buffer.from(`\ufeff${saved}`, "utf16le"));
  await expect.poll(() => board.get("fragment")).toBe(FRAGMENT);
});

const textsOf = (svg) => [...`${svg}`.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

test("the SVG says what Node's does, at the size of the screen, and the PNG shows the same", async ({ page, open }) => {
  const { width } = await (await open(FRAGMENT)).canvas.boundingBox();
  await openShare(page);
  const [svg, png] = [await downloadFrom(page, "SVG"), await downloadFrom(page, "PNG")];
  expect(textsOf(svg)).toEqual(textsOf(toSVG(PUZZLE, { grain: "hop", step: 12 })));
  expect(`${svg}`).toContain(` width="${Math.round(width)}"`);
  const sources = [
    `data:image/svg+xml;base64,${svg.toString("base64")}`,
    `data:image/png;base64,${png.toString("base64")}`,
  ];
  const unlike = await page.evaluate(async (sources) => {
    const pixels = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(1280, 1000).getContext("2d");
      context.drawImage(image, 0, 0, 1280, (1280 * image.height) / image.width);
      return context.getImageData(0, 0, 1280, 1000).data;
    };
    const [one, other] = await Promise.all(sources.map(pixels));
    return one.filter((value, index) => Math.abs(value - other[index]) > 60).length / one.length;
  }, sources);
  expect(unlike).toBeLessThan(0.002);
});

test("a map that has its numbers on the screen has them in its picture", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open("size=40x40&view=map");
  await openShare(page);
  expect(textsOf(await downloadFrom(page, "SVG")).length).toBeGreaterThan(40 * 40);
});

test("Animated hops follows the path on show, and keeps Gregory in view", async ({ page, open }) => {
  const animation = async () => {
    await openShare(page);
    return `${await downloadFrom(page, "Animated hops")}`;
  };
  await open("size=8x8&goal=5,7&search=dfs&step=last");
  const deep = await animation();
  expect(deep).toMatch(/<title>[^<]*Depth-first: 50 hops; the shortest is 4</);
  expect(textsOf(deep)).toContain("49");

  let board = await open("size=8x8&view=paths");
  const first = await animation();
  await board.press("Next path");
  expect(await animation()).not.toBe(first);

  board = await open("size=60x60");
  const whole = await animation();
  for (const _ of [1, 2]) await board.press("Zoom in");
  expect((await animation()) === whole).toBe(true);
});

for (const name of ["Animated search", "Animated hops"]) {
  test(`${name} plays inside an img`, async ({ page, open, host }) => {
    await open("size=5x5");
    await openShare(page);
    await host(asImage(await downloadFrom(page, name)), "");
    const seen = new Set();
    await expect
      .poll(async () => seen.add((await page.locator("img").screenshot()).toString("base64")).size, {
        intervals: [150],
      })
      .toBeGreaterThan(2);
  });
}

test("a caption stays text, whatever it holds", async ({ page }) => {
  const caption = `</text><script>alert("1")</script>&'\0\ud800`;
  const parsed = await page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [
        picture.querySelectorAll("script, parsererror").length,
        [...picture.querySelectorAll("text")].at(-1).textContent,
      ];
    },
    toSVG({ ...PUZZLE, rocks: [], legs: false }, { caption }),
  );
  expect(parsed).toEqual([0, `${caption.slice(0, -2)}  `]);
});

test("a picture follows the screen's path and colours, unless a theme is chosen", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await open("size=8x8&view=paths");
  await openShare(page);
  const puzzle = await board.get("puzzle");
  const first = `${await downloadFrom(page, "SVG")}`;
  expect(first).toContain('fill="#151b16"');
  await page.getByLabel("Theme").selectOption("light");
  const light = `${await downloadFrom(page, "SVG")}`;
  const coloursOf = (svg) => new Set(svg.match(/#[\da-f]{6}/g));
  expect(coloursOf(light)).toEqual(coloursOf(toSVG(puzzle, { view: "paths" })));
  await board.press("Next path");
  expect(`${await downloadFrom(page, "SVG")}`).not.toBe(light);
});

test("the one-file page follows Embed with", async ({ page, open }) => {
  await open("size=8x8");
  await openShare(page);
  await page.getByLabel("Embed with").selectOption("playback");
  const tag = /<gregory-board [^>]*view="search" controls="playback explain"/;
  await expect(page.getByRole("textbox", { name: "Tag" })).toHaveValue(tag);
  expect(`${await downloadFrom(page, "One-file page")}`).toMatch(tag);
});

test("an exercise is handed out alone, and no picture of it has the answer", async ({ page, open, browser }, info) => {
  await open("size=8x8&goal=1,2&practice=hop");
  await openShare(page);
  const svg = `${await downloadFrom(page, "SVG")}`;
  expect([svg.includes("How few hops"), svg.includes("3 hops")]).toEqual([true, false]);
  await expect(page.getByRole("button", { name: "Animated hops" })).toBeDisabled();
  await expect(page.getByRole("textbox", { name: "Tag" })).toHaveValue(/practice="hop" controls="answer zoom"/);
  await expect(page.getByRole("textbox", { name: "Iframe" })).toHaveValue(/practice=hop&amp;controls=answer\+zoom/);
  await downloadFrom(page, "One-file page", info.outputPath("handout.html"));
  const handout = pathToFileURL(info.outputPath("handout.html")).href;
  await page.goto(handout);
  await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Path" })).toHaveCount(0);

  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(handout);
  await expect(scriptless.locator("main svg[role=img]")).toBeInViewport();
  await expect(scriptless.locator("main svg[role=img]")).toContainText("How few hops");
  await expect(scriptless.locator("main svg[role=img]")).not.toContainText("3 hops");
  await scriptless.goto(fileUrl("dist/embed.html"));
  await expect(scriptless.locator("noscript p")).toBeInViewport();
  await scriptless.close();
});

for (const file of ["index.html", "gregory-offline.html"]) {
  test(`from ${file}, the link to an exercise and a student's link offer that alone`, async ({ page }) => {
    await page.goto(`${fileUrl(`dist/${file}`)}#size=6x7&rocks=2,2+3,5&practice=hop`);
    await openShare(page);
    const shared = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    await goTo(page, "Homework");
    await page.getByRole("button", { name: "Make links" }).click();
    for (const link of [shared, await page.getByLabel("Links, in").inputValue()]) {
      await page.goto(link.split("\n")[0]);
      await expect(page.getByRole("button")).toHaveText([
        "Take back",
        "Hint",
        "Show me",
        "It is impossible",
        "Start again",
      ]);
      const address = page.url();
      for (const name of ["Show me", "Another like this"]) await boardIn(page).press(name);
      const puzzle = await boardIn(page).get("puzzle");
      await page.reload();
      await expect(boardIn(page).answer).toHaveText("Your turn");
      expect([page.url(), await boardIn(page).get("puzzle")]).toEqual([address, puzzle]);
    }
  });
}

for (const code of LANGUAGES) {
  test(`links, snippets and handouts keep the language ${code}`, async ({ page, open, host }, info) => {
    const board = await open("size=8x8&goal=1,2");
    const { board: words, page: site, share } = catalogues[code];
    const text = { lang: words.lang, answer: words.answer.hops(3), share, ...site };
    await page.getByLabel("Language", { exact: true }).selectOption(text.lang);
    await page.reload();
    await expect(page).toHaveTitle(text.title);
    await expect(board.answer).toHaveText(text.answer);
    await goTo(page, text.places.share);
    const [link, tag, iframe] = await page.locator("#share textarea").evaluateAll((all) => all.map((one) => one.value));
    await downloadFrom(page, text.share.oneFile, info.outputPath("handout.html"));
    await goTo(page, text.places.lesson);
    await expect(page).toHaveURL(new RegExp(`#lesson=1&lang=${text.lang}$`));
    for (const address of [pathToFileURL(info.outputPath("handout.html")).href, link]) {
      await page.goto(address);
      await expect(page.locator("html")).toHaveAttribute("lang", text.lang);
      await expect(board.answer).toHaveText(text.answer);
    }
    await host(tag + iframe, "");
    await expect(board.answer).toHaveText(text.answer);
    await expect(page.frameLocator("iframe").locator(".answer")).toHaveText(text.answer);
  });

  test.describe(`in a browser set to ${code}`, () => {
    test.use({ locale: code });

    test("the page starts in that language, and English can be chosen for good", async ({ page, open }) => {
      const board = await open("", "dist/gregory-offline.html");
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${code}`));
      await page.locator("#language select").selectOption("en");
      await page.reload();
      await expect(board.answer).toHaveText("6 hops");
    });
  });
}
