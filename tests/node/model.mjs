// The parts of the page that need no DOM, bundled so that Node can import it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../scripts/lib/bundle.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const folder = join(root, "target/web/full");
const wasm = join(
  folder,
  readdirSync(folder).find((name) => name.endsWith(".json")),
);
const MODULES = [
  ...["edits", "history", "link", "progress", "puzzle", "saved-board", "series", "session", "work"].map(
    (name) => `model/${name}`,
  ),
  ...["rules", "you-hop", "predict", "distances"].map((name) => `modes/practice/${name}`),
  "engine/study",
  "text/en/board",
];
const contents = MODULES.map((name) => `export * from "./${name}.ts";`).join("");
const { outputFiles } = await bundle(
  { glue: join(folder, "core.js"), wasm },
  { stdin: { contents, resolveDir: join(root, "www") }, format: "esm", write: false },
);

export default await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
