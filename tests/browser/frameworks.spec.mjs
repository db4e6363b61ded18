// Real React and Vue, which assign a property wherever the element has one, and set an attribute elsewhere.
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";
import { expect, test } from "./fixtures.mjs";

/** Each app defines `show(props)`, which renders the board with them, and keeps the events that it hears. */
const APPS = {
  React: `import { createElement, StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    const app = createRoot(document.querySelector("main"));
    const onpick = (event) => heard.push(event.detail.square);
    window.show = (props) => app.render(createElement(StrictMode, null, createElement("gregory-board", { ...props, onpick })));`,
  Vue: `import { createApp, h, shallowRef } from "vue";
    const shown = shallowRef();
    const onPick = (event) => heard.push(event.detail.square);
    createApp({ render: () => shown.value && h("gregory-board", { ...shown.value, onPick }) }).mount("main");
    window.show = (props) => { shown.value = props; };`,
};

for (const [framework, app] of Object.entries(APPS)) {
  test(`${framework} sets, changes and removes props, and hears events`, async ({ page, host }) => {
    const { outputFiles } = await build({
      stdin: { contents: `import "./dist/lib/element.js"; window.heard = []; ${app}`, resolveDir: root },
      bundle: true,
      write: false,
    });
    const board = await host("<main></main>", "");
    await page.addScriptTag({ content: outputFiles[0].text });
    const show = (props) => page.evaluate((props) => window.show(props), props);
    const settings = async () => Object.fromEntries(new URLSearchParams(await board.get("fragment")));

    await show({ size: "6x7", goal: "1,2", step: "5", search: "astar", legs: true });
    await expect.poll(settings).toMatchObject({ size: "6x7", goal: "1,2", step: "5", search: "astar", legs: "" });
    await expect(board.element.getByRole("slider")).toHaveValue("5");

    await show({ size: "6x7", goal: "1,2", step: 2, legs: false });
    await expect.poll(settings).toEqual({ size: "6x7", start: "1,1", goal: "1,2", view: "search", step: "2" });

    await show({ size: "6x7", goal: "1,2", view: "path" });
    await expect.poll(settings).toEqual({ size: "6x7", start: "1,1", goal: "1,2" });
    await board.click(2, 3);
    await expect(board.answer).toHaveText("1 hop");
    expect(await page.evaluate(() => window.heard)).toEqual([[2, 3]]);

    const puzzle = { rows: 5, cols: 5, start: [1, 1], goal: [5, 5] };
    await show({ size: "6x7", goal: "1,2", view: "path", puzzle });
    await expect(board.answer).toHaveText("4 hops");

    // Both frameworks clear a prop that has gone by assigning to it.
    await show({ size: "6x7", goal: "1,2", view: "path", fragment: "size=3x3&goal=2,2" });
    await expect(board.answer).toHaveText("impossible");
    await show({ size: "8x8", start: "1,1", goal: "8,8", view: "path" });
    await expect(board.answer).toHaveText("6 hops");
    await expect(board.message).toBeHidden();
  });
}
