// The page's name, and the chooser of its language.

import { html } from "lit/html.js";
import { LANGUAGE_ADDED, menu } from "../../board/index.js";
import {
  chooseLanguage,
  drawIn,
  LANGUAGE_MISSING,
  languageNames,
  onLanguage,
  pageText,
  slot,
} from "../common/index.js";

function draw(): void {
  const { board, page } = pageText();
  document.title = page.title;
  document.querySelector("meta[name=description]")?.setAttribute("content", page.tagline);
  drawIn(slot("name"), html`<h1>${page.name}</h1><p class="quiet">${page.tagline}</p>`);
  drawIn(slot("language"), menu({ label: page.language, names: languageNames() }, board.lang, chooseLanguage));
}

/** The chooser goes back to the language that is on show, and says why. */
function sayMissing(): void {
  const [chooser, { board, page }] = [slot("language").querySelector("select") as HTMLSelectElement, pageText()];
  chooser.value = board.lang;
  chooser.setCustomValidity(page.notLoaded);
  chooser.reportValidity();
  chooser.addEventListener("input", () => chooser.setCustomValidity(""), { once: true });
}

export function mountHeader(): void {
  slot("name").replaceChildren();
  slot("language").translate = false;
  onLanguage(draw);
  addEventListener(LANGUAGE_ADDED, draw);
  addEventListener(LANGUAGE_MISSING, sayMissing);
  draw();
}
