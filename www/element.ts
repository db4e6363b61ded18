// Defines <gregory-board>.
import { GregoryBoard } from "./board/gregory-board.js";

export type { Puzzle, Solution, Square } from "./types.js";
export { GregoryBoard };

declare global {
  interface HTMLElementTagNameMap {
    "gregory-board": GregoryBoard;
  }
}

// A page may include the script twice.
if (!customElements.get("gregory-board")) customElements.define("gregory-board", GregoryBoard);
