// The static files of `dist/`: the page and its parts, the lesson, the iframe page, the element's script, the languages
// and the one-file page.
import { join } from "node:path";
import { bundle, LANGUAGES, textOf, write } from "./bundle.mjs";
import { root } from "./shell.mjs";

/** Users paste scripts inline, where a comment's opener or a script's end tag would be misread. @param {string} code */
const forInline = (code) => code.replace(/<(?=!--|\/script)/gi, "\\x3c");

/** It is all ASCII, which reads the same on a host page of any encoding. @param {string} input */
async function classicScript(input) {
  const [{ code }] = await bundle({ input, preserveEntrySignatures: false }, { format: "iife" });
  return forInline(code).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Puts a function where www/site/common/scripts.ts looks for it. @param {string} file @param {string} code */
const registered = (file, code) => `((globalThis.gregoryScripts??={})["${file}"]=function(exports,require){${code}\n})`;

/** Runs in the page, where it is all that CommonJS needs. @param {string} main */
function start(main) {
  /** @type {Record<string, object>} */
  const loaded = {};
  /** @param {string} path */
  const require = (path) => {
    const file = path.replace("./", "parts/");
    // @ts-expect-error: the scripts before this one have made it.
    if (!loaded[file]) gregoryScripts[file](Object.assign(loaded, { [file]: {} })[file], require);
    return loaded[file];
  };
  require(main);
}

/** The site's scripts by their files, the files that each part needs, and the code that starts them. */
async function siteScripts() {
  // A page that was opened before the folder was replaced must not run parts of another build.
  const names = { entryFileNames: "parts/[name].js", chunkFileNames: "parts/[name]-[hash:6].js" };
  const chunks = await bundle(
    { input: "www/site/main.ts", preserveEntrySignatures: false },
    { format: "cjs", dynamicImportInCjs: false, ...names },
  );
  /** @param {string} file @returns {string[]} */
  const needs = (file) => [file, ...(chunks.find(({ fileName }) => fileName === file)?.imports.flatMap(needs) ?? [])];
  const entries = chunks.filter(({ isEntry }) => isEntry);
  const parts = Object.fromEntries(entries.map(({ name, fileName }) => [name, [...new Set(needs(fileName))]]));
  const scripts = new Map(
    chunks.map(({ fileName, code }) => [fileName, `${registered(fileName, forInline(code))};\n`]),
  );
  const starter = `(gregoryStart=()=>{gregoryParts=${JSON.stringify(parts)};(${start})("${parts.main[0]}")})()\n`;
  return { scripts, parts, starter };
}

/** @param {string} dist */
export async function writeSite(dist) {
  /** @param {string} name @param {string} text */
  const put = (name, text) => write(join(dist, name), text);
  /** @param {string} path */
  const source = (path) => textOf(join(root, path));

  const languages = [];
  for (const code of Object.keys(LANGUAGES)) {
    const script = `${registered(`lang/${code}.js`, await classicScript(`www/lang/${code}.ts`))}();\n`;
    put(`lang/${code}.js`, script);
    languages.push(script);
  }
  put("gregory.js", await classicScript("www/board/element.ts"));
  put("embed.js", await classicScript("www/site/embed/embed.ts"));
  put("embed.css", source("www/site/common/base.css"));
  put("embed.html", source("www/site/embed/embed.html"));
  put("learn.html", source("www/site/shell/learn.html"));
  put("index.html", source("index.html"));
  put("page.css", source("www/site/shell/page.css"));
  const [{ code: drawing }] = await bundle({ input: "www/board/draw/icon.ts" }, { format: "esm" });
  const { ICON } = await import(`data:text/javascript,${encodeURIComponent(drawing)}`);
  put("icon.svg", ICON);

  const { scripts, parts, starter } = await siteScripts();
  const firstView = new Set([...parts.main, ...parts.shell]);
  const firstScripts = [...firstView].map((file) => scripts.get(file)).join("");
  put("page.js", `${firstScripts}gregoryImport=url=>import(url);${starter}`);
  for (const [file, script] of scripts) if (!firstView.has(file)) put(file, script);

  const everything = [...languages, ...scripts.values(), starter].join("");
  const offline = source("index.html")
    .replaceAll("icon.svg", () => `data:image/svg+xml,${encodeURIComponent(ICON)}`)
    .replace('<link rel="stylesheet" href="page.css" />', () => `<style>${source("www/site/shell/page.css")}</style>`)
    .replace('<script src="page.js"></script>', () => `<script>${everything}</script>`);
  put("gregory-offline.html", offline);
}
