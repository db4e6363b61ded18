// `npm run test:hosts`: the main flow in Firefox and WebKit, and the example notebook in JupyterLab.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium, installFromDebian, toolCache } from "./lib/setup.mjs";
import { announce, fail, findProgram, run } from "./lib/shell.mjs";

await import("./build.mjs");
ensureChromium();

const PROGRAMS = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
};
const lacking = () => Object.entries(PROGRAMS).flatMap(([name, programs]) => (findProgram(...programs) ? [] : name));
if (lacking().length > 0) installFromDebian(lacking());
if (lacking().length > 0)
  fail(`This check needs Linux with these packages, as Debian names them: ${lacking().join(", ")}`);

const python = join(toolCache, "jupyterlab-4");
process.env.JUPYTER_LAB = join(python, "bin/jupyter-lab");
if (!existsSync(process.env.JUPYTER_LAB)) {
  announce("Installing JupyterLab");
  run("python3", ["-m", "venv", python]);
  run(join(python, "bin/pip"), ["install", "jupyterlab>=4,<5"]);
}

run(process.execPath, [
  "--test",
  "--test-concurrency=1",
  "--test-reporter=spec",
  "tests/hosts/browsers.test.mjs",
  "tests/hosts/jupyter.test.mjs",
]);
