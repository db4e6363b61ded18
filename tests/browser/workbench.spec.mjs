// Answering a file, and finding a student's mistake.
import { truncateSync, writeFileSync } from "node:fs";
import axe from "axe-core";
import { judgeInput } from "../../benches/common.mjs";
import { judge } from "../../dist/lib/index.js";
import { boardIn, downloadFrom, expect, test } from "./fixtures.mjs";

const SAMPLES = "10 10 10 10 1 1\n2 2 1 1 1 2\n8 8 1 1 1 2\n";
const [INPUT, OUTPUT] = ["Judge input", "Your program's output"];
const answers = (page) => page.locator(".cases td:last-child");
const report = (page) => page.locator("#workbench .report");
const pictures = (page) => report(page).locator("figure");
const notice = (page) => page.locator("#notice");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const picker = (page, place = 0) => page.locator("#workbench input[type=file]").nth(place);
const openFile = (page, content, place) =>
  picker(page, place).setInputFiles({ name: "cases.in", mimeType: "text/plain", buffer: Buffer.from(content) });

const HOPS = [1, -1].flatMap((down) => [1, -1].flatMap((right) => [1, 2].map((n) => [down * n, right * (3 - n)])));
/** Every goal from a corner of some small boards. */
const SMALL_CASES = [2, 3, 4, 5].flatMap((rows) =>
  Array.from({ length: rows * 3 }, (_, at) => [rows, 3, 1, 1, Math.floor(at / 3) + 1, (at % 3) + 1]),
);

/** What a student's program prints for those, with its own hops, edges and distance for the start. */
function outputOf({ hops = HOPS, margin = 0, beyond = margin, first = 0 }) {
  const answer = ([rows, cols, startRow, startCol, ...goal]) => {
    const distances = new Map([[`${startRow},${startCol}`, first]]);
    for (const [square, distance] of distances) {
      const [row, col] = square.split(",").map(Number);
      for (const to of hops.map(([down, right]) => [row + down, col + right])) {
        const isOn = Math.min(...to) > -margin && to[0] <= rows + beyond && to[1] <= cols + beyond;
        if (isOn && !distances.has(`${to}`)) distances.set(`${to}`, distance + 1);
      }
    }
    return distances.get(`${goal}`) ?? "impossible";
  };
  return SMALL_CASES.map(answer).join("\n");
}

async function paste(page, label, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByLabel(label).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(async ({ page, open }) => {
  await open();
  await page.getByText("Check a solution").click();
});

test("each form gives the same answers opened, pasted or dropped", async ({ page }) => {
  const forms = [
    SAMPLES.replaceAll("\n", "\r"),
    `\ufeffR,C,GR,GC,LR,LC\r\n${SAMPLES.replaceAll(" ", ",").replaceAll("\n", "\r\n")},,,,,\r\n`,
    `Sample Input 1\n${SAMPLES.replaceAll(" ", "\u00a0 ")}`,
    SAMPLES.replaceAll(" ", "\t"),
  ];
  const expectSamples = async () => {
    await expect(answers(page)).toHaveText(["6", "impossible", "3"]);
    if (await page.getByLabel(INPUT).isVisible()) await page.getByLabel(INPUT).fill("");
    else await page.getByRole("button", { name: "Close" }).click();
    await expect(answers(page)).toHaveCount(0);
  };
  for (const form of [...forms, Buffer.from(`\ufeff${SAMPLES}`, "utf16le")]) {
    await openFile(page, form);
    await expectSamples();
  }
  for (const form of forms) {
    await paste(page, INPUT, form);
    await expectSamples();
  }
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.in"));
    return transfer;
  }, SAMPLES);
  await page.getByLabel(INPUT).dispatchEvent("drop", { dataTransfer });
  await expectSamples();
});

test("numbers are read as spreadsheets write them, and not as JavaScript does", () => {
  expect(judge("8.00E+00 +8 1. 1.00 .1e1 20e-1")).toBe("3\n");
  for (const word of ["0x8", "0b1", "8e", "1-1", "1.1.0", "Infinity"]) {
    expect(() => judge(`8 8 1 1 1 ${word}`)).toThrow(`\`${word}\` is not a number`);
  }
});

test("a row opens its case, and one too large to draw keeps its answer", async ({ page }) => {
  await page.getByLabel(INPUT).fill(`${SAMPLES}5000 5000 1 1 2 2`);
  await page.getByRole("button", { name: "Open case 3" }).click();
  await expect(boardIn(page).answer).toHaveText("3 hops");
  await expect(boardIn(page).canvas).toBeInViewport();
  await page.getByRole("button", { name: "Open case 4" }).click();
  await expect(page.getByText("The right output is “4”. This board is too large to draw")).toBeVisible();
  await page.getByRole("button", { name: "Copy the output" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("6\nimpossible\n3\n4\n");
});

test("an error points at its line and leaves the text in place", async ({ page }) => {
  const text = "8 8 1 1 1 2\n\n8 8 <b>1 1 1 2\n8 8 1 1 1 2";
  const field = page.getByLabel(INPUT);
  await field.fill(text);
  await expect(page.getByText("line 3: <b>1 is not a number")).toBeVisible();
  await page.getByRole("button", { name: "Go to line 3" }).click();
  expect(await field.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    "8 8 <b>1 1 1 2",
  );
  await openFile(page, SAMPLES);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(field).toHaveValue(text);
});

test("a million cases load with progress, scroll to their end and download", async ({ page }, info) => {
  const input = `${judgeInput(999_999)}2 2 1 1 1 2\n`;
  writeFileSync(info.outputPath("million.in"), input);
  await page.evaluate(() => {
    window.progress = new Set();
    const note = () => progress.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await picker(page).setInputFiles(info.outputPath("million.in"));
  await expect(page.getByText("1,000,000 cases")).toBeVisible();
  expect(await page.evaluate(() => progress.size)).toBeGreaterThan(10);
  await page.locator(".cases").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect(page.locator(".cases tbody tr").last()).toHaveText(/1,000,000\s*2×21,11,2impossible/);
  expect(await page.locator(".cases tbody tr").count()).toBeLessThan(12);
  expect(`${await downloadFrom(page, "Download the output")}` === judge(input)).toBe(true);
});

test("a long paste is read too, and a file past the limit is refused with nothing lost", async ({ page }, info) => {
  await paste(page, INPUT, judgeInput(50_000));
  await expect(page.getByText("50,000 cases")).toBeVisible();
  writeFileSync(info.outputPath("huge.in"), "");
  truncateSync(info.outputPath("huge.in"), 50_100_000);
  await picker(page).setInputFiles(info.outputPath("huge.in"));
  await expect(page.getByText("huge.in is 50.1 MB, and the limit is 50 MB.")).toBeVisible();
  await expect(page.getByText("50,000 cases")).toBeVisible();
});

test("a student goes from our cases to the smallest board that they fail", async ({ page }) => {
  const right = judge(`${await downloadFrom(page, "Download our test cases")}`);
  await paste(page, OUTPUT, right.replaceAll("impossible", "-1"));
  await expect(report(page)).toContainText("No answer is wrong, but a judge would refuse the format.");
  await expect(pictures(page)).toHaveCount(0);
  await paste(page, OUTPUT, right.replace(/^0$/gm, "2"));
  await expect(report(page)).toContainText("Every wrong case has Gregory already on the clover.");
  await expect(pictures(page).locator("figcaption")).toHaveText(["Right: 0 hops"]);
  await press(page, "See it on the board");
  await expect(notice(page)).toContainText("1 1 1 1 1 1. Your program printed “2”. The right output is “0”.");
  await expect(boardIn(page).answer).toHaveText("0 hops");
  await paste(page, OUTPUT, right);
  await expect(report(page)).toContainText("All right");
  await expect(page.getByText("Your program printed")).toHaveCount(0);
});

test("a known mistake is named, and drawn beside the right path", async ({ page }) => {
  await page.getByLabel(INPUT).fill(SMALL_CASES.map((numbers) => numbers.join(" ")).join("\n"));
  for (const [mistake, named, captions] of [
    [{ hops: HOPS.slice(1) }, "lacks the hop (row +1, column +2)", [/The dashed hop is/, "Right: 1 hop"]],
    [{ margin: 9 }, "hops on an endless board", ["With that mistake: 3 hops", "Right: impossible"]],
    [{ beyond: 1 }, "has an edge off by one", [/: 3 hops The dashed line is/, "Right: impossible"]],
    [{ first: 1 }, "counts squares instead of hops", ["With that mistake: 1 hop", "Right: 0 hops"]],
  ]) {
    await page.getByLabel(OUTPUT).fill(outputOf(mistake));
    await expect(report(page)).toContainText(named);
    await expect(pictures(page).locator("figcaption")).toHaveText(captions);
  }
});

test("a mistaken path that leaves the board is drawn whole", async ({ page }) => {
  await page.getByLabel(INPUT).fill("2 2 1 1 1 2\n1 2 1 1 1 2\n2 1 2 1 1 1\n8 8 1 1 2 2\n3 3 1 1 2 2\n");
  await page.getByLabel(OUTPUT).fill("3\n3\n3\n2\n2\n");
  await expect(report(page)).toContainText("endless board");
  const picture = pictures(page).first().getByRole("img");
  await expect(picture.locator("g[font-weight='700'] text")).toHaveText(["1", "2", "3"]);
  // One look, because each field's pause in typing may make the report anew.
  const areInside = await report(page).evaluate((report) => {
    const frame = report.querySelector("svg").getBoundingClientRect();
    return [...report.querySelector("svg").querySelectorAll("g[font-weight='700'] text")]
      .map((number) => number.getBoundingClientRect())
      .map(({ x, y }) => x > frame.left && x < frame.right && y > frame.top && y < frame.bottom);
  });
  expect(areInside).toEqual([true, true, true]);
});

test("an output that stops early, or is empty, blames no case", async ({ page }) => {
  await page.getByLabel(INPUT).fill(SAMPLES);
  await page.getByLabel(OUTPUT).fill("6\nimposs");
  await expect(report(page)).toContainText("The output stops after 1 case of 3.");
  await expect(report(page)).not.toContainText("First mistake");
  await expect(page.getByRole("img", { name: "fails" })).toHaveCount(0);
  await openFile(page, "", 1);
  await expect(report(page)).toContainText("The program printed nothing");
  await expect(report(page)).not.toContainText("First mistake");
});

test("the table lists the failures first, and jumps to a case", async ({ page }) => {
  const input = judgeInput(2000);
  const lines = judge(input).split("\n");
  await openFile(page, input);
  await openFile(page, lines.map((line, index) => ([2, 1500].includes(index) ? "777" : line)).join("\n"), 1);
  await expect(page.getByText("2,000 cases, with 2 failing at the top")).toBeVisible();
  const numbers = page.locator(".cases td:first-child");
  expect((await numbers.allInnerTexts()).slice(0, 5)).toEqual(["✗ 3", "✗ 1,501", "1", "2", "4"]);
  const jump = page.getByLabel("Go to case");
  await jump.fill("2001");
  await expect(page.getByText("Type a number from 1 to 2,000.")).toBeVisible();
  for (const typed of ["1,501", "2000", "１２３４"]) {
    await jump.fill(typed);
    const place = Number(typed.normalize("NFKC").replace(",", "")).toLocaleString("en");
    await expect(page.locator(".sought button")).toHaveText(place);
  }
  await expect(page.getByText("Type a number from")).toHaveCount(0);
  await jump.press("Enter");
  await expect(notice(page)).toContainText("Case 1,234, on line 1,234");
});

test("input of another problem is named, and then read, checked and drawn in its form", async ({ page }) => {
  for (const [name, input, row, right, wrong, axes] of [
    ["Baekjoon 7562, POJ 1915", "2\n8\n0 0\n7 0\n10\n1 1\n1 1\n", "1 8×8 0,0 7,0 5", "5\n0\n", "4\n0\n", "zero"],
    ["UVa 439", "a1 b2\n", "1 8×8 a1 b2 4", "To get from a1 to b2 takes 4 knight moves.\n", "2\n", "chess"],
  ]) {
    await page.getByLabel(OUTPUT).clear();
    await page.getByLabel(INPUT).fill(input);
    await press(page, `Switch to ${name}`);
    await expect(page.getByLabel("Problem").locator(":checked")).toHaveText(name);
    await expect(page.locator(".cases tbody tr").first().locator("td")).toHaveText(row.split(" "));
    await expect(page.getByLabel("The right output")).toHaveValue(right);
    await page.getByLabel(OUTPUT).fill(wrong);
    await expect(report(page)).toContainText(`The right output is “${right.split("\n")[0]}”`);
    await press(page, "See it on the board");
    expect(await boardIn(page).get("fragment")).toContain(`axes=${axes}`);
  }
});

test("our cases follow the choice of problem", async ({ page }) => {
  await press(page, "Use our test cases");
  await page.getByLabel("Problem").selectOption("uva-439");
  await expect(page.getByText("4,096 cases")).toBeVisible();
  expect(`${await downloadFrom(page, "Download our test cases")}`).toMatch(/^([a-h][1-8] [a-h][1-8]\n){4096}$/);
});

test("typing changes neither the board nor the address", async ({ page }) => {
  const before = [await boardIn(page).get("fragment"), page.url()];
  await page.getByLabel(INPUT).fill(SAMPLES);
  for (const [output, verdict] of [
    ["6\n1", "1 of 2 answers is wrong"],
    ["6\nimpossible\n3", "All right"],
  ]) {
    await page.getByLabel(OUTPUT).fill(output);
    await expect(report(page)).toContainText(verdict);
    expect([await boardIn(page).get("fragment"), page.url()]).toEqual(before);
  }
});

test("a long paste stands beside the field, where no key harms it, and the next replaces it", async ({ page }) => {
  const field = page.getByLabel(INPUT);
  const long = judgeInput(80_000);
  await field.fill("2 2 1 1 1 2  ");
  await page.evaluate((text) => navigator.clipboard.writeText(text), long);
  for (const key of ["ControlOrMeta+v", "Backspace", "Backspace"]) await field.press(key);
  await expect(field).toHaveValue("2 2 1 1 1 2");
  await expect(page.locator(".file")).toContainText("Pasted text: 80,000 lines");
  await expect(page.getByText("80,001 cases")).toBeVisible();
  expect(`${await downloadFrom(page, "Download the output")}` === `impossible\n${judge(long)}`).toBe(true);
  await paste(page, INPUT, judgeInput(5743));
  await expect(page.getByText("5,743 cases")).toBeVisible();
  await press(page, "Bring back the last one");
  await field.press("ControlOrMeta+z");
  await expect(page.getByText("80,001 cases")).toBeVisible();
  await press(page, "Copy");
  expect((await page.evaluate(() => navigator.clipboard.readText())) === long).toBe(true);
});

test("a reload keeps the problem, our cases and a long paste, and a paste too long to keep says so", async ({
  page,
}) => {
  await page.getByLabel("Problem").selectOption("uva-439");
  await press(page, "Use our test cases");
  await paste(page, OUTPUT, `${await downloadFrom(page, "Download the output")}`);
  await page.reload();
  await page.getByText("Check a solution").click();
  await expect(report(page)).toContainText("All right: 4096 cases");
  await expect(page.locator(".file [role=status]")).toHaveText(["Our test cases", "Pasted text: 4,096 lines"]);
  await expect(page.getByLabel("Problem")).toHaveValue("uva-439");
  await paste(page, OUTPUT, "1\n".repeat(1_100_000));
  await expect(page.locator(".file").last()).toContainText("A reload will drop it.");
});

test("the report and the count stay true under a translator", async ({ page }) => {
  await page.getByLabel(INPUT).fill(SAMPLES);
  await page.getByLabel(OUTPUT).fill("5\nimpossible\n3");
  await expect(report(page)).toContainText("1 of 3 answers is wrong");
  // A translator puts elements of its own in place of the text nodes.
  await page.locator("#workbench").evaluate((slot) => {
    for (const element of slot.querySelectorAll(":not(textarea, option, svg *)")) {
      for (const node of [...element.childNodes].filter((node) => element.translate && node instanceof Text)) {
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      }
    }
  });
  await page.getByLabel(OUTPUT).fill("6\n1\n1");
  await expect(report(page)).toContainText("2 of 3 answers are wrong");
  await expect(report(page)).toContainText("Case 2, on line 2");
  await expect(report(page)).not.toContainText("1 of 3");
  await expect(page.getByText("with 2 failing")).toBeVisible();
  await openFile(page, "8 x");
  await expect(page.getByText("line 1: x is not a number")).toBeVisible();
});

test("a message goes with its cause, and takes no other with it", async ({ page }) => {
  await page.getByLabel(INPUT).fill("8 x");
  await expect(page.getByText("is not a number")).toBeVisible();
  await page.getByLabel(INPUT).fill(SAMPLES);
  await expect(page.getByText("is not a number")).toHaveCount(0);
  await press(page, "Copy the output");
  await expect(page.getByText("Copied.")).toBeVisible();
  await press(page, "Open case 3");
  await expect(page.getByText("Copied.")).toHaveCount(0);
  await expect(page.locator(".cases [aria-current=true]")).toHaveCount(1);
  await boardIn(page).click(5, 5);
  await expect(page.locator(".cases [aria-current=true]")).toHaveCount(0);
  await expect(page.getByText("Case 3, on line 3")).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in a report or a refusal, in the ${colorScheme} theme`, async ({ page }) => {
    const violations = async () => (await page.evaluate(() => axe.run("#workbench"))).violations.map(({ id }) => id);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    await page.getByLabel(INPUT).fill("a1 b2");
    await expect(page.getByRole("button", { name: "Switch to UVa 439" })).toBeVisible();
    expect(await violations()).toEqual([]);
    await page.getByLabel(INPUT).fill(SMALL_CASES.map((numbers) => numbers.join(" ")).join("\n"));
    await page.getByLabel(OUTPUT).fill(outputOf({ beyond: 1 }));
    await expect(pictures(page)).toHaveCount(2);
    expect(await violations()).toEqual([]);
  });
}

test("a whole file pasted in the case box shows its first case", async ({ page }) => {
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `R C GR GC LR LC\n${"8 8 1 1 1 2\n".repeat(20_000)}`,
  );
  await page.getByLabel("Case", { exact: true }).press("ControlOrMeta+v");
  await expect(notice(page)).toContainText("first of 20,000 cases");
  await expect(page.getByLabel("Case", { exact: true })).toHaveValue("8 8 1 1 1 2");
  await expect(boardIn(page).answer).toHaveText("3 hops");
});

test("typed cases survive a reload", async ({ page }) => {
  await page.getByLabel("Judge input").fill("8 8 1 1 1 2");
  await page.reload();
  await page.locator("#places").getByRole("button", { name: "Check a solution" }).click();
  await expect(page.getByLabel("Judge input")).toHaveValue("8 8 1 1 1 2");
  await expect(page.locator("tbody td:last-child")).toHaveText(["3"]);
});
