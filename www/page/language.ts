// The page's language is the `lang` of its document, which its boards follow too.

import { keyed } from "lit/directives/keyed.js";
import { render } from "lit/html.js";
import { watchLanguage } from "../element/language.js";
import { keep, recall } from "../element/tab-storage.js";
import { type Catalogue, ENGLISH } from "../text/catalogue.js";
import { catalogueFor } from "../text/languages.js";
import { isRevisited, setAddress } from "./location.js";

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

/** A change of language makes the view afresh, since a browser's translator may have replaced its text nodes. */
export const drawIn = (slot: HTMLElement, view: unknown): void => void render(keyed(pageText(), view), slot);

/** The tag of the first of these languages that we have. */
const firstKnown = (tags: readonly string[]): string | undefined =>
  tags.map((tag) => (/^en\b/i.test(tag) ? ENGLISH : catalogueFor(tag))).find(Boolean)?.board.lang;

const browserLanguage = (): string => firstKnown(navigator.languages) ?? "en";

const LANGUAGE_SETTING = /(?:^#?|&)lang=([^&]*)/i;

/** The language that the user last chose, or that a link chose for them. */
let chosen = recall<string>("language");

export function chooseLanguage(lang: string, isInAddress = false): void {
  chosen = lang;
  keep("language", lang);
  document.documentElement.lang = lang;
  setAddress(isInAddress ? location.hash.slice(1) : withLanguage(location.hash));
}

/** A new address may name a language. One that Back or a reload returns to is older than the user's choice. */
function followAddress(): void {
  const named = firstKnown(LANGUAGE_SETTING.exec(location.hash)?.slice(1) ?? []);
  const lang = isRevisited() ? (chosen ?? named) : (named ?? chosen);
  if (lang) chooseLanguage(lang, lang === named);
}

/** A handout stays in the language that it was made in. */
export function startLanguage(): void {
  const root = document.documentElement;
  if (root.hasAttribute("data-keeps-language")) return;
  root.lang = browserLanguage();
  addEventListener("hashchange", followAddress);
  followAddress();
}

/** The language for a link to name: none while English is simply the default. */
export function linkLanguage(): string {
  const { lang } = pageText().board;
  return lang === "en" && browserLanguage() === "en" ? "" : lang;
}

export const withoutLanguage = (fragment: string): string =>
  fragment.replace(LANGUAGE_SETTING, "").replace(/^[#&]/, "");

export const withLanguage = (fragment: string): string =>
  [withoutLanguage(fragment), linkLanguage() && `lang=${linkLanguage()}`].filter(Boolean).join("&");
