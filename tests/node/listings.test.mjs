// The programs that the Search view shows are whole, right solutions. Java's runs in `npm run test:hosts`.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { onWindows } from "../../scripts/lib/shell.mjs";
import { assertSolves, listing, scratchFolder } from "./programs.mjs";

const onUnix = { skip: onWindows && "set-up installs no Python or g++ on Windows" };

test("the Python listing answers our cases", onUnix, () => assertSolves("python3", listing("solution.py")));

test("the C++ listing compiles with no warning, and answers our cases", onUnix, (t) => {
  const program = join(scratchFolder(t), "solution");
  execFileSync("g++", ["-std=c++11", "-O1", "-Wall", "-Wextra", "-Werror", "-o", program, listing("solution.cpp")]);
  assertSolves(program);
});
