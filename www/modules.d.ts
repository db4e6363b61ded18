// What the bundler provides.

declare module "#wasm" {
  /** The module, deflated and then written in base64. */
  export const packed: string;
  /** Its length once inflated. */
  export const size: number;
}

declare module "tiny-inflate" {
  export default function inflate<Output extends Uint8Array>(source: Uint8Array, output: Output): Output;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}
