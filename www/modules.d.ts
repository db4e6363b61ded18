// What the bundler provides.

declare module "*/wasm" {
  /** The module, deflated and then written in base64, and its length once inflated. */
  const wasm: { packed: string; size: number };
  export default wasm;
}

declare module "#languages" {
  /** The name of each language of `lang/` in that language, by its code. */
  const names: Record<string, string>;
  export default names;
}

declare module "tiny-inflate" {
  export default function inflate<Output extends Uint8Array>(source: Uint8Array, output: Output): Output;
}

/** A file's text. A style sheet is minified. */
declare module "*?raw" {
  const text: string;
  export default text;
}
