// Rust to WebAssembly, with its glue.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { ensureRust, ensureWasmBindgen } from "./setup.mjs";
import { announce, root, run, runPackage } from "./shell.mjs";

/** `full` has the judge, for the page and the package. `lean` is for the element's own script. */
const FEATURES = { full: [], lean: ["--no-default-features"] };

/** @typedef {{ glue: string, packed: string }} Core the glue's path, and the module deflated in base64 */

/** @param {keyof typeof FEATURES} kind @returns {Core} */
export function buildCore(kind) {
  ensureRust();
  const bindgen = ensureWasmBindgen();
  announce(`Compiling the core to WebAssembly (${kind})`);
  const folder = join(root, "target/web", kind);
  const target = ["--target", "wasm32-unknown-unknown", "--profile", "wasm", "--target-dir", join(folder, "cargo")];
  run("cargo", ["rustc", "--locked", "--lib", "--crate-type", "cdylib", ...target, ...FEATURES[kind]]);

  const compiled = join(folder, "cargo/wasm32-unknown-unknown/wasm/gregory_grasshopper.wasm");
  const optimised = join(folder, "core.wasm");
  if (!existsSync(optimised) || statSync(optimised).mtimeMs < statSync(compiled).mtimeMs) {
    const naming = ["--out-dir", folder, "--out-name", "core"];
    run(bindgen, [compiled, "--target", "web", "--omit-default-module-path", "--remove-producers-section", ...naming]);
    runPackage("binaryen/bin/wasm-opt", [join(folder, "core_bg.wasm"), "-Os", "--strip-debug", "-o", optimised]);
  }
  // Base64 hides a module's repeats from a server's gzip, so it is deflated first.
  return { glue: join(folder, "core.js"), packed: deflateRawSync(readFileSync(optimised), { level: 9 }).toString("base64") };
}
