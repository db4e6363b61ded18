// The page's language is the `lang` of its document, which its boards follow too.

import { keyed } from "lit/directives/keyed.js";
import { render } from "lit/html.js";
import translations from "#languages";
import { type BoardText, boardText, catalogueFor, keep, recall, watchLanguage } from "../../board/index.js";
import { isRevisited, setAddress } from "./location.js";
import { fetchScripts } from "./scripts.js";
import { page } from "./text.js";

const translation = (): object | undefined => catalogueFor(document.documentElement.lang);

/** Gives the function by which a part reads its own sentences, and the common ones, in the page's present language. */
export function textWith<Own>(english: Own): () => Own & { board: BoardText; page: typeof page } {
  return () => ({ board: boardText, page, ...english, ...translation() });
}

export const pageText = textWith({});

/** Calls back whenever the page's text has changed. */
export function onLanguage(redraw: () => void): void {
  let shown = translation();
  const check = (): void => {
    if (shown === translation()) return;
    shown = translation();
    redraw();
  };
  watchLanguage(document.documentElement, check, new AbortController().signal);
}

/** A change of language makes the view afresh, since a browser's translator may have replaced its text nodes. */
export const drawIn = (slot: HTMLElement, view: unknown): void => void render(keyed(translation(), view), slot);

/** The name of each language by its tag: ours, whether loaded or not, and any whose script the host has added. */
export function languageNames(): Record<string, string> {
  const added = Object.values(globalThis.gregoryLanguages ?? {}).map(({ board }) => [board.lang, board.languageName]);
  return { en: boardText.languageName, ...translations, ...Object.fromEntries(added) };
}

/** The tag of the first of these languages that we have. */
function firstKnown(tags: readonly string[]): string | undefined {
  const known = new Map(Object.keys(languageNames()).map((tag) => [tag.toLowerCase(), tag]));
  return tags.map((tag) => known.get(tag.toLowerCase()) ?? known.get(tag.toLowerCase().split("-")[0])).find(Boolean);
}

const browserLanguage = (): string => firstKnown(navigator.languages) ?? "en";

const LANGUAGE_SETTING = /(?:^#?|&)lang=([^&]*)/i;
const namedLanguage = (): string | undefined => firstKnown(LANGUAGE_SETTING.exec(location.hash)?.slice(1) ?? []);

/** The language that the user last chose, or that a link chose for them. */
let chosen: string | undefined;
/** Fired at the window when a language's script cannot be loaded. */
export const LANGUAGE_MISSING = "gregorylanguagemissing";

/** Turns the page to the chosen language, or else the browser's. Until that has loaded, the page stays as it is. */
async function followChoice(): Promise<void> {
  const lang = chosen ?? browserLanguage();
  try {
    if (lang !== "en" && !catalogueFor(lang)) await fetchScripts(lang);
  } catch {
    // At the start, nothing listens yet.
    return void setTimeout(() => dispatchEvent(new Event(LANGUAGE_MISSING)));
  }
  if (lang !== (chosen ?? browserLanguage())) return;
  document.documentElement.lang = lang;
  if (chosen) setAddress(namedLanguage() === lang ? location.hash.slice(1) : withLanguage(location.hash));
}

export function chooseLanguage(lang = chosen): Promise<void> {
  chosen = lang;
  keep("language", lang);
  return followChoice();
}

/** A new address may name a language. One that Back or a reload returns to is older than the user's choice. */
export function startLanguage(): Promise<void> {
  const followAddress = (): Promise<void> => chooseLanguage(isRevisited() && chosen ? chosen : namedLanguage());
  chosen = recall("language");
  addEventListener("hashchange", followAddress);
  return followAddress();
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
