// The iframe page: its fragment sets the board, and nothing is written back.
// It runs before the element is defined, so that no other board shows first.
import type {} from "../element.js";

function follow(): void {
  const board = document.querySelector("gregory-board");
  if (board) board.fragment = location.hash;
}

addEventListener("hashchange", follow);
follow();
