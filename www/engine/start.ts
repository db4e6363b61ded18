// Starts the wasm core.
import inflate from "tiny-inflate";
import * as glue from "#glue";
import { packed, size } from "#wasm";

let isStarted = false;

/** Called at first use, not on import, so that the element can explain a blocked start. */
export function startEngine(): void {
  if (isStarted) return;
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  glue.initSync({ module: inflate(bytes, new Uint8Array(size)) });
  isStarted = true;
}

/** Reads a value that lives in wasm memory, and frees it. */
export function consume<Held extends { free(): void }, Result>(held: Held, read: (held: Held) => Result): Result {
  try {
    return read(held);
  } finally {
    held.free();
  }
}
