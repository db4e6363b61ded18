// A board as text to paste elsewhere, and as a page of its own.
import {
  escapeText,
  initialState,
  isExercise,
  paletteFor,
  type Settings,
  svgOf,
  writeFragment,
  writeSettings,
} from "../../board/index.js";
import { addressWith, isOneFile, linkLanguage, standalonePage, withLanguage } from "../common/index.js";
import { pageText } from "./text.js";

function tagOf(settings: Settings): string {
  const attributes = writeSettings(settings).map(([name, text]) =>
    text ? ` ${name}="${escapeText(text)}"` : ` ${name}`,
  );
  return `<gregory-board${attributes.join("")}></gregory-board>`;
}

export const linkTo = (settings: Settings): string => addressWith(withLanguage(writeFragment(settings)));

const beside = (file: string): string =>
  isOneFile() || !/^(https?|file):/.test(location.href) ? file : new URL(file, location.href).href;

export function tagSnippet(settings: Settings): string {
  const lang = linkLanguage();
  const files = ["gregory.js", ...(pageText().board.lang === "en" ? [] : [`lang/${lang}.js`])];
  const scripts = files.map((file) => `<script src="${escapeText(beside(file))}"></script>`);
  return [...scripts, tagOf({ ...settings, lang })].join("\n");
}

export function iframeSnippet(settings: Settings): string {
  const source =
    escapeText(`${beside("embed.html")}#`) + withLanguage(writeFragment(settings)).replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${escapeText(pageText().page.name)}" width="700" height="450" style="border:0;max-width:100%"></iframe>`;
}

/** Some course sites show an uploaded page with scripts off, so it carries a picture too. */
export function handout(settings: Settings): Promise<string> {
  const { board: text, page } = pageText();
  const state = initialState(isExercise(settings) ? { ...settings, practice: "none", view: "board" } : settings);
  const picture = svgOf({ state, text, palette: paletteFor(settings.theme), width: 640 });
  return standalonePage(
    `<main class="alone"><h1>${escapeText(page.name)}</h1>${tagOf(settings)}<noscript>${picture}</noscript></main>`,
  );
}
