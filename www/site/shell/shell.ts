// What the first view has round the board.

import { wayOf } from "../../board/index.js";
import { Host, isAtLesson, slot } from "../common/index.js";
import { keepInAddress } from "./address.js";
import { mountCaseBox } from "./case-box.js";
import { openPart } from "./loading.js";
import { mountPlaces } from "./places.js";

export { mountHeader } from "./header.js";

/** The board hears these keys itself while it has the focus. */
function undoFromAnywhere(host: Host): void {
  addEventListener("keydown", (event) => {
    const way = wayOf(event);
    if (!way || isAtLesson()) return;
    event.preventDefault();
    host.board[way]();
    host.scrollToBoard();
  });
}

export function mountShell(): void {
  const board = document.querySelector("gregory-board");
  if (!board) return void openPart("lesson", slot("lesson"), ({ mount }) => mount(slot("lesson")).keepInTab());
  const host = new Host(board, slot("notice"));
  keepInAddress(host);
  undoFromAnywhere(host);
  mountCaseBox(slot("case"), host);
  mountPlaces(host);
}
