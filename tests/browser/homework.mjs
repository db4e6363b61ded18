// What the tests of homework share.
import { goTo } from "./site.mjs";

export const PUZZLE = {
  rows: 6,
  cols: 7,
  start: [1, 1],
  goal: [6, 6],
  rocks: [
    [2, 2],
    [3, 5],
    [5, 4],
  ],
};
export const BOARD = "size=6x7&start=1,1&goal=6,6&rocks=2,2+3,5+5,4";
export const LARGEST = "size=25x25&start=1,1&goal=12,14&rocks=2,2+3,5+5,4&legs";

export const section = (page) => page.locator("#homework");
export const press = (page, name) => section(page).getByRole("button", { name, exact: true }).click();
export const fill = (page, label, text) => section(page).getByLabel(label).fill(text);
export const problem = (page) => section(page).getByRole("alert").filter({ hasText: /./ });

export async function openHomework(page, open, fragment = BOARD) {
  const board = await open(fragment);
  await goTo(page, "Homework");
  await page.evaluate(() => {
    window.print = () => {};
  });
  return board;
}

export const pageCount = async (page, format) => `${await page.pdf({ format })}`.match(/\/Type \/Page\b/g).length;
