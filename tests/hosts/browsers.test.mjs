// The main flow of each feature, from file://, in Firefox and in WebKit. A picture of each is left in `target/`.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { explore, judge, solve, toSVG } from "../../dist/lib/index.js";
import { root } from "../../scripts/lib/shell.mjs";
import { firefox, webkit } from "./drivers.mjs";
import { until } from "./service.mjs";
import { visitorOf } from "./visitor.mjs";

const PAGE = "dist/index.html";
const NEXT_DOOR = { rows: 8, cols: 8, start: [1, 1], goal: [1, 2] };

const exporting =
  (file) =>
  async ({ open, click, shows, download }) => {
    await open(file, "size=8x8");
    await click([1, 2]);
    await shows(".answer", "3 hops");
    await click("Search");
    await click("Step forward");
    await shows(".sentence", "Take (1,1)");
    await click("Share");
    const [svg, png] = [`${await download("SVG")}`, await download("PNG")];
    const wordsOf = (picture) => picture.match(/>[^<]+<\/text>/g);
    assert.deepEqual(wordsOf(svg), wordsOf(toSVG(NEXT_DOOR, { step: 1 })));
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 2 * svg.match(/width="(\d+)"/)[1]]);
    writeFileSync(join(root, "target/handout.html"), await download("One-file page"));
    await open("target/handout.html");
    await shows(".sentence", "Take (1,1)");
  };

const FLOWS = {
  page: exporting(PAGE),
  offline: exporting("dist/gregory-offline.html"),

  async searches({ open, set, shows, evaluate }) {
    await open(PAGE, "size=8x8&view=search");
    await set("Code", "python");
    await shows(".code", "queue.popleft()");
    for (const search of ["dfs", "greedy", "astar", "bidirectional", "late-marking"]) {
      await set("Search", search);
      await set("Step", await evaluate(() => board().lastStep));
      await shows(".counts", `Squares taken${explore({ ...NEXT_DOOR, goal: [8, 8] }, { search }).taken.length}Hops`);
    }
    await set("Search", "dfs");
    await shows(".answer", "46 hops; the shortest is 6");
    await set("Beside", "bfs");
    await set("Step", await evaluate(() => board().lastStep));
    await shows(".counts", "Squares taken4864");
  },

  async graph({ open, click, shows, evaluate }) {
    await open(PAGE, "size=5x5&layout=board&view=graph");
    const heights = () => evaluate(() => [board().squareRect(2, 3).y, board().squareRect(3, 2).y]);
    assert.notEqual(...(await heights()));
    await click("In rows");
    await until(async () => new Set(await heights()).size === 1, "the squares at distance 1 to share a row");
    await click([2, 3]);
    await shows(".bar", "(2,3) is 1 hop from Gregory.");
  },

  async exercise({ open, click, shows, evaluate }) {
    await open(PAGE, "size=8x8&goal=1,2");
    await evaluate(() => addEventListener("finish", ({ detail }) => Object.assign(window, { finished: detail })));
    await click("Practise");
    for (const square of solve(NEXT_DOOR).path.slice(1)) await click(square);
    await shows(".answer", "Score: 100%");
    const { exercise, score } = await evaluate(() => window.finished);
    assert.deepEqual([exercise, score], ["hop", 1]);
  },

  async lesson({ open, click, shows, evaluate }) {
    await open("dist/learn.html");
    await shows("h2", "Meet Gregory");
    for (const square of [
      [1, 2],
      [2, 1],
      [4, 1],
    ])
      await click(square);
    await shows("[role=status] .point", "he has 8 hops");
    await click("Next");
    await shows("h2", "How few hops?");
    for (const square of await evaluate(() => board().result.path.slice(1))) await click(square);
    await shows("[role=status] .point", "The fewest is 3 hops");
    await click("Next");
    await shows("h2", "Spread like water");
  },

  async maze({ open, give, shows }) {
    await open(PAGE);
    await give("#case", "S.#G\n#.#.\n....\n");
    await shows(".answer", "7 hops");
    await shows(".rules", "grid steps");
  },

  async homework({ open, click, set, download, evaluate }) {
    await open(PAGE, "size=6x6&rocks=3,3+4,2");
    await click("Homework");
    await set("Names, one on each line (optional)", "First\nSecond\nThird");
    const key = `${await download("Download the key (CSV)")}`.trim().split("\n");
    assert.deepEqual(
      key.slice(1).map((line) => line.match(/First|Second|Third/)?.[0]),
      ["First", "Second", "Third"],
    );
    assert.ok("imsmanifest.xml" in unzipSync(await download("Download the exercise")));
    await click("Print the sheets");
    assert.match(await until(() => evaluate(() => window.printed), "the sheets"), /Third.*How few hops/s);
  },

  async workbench({ open, click, give, shows, download }) {
    await open(PAGE);
    await click("Check a solution");
    const answers = judge(`${await download("Download our test cases")}`);
    await give(
      ".output",
      answers.replace(/\d+/g, (hops) => Number(hops) + 1),
    );
    await shows(".output", "of a program that counts");
    await click("See it on the board");
    await shows("#notice", "Your program printed");
  },

  async languages({ open, set, shows }) {
    const codes = readdirSync(join(root, "dist/lang")).map((name) => name.slice(0, 2));
    assert.ok(codes.length > 0);
    for (const code of codes) {
      await open(PAGE, "size=8x8&goal=1,2&lang=en");
      await import(`../../dist/lib/lang/${code}.js`);
      const { board, page } = gregoryLanguages[code];
      const [lang, answer, name] = [board.lang, board.answer.hops(3), page.name];
      assert.notEqual(answer, "3 hops");
      await set("Language", lang);
      await shows(".answer", answer);
      await shows("h1", name);
    }
  },
};

for (const start of [firefox, webkit]) {
  test(start.name, async (t) => {
    const browser = await start(t);
    for (const [name, flow] of Object.entries(FLOWS)) {
      await t.test(name, async (t) => {
        t.after(async () =>
          writeFileSync(join(root, "target", `${start.name}-${name}.png`), await browser.screenshot()),
        );
        await flow(visitorOf(browser));
        assert.deepEqual(await browser.evaluate(() => faults), []);
      });
    }
  });
}
