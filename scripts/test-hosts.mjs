// `npm run test:hosts`: the product in Firefox, WebKit, JupyterLab and MkDocs, and its listing in Java.
// Names as arguments choose files of `tests/hosts/`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium, ensurePrograms, ensurePythonProgram } from "./lib/setup.mjs";
import { root, run } from "./lib/shell.mjs";

await import("./build.mjs");
ensureChromium();
ensurePrograms({
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
  python3: ["python3"],
  "default-jdk-headless": ["javac"],
});
process.env.JUPYTER_LAB = ensurePythonProgram("jupyterlab-4", "jupyter-lab", ["jupyterlab>=4,<5"]);
process.env.MKDOCS = ensurePythonProgram("mkdocs-material-9", "mkdocs", ["mkdocs-material>=9,<10", "mkdocs<2"]);

const chosen = process.argv.slice(2).map((name) => `${name}.test.mjs`);
const all = readdirSync(join(root, "tests/hosts")).filter((name) => name.endsWith(".test.mjs"));
const files = (chosen.length > 0 ? chosen : all).map((name) => join("tests/hosts", name));
run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files]);
