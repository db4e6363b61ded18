// TypeScript, style sheets and the core into one script.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { build, transform } from "esbuild";
import { bannerFor, npmPackagesOf } from "./licences.mjs";
import { root } from "./shell.mjs";

/** Every source file that has left code in a script so far. @type {Set<string>} */
export const bundledSources = new Set();

/**
 * @param {import("./wasm.mjs").Core} core
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(core, options) {
  /** @type {import("esbuild").Plugin} */
  const inline = {
    name: "inline",
    setup(hooks) {
      hooks.onResolve({ filter: /^#glue$/ }, () => ({ path: core.glue }));
      hooks.onResolve({ filter: /^#wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
      hooks.onLoad({ filter: /./, namespace: "wasm" }, () => ({ contents: readFileSync(core.wasm), loader: "json" }));
      hooks.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
        return { contents: code, loader: "text" };
      });
    },
  };
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [inline],
    legalComments: "none",
    // Lit's build for Node runs in browsers too, and can be imported where there is no document.
    platform: "neutral",
    conditions: ["node"],
    mainFields: ["module", "main"],
    loader: { ".py": "text", ".cpp": "text", ".java": "text" },
    ...options,
    metafile: true,
    write: false,
  });
  const scripts = outputFiles.map(({ path, text }) => {
    // A lone script that is not written has no path.
    const outputs = Object.entries(metafile.outputs);
    const [, { inputs }] = outputs.find(([name]) => resolve(root, name) === path) ?? outputs[0];
    const sources = Object.keys(inputs).filter((source) => inputs[source].bytesInOutput > 0);
    for (const source of sources) bundledSources.add(source);
    return { path, text: bannerFor(npmPackagesOf(sources), sources.includes("wasm:#wasm")) + text };
  });
  for (const { path, text } of options.write === false ? [] : scripts) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return { outputFiles: scripts };
}
