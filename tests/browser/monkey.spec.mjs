// A long seeded run of random input. SEED and ACTIONS choose another.
import { randomSource } from "../../benches/common.mjs";
import { solve } from "../../dist/lib/index.js";
import { expect, test } from "./fixtures.mjs";

const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowDown Enter Space g l r , . p + - 0 Tab Control+z Control+y".split(
    " ",
  );
const actions = Number(process.env.ACTIONS ?? 800);

test("whatever the user does, the shown answer is that of the shown puzzle", async ({ page, open }) => {
  test.setTimeout(actions * 500);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const board = await open();
  const upTo = randomSource(Number(process.env.SEED ?? 2012));
  const pick = (list) => list[upTo(list.length) - 1];
  const point = async () => {
    await board.canvas.evaluate((canvas) => canvas.scrollIntoView());
    const { x, y, width, height } = await board.canvas.boundingBox();
    return [x + upTo(width) - 1, y + upTo(height) - 1];
  };
  const control = async (selector, act) => {
    const controls = await board.element.locator(selector).all();
    if (controls.length > 0) await pick(controls).evaluate(act, [upTo(pick([3, 12, 40, 300])) - 1, upTo(4) - 1]);
  };
  const dragFrom = async (from) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(from[0] + upTo(400) - 200, from[1] + upTo(400) - 200, { steps: upTo(3) });
    if (upTo(5) === 1) await page.keyboard.press(pick(KEYS));
    await page.mouse.up();
  };
  const click = async () => page.mouse.click(...(await point()));
  const press = () => control("button, summary, [type=checkbox]", (element) => element.click());
  const moves = [
    ...[click, click, press, press, press],
    async () => dragFrom(await point()),
    async () =>
      point().then(async () => dragFrom(await board.centre(...(await board.get("puzzle"))[pick(["start", "goal"])]))),
    () => board.canvas.press(pick(KEYS)),
    () => page.setViewportSize({ width: 300 + upTo(1200), height: 400 + upTo(600) }),
    () =>
      control("select, [type=number], [type=range]", (field, [value, selectedIndex]) => {
        Object.assign(field, field.localName === "select" ? { selectedIndex } : { value });
        field.dispatchEvent(new Event(field.type === "range" ? "input" : "change"));
      }),
  ];
  for (let action = 0; action < actions; action++) {
    await pick(moves)();
    const [puzzle, result, shown] = await board.element.evaluate((board) => [
      board.puzzle,
      board.result,
      board.shadowRoot.querySelector(".answer").textContent,
    ]);
    expect(result, `action ${action}`).toEqual(solve(puzzle));
    // "You hop" keeps the answer to itself.
    if (!shown.startsWith("You")) expect(shown.replace(/ hops?|,/g, "")).toBe(`${result.distance ?? "impossible"}`);
  }
});
