// The Search view's listing in Java.
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { assertSolves, listing, scratchFolder } from "../node/programs.mjs";

test("the Java listing compiles with no warning, and answers our cases", (t) => {
  const classes = scratchFolder(t);
  execFileSync("javac", ["-Xlint:all", "-Werror", "-d", classes, listing("Main.java")]);
  assertSolves("java", "-cp", classes, "Main");
});
