// Prints the table of `npm run bench`. Names as arguments choose parts of it.
import { cpus } from "node:os";
import { fail } from "../scripts/lib/shell.mjs";
import { seed } from "./common.mjs";
import { freezeRows } from "./freezes.mjs";
import { checkingRows, commandRows, crateRows, recordRows } from "./native.mjs";
import { exploreRows, growthRows, solveRows } from "./package.mjs";
import { pageRows } from "./page.mjs";
import { weightRows } from "./weights.mjs";

const PARTS = {
  rust: crateRows,
  record: recordRows,
  solve: solveRows,
  explore: exploreRows,
  cli: commandRows,
  check: checkingRows,
  page: pageRows,
  freeze: freezeRows,
  growth: growthRows,
  weight: weightRows,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) fail(`${unknown} is not one of ${Object.keys(PARTS).join(", ")}`);
const print = (cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`\nSeed ${seed}, ${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}\n`);
print(["Work", "Gregory", "Beside", "Ratio", "Target"]);
print(Array(5).fill("---"));
for (const name of chosen) {
  for await (const row of PARTS[name]()) print(row);
}
