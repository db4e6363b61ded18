// TypeScript, style sheets and the core into one script.
import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { root } from "./shell.mjs";

/**
 * @param {import("./wasm.mjs").Core} core
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle(core, options) {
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
  return build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [inline],
    legalComments: "none",
    banner: {
      js: "/*! Gregory the Grasshopper (MIT), with tiny-inflate (MIT) and Lit (BSD-3-Clause, Copyright 2017 Google LLC) */",
    },
    // Lit's build for Node runs in browsers too, and can be imported where there is no document.
    platform: "neutral",
    conditions: ["node"],
    mainFields: ["module", "main"],
    loader: { ".py": "text", ".cpp": "text", ".java": "text" },
    ...options,
  });
}
