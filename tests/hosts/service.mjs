// Programs that a test starts on the loopback address.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function until(check, what) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await check();
    if (value) return value;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Starts a server on a free port, waits for it, and ends it and its children with the test. */
export async function startService(t, command, argsFor, env = {}) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const child = spawn(command, argsFor(port), { detached: true, stdio: "ignore", env: { ...process.env, ...env } });
  t.after(() => process.kill(-child.pid));
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(url).catch(() => false), command);
  return url;
}
