// Parts of the site and translations load when they are first needed.
import { CEILINGS, weightOf } from "../../benches/weights.mjs";
import { packageOf } from "./course.mjs";
import { boardIn, downloadFrom, expect, fileUrl, test } from "./fixtures.mjs";
import { catalogues, goTo } from "./site.mjs";

/** Something that only this part says. */
const TELLTALES = {
  Lesson: "Meet Gregory",
  Examples: "Greedy is fooled",
  Share: "Link and embed",
  Homework: "The same board and seed",
  "Check a solution": "Use our test cases",
};
const partsIn = (text) => Object.keys(TELLTALES).filter((place) => text.includes(TELLTALES[place]));
const forgetFailedLoads = (errors) => errors.splice(0, Infinity, ...errors.filter((one) => !/ERR_FAILED/.test(one)));

for (const [file, most] of Object.entries(CEILINGS)) {
  test(`all that ${file} loads is within ${most} kB`, async ({ page }) => {
    expect(await weightOf(page, file)).toBeLessThanOrEqual(most);
  });
}

test("from file://, the first view loads no part, and each comes when it is opened", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => /\/(parts|lang)\//.test(request.url()) && loaded.push(request.url()));
  await page.goto(fileUrl("dist/index.html"));
  await boardIn(page).click(8, 9);
  await expect(boardIn(page).answer).toHaveText("1 hop");
  expect(loaded).toEqual([]);
  for (const [place, telltale] of Object.entries(TELLTALES)) {
    const before = loaded.length;
    await goTo(page, place);
    await expect(page.getByText(telltale).first()).toBeVisible();
    expect(loaded.length, place).toBeGreaterThan(before);
  }
  await page.getByLabel("Language", { exact: true }).selectOption("ko");
  await expect(page).toHaveTitle(catalogues.ko.page.title);
  expect(loaded.filter((url) => url.includes("/lang/"))).toEqual([fileUrl("dist/lang/ko.js")]);
  expect(new Set(loaded).size).toBe(loaded.length);
});

test("a slow part says that it is loading, and does not pull back a user who has gone on", async ({ page, open }) => {
  const board = await open("size=8x8&goal=1,2");
  const held = [];
  await page.route("**/parts/**", (route) => held.push(route));
  await page.getByRole("button", { name: "Lesson" }).dblclick();
  await expect(page.locator("#lesson")).toHaveText("Loading…");
  await page.getByRole("button", { name: "Board", exact: true }).click();
  await page.unroute("**/parts/**");
  await Promise.allSettled(held.map((route) => route.continue()));
  await expect(page.locator(".loading")).toHaveCount(0);
  await expect(board.answer).toHaveText("3 hops");
  expect(page.url()).toContain("goal=1,2");
  await goTo(page, "Lesson");
  await expect(page.locator("#lesson h2")).toHaveText("Meet Gregory");
});

test("a part or a language that cannot load says so, loses nothing, and can be tried again", async ({
  page,
  open,
  errors,
}) => {
  const board = await open("size=8x8&goal=1,2");
  const [field, language] = [page.getByLabel("Case", { exact: true }), page.getByLabel("Language", { exact: true })];
  await page.route(/\/(parts|lang)\//, (route) => route.abort());
  await field.fill("10 10 10 10 1 1");
  await field.press("Enter");
  await expect(page.locator("#case").getByRole("alert")).toContainText("could not be loaded");
  await language.selectOption("es");
  await expect(language).toHaveValue("en");
  expect(await language.evaluate((select) => select.validationMessage)).toContain("could not be loaded");
  await goTo(page, "Share");
  await expect(page.locator("#share").getByRole("alert")).toContainText("could not be loaded");
  await expect(board.answer).toHaveText("3 hops");

  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/goal=1,2$/);
  await field.press("Enter");
  await expect(board.answer).toHaveText("6 hops");
  await language.selectOption("es");
  await expect(page).toHaveTitle(catalogues.es.page.title);
  forgetFailedLoads(errors);
});

test("a handout and a package carry only what they show", async ({ page, open }) => {
  const exercise = (await packageOf(page, open))["index.html"];
  const lesson = (await packageOf(page, open, undefined, "Download the guided lesson"))["index.html"];
  await goTo(page, "Share");
  const handout = `${await downloadFrom(page, "One-file page")}`;
  expect([handout, exercise, lesson].map(partsIn)).toEqual([[], [], ["Lesson"]]);
  expect([handout, exercise].map((text) => text.includes("LMSCommit"))).toEqual([false, true]);
  for (const text of [handout, exercise, lesson]) expect(text).not.toMatch(/\p{Script=Hangul}{4}/u);
});
