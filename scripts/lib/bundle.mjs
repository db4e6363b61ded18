// TypeScript, style sheets and the wasm modules into scripts.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { bundle as bundleCss } from "lightningcss";
import { build } from "rolldown";
import { bannerFor, npmPackagesOf } from "./licences.mjs";
import { root } from "./shell.mjs";

/** Every source file that has left code in a script so far. @type {Set<string>} */
export const bundledSources = new Set();

/** The name of each translation in its own language, by its code. */
export const LANGUAGES = Object.fromEntries(
  readdirSync(join(root, "www/lang"))
    .filter((file) => /^[a-z]{2}\.ts$/.test(file))
    .map((file) => [
      file.slice(0, 2),
      readFileSync(join(root, "www/lang", file), "utf8").match(/languageName: "(.*)"/)?.[1],
    ]),
);

/** @param {string} path @param {string} text */
export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** A file's text. A style sheet comes minified, with those that it imports. @param {string} filename */
export const textOf = (filename) =>
  `${filename.endsWith(".css") ? bundleCss({ filename, minify: true }).code : readFileSync(filename)}`;

/** What www/modules.d.ts promises. @type {import("rolldown").Plugin} */
const provided = {
  name: "provided",
  resolveId(name, importer = "") {
    const [, kind, part] = /^#(\w+)\/(glue|wasm)$/.exec(name) ?? [];
    if (kind)
      return {
        id: join(root, "target/web", kind, part === "glue" ? "core.js" : "core.json"),
        moduleSideEffects: false,
      };
    return name === "#languages" ? name : name.endsWith("?raw") ? resolve(dirname(importer), name) : null;
  },
  load(id) {
    if (id === "#languages") return { code: JSON.stringify(LANGUAGES), moduleType: "json" };
    return id.endsWith("?raw") ? { code: textOf(id.slice(0, -"?raw".length)), moduleType: "text" } : null;
  },
};

/**
 * The scripts, each with a banner that names what is in it.
 * @param {import("rolldown").InputOptions} input @param {import("rolldown").OutputOptions} output
 */
export async function bundle(input, output) {
  const { output: files } = await build({
    cwd: root,
    plugins: [provided],
    transform: { target: "es2022" },
    // Lit's build for Node runs in browsers too, and can be imported where there is no document.
    platform: "neutral",
    resolve: { conditionNames: ["node", "import"], mainFields: ["module", "main"] },
    // Only a script's entry does anything by being imported, so a script can leave out the rest of the board's door.
    treeshake: { moduleSideEffects: (id) => id.includes("node_modules") },
    ...input,
    output: { minify: true, comments: false, ...output },
    write: false,
  });
  return files.flatMap((file) => {
    if (file.type !== "chunk") return [];
    const sources = file.moduleIds
      .filter((id) => file.modules[id].renderedLength > 0)
      .map((id) => id.replaceAll("\\", "/"));
    for (const source of sources) bundledSources.add(source);
    const hasWasm = sources.some((source) => source.endsWith("core.json"));
    const { name, fileName, imports } = file;
    return {
      name,
      fileName,
      imports,
      isEntry: file.isEntry || file.isDynamicEntry,
      code: bannerFor(npmPackagesOf(sources), hasWasm) + file.code,
    };
  });
}
