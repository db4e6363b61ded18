// The layers of docs/architecture.md, and the links between the docs.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";

/** The board's folders and files, from the lowest. Each imports only from those before it. */
const LAYERS = ["types", "text", "engine", "model", "draw", "modes", "library", "element", "index"];
const www = join(root, "www");
const files = readdirSync(www, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(?<!\.d)\.ts$/.test(file));
const source = (file) => readFileSync(join(www, file), "utf8");
const under = (folder) => files.filter((file) => file.startsWith(folder));
/** `model` for `board/model/state.ts`, and `share` for `site/share/text.ts`. */
const homeOf = (file) => file.match(/^\w+\/(\w+)/)?.[1];
const importsOf = (file) =>
  [...source(file).matchAll(/(?:from |import |import\()"(\..*?)\.js"/g)].map(([, path]) =>
    posix.join(dirname(file), `${path}.ts`),
  );
/** Each import that a rule does not allow, in words. */
const breaches = (importers, isAllowed) =>
  importers.flatMap((file) =>
    importsOf(file).flatMap((imported) => (isAllowed(file, imported) ? [] : `${file} imports ${imported}`)),
  );

test("no file imports itself, by any way round", () => {
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join(" -> "));
    for (const imported of cleared.has(file) ? [] : importsOf(file)) visit(imported, [...trail, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
});

test("the board knows nothing of the site, and its imports run one way", () => {
  const layerOf = (file) => (file.startsWith("board/") ? LAYERS.indexOf(homeOf(file)) : -1);
  const isLower = (file, imported) => layerOf(imported) >= 0 && layerOf(imported) <= layerOf(file);
  assert.deepEqual(breaches(under("board/"), isLower), []);
});

test("the site and the translations use the board through its one door", () => {
  const isByDoor = (_, imported) => !imported.startsWith("board/") || imported === "board/index.ts";
  assert.deepEqual(breaches([...under("site/"), ...under("lang/"), "judge.ts"], isByDoor), []);
});

test("no part of the site imports another", () => {
  const isOwn = (file, imported) =>
    !imported.startsWith("site/") ||
    [homeOf(file), "common"].includes(homeOf(imported)) ||
    (homeOf(file) === "shell" && imported === "site/parts.ts");
  const parts = under("site/").filter((file) => file.split("/").length > 2);
  assert.deepEqual(breaches(parts, isOwn), []);
});

test("outside the modes, nothing asks for a view or an exercise by name", () => {
  const asking = /(view|practice|modeNameOf\(\w+\)) [!=]== "(?!none)/;
  assert.deepEqual(
    new Set(files.filter((file) => asking.test(source(file))).map((file) => file.split("/", 2).join("/"))),
    new Set(["board/modes"]),
  );
});

test("each wasm module has one importer", () => {
  const importers = (glue) => files.filter((file) => source(file).includes(`"${glue}"`));
  assert.deepEqual(new Set(importers("#board/glue").map(dirname)), new Set(["board/engine"]));
  assert.deepEqual(importers("#judge/glue"), ["judge.ts"]);
});

test("links between the docs lead somewhere", () => {
  const pages = ["README.md", "CHANGELOG.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];
  for (const page of pages.filter((name) => name.endsWith(".md"))) {
    for (const [, path, anchor] of readFileSync(join(root, page), "utf8").matchAll(
      /\]\((?!http)([^)#]+)#?([^)]*)\)/g,
    )) {
      const target = join(root, dirname(page), path);
      assert.ok(existsSync(target), `${page}: ${path}`);
      const heading = new RegExp(`^#+ ${anchor.replaceAll("-", "[ -]")}$`, "im");
      if (anchor) assert.match(readFileSync(target, "utf8"), heading, `${page}: ${path}#${anchor}`);
    }
  }
});
