// Starts whichever page carries this script: the whole site, the lesson alone, or a handout.
import "../element.js";
import { wayOf } from "../element/keys.js";
import type { GregoryBoard } from "../element.js";
import { startEngine } from "../engine/start.js";
import { startCourse } from "../homework/course.js";
import { mountHomework } from "../homework/homework.js";
import { mountLesson } from "../lesson/lesson.js";
import { mountWorkbench } from "../workbench/workbench.js";
import { keepInAddress } from "./address.js";
import { mountCaseBox } from "./case-box.js";
import { mountExamples } from "./examples.js";
import { mountHeader } from "./header.js";
import { Host } from "./host.js";
import { startLanguage } from "./language.js";
import { isAtLesson } from "./location.js";
import { mountPlaces } from "./places.js";
import { mountShare } from "./share.js";
import { slot } from "./slots.js";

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

function mountSite(board: GregoryBoard): void {
  const host = new Host(board, slot("notice"));
  keepInAddress(host);
  undoFromAnywhere(host);
  mountCaseBox(slot("case"), host);
  mountHomework(slot("homework"), host);
  mountWorkbench(slot("workbench"), host);
  mountPlaces(host, { examples: mountExamples(slot("examples"), host), share: mountShare(slot("share"), host) });
}

function start(): void {
  for (const fallback of document.querySelectorAll("noscript")) fallback.remove();
  startLanguage();
  if (slot("top")) mountHeader();
  const board = document.querySelector<GregoryBoard>("#page > gregory-board");
  try {
    startEngine();
  } catch {
    // A board says what to allow.
    slot("lesson")?.append(document.createElement("gregory-board"));
    return;
  }
  if (board) mountSite(board);
  else if (slot("course")) startCourse(slot("course"));
  else if (slot("lesson")) mountLesson(slot("lesson")).keepInTab();
}

start();
