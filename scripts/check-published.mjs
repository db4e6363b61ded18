// Checks the built command and package against answers published outside the project.
// The argument is a folder with `grasshop.in`, `grasshop.out` and `cases.jsonl`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureRust } from "./lib/setup.mjs";
import { root } from "./lib/shell.mjs";

const { countPaths, judge, solve } = await import(pathToFileURL(join(root, "dist/lib/index.js")).href);
/** @param {string} name */
const read = (name) => readFileSync(join(process.argv[2], name), "utf8");

ensureRust();
const [input, expected] = [read("grasshop.in"), read("grasshop.out")];
assert.equal(execFileSync("cargo", ["run", "--locked", "--quiet"], { cwd: root, input, encoding: "utf8" }), expected);
assert.equal(judge(input), expected);

const cases = read("cases.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
for (const { source, distance, count, ...puzzle } of cases) {
  const name = `${source}: ${JSON.stringify(puzzle)}`;
  assert.equal(solve(puzzle).distance, distance, name);
  if (count !== undefined) assert.equal(countPaths(puzzle), BigInt(count), name);
}
const counts = cases.filter(({ count }) => count !== undefined).length;
console.log(
  `Published answers match: ${expected.trim().split("\n").length} judge cases, ${cases.length} distances, ${counts} counts.`,
);
