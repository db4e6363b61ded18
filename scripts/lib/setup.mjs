// Installs whatever a command lacks. Imports nothing from npm, since it runs before `npm ci`.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, ask, attempt, executable, fail, findProgram, onWindows, root, run, runPackage } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** Tools are kept outside the checkout, by version, so that other clones and git installs reuse them. */
export const toolCache =
  process.env.GREGORY_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "gregory-grasshopper");

export function ensurePackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  announce("Installing npm packages");
  // Scripts are off because this package's own `prepare` would start a second build.
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

function hasWasmTarget() {
  const folder = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

/** Leaves a Rust that can build wasm at the head of PATH. */
export function ensureRust() {
  if (hasWasmTarget()) return;
  const prefix = join(toolCache, `rust-${CONDA_RUST}`);
  const sysroot = onWindows ? join(prefix, "Library") : prefix;
  const isInstalled = () => existsSync(join(sysroot, "lib/rustlib", WASM_TARGET));
  if (!isInstalled() && findProgram("micromamba")) {
    announce(`Installing Rust ${CONDA_RUST} with its wasm target from conda-forge`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "--yes", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  }
  if (isInstalled()) {
    process.env.PATH = join(sysroot, "bin") + delimiter + process.env.PATH;
  } else if (findProgram("rustup")) {
    announce("Adding Rust's wasm target");
    attempt("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!hasWasmTarget()) {
    fail(`Building needs Rust with the ${WASM_TARGET} target. Install rustup (https://rustup.rs) and try again.`);
  }
}

/** The path of a wasm-bindgen program whose version equals the crate's, as it must. */
export function ensureWasmBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  const prefix = join(toolCache, `wasm-bindgen-${version}`);
  const program = join(prefix, "bin", executable("wasm-bindgen"));
  if (!existsSync(program)) {
    announce(`Installing wasm-bindgen ${version} (once; a minute or two)`);
    const options = ["--locked", "--debug", "--bin", "wasm-bindgen", "--root", prefix];
    run("cargo", ["install", `wasm-bindgen-cli@${version}`, ...options]);
  }
  return program;
}

/** Installs Debian packages where that is possible without asking. @param {string[]} packages */
function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return;
  announce(`Installing ${packages.join(", ")}`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  attempt("apt-get", ["update"]);
  attempt("apt-get", ["install", "--yes", ...packages]);
}

/** Installs what is missing, or else says what is. @param {Record<string, string[]>} programs by Debian package, any one of which will do */
export function ensurePrograms(programs) {
  const lacking = () => Object.keys(programs).filter((name) => !findProgram(...programs[name]));
  if (lacking().length > 0) installFromDebian(lacking());
  const missing = lacking().map((name) => `${programs[name][0]} (Debian's package ${name})`);
  if (missing.length > 0) fail(`Install these programs and try again: ${missing.join(", ")}`);
}

/** The path of a program from PyPI, in an environment of its own. @param {string} folder @param {string} name @param {string[]} requirements */
export function ensurePythonProgram(folder, name, requirements) {
  const prefix = join(toolCache, folder);
  const program = join(prefix, "bin", name);
  if (!existsSync(program)) {
    if (ask("python3", ["-c", "import ensurepip"]) === undefined) installFromDebian(["python3-venv"]);
    announce(`Installing ${requirements.join(", ")}`);
    run("python3", ["-m", "venv", prefix]);
    run(join(prefix, "bin/pip"), ["install", ...requirements]);
  }
  return program;
}

/** Sets CHROMIUM to a browser's path, or leaves it unset when Playwright's own is to be used. */
export function ensureChromium() {
  // The shell is Chromium without its window, and opens a page several times as fast.
  const shell = "chromium-headless-shell";
  if (!process.env.CHROMIUM && !findProgram(shell)) installFromDebian([shell]);
  const browser = process.env.CHROMIUM ?? findProgram(shell, "chromium", "chromium-browser", "google-chrome");
  if (browser) process.env.CHROMIUM = browser;
  else runPackage("@playwright/test/cli.js", ["install", "chromium"]);
}

/** How Playwright is to start the browser that `ensureChromium` found. */
export function chromiumOptions() {
  return { executablePath: process.env.CHROMIUM, args: ["--disable-background-networking", "--disable-gpu"] };
}
