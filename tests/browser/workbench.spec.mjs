// Answering a file, and finding a student's mistake.
import { truncateSync, writeFileSync } from "node:fs";
import { judgeInput } from "../../benches/common.mjs";
import { judge } from "../../dist/lib/index.js";
import { boardIn, downloadFrom, expect, test } from "./fixtures.mjs";

const SAMPLES = "10 10 10 10 1 1\n2 2 1 1 1 2\n8 8 1 1 1 2\n";
const answers = (page) => page.locator("tbody td:last-child");
const picker = (page) => page.locator("#workbench input[type=file]").first();
const openFile = (page, content) =>
  picker(page).setInputFiles({ name: "cases.in", mimeType: "text/plain", buffer: Buffer.from(content) });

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
    if (await page.getByLabel("Judge input").isVisible()) await page.getByLabel("Judge input").fill("");
    else await page.getByRole("button", { name: "Close" }).click();
    await expect(answers(page)).toHaveCount(0);
  };
  for (const form of [...forms, Buffer.from(`\ufeff${SAMPLES}`, "utf16le")]) {
    await openFile(page, form);
    await expectSamples();
  }
  for (const form of forms) {
    await paste(page, "Judge input", form);
    await expectSamples();
  }
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.in"));
    return transfer;
  }, SAMPLES);
  await page.getByLabel("Judge input").dispatchEvent("drop", { dataTransfer });
  await expectSamples();
});

test("a row opens its case, and one too large to draw keeps its answer", async ({ page }) => {
  await page.getByLabel("Judge input").fill(`${SAMPLES}5000 5000 1 1 2 2`);
  await page.getByRole("button", { name: "Open case 3" }).click();
  await expect(boardIn(page).answer).toHaveText("3 hops");
  await expect(boardIn(page).canvas).toBeInViewport();
  await page.getByRole("button", { name: "Open case 4" }).click();
  await expect(page.getByText("The answer is 4, but this board is too large to draw")).toBeVisible();
  await page.getByRole("button", { name: "Copy the output" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("6\nimpossible\n3\n4\n");
});

test("an error points at its line and leaves the text in place", async ({ page }) => {
  const text = "8 8 1 1 1 2\n\n8 8 <b>1 1 1 2\n8 8 1 1 1 2";
  const field = page.getByLabel("Judge input");
  await field.fill(text);
  await expect(page.getByText("line 3: `<b>1` is not a number")).toBeVisible();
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
  await expect(page.locator("tbody tr").last()).toHaveText(/1,000,000\s*2×21,11,2impossible/);
  expect(await page.locator("tbody tr").count()).toBeLessThan(12);
  expect(`${await downloadFrom(page, "Download the output")}` === judge(input)).toBe(true);
});

test("a long paste is read too, and a file past the limit is refused with nothing lost", async ({ page }, info) => {
  await paste(page, "Judge input", judgeInput(50_000));
  await expect(page.getByText("50,000 cases")).toBeVisible();
  writeFileSync(info.outputPath("huge.in"), "");
  truncateSync(info.outputPath("huge.in"), 50_100_000);
  await picker(page).setInputFiles(info.outputPath("huge.in"));
  await expect(page.getByText("huge.in is 50.1 MB, and the limit is 50 MB.")).toBeVisible();
  await expect(page.getByText("50,000 cases")).toBeVisible();
});

test("a student goes from our cases to the smallest board that they fail", async ({ page }) => {
  const right = judge(`${await downloadFrom(page, "Download our test cases")}`);
  await paste(page, "Your program's output", right.replaceAll("impossible", "-1"));
  await expect(page.locator(".report")).toContainText("No answer is wrong, but a judge would refuse the format.");
  await paste(page, "Your program's output", right.replace(/^0$/gm, "2"));
  await expect(page.locator(".report")).toContainText("Every wrong case has Gregory already on the clover.");
  await page.getByRole("button", { name: "See it on the board" }).click();
  await expect(page.locator("#notice")).toContainText("1 1 1 1 1 1. Your program printed “2”. The right answer is 0.");
  await expect(boardIn(page).answer).toHaveText("0 hops");
  await paste(page, "Your program's output", right);
  await expect(page.locator(".report")).toContainText("All right");
  await expect(page.locator("#notice")).not.toContainText("printed");
});

test("a whole file pasted in the case box shows its first case", async ({ page }) => {
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `R C GR GC LR LC\n${"8 8 1 1 1 2\n".repeat(20_000)}`,
  );
  await page.getByLabel("Case", { exact: true }).press("ControlOrMeta+v");
  await expect(page.locator("#case .message")).toContainText("first of 20,000 cases");
  await expect(page.getByLabel("Case", { exact: true })).toHaveValue("8 8 1 1 1 2");
  await expect(boardIn(page).answer).toHaveText("3 hops");
});
