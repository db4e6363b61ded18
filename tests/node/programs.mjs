// Running a solution of the judge's problem beside the `gregory` command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureRust } from "../../scripts/lib/setup.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export const listing = (name) => join(root, "www/board/modes/search/listings", name);

/** A new folder that is removed with the test. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "gregory-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The program's output for `gregory cases` must be the command's own. */
export function assertSolves(command, ...args) {
  ensureRust();
  const answer = (command, args, input) => execFileSync(command, args, { cwd: root, input, encoding: "utf8" });
  const gregory = ["run", "--locked", "--quiet", "--"];
  const cases = answer("cargo", [...gregory, "cases"]);
  const expected = answer("cargo", gregory, cases);
  assert.match(expected, /^impossible$/m);
  assert.equal(answer(command, args, cases), expected);
}
