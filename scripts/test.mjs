// `npm test`: every check, from the quickest to the slowest.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium, ensurePrograms } from "./lib/setup.mjs";
import { announce, onWindows, root, run, runPackage } from "./lib/shell.mjs";

// The tests run students' programs and read a printed page. Those tests are for Unix alone.
if (!onWindows) ensurePrograms({ python3: ["python3"], "g++": ["g++"], procps: ["ps"], "poppler-utils": ["pdftoppm"] });

// The build also checks the types of `www/`.
await import("./build.mjs");

announce("Formatting, lints and types");
run("cargo", ["fmt", "--check"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", ["--project", "scripts"]);
const wasm = ["--lib", "--target", "wasm32-unknown-unknown"];
for (const targets of [["--all-targets"], wasm, [...wasm, "--no-default-features"]]) {
  run("cargo", ["clippy", "--locked", ...targets, "--", "--deny", "warnings"]);
}

announce("Rust tests");
run("cargo", ["test", "--locked"]);

ensureChromium();
announce("Browser tests");
runPackage("@playwright/test/cli.js", ["test"]);

announce("Package and installation tests");
const files = readdirSync(join(root, "tests/node")).filter((name) => name.endsWith(".test.mjs"));
run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => join("tests/node", name))]);
