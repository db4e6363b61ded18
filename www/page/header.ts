// The page's name, and the chooser of its language.
import { html, render } from "lit/html.js";
import { menu, when } from "../modes/widgets.js";
import { ENGLISH } from "../text/catalogue.js";
import { LANGUAGE_ADDED } from "../text/languages.js";
import { chooseLanguage, drawIn, onLanguage, pageText } from "./language.js";
import { slot } from "./slots.js";

function draw(): void {
  const { board, page } = pageText();
  document.title = page.title;
  document.querySelector("meta[name=description]")?.setAttribute("content", page.tagline);
  drawIn(slot("name"), html`<h1>${page.name}</h1><p class="quiet">${page.tagline}</p>`);
  const languages = [ENGLISH, ...Object.values(globalThis.gregoryLanguages ?? {})];
  const names = Object.fromEntries(languages.map(({ board }) => [board.lang, board.languageName]));
  const chooser = when(languages.length > 1, () => menu({ label: page.language, names }, board.lang, chooseLanguage));
  render(chooser, slot("language"));
}

export function mountHeader(): void {
  slot("name").replaceChildren();
  slot("language").translate = false;
  onLanguage(draw);
  addEventListener(LANGUAGE_ADDED, draw);
  draw();
}
