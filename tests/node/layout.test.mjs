// The layers of docs/architecture.md, and the links between the docs.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";

const LAYERS = ["types", "text", "engine", "model", "draw", "modes", "api", "element", "page"];
/** These are sections of the page. */
const SECTIONS = ["lesson", "homework", "workbench"];
const www = join(root, "www");
const files = readdirSync(www, { recursive: true }).filter((file) => /(?<!\.d)\.ts$/.test(file));
const source = (file) => readFileSync(join(www, file), "utf8");
const topOf = (file) => file.match(/^\w+/)[0];
const importsOf = (file) =>
  [...source(file).matchAll(/(?:from|import) "(\..*)\.js"/g)].map(([, path]) =>
    relative(www, join(www, dirname(file), `${path}.ts`)),
  );

test("imports run one way, with no cycle", () => {
  const layerOf = (file) => LAYERS.indexOf(SECTIONS.includes(topOf(file)) ? "page" : topOf(file));
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join(" -> "));
    for (const imported of cleared.has(file) ? [] : importsOf(file)) {
      assert.ok(layerOf(imported) >= 0 && layerOf(imported) <= layerOf(file), `${file} imports ${imported}`);
      visit(imported, [...trail, file]);
    }
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
});

test("links between the docs lead somewhere", () => {
  const pages = ["README.md", "CHANGELOG.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];
  for (const page of pages.filter((name) => name.endsWith(".md"))) {
    for (const [, path, anchor] of readFileSync(join(root, page), "utf8").matchAll(
      /\]\((?!http)([^)#]+)#?([^)]*)\)/g,
    )) {
      const target = readFileSync(join(root, dirname(page), path), "utf8");
      if (anchor)
        assert.match(target, new RegExp(`^#+ ${anchor.replaceAll("-", "[ -]")}$`, "im"), `${page}: ${path}#${anchor}`);
    }
  }
});

test("only the engine imports the glue", () => {
  assert.deepEqual(new Set(files.filter((file) => source(file).includes('"#glue"')).map(topOf)), new Set(["engine"]));
});
