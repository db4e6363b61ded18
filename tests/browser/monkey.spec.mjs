// A long seeded run of random input. SEED and ACTIONS choose another.
import { randomSource } from "../../benches/common.mjs";
import { solve } from "../../dist/lib/index.js";
import { expect, test } from "./fixtures.mjs";

const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowDown Enter Space g l r , . p + - 0 PageDown PageUp Escape Tab Control+z Control+y".split(
    " ",
  );
const DESKTOP = { deviceScaleFactor: 1, mobile: false };
const actions = Number(process.env.ACTIONS ?? 800);

test("whatever the user does, the shown answer is that of the shown puzzle", async ({ page, open }) => {
  test.setTimeout(actions * 500);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const board = await open();
  const tools = await page.context().newCDPSession(page);
  const upTo = randomSource(Number(process.env.SEED ?? 2012));
  const pick = (list) => list[upTo(list.length) - 1];
  const point = async () => {
    const { x, y, width, height } = await page.evaluate(() => {
      const canvas = document.querySelector("gregory-board").shadowRoot.querySelector("canvas");
      canvas.scrollIntoView();
      return canvas.getBoundingClientRect().toJSON();
    });
    return [x + upTo(width) - 1, y + upTo(height) - 1];
  };
  const control = async (selector, act) => {
    const controls = await board.element.locator(selector).all();
    if (controls.length > 0) await pick(controls).evaluate(act, [upTo(pick([3, 12, 40, 300])) - 1, upTo(7) - 1]);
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
  const jump = () => {
    const search = () => pick(["bfs", "dfs", "greedy", "astar", "bidirectional", "late-marking"]);
    const modes = [
      `search=${search()}`,
      `search=${search()}&versus=${search()}`,
      "view=graph",
      "view=paths",
      "view=map",
      "view=board",
    ];
    modes.push("practice=hop", `practice=predict&search=${search()}`, "practice=distances&questions=2");
    const board = `size=${upTo(9)}x${upTo(9)}&hop=${pick(["knight", "knight", "grid", "king", "camel"])}`;
    const fragment = `${board}&${pick(modes)}&axes=${pick(["one", "zero", "chess"])}&lang=${pick(["en", "zh", "ko", "es"])}`;
    return page.evaluate((hash) => void Object.assign(location, { hash }), fragment);
  };
  const moves = [
    ...[click, click, click, press, press, press, jump],
    async () => dragFrom(await point()),
    async () =>
      point().then(async () => dragFrom(await board.centre(...(await board.get("puzzle"))[pick(["start", "goal"])]))),
    () => board.canvas.press(pick(KEYS)),
    // Unlike `setViewportSize`, this works on a window that fills the screen, or is just about to.
    () =>
      tools.send("Emulation.setDeviceMetricsOverride", {
        ...DESKTOP,
        width: 300 + upTo(1200),
        height: 400 + upTo(600),
      }),
    () =>
      control("select, [role=spinbutton], [type=range]", (field, [value, selectedIndex]) => {
        Object.assign(
          field,
          field.localName === "select" ? { selectedIndex: selectedIndex % field.length } : { value },
        );
        field.dispatchEvent(new Event(field.type === "range" ? "input" : "change"));
      }),
  ];
  for (let action = 0; action < actions; action++) {
    await pick(moves)();
    const [puzzle, result, fragment, shown, panel] = await page
      .evaluate(() => {
        const board = document.querySelector("gregory-board");
        const texts = [".answer", ".frame"].map((part) => board.shadowRoot.querySelector(part).textContent);
        // As text, a board with thousands of rocks crosses many times faster.
        return JSON.stringify([board.puzzle, board.result, board.fragment, ...texts]);
      })
      .then(JSON.parse);
    const where = `action ${action} on ${fragment}`;
    expect(result, where).toEqual(solve(puzzle));
    expect(panel, where).not.toMatch(/undefined|NaN|null/);
    // An exercise keeps its answer, and late marking may give up. Any other headline ends in the shortest distance.
    if (/practice|view=board|search=late/.test(fragment)) continue;
    expect(
      shown
        .replace(/[,.](?=\d)/g, "")
        .match(/\d+/g)
        ?.at(-1),
      where,
    ).toBe(result.distance?.toString());
  }
});
