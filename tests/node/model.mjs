// The parts of the page that need no DOM, bundled so that Node can import it.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundle, write } from "../../scripts/lib/bundle.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const MODULES = [
  ...["edits", "history", "link", "progress", "puzzle", "saved-board", "series", "session", "work"].map(
    (name) => `model/${name}`,
  ),
  ...["rules", "you-hop", "predict", "distances"].map((name) => `modes/practice/${name}`),
  "engine/study",
  "text/english",
];
const input = join(root, `target/model-${process.pid}.mjs`);
write(input, MODULES.map((name) => `export * from "../www/board/${name}.ts";`).join(""));
const [{ code }] = await bundle({ input }, { format: "esm" }).finally(() => rmSync(input));

export default await import(`data:text/javascript,${encodeURIComponent(code)}`);
