// The page's DOM-free model, bundled so that Node can import it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../scripts/lib/bundle.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const folder = join(root, "target/web/full");
const wasm = join(
  folder,
  readdirSync(folder).find((name) => name.endsWith(".json")),
);
const contents = ["edits", "history", "link", "saved-board", "world"]
  .map((name) => `export * from "./${name}.ts";`)
  .join("");
const { outputFiles } = await bundle(
  { glue: join(folder, "core.js"), wasm },
  { stdin: { contents, resolveDir: join(root, "www/model") }, format: "esm", write: false },
);

export default await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
