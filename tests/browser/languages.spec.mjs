// Chinese, Korean and Spanish: how the element finds them, and that no English is left in them.
import { expect, frames, test } from "./fixtures.mjs";
import { catalogues } from "./site.mjs";

const script = (name) => `<script src="/dist/${name}.js"></script>`;

test("the element follows the nearest lang, with the scripts in either order, and falls back to English", async ({
  page,
  host,
}) => {
  const boards =
    '<div lang="ko"><gregory-board></gregory-board><gregory-board lang="es-MX"></gregory-board><gregory-board lang="fr"></gregory-board></div>';
  await host(boards + script("lang/es"), script("lang/ko") + script("gregory"));
  await expect(page.locator(".answer")).toHaveText(["6번 점프", "6 saltos", "6 hops"]);
  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "zh-CN"));
  await expect(page.locator(".answer").first()).toHaveText("6 hops");
  await page.addScriptTag({ url: "/dist/lang/zh.js" });
  await expect(page.locator(".answer").first()).toHaveText("6 跳");
});

/** Runs in the page before its own scripts, and notes what is written on any canvas. */
function noteCanvasText() {
  window.painted = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    painted.add(text);
    fillText.call(this, text, ...rest);
  };
}

/** Runs in the page: all that it shows or speaks, and the controls whose labels do not fit. */
function survey() {
  const [texts, cut] = [[document.title, ...painted], []];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    if (node.matches?.("script, style, textarea, [lang=en], #language option")) return;
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
      texts.push(node.getAttribute?.(name) ?? "");
    if (
      node.matches?.("button, summary, label, nav, .panel, .answer, body") &&
      node.scrollWidth > node.clientWidth + 1 &&
      node.clientWidth > 1
    )
      cut.push(node.textContent.trim().slice(0, 40));
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) visit(child);
  };
  visit(document.body);
  return { text: texts.join("\n"), cut };
}

/** Every sentence of a language, with sample values. */
function sentencesOf(lang) {
  const all = (value) => {
    if (typeof value === "function") return [0, 1, 2].map((sample) => value(sample, sample, sample, sample));
    return typeof value === "string" ? [value] : Object.values(value).flatMap(all);
  };
  return all(catalogues[lang]);
}

const wordsOf = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];
/** Names, and the names of settings, are the same in every language. */
const NAMES = ["svg", "png", "python", "java", "english", "rows", "goal"];

const SEARCHES = ["bfs", "dfs", "greedy", "astar", "bidirectional", "late-marking"];
const MODES = [
  ...[
    "goal=1,2&legs",
    "size=3x3&goal=2,2",
    "size=200x200&view=paths",
    "view=map&hop=1,4",
    "view=board",
    "size=2001x1",
    "goal=9,9",
  ],
  ...[
    "size=3x3&view=graph",
    "size=20x20&view=graph",
    "versus=dfs&step=last",
    "grain=wave&step=7",
    "size=40x40&search=late-marking&step=last",
  ],
  ...SEARCHES.map((search) => `search=${search}&grain=hop&step=13`),
  ...["hop", "predict", "distances"].map((practice) => `practice=${practice}&questions=1`),
];

for (const lang of ["zh", "ko", "es"]) {
  test(`no English is left in ${lang}, and no label is cut off on a phone`, async ({ page, open }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.addInitScript(noteCanvasText);
    const board = await open(`lang=${lang}`);
    const sentences = sentencesOf(lang);
    expect(sentences.filter((sentence) => /\b(the|and|is|of|to|you)\b/i.test(sentence))).toEqual([]);
    const own = new Set([...wordsOf(sentences.join(" ")), ...NAMES]);
    const check = async (where) => {
      await expect(page.locator(".loading")).toHaveCount(0);
      await frames(page);
      const { text, cut } = await page.evaluate(survey);
      expect([wordsOf(text).filter((word) => !own.has(word)), cut], where).toEqual([[], []]);
      expect(text.length).toBeGreaterThan(200);
    };
    const show = (fragment) =>
      page.evaluate((hash) => void Object.assign(location, { hash }), `${fragment}&lang=${lang}`);

    for (const fragment of MODES) {
      await show(fragment);
      await check(fragment);
      for (const key of ["ArrowDown", "ArrowRight"]) await board.canvas.press(key);
      await check(`${fragment}, by keyboard`);
      if (!fragment.startsWith("practice")) continue;
      await board.canvas.press("Enter");
      await check(`${fragment}, a wrong answer`);
      await board.press(catalogues[lang].board.practice.show);
      await check(`${fragment}, its end`);
    }
    await show("size=5x5");
    for (const place of (await page.locator("#places button").all()).slice(2)) {
      await place.click();
      await check(await place.textContent());
    }
    await page.locator("#workbench textarea").first().fill("8 8 1 1 1 2\n4 4 1 1 2 3");
    await page.locator("#workbench textarea:not([readonly])").last().fill("2\n1");
    await expect(page.locator("#workbench .report")).toBeVisible();
    await check("a report");
    await page.evaluate(() => void Object.assign(window, { print: () => Object.assign(window, { isPrinted: true }) }));
    await page.locator("#places button").nth(4).click();
    for (const what of ["printSheets", "printKey"]) {
      const name = catalogues[lang].homework.paper[what];
      await page.getByRole("button", { name }).click();
      await page.waitForFunction(() => window.isPrinted && delete window.isPrinted);
      await check(what);
    }
    for (let screen = 1; screen <= 11; screen++) {
      await show(`lesson=${screen}`);
      await check(`screen ${screen}`);
    }
  });
}
