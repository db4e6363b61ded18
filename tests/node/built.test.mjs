// What the built files must be, whoever serves them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";

const read = (...path) => readFileSync(join(root, ...path), "utf8");

test("gregory.js is pure ASCII, so a page with no charset cannot garble it", () => {
  assert.deepEqual(read("dist/gregory.js").match(/.{0,20}[^\p{ASCII}]/gu), null);
});

test("the wasm holds no path of the machine that built it", () => {
  for (const kind of ["board", "judge"]) assert.ok(!read("target/web", kind, "core.wasm").includes(`${homedir()}/`));
});

test("the notices have the licence of each bundled package and crate, and of no tool", () => {
  const notices = read("dist/licences/third-party.txt");
  const lists = (name) => new RegExp(`^${name} \\d+\\.\\d+\\.\\d+ \\(`, "m").test(notices);
  for (const name of ["lit-html", "tiny-inflate", "fflate"]) {
    assert.ok(lists(name), name);
    assert.ok(notices.includes(read("node_modules", name, "LICENSE").replaceAll("\r", "").trim()), name);
  }
  // The last is a dependency of a dependency.
  for (const name of ["wasm-bindgen", "js-sys", "num-bigint", "fastrand", "num-traits"]) assert.ok(lists(name), name);
  for (const name of ["esbuild", "react", "clap", "syn", "proptest"]) assert.ok(!lists(name), name);
  assert.match(notices, /^The standard library of rustc /m);
  assert.match(read("dist/licences/rust/COPYRIGHT-library.html"), /The Rust Project Developers/);
  assert.equal(read("dist/licences/gregory.txt"), read("LICENSE"));
});

test("a script's banner names what is in that script", () => {
  const bannerOf = (file) => read("dist", file).match(/\/\*!.*?\*\//)[0];
  const element = bannerOf("gregory.js");
  assert.match(element, /lit-html \(BSD-3-Clause, Copyright \(c\) 2017 Google LLC\).*tiny-inflate \(MIT.*Rust/);
  assert.doesNotMatch(element, /fflate/);
  assert.match(bannerOf("page.js"), /lit-html/);
  const homework = readdirSync(join(root, "dist/parts")).find((file) => file.startsWith("homework"));
  assert.match(bannerOf(`parts/${homework}`), /fflate \(MIT/);
  assert.match(read("dist/gregory-offline.html"), /\/\*![^*]*fflate \(MIT/);
  for (const file of readdirSync(join(root, "dist/lang"))) assert.doesNotMatch(bannerOf(`lang/${file}`), /lit|Rust/);
});

test("the custom elements manifest describes the element as it is", async () => {
  const { GregoryBoard } = await import("../../dist/lib/element.js");
  const [{ tagName, superclass, attributes, members, events }] = JSON.parse(read("dist/custom-elements.json"))
    .modules[0].declarations;
  const namesOf = (items) => items.map(({ name }) => name).sort();
  const own = Object.getOwnPropertyNames(GregoryBoard.prototype).filter((name) => !/^constructor|Callback$/.test(name));
  assert.deepEqual([tagName, superclass.name], ["gregory-board", "HTMLElement"]);
  assert.deepEqual(namesOf(attributes), GregoryBoard.observedAttributes.toSorted());
  assert.deepEqual(namesOf(members), own.sort());
  assert.deepEqual(namesOf(events), ["change", "finish", "move", "pick", "viewchange"]);
});
