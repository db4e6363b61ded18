// Defines <gregory-board>. This is `gregory.js`, and the package's `/element`.
import { defineBoard } from "./element/gregory-board.js";

export { GregoryBoard } from "./element/gregory-board.js";
export type { Finish, Puzzle, Solution, Square } from "./types.js";

defineBoard();
