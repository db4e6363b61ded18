// The npm package's part of `dist/`: modules, types and the custom elements manifest.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
// @ts-expect-error: the analyzer's types leave out its own exports.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { bundle } from "./bundle.mjs";
import { root, runPackage } from "./shell.mjs";

/** Each shipped declaration file, and the one that `tsc` writes for it. */
const DECLARATIONS = {
  index: "api",
  element: "element",
  types: "types",
  "element/gregory-board": "element/gregory-board",
};

/** @param {import("./wasm.mjs").Core} core @param {string} dist */
export async function writePackage(core, dist) {
  const lib = join(dist, "lib");
  const languages = readdirSync(join(root, "www/text")).flatMap((file) => file.match(/^[a-z]{2}(?=\.ts$)/) ?? []);
  const entryPoints = {
    index: "www/api.ts",
    element: "www/element.ts",
    ...Object.fromEntries(languages.map((code) => [`lang/${code}`, `www/text/${code}.ts`])),
  };
  await bundle(core, { entryPoints, format: "esm", splitting: true, outdir: lib });

  runPackage("typescript/bin/tsc", []);
  for (const [shipped, emitted] of Object.entries(DECLARATIONS)) {
    mkdirSync(dirname(join(lib, shipped)), { recursive: true });
    copyFileSync(join(root, "target/web/types", `${emitted}.d.ts`), join(lib, `${shipped}.d.ts`));
  }
  // A language adds itself when it is imported, and exports nothing.
  for (const code of languages) writeFileSync(join(lib, "lang", `${code}.d.ts`), "export {};\n");

  const source = readFileSync(join(root, "www/element/gregory-board.ts"), "utf8");
  const manifest = create({
    modules: [ts.createSourceFile("dist/lib/element.js", source, ts.ScriptTarget.ES2022, true, ts.ScriptKind.TS)],
  });
  const [element] = manifest.modules[0].declarations;
  // The analyzer also lists private members, and whatever the constructor assigns to.
  element.members = element.members.filter(
    (/** @type {{ description?: string, name: string }} */ member) =>
      member.description && !member.name.startsWith("#"),
  );
  // The source names its base class indirectly, so that a server can import it.
  element.superclass = { name: "HTMLElement" };
  element.customElement = true;
  manifest.modules[0].exports.push({
    ...manifest.modules[0].exports[0],
    kind: "custom-element-definition",
    name: element.tagName,
  });
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(manifest, null, 2));
}
