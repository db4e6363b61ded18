// The page's language is the `lang` of its document, which its boards follow too.
import { watchLanguage } from "../element/language.js";
import { type Catalogue, ENGLISH } from "../text/catalogue.js";
import { catalogueFor } from "../text/languages.js";

export const pageText = (): Catalogue => catalogueFor(document.documentElement.lang) ?? ENGLISH;

/** Calls back whenever the page's text has changed. */
export function onLanguage(redraw: () => void): void {
  let shown = pageText();
  const check = (): void => {
    if (shown === pageText()) return;
    shown = pageText();
    redraw();
  };
  watchLanguage(document.documentElement, check, new AbortController().signal);
}
