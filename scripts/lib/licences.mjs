// The notices of the code that `dist/` bundles, gathered from the packages themselves.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { fail, outputOf, root } from "./shell.mjs";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Package */

const RULE = "=".repeat(80);
const RUST_NOTICE = `Copyright (c) The Rust Project Developers. Licensed under Apache-2.0 OR MIT; its Unicode tables,
Copyright (c) Unicode, Inc., under Unicode-3.0. The folder rust/ has the notices that came with the compiler.`;
const RUST_FILES = ["COPYRIGHT-library.html", "licenses/MIT.txt", "licenses/Unicode-3.0.txt"];

/** The npm packages that these source files belong to. @param {string[]} sources @returns {Package[]} */
export function npmPackagesOf(sources) {
  const folders = new Set(sources.flatMap((source) => source.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].sort().map((path) => {
    const folder = resolve(root, path);
    return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
  });
}

/** The crates that are linked into the wasm. Macros and build scripts only run in the compiler. @returns {Package[]} */
function linkedCrates() {
  const linked = ["--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = outputOf("cargo", ["tree", "--locked", ...linked]).split(/\r?\n/);
  const names = new Set(tree.slice(1).map((line) => line.split(" ", 2).join(" ")));
  const described = ["--format-version", "1", "--filter-platform", WASM_TARGET];
  /** @type {(Package & { manifest_path: string })[]} */
  const crates = JSON.parse(outputOf("cargo", ["metadata", "--locked", ...described])).packages;
  return crates
    .filter(({ name, version }) => names.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @param {Package} bundled */
function licenceTexts({ name, folder }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) fail(`${name} is bundled, but has no licence file to ship with it.`);
  return files.map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim());
}

/** A script is often copied alone, so it names what is in it. @param {Package[]} packages @param {boolean} hasWasm */
export function bannerFor(packages, hasWasm) {
  const credits = packages.map((bundled) => {
    const holder = licenceTexts(bundled)[0].match(/^Copyright.*?(?=\. All rights|$)/m) ?? [];
    return `${bundled.name} (${[bundled.license, ...holder].join(", ")})`;
  });
  if (hasWasm) credits.push("Rust crates and Rust's library");
  const others = credits.length > 0 ? `, with ${credits.join("; ")}. Full notices: its dist/licences/` : "";
  return `/*! Gregory the Grasshopper (MIT)${others} */\n`;
}

/** Writes `dist/licences/`. @param {string[]} sources every file that was bundled @param {string} dist */
export function writeLicences(sources, dist) {
  const folder = join(dist, "licences");
  mkdirSync(join(folder, "rust"), { recursive: true });
  copyFileSync(join(root, "LICENSE"), join(folder, "gregory.txt"));

  /** Many packages have the same text, which is given once. @type {Map<string, string[]>} */
  const users = new Map([[RUST_NOTICE, [`The standard library of ${outputOf("rustc", ["--version"])}`]]]);
  for (const bundled of [...npmPackagesOf(sources), ...linkedCrates()]) {
    for (const text of licenceTexts(bundled))
      users.set(text, [...(users.get(text) ?? []), `${bundled.name} ${bundled.version} (${bundled.license})`]);
  }
  const sections = [...users].map(([text, names]) => [RULE, ...names, RULE, "", text, ""].join("\n"));
  writeFileSync(join(folder, "third-party.txt"), sections.join("\n"));

  const notices = join(outputOf("rustc", ["--print", "sysroot"]), "share/doc/rust");
  for (const file of RUST_FILES) {
    // A Linux distribution's Rust may keep these elsewhere, which should not stop someone who only wants to run the page.
    if (existsSync(join(notices, file))) copyFileSync(join(notices, file), join(folder, "rust", basename(file)));
    else console.error(`This Rust has no ${file} in ${notices}. Build with rustup's before you publish dist/.`);
  }
}
