// Prints something in place of the page.

import { render } from "lit/html.js";
import type { Markup } from "../../board/index.js";

/** A part of a printout. It is built at once, so that a long one can be built a piece at a time. */
export function printable(markup: Markup): Node {
  const part = document.createDocumentFragment();
  render(markup, part);
  return part;
}

/** The style sheet hides this from the screen, and all else from the printer. */
export function printOut(parts: Node[]): void {
  const paper = Object.assign(document.createElement("div"), { id: "paper", translate: false });
  paper.append(...parts);
  document.getElementById(paper.id)?.remove();
  document.body.append(paper);
  // A dialog may read the page again after `print` has returned, so the paper stays until the user is back.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => paper.remove(), { once: true, capture: true });
  print();
}
