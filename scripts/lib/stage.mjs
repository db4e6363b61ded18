// One stage of the checks, with a deadline, so that a hang becomes a failure that names its stage.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { announce, fail, onWindows, root } from "./shell.mjs";

/** Ends a program with all that it has started. @param {import("node:child_process").ChildProcess} child */
async function end(child) {
  const { pid = 0 } = child;
  if (onWindows) return void spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  // Playwright's browsers are outside the group, and it closes them only if it is asked to stop.
  for (const signal of ["SIGINT", "SIGKILL"]) {
    try {
      process.kill(-pid, signal);
    } catch {
      return;
    }
    await new Promise((resume) => setTimeout(resume, 2000));
  }
}

/**
 * Runs these commands in turn, and stops the script if one fails or they take longer than so many minutes in all.
 * @param {string} name @param {number} minutes @param {string[][]} commands
 */
export async function stage(name, minutes, ...commands) {
  announce(name);
  const deadline = Date.now() + minutes * 60_000;
  for (const [command, ...args] of commands) {
    // It gets a process group of its own, which Ctrl+C does not reach, so we pass that on.
    const child = spawn(command, args, { cwd: root, stdio: ["ignore", "inherit", "inherit"], detached: !onWindows });
    const over = new AbortController();
    const stopped = Promise.race([
      new Promise((late) => setTimeout(late, deadline - Date.now(), `was not done in ${minutes} minutes`).unref()),
      ...["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => once(process, signal, over).then(() => "was interrupted")),
    ]);
    const outcome = await Promise.race([once(child, "exit").then(([status]) => status === 0 || "failed"), stopped]);
    over.abort();
    if (outcome === true) continue;
    await end(child);
    fail(`${name} ${outcome}: ${command} ${args.join(" ")}`);
  }
}
