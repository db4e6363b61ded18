// SCORM packages in a frame, under a real run-time.
import axe from "axe-core";
import { solve } from "../../dist/lib/index.js";
import { finish, launch, leave, packageOf, refuse, stored, unzipped } from "./course.mjs";
import { clickWithin, downloadFrom, expect, test } from "./fixtures.mjs";
import { BOARD, fill, LARGEST, openHomework, PUZZLE, pageCount, press, section } from "./homework.mjs";
import { catalogues, LANGUAGES } from "./site.mjs";

const CORNERS = "size=8x8&start=1,1&goal=8,8";
const expectStored = (page, core) => expect.poll(() => stored(page)).toMatchObject({ core });

test("is a manifest and one page, which runs without a course", async ({ page, open, site }) => {
  const files = await packageOf(page, open);
  await expect(section(page).getByText("The package is downloaded. Add")).toBeVisible();
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  const launched = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "text/xml");
    const resource = manifest.querySelector(
      `resource[identifier=${manifest.querySelector("item").getAttribute("identifierref")}]`,
    );
    const type = resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype");
    return [manifest.querySelector("schemaversion").textContent, type, resource.getAttribute("href")];
  }, files["imsmanifest.xml"]);
  expect(launched).toEqual(["1.2", "sco", "index.html"]);
  await page.route(`${site}alone.html`, (route) =>
    route.fulfill({ contentType: "text/html", body: files["index.html"] }),
  );
  const board = await open("", "alone.html");
  expect(await board.get("puzzle")).toMatchObject(PUZZLE);
  await finish(board);
  await expect(page.locator("#course")).toContainText("no score will be reported");
});

test("gives each student a board of their own, the same at each visit", async ({ page, open, site }) => {
  const files = await packageOf(page, open);
  const puzzles = [];
  for (const id of ["s1", "s2", "学生", "s1"])
    puzzles.push(await (await launch(page, site, files, { held: { core: { student_id: id } } })).board.get("puzzle"));
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(3);
  expect(puzzles[3]).toEqual(puzzles[0]);
  for (const puzzle of puzzles) expect(solve(puzzle).distance).toBe(solve(PUZZLE).distance);
});

test("warns of few look-alikes, and still gives one", async ({ page, open, site }) => {
  const files = await packageOf(page, open, "size=8x8");
  await expect(section(page).getByText(/may get the same board.*only 4 found/)).toBeVisible();
  const { board } = await launch(page, site, files);
  expect((await board.get("result")).distance).toBe(6);
});

test("reports the score, raises it on another board alone, and ends the visit", async ({ page, open, site }) => {
  const { board, line } = await launch(page, site, await packageOf(page, open));
  await expectStored(page, { lesson_status: "incomplete", exit: "suspend" });
  await finish(board, 2);
  await expect(line).toContainText("67%");
  await board.press("Start again");
  await finish(board);
  await expect.poll(async () => (await stored(page)).suspend_data).toBe(await board.get("work"));
  await expectStored(page, { score: { raw: "67", min: "0", max: "100" }, lesson_status: "completed", exit: "" });
  await board.press("Another like this");
  await finish(board);
  await board.press("Another like this");
  await board.press("Show me");
  await expect(line).toContainText("100%");
  await leave(page);
  await expectStored(page, { score: { raw: "100" }, exit: "", session_time: expect.stringMatching(/^00:\d\d:\d\d$/) });
});

test("resumes in a new tab, with the hint and the mistake", async ({ page, open, site, context }) => {
  const files = await packageOf(page, open, CORNERS);
  const { board } = await launch(page, site, files);
  await board.press("Hint");
  for (const square of [[4, 4], ...(await board.get("result")).path.slice(1, 3)])
    await clickWithin(board.element, square);
  await expect.poll(async () => (await stored(page)).suspend_data).toBe(await board.get("work"));

  const tab = await context.newPage();
  const resumed = await launch(tab, site, files, { held: await stored(page) });
  await expect(resumed.board.answer).toHaveText("You: 2 hops");
  await finish(resumed.board, 0, 2);
  await expectStored(tab, { score: { raw: "71" } });
  const { line } = await launch(tab, site, files, { held: await stored(tab) });
  await expect(line).toHaveText("The course has saved your best score: 71%.");
});

test("starts afresh for a new attempt in the same tab, and for another package's work", async ({
  page,
  open,
  site,
}) => {
  const files = await packageOf(page, open, CORNERS);
  await (await launch(page, site, files)).board.press("Hint");
  for (const held of [{}, {}, { suspend_data: "1.0.other.HHH" }]) {
    await finish((await launch(page, site, files, { held })).board);
    await expectStored(page, { score: { raw: "100" } });
  }
});

test("writes nothing in a review", async ({ page, open, site }) => {
  const files = await packageOf(page, open);
  for (const manner of [{ lesson_mode: "review" }, { lesson_mode: "browse" }, { credit: "no-credit" }]) {
    const { board, line } = await launch(page, site, files, { held: { core: { score: { raw: "40" }, ...manner } } });
    await finish(board);
    await expect(line).toContainText("no score will be reported");
    await leave(page);
    expect(await page.evaluate(() => written)).toEqual([]);
  }
});

test("never lowers an earlier score, even one that it cannot read", async ({ page, open, site }) => {
  const files = await packageOf(page, open);
  const core = { score: { raw: "90" }, lesson_status: "passed" };
  for (const [refused, message] of [
    [[], "best score: 90%"],
    [["LMSGetValue cmi.core.score.raw"], "may not have been saved"],
  ]) {
    const { board, line } = await launch(page, site, files, { held: { core }, refused });
    await finish(board, 1);
    await expect(line).toContainText(message);
    await leave(page);
    await expectStored(page, core);
  }
});

for (const [call, isAtStart] of [
  ["LMSInitialize", true],
  ["LMSGetValue cmi.core.student_id", true],
  ["LMSSetValue cmi.core.lesson_status", true],
  ["LMSCommit", true],
  ["LMSSetValue cmi.core.score.raw", false],
]) {
  test(`tells the student when ${call} is refused, and sends everything again`, async ({ page, open, site }) => {
    const { board, line } = await launch(page, site, await packageOf(page, open), { refused: [call] });
    await expect(line).toContainText(isAtStart ? "did not answer" : "when you finish");
    await finish(board, 1);
    await expect(line).toContainText("Your score of 80% may not have been saved");
    await refuse(page);
    await line.getByRole("button", { name: "Try again" }).click();
    await expect(line).toHaveText("Your best score has been sent to the course: 80%.");
    await expectStored(page, { score: { raw: "80", max: "100" }, lesson_status: "completed", exit: "" });
    expect((await stored(page)).suspend_data).toBe(await board.get("work"));
  });
}

test("sends a score again after the one commit that had it was refused", async ({ page, open, site }) => {
  const { board, line } = await launch(page, site, await packageOf(page, open, "size=8x8&goal=2,3"));
  await refuse(page, "LMSCommit");
  await finish(board);
  await expect(line).toContainText("may not have been saved");
  await refuse(page);
  await line.getByRole("button", { name: "Try again" }).click();
  await expectStored(page, { score: { raw: "100" }, lesson_status: "completed" });
});

test("of the lesson reports its last exercise, and keeps each student's work apart", async ({ page, open, site }) => {
  const files = await packageOf(page, open, BOARD, "Download the guided lesson");
  const first = await launch(page, site, files, { fragment: "lesson=99" });
  for (let question = 0; question < 6; question++) await first.board.press("Show me");
  await expectStored(page, { score: { raw: "0" }, lesson_status: "completed" });
  const held = await stored(page);

  const second = await launch(page, site, files, { held: { core: { student_id: "s2" } } });
  await expect(second.content.locator("h2")).toHaveText("Meet Gregory");
  await second.content.getByRole("combobox").selectOption("10");
  expect(await second.board.get("grade")).toBeNull();
  await leave(page);
  await expectStored(page, { lesson_status: "incomplete", exit: "suspend" });
  expect((await stored(page)).core.score).toBeUndefined();

  await expect((await launch(page, site, files, { held })).content.locator("[role=status] .point")).toContainText("0%");
});

for (const code of LANGUAGES) {
  test(`and the names, links and sheets keep to the language ${code}`, async ({ page, open, site }) => {
    await openHomework(page, open, LARGEST);
    await fill(page, "Names, one", "One\nTwo");
    const [{ lang }, { set, screen, paper, course }] = [catalogues[code].board, catalogues[code].homework];
    await page.locator("#language select").selectOption(lang);
    await expect(section(page).getByLabel(set.names)).toHaveValue("One\nTwo");
    await press(page, screen.makeLinks);
    await expect(section(page).getByLabel(screen.links)).toHaveValue(new RegExp(`lang=${lang}\n.*lang=${lang}$`));
    await press(page, paper.printSheets);
    await expect(page.locator(".sheet")).toHaveCount(2);
    expect(await pageCount(page, "Letter")).toBe(2);
    const { line } = await launch(page, site, unzipped(await downloadFrom(page, course.exercise)));
    await expect(line).toHaveText(catalogues[code].course.ready);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`and the section pass axe on a ${colorScheme} phone`, async ({ page, open, site }) => {
    const violations = async (frame) => {
      await frame.evaluate(axe.source);
      return (await frame.evaluate(() => axe.run())).violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 640 });
    const files = await packageOf(page, open);
    await press(page, "Predict");
    await press(page, "Make links");
    await expect(section(page).getByLabel("Links, in")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await launch(page, site, files, { refused: ["LMSCommit"] });
    expect(await violations(page.frames().at(-1))).toEqual([]);
  });
}
