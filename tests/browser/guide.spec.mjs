// The ten-minute lesson of docs/teaching.md, step by step.
import { expect, test } from "./fixtures.mjs";

test("the lesson goes as the guide says", async ({ page, open }) => {
  const board = await open();
  const press = async (...names) => {
    for (const name of names) await board.press(name);
  };
  const click = async (...squares) => {
    for (const square of squares) await board.click(...square);
  };
  const forward = (times) => press(...Array(times).fill("Step forward"));

  await page.getByRole("button", { name: "Sample 3" }).click();
  await press("Practise");
  await click([2, 3], [3, 1], [1, 2]);
  await expect(board.sentence).toContainText("no path is shorter");

  await press("Search", "Wave");
  for (const size of [2, 9, 20]) {
    await forward(1);
    await expect(page.locator(".queue")).toContainText(`Queue: ${size} squares`);
  }
  await forward(4);
  await expect(board.sentence).toContainText("that is the path");

  await page.getByRole("slider").fill("0");
  await press("Hop");
  await forward(4);
  await expect(board.sentence).toContainText("(2,3) is new");

  await press("Practise", "Predict");
  await click([1, 1], [2, 3], [3, 2]);
  await press("Check");
  await expect(board.sentence).toContainText("Right.");
  await click([2, 3], [1, 1]);
  await press("Check");
  await expect(board.sentence).toContainText("(1,1) is refused: seen already");

  await press("All paths");
  await expect(page.locator(".total")).toHaveText("2 shortest paths");
  await click([8, 8]);
  await expect(page.locator(".total")).toHaveText("108 shortest paths");

  await press("Path");
  await page.getByText("Rocks and rules").click();
  await page.getByRole("combobox", { name: "Hop" }).selectOption("camel");
  await click([8, 7]);
  await expect(board.answer).toHaveText("impossible");
  await page.getByRole("combobox", { name: "Hop" }).selectOption({ label: "grid steps" });
  await expect(board.answer).toHaveText("13 hops");
});
