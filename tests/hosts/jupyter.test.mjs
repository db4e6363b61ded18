// The example notebook, run in JupyterLab.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/setup.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { boardIn } from "../browser/fixtures.mjs";
import { startService } from "./service.mjs";

test("the notebook's cell gives a board that takes clicks and keys", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "gregory-"));
  for (const name of ["examples", "dist"]) cpSync(join(root, name), join(folder, name), { recursive: true });
  const token = crypto.randomUUID();
  const options = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    `--IdentityProvider.token=${token}`,
    `--notebook-dir=${folder}`,
  ];
  // JupyterLab would otherwise ask the internet for news, updates and extensions.
  const offline = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  const settings = { JUPYTER_CONFIG_DIR: join(folder, "config"), JUPYTER_RUNTIME_DIR: join(folder, "runtime") };
  const url = await startService(
    t,
    process.env.JUPYTER_LAB,
    (port) => [...options, ...offline, `--port=${port}`],
    settings,
  );
  const browser = await chromium.launch(chromiumOptions());
  t.after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });

  const page = await browser.newPage({ viewport: { width: 1400, height: 1000 } });
  await page.goto(`${url}/lab/tree/examples/notebook.ipynb?token=${token}`);
  await page.getByText(/Python 3.*Idle/).waitFor({ timeout: 90_000 });
  await page.locator(".jp-Notebook .cm-content").click();
  await page.keyboard.press("Control+Enter");
  const board = boardIn(page);
  await expect(board.answer).toHaveText("3 hops", { timeout: 60_000 });
  await board.click(5, 5);
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual((await board.get("puzzle")).goal, [4, 5]);
  await page.screenshot({ path: join(root, "target/jupyter.png") });
});
