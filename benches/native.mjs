// The Rust crate and the command, and `judge()` beside the command.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { judge } from "../dist/lib/index.js";
import { executable, onWindows, root } from "../scripts/lib/shell.mjs";
import {
  boardName,
  duration,
  fasterRow,
  growthRow,
  judgeInput,
  limitRow,
  loneRow,
  miscounted,
  race,
  saved,
  shareRow,
} from "./common.mjs";

/** By rows: on open ground, and among rocks. */
const SOLVE_TARGETS = { 8: [3, 3], 100: [5, 3], 1000: [10, 4] };
const program = join(root, "target/release", executable("gregory"));

const cargo = (command, ...args) =>
  execFileSync("cargo", [command, "--locked", "--quiet", ...args], { cwd: root, encoding: "utf8" });
const crateTimings = (...args) =>
  cargo("bench", "--bench", "solve", "--", ...args)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export function* crateRows() {
  for (const { rows, cols, rocks, ours, rivals } of crateTimings()) {
    const faster = rivals.bfs < rivals.bfs_bidirectional ? "bfs" : "bfs_bidirectional";
    const rival = `textbook ${duration(rivals.textbook / 1000)}; \`${faster}\``;
    const target = SOLVE_TARGETS[rows]?.[Math.sign(rocks)];
    yield fasterRow(
      `Rust \`solve\`, ${boardName(rows, cols, rocks)}`,
      ours / 1000,
      rival,
      rivals[faster] / 1000,
      target,
    );
  }
}

export function* recordRows() {
  for (const { work, rows, cols, rocks, ours, rivals } of crateTimings("searches")) {
    const name = `Rust \`Record\`, ${work}, ${boardName(rows, cols, rocks)}`;
    const [[rival, theirs] = []] = Object.entries(rivals);
    yield rival
      ? fasterRow(name, ours / 1000, `\`${rival}\``, theirs / 1000)
      : loneRow(name, ours / 1000, "no namesake in the crate");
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

/** A job that runs a program, which must end with this status. */
const running =
  (status, command, ...args) =>
  () =>
    assert.equal(spawnSync(command, args, { stdio: "ignore" }).status, status);

export async function* commandRows() {
  cargo("build", "--release");
  const plain = judgeInput(1_000_000);
  const output = judge(plain);
  const forms = {
    plain,
    padded: plain.replace(/(\d+) ?/g, (_, number) => number.padStart(5)),
    CSV: `R,C,GR,GC,LR,LC\r\n${plain.replaceAll(" ", ",").replaceAll("\n", "\r\n")}`,
  };
  for (const [form, input] of Object.entries(forms)) {
    const file = saved("million.in", input);
    assert.ok(execFileSync(program, [file], { encoding: "utf8", maxBuffer: 1e8 }) === output, form);
    const [command, words] = race([running(0, program, file), running(0, "wc", "-w", file)], 7);
    yield shareRow(`CLI, a million cases, ${form}`, command, "`wc -w`", words, 1.5);
    if (process.platform === "linux")
      yield limitRow("Its peak memory", await peakMegabytes(input, output.length), "MB", 16);
  }
  const [script, command] = race([() => judge(plain), running(0, program, saved("million.in", plain))]);
  yield shareRow("`judge()`, the plain cases", script, "the CLI", command);
}

export function* checkingRows() {
  cargo("build", "--release");
  const comparing = (status, answer) => (cases) => {
    const input = judgeInput(cases);
    return running(status, program, "compare", saved(`${cases}.in`, input), saved(`${cases}.out`, answer(input)));
  };
  yield growthRow(
    "`gregory compare`, 100,000 right answers",
    ...race([100_000, 1_000_000].map(comparing(0, judge)), 3),
  );
  yield growthRow(
    "`gregory compare`, naming the mistake in 10,000 answers",
    ...race([10_000, 100_000].map(comparing(1, miscounted)), 3),
  );
  if (onWindows) return;

  // The command is its own student here, so that the time is all the testing's.
  const cases = saved("cases.in", execFileSync(program, ["cases"]));
  const [right, alone, wrong] = race(
    [
      running(0, program, "test", "--", program),
      running(0, program, cases),
      running(1, program, "test", "--", "sh", "-c", `"$0" | awk '{ print /^[0-9]/ ? $1 + 1 : $1 }'`, program),
    ],
    3,
  );
  yield loneRow("`gregory test`, a right program", right, `the program alone ${duration(alone)}`);
  yield loneRow("`gregory test`, naming a wrong program's mistake", wrong);
}
