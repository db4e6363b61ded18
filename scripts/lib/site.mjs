// The static files of `dist/`: the page, the lesson, the iframe page, the element's script, the languages and the one-file page.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundle } from "./bundle.mjs";
import { root } from "./shell.mjs";

/** @typedef {import("./wasm.mjs").Core} Core */

/**
 * @param {Core} core
 * @param {string[]} modules are run in this order
 * @param {"ascii" | "utf8"} charset ASCII reads the same on a host page of any encoding
 */
async function classicScript(core, modules, charset = "ascii") {
  const stdin = { contents: modules.map((path) => `import "./www/${path}";`).join(""), resolveDir: root };
  const { outputFiles = [] } = await bundle(core, { stdin, charset, format: "iife", write: false });
  // Users paste these scripts inline, where a comment's opener or a script's end tag would be misread.
  return outputFiles[0].text.replace(/<(?=!--|\/script)/gi, "\\x3c");
}

/** @param {Core} core */
async function icon(core) {
  const { outputFiles = [] } = await bundle(core, { entryPoints: ["www/draw/icon.ts"], format: "esm", write: false });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).ICON;
}

/** @param {Core} full @param {Core} lean @param {string} dist */
export async function writeSite(full, lean, dist) {
  /** @param {string} name @param {string} text */
  const write = (name, text) => writeFileSync(join(dist, name), text);
  const languages = readdirSync(join(root, "www/text")).filter((name) => /^[a-z]{2}\.ts$/.test(name));
  mkdirSync(join(dist, "lang"), { recursive: true });
  for (const name of languages) write(`lang/${name.slice(0, 2)}.js`, await classicScript(lean, [`text/${name}`]));

  // The page makes handouts of its own script and styles: see www/page/snippets.ts.
  const pageModules = [...languages.map((name) => `text/${name}`), "page/main.ts"];
  const pageScript = `(function gregoryPageScript(gregoryPageStyles){${await classicScript(full, pageModules, "utf8")}})`;
  const iconSvg = await icon(lean);
  write("gregory.js", await classicScript(lean, ["element.ts"]));
  write("embed.js", await classicScript(lean, ["page/embed.ts"]));
  write("icon.svg", iconSvg);
  const styles = ["www/page/page.css", "www/page/embed.css"];
  await build({ absWorkingDir: root, entryPoints: styles, bundle: true, minify: true, outdir: dist });
  write("page.js", `${pageScript}(${JSON.stringify(readFileSync(join(dist, "page.css"), "utf8"))})\n`);
  copyFileSync(join(root, "index.html"), join(dist, "index.html"));
  for (const name of ["embed.html", "learn.html"]) copyFileSync(join(root, "www/page", name), join(dist, name));

  const offline = readFileSync(join(root, "index.html"), "utf8")
    .replaceAll("icon.svg", () => `data:image/svg+xml,${encodeURIComponent(iconSvg)}`)
    .replace(
      '<link rel="stylesheet" href="page.css" />',
      () => `<style>${readFileSync(join(dist, "page.css"), "utf8")}</style>`,
    )
    .replace(
      '<script src="page.js"></script>',
      () => `<script>${pageScript}(document.querySelector("style").textContent)</script>`,
    );
  write("gregory-offline.html", offline);
}
