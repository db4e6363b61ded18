// What the bundler provides.

declare module "#wasm" {
  /** The module, deflated and then written in base64. */
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const text: string;
  export default text;
}
