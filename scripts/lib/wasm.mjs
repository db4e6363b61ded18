// Rust to WebAssembly, with its glue.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateAsync } from "@gfx/zopfli";
import { ensureRust, ensureWasmBindgen } from "./setup.mjs";
import { announce, root, run, runPackage } from "./shell.mjs";

/** The board and the judge each have a module of their own. */
const FEATURES = { board: ["--no-default-features"], judge: [] };
/** Writing out the loop over eight hops makes a search 1.6 times as fast. Loops of unknown length would only grow. */
const UNROLLING = ["--", "-Cllvm-args=-unroll-threshold=700 -unroll-runtime=false"];

/** Panic messages name source files, and must not carry the builder's home folder to users. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const flags = readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=`);
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

/** Writes the glue, `core.js`, and the packed module, `core.json`. @param {keyof typeof FEATURES} kind */
export async function buildCore(kind) {
  ensureRust();
  const bindgen = ensureWasmBindgen();
  announce(`Compiling the ${kind} to WebAssembly`);
  const target = ["--locked", "--target", "wasm32-unknown-unknown"];
  run("cargo", ["fetch", ...target]);
  // Each has a folder of its own, or the two would take turns to overwrite one file, and be compiled every time.
  const cargoFolder = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "web/cargo", kind);
  const output = ["--lib", "--crate-type", "cdylib", "--release", "--target-dir", cargoFolder];
  run("cargo", ["rustc", ...target, ...output, ...FEATURES[kind], ...withoutLocalPaths(), ...UNROLLING]);

  const folder = join(root, "target/web", kind);
  const compiled = join(cargoFolder, "wasm32-unknown-unknown/release/gregory_grasshopper.wasm");
  // The slow steps are skipped for a module that they have packed before.
  const digest = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = join(folder, digest.digest("hex"));
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    const naming = ["--out-dir", folder, "--out-name", "core"];
    run(bindgen, [compiled, "--target", "web", "--omit-default-module-path", "--remove-producers-section", ...naming]);
    const optimised = join(folder, "core.wasm");
    const passes = ["-Oz", "--strip-debug", "--strip-target-features"];
    runPackage("binaryen/bin/wasm-opt", [join(folder, "core_bg.wasm"), ...passes, "-o", optimised]);
    // Base64 hides a module's repeats from a server's gzip, so it is deflated first. Zopfli does that 5% better than zlib.
    const bytes = readFileSync(optimised);
    const packed = Buffer.from(await deflateAsync(bytes, { numiterations: 10 })).toString("base64");
    writeFileSync(join(folder, "core.json"), JSON.stringify({ size: bytes.length, packed }));
    writeFileSync(stamp, "");
  }
}
