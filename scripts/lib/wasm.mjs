// Rust to WebAssembly, with its glue.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { ensureRust, ensureWasmBindgen } from "./setup.mjs";
import { announce, root, run, runPackage } from "./shell.mjs";

/** `full` has the judge, for the page and the package. `lean` is for the element's own script. */
const FEATURES = { full: [], lean: ["--no-default-features"] };
const CARGO_FOLDER = join(root, "target/web/cargo");

/** @typedef {{ glue: string, wasm: string }} Core the paths of the glue, and of the packed module as JSON */

/** Panic messages name source files, and must not carry the builder's home folder to users. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const flags = readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=`);
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

/** @param {keyof typeof FEATURES} kind @returns {Core} */
export function buildCore(kind) {
  ensureRust();
  const bindgen = ensureWasmBindgen();
  announce(`Compiling the core to WebAssembly (${kind})`);
  const target = ["--locked", "--target", "wasm32-unknown-unknown"];
  run("cargo", ["fetch", ...target]);
  const output = ["--lib", "--crate-type", "cdylib", "--release", "--target-dir", CARGO_FOLDER];
  run("cargo", ["rustc", ...target, ...output, ...FEATURES[kind], ...withoutLocalPaths()]);

  const folder = join(root, "target/web", kind);
  const compiled = join(CARGO_FOLDER, "wasm32-unknown-unknown/release/gregory_grasshopper.wasm");
  // The slow steps are skipped for a module that they have packed before.
  const digest = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const packed = join(folder, `${digest.digest("hex")}.json`);
  if (!existsSync(packed)) {
    rmSync(folder, { recursive: true, force: true });
    const naming = ["--out-dir", folder, "--out-name", "core"];
    run(bindgen, [compiled, "--target", "web", "--omit-default-module-path", "--remove-producers-section", ...naming]);
    const optimised = join(folder, "core.wasm");
    const passes = ["-Oz", "--strip-debug", "--strip-target-features"];
    runPackage("binaryen/bin/wasm-opt", [join(folder, "core_bg.wasm"), ...passes, "-o", optimised]);
    // Base64 hides a module's repeats from a server's gzip, so it is deflated first.
    const bytes = readFileSync(optimised);
    const deflated = deflateRawSync(bytes, { level: 9 });
    writeFileSync(packed, JSON.stringify({ size: bytes.length, packed: deflated.toString("base64") }));
  }
  return { glue: join(folder, "core.js"), wasm: packed };
}
