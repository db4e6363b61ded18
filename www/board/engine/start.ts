// Starts the wasm core.
import inflate from "tiny-inflate";
import * as glue from "#board/glue";
import wasm from "#board/wasm";

/** Gives the function that starts a module. It is called at first use, so that the element can explain a blocked start. */
export function starterOf(start: (given: { module: BufferSource }) => void, { packed, size }: typeof wasm): () => void {
  let isStarted = false;
  return () => {
    if (isStarted) return;
    const binary = atob(packed);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    start({ module: inflate(bytes, new Uint8Array(size)) });
    isStarted = true;
  };
}

export const startEngine = starterOf(glue.initSync, wasm);

/** Reads a value that lives in wasm memory, and frees it. */
export function consume<Held extends { free(): void }, Result>(held: Held, read: (held: Held) => Result): Result {
  try {
    return read(held);
  } finally {
    held.free();
  }
}
