// The Rust crate and the command, and `judge()` beside the command.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { judge } from "../dist/lib/index.js";
import { executable, root } from "../scripts/lib/shell.mjs";
import { boardName, duration, fasterRow, growthRow, judgeInput, limitRow, race, shareRow } from "./common.mjs";

const TARGETS = { 8: 4, 100: 8, 1000: 12 };
const program = join(root, "target/release", executable("gregory"));

export function* crateRows() {
  const lines = execFileSync("cargo", ["bench", "--locked", "--quiet", "--bench", "solve"], {
    cwd: root,
    encoding: "utf8",
  });
  for (const line of lines.trim().split("\n")) {
    const { rows, cols, rocks, ours, textbook, bfs, bidirectional } = JSON.parse(line);
    const rival = `textbook ${duration(textbook / 1000)}; \`${bfs < bidirectional ? "bfs" : "bfs_bidirectional"}\``;
    yield fasterRow(
      `Rust, ${boardName(rows, cols, rocks)}`,
      ours / 1000,
      rival,
      Math.min(bfs, bidirectional) / 1000,
      TARGETS[rows],
    );
  }
}

/** Linux's record of the most memory that the command has held, once it has answered everything. */
async function peakMegabytes(input, outputLength) {
  const child = spawn(program);
  child.stdin.write(input);
  let received = 0;
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    received += chunk.length;
    if (received === outputLength) break;
  }
  const kibibytes = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1];
  child.stdin.end();
  return (kibibytes * 1024) / 1e6;
}

export async function* commandRows() {
  execFileSync("cargo", ["build", "--locked", "--quiet", "--release"], { cwd: root });
  const run =
    (command, ...args) =>
    () =>
      execFileSync(command, args, { stdio: "ignore" });
  const saved = (name, text) => {
    writeFileSync(join(root, "target", name), text);
    return join(root, "target", name);
  };
  const input = judgeInput(1_000_000);
  const output = judge(input);
  const file = saved("million.in", input);
  assert.equal(execFileSync(program, [file], { encoding: "utf8", maxBuffer: 1e8 }), output);

  const [command, words, script] = race([run(program, file), run("wc", "-w", file), () => judge(input)], 9);
  yield shareRow("CLI, a million cases", command, "`wc -w`", words, 0.75);
  if (process.platform === "linux")
    yield limitRow("CLI, its peak memory", await peakMegabytes(input, output.length), "MB", 16);
  yield shareRow("`judge()`, the same cases", script, "the CLI", command, 2);

  const tenth = judgeInput(100_000);
  const comparisons = [
    run(program, "compare", saved("tenth.in", tenth), saved("tenth.out", judge(tenth))),
    run(program, "compare", file, saved("million.out", output)),
  ];
  yield growthRow("`gregory compare`, 100,000 cases", ...race(comparisons));
}
