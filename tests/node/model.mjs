// The page's DOM-free model, bundled so that Node can import it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../scripts/lib/bundle.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const folder = join(root, "target/web/full");
const packed = readFileSync(
  join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".txt")),
  ),
  "utf8",
);
const contents = ["edits", "history", "link", "saved-board", "world"]
  .map((name) => `export * from "./${name}.ts";`)
  .join("");
const { outputFiles } = await bundle(
  { glue: join(folder, "core.js"), packed },
  { stdin: { contents, resolveDir: join(root, "www/model") }, format: "esm", write: false },
);

export default await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
