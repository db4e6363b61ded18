// The page round the board.
import "../element.js";
import { startEngine } from "../engine/start.js";
import { mountWorkbench } from "../workbench/workbench.js";
import { keepInAddress } from "./address.js";
import { mountCaseBox } from "./case-box.js";
import { mountExamples } from "./examples.js";
import { Host } from "./host.js";
import { mountShare } from "./share.js";

function mountPage(): void {
  const board = document.querySelector("gregory-board");
  // A handout carries this same script, with a board and no page.
  if (!board || !document.getElementById("page")) return;
  try {
    startEngine();
  } catch {
    // The board itself says what to allow.
    return;
  }
  const slot = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  const host = new Host(board, slot("notice"));
  keepInAddress(host);
  mountCaseBox(slot("case"), host);
  mountExamples(slot("examples"), host);
  mountShare(slot("share"), host);
  mountWorkbench(slot("workbench"), host);
}

mountPage();
