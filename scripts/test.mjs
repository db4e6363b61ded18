// `npm test`: every check, from the quickest to the slowest. Each deadline is several times what a slow machine needs.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureChromium, ensurePrograms, ensureRust } from "./lib/setup.mjs";
import { onWindows, root } from "./lib/shell.mjs";
import { stage } from "./lib/stage.mjs";

const node = process.execPath;
/** @param {string} path @param {string[]} args */
const packaged = (path, ...args) => [node, join(root, "node_modules", path), ...args];

// The tests run students' programs and read a printed page. Those tests are for Unix alone.
if (!onWindows) ensurePrograms({ python3: ["python3"], "g++": ["g++"], procps: ["ps"], "poppler-utils": ["pdftoppm"] });
ensureRust();

// The build also checks the types of `www/`.
await stage("Build", 20, [node, "scripts/build.mjs"]);

const wasm = ["--lib", "--target", "wasm32-unknown-unknown"];
await stage(
  "Formatting, lints and types",
  10,
  ["cargo", "fmt", "--check"],
  packaged("@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
  packaged("typescript/bin/tsc", "--project", "scripts"),
  ...[["--all-targets"], wasm, [...wasm, "--no-default-features"]].map((targets) =>
    ["cargo", "clippy", "--locked"].concat(targets, "--", "--deny", "warnings"),
  ),
);

await stage("Rust tests", 15, ["cargo", "test", "--locked"]);

ensureChromium();
await stage("Browser tests", 25, packaged("@playwright/test/cli.js", "test"));

const files = readdirSync(join(root, "tests/node")).filter((name) => name.endsWith(".test.mjs"));
const paths = files.map((name) => join("tests/node", name));
const runner = [node, "--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
await stage("Package and installation tests", 15, [...runner, ...paths]);
