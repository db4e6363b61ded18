// `npm run bench`: measures the built product beside its rivals. SEED repeats a run's inputs.
import { randomInt } from "node:crypto";
import { ensureChromium } from "./lib/setup.mjs";
import { run } from "./lib/shell.mjs";

await import("./build.mjs");
ensureChromium();
// New inputs each run, so that nothing is tuned to them.
process.env.SEED ??= String(randomInt(1e6));
run(process.execPath, ["benches/table.mjs", ...process.argv.slice(2)]);
