// Prints the table of `npm run bench`. Names as arguments choose parts of it.
import { cpus } from "node:os";
import { seed } from "./common.mjs";
import { commandRows, crateRows } from "./native.mjs";
import { growthRows, solveRows, weightRows } from "./package.mjs";
import { pageRows } from "./page.mjs";

const PARTS = {
  rust: crateRows,
  solve: solveRows,
  cli: commandRows,
  page: pageRows,
  growth: growthRows,
  weight: weightRows,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const print = (cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`\nSeed ${seed}, ${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}\n`);
print(["Work", "Gregory", "Beside", "Ratio", "Target"]);
print(Array(5).fill("---"));
for (const name of chosen) {
  for await (const row of PARTS[name]()) print(row);
}
