// Running other programs, the same way on every platform.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const onWindows = process.platform === "win32";

/** In milliseconds. No download or build should take so long, so one that does has hung. */
const LONGEST_COMMAND = 30 * 60_000;

/** Progress goes to stderr, because `npm pack --json` owns stdout. @param {string} text */
export function announce(text) {
  console.error(`\n▸ ${text}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} options */
function spawn(command, args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = onWindows && command === "npm";
  return spawnSync(command, args, { cwd: root, shell, timeout: LONGEST_COMMAND, ...options });
}

/** Runs a program in view and tells whether it succeeded. @param {string} command @param {string[]} args */
export function attempt(command, args) {
  return spawn(command, args, { stdio: "inherit" }).status === 0;
}

/** Runs a program in view and stops the script if it fails. @param {string} command @param {string[]} args */
export function run(command, args) {
  if (!attempt(command, args)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** Runs a program that an npm package provides. @param {string} path @param {string[]} args */
export function runPackage(path, args) {
  run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/** A program's output, or undefined if it is missing or fails. @param {string} command @param {string[]} args */
export function ask(command, args) {
  const result = spawn(command, args, { encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? String(result.stdout).trim() : undefined;
}

/** A program's output. Stops the script if it fails. @param {string} command @param {string[]} args */
export function outputOf(command, args) {
  return ask(command, args) ?? fail(`Failed: ${command} ${args.join(" ")}`);
}

/** @param {string} name */
export function executable(name) {
  return onWindows ? `${name}.exe` : name;
}

/** The full path of the first of these programs that is on PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, executable(name))))
    .find((path) => existsSync(path));
}
