// The npm package's part of `dist/`: modules, types and the custom elements manifest.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: the analyzer's types leave out its own exports.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { bundle, LANGUAGES, write } from "./bundle.mjs";
import { root, runPackage } from "./shell.mjs";

/** The declaration files of the public names. */
const DECLARATIONS = ["api", "board/library", "board/types", "board/element", "board/element/gregory-board"];

/** @param {string} dist */
export async function writePackage(dist) {
  const lib = join(dist, "lib");
  const languages = Object.keys(LANGUAGES);
  const input = {
    index: "www/api.ts",
    element: "www/board/element.ts",
    ...Object.fromEntries(languages.map((code) => [`lang/${code}`, `www/lang/${code}.ts`])),
  };
  for (const { fileName, code } of await bundle({ input }, { format: "esm" })) write(join(lib, fileName), code);

  runPackage("typescript/bin/tsc", []);
  /** @param {string} name @param {string} text */
  const declare = (name, text) => write(join(lib, `${name}.d.ts`), text);
  for (const name of DECLARATIONS) declare(name, readFileSync(join(root, "target/web/types", `${name}.d.ts`), "utf8"));
  declare("index", 'export * from "./api.js";\n');
  declare("element", 'export * from "./board/element.js";\n');
  // A language adds itself when it is imported, and exports nothing.
  for (const code of languages) declare(`lang/${code}`, "export {};\n");

  const source = readFileSync(join(root, "www/board/element/gregory-board.ts"), "utf8");
  const manifest = create({
    modules: [ts.createSourceFile("dist/lib/element.js", source, ts.ScriptTarget.ES2022, true, ts.ScriptKind.TS)],
  });
  // What is not the element is no part of the package.
  for (const list of ["declarations", "exports"]) manifest.modules[0][list].length = 1;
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
