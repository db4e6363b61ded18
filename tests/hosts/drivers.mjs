// Firefox and WebKit behind the same few calls. Each ends with the test that starts it.
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/lib/shell.mjs";
import { startService } from "./service.mjs";

export async function firefox(t) {
  // Without these, Firefox under automation lets `file://` pages do what users' cannot.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true, "remote.prefs.recommended": false };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 750 });
  return {
    open: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
  };
}

export async function webkit(t) {
  const driver = await startService(t, "xvfb-run", (port) => [
    "-a",
    "-s",
    "-screen 0 1280x1024x24",
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${port}`,
  ]);
  const send = async (path, body) => {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const { value } = await (await fetch(`${driver}/session${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await send("", { capabilities: {} });
  await send(`/${sessionId}/window/rect`, { width: 1100, height: 800 });
  return {
    open: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (script, ...args) =>
      send(`/${sessionId}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send(`/${sessionId}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send(`/${sessionId}/screenshot`), "base64"),
  };
}
