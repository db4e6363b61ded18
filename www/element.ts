// Defines <gregory-board>.
import { GregoryBoard } from "./element/gregory-board.js";

export type { Finish, Puzzle, Solution, Square } from "./types.js";
export { GregoryBoard };

declare global {
  interface HTMLElementTagNameMap {
    "gregory-board": GregoryBoard;
  }
}

// A page may include the script twice, and a server that imports it has no elements at all.
if (globalThis.customElements && !customElements.get("gregory-board"))
  customElements.define("gregory-board", GregoryBoard);
