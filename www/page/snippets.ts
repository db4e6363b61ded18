// A board as text to paste elsewhere, and as a page of its own.

import { paletteFor } from "../draw/palette.js";
import { escapeText } from "../draw/svg.js";
import { writeFragment } from "../model/link.js";
import { type Settings, writeSettings } from "../model/settings.js";
import { initialState } from "../model/state.js";
import { svgOf } from "../modes/picture.js";
import { ENGLISH } from "../text/catalogue.js";
import { linkLanguage, pageText, withLanguage } from "./language.js";
import { addressWith } from "./location.js";

/** The build wraps the page's script in this function, so its source is at hand even under `file://`. */
declare function gregoryPageScript(): void;
/** That function's argument: the text of page.css. */
declare const gregoryPageStyles: string;

function tagOf(settings: Settings): string {
  const attributes = writeSettings(settings).map(([name, text]) =>
    text ? ` ${name}="${escapeText(text)}"` : ` ${name}`,
  );
  return `<gregory-board${attributes.join("")}></gregory-board>`;
}

export const linkTo = (settings: Settings): string => addressWith(withLanguage(writeFragment(settings)));

/** The one-file page has no files beside it to point at, so it gives their bare names. */
export const isOneFile = (): boolean => !document.querySelector("script[src]");
const beside = (file: string): string =>
  isOneFile() || !/^(https?|file):/.test(location.href) ? file : new URL(file, location.href).href;

export function tagSnippet(settings: Settings): string {
  const lang = linkLanguage();
  const files = ["gregory.js", ...(pageText() === ENGLISH ? [] : [`lang/${lang.split("-")[0]}.js`])];
  const scripts = files.map((file) => `<script src="${escapeText(beside(file))}"></script>`);
  return [...scripts, tagOf({ ...settings, lang })].join("\n");
}

export function iframeSnippet(settings: Settings): string {
  const source =
    escapeText(`${beside("embed.html")}#`) + withLanguage(writeFragment(settings)).replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="${escapeText(pageText().page.name)}" width="700" height="450" style="border:0;max-width:100%"></iframe>`;
}

/** An exercise that is handed out offers only itself, since any other view would show its answer. */
export const exerciseSettings = (settings: Settings): Settings => ({
  ...settings,
  controls: ["answer", "zoom"],
  autoplay: false,
});

/** A whole document in the present language, which needs no other file. */
export function standalonePage(body: string): string {
  const { board, page } = pageText();
  return `<!doctype html>
<html lang="${board.lang}" data-keeps-language>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(page.name)}</title>
<link rel="icon" href="data:,">
<style>${gregoryPageStyles}</style>
<body><noscript><p class="message">${escapeText(page.needsScripts)}</p></noscript>${body}
<script>(${gregoryPageScript})()</script>
</html>
`;
}

/** Some course sites show an uploaded page with scripts off, so it carries a picture too. */
export function handout(settings: Settings): string {
  const { board: text, page } = pageText();
  const state = initialState(
    settings.practice === "none" ? settings : { ...settings, practice: "none", view: "board" },
  );
  const picture = svgOf({ state, text, palette: paletteFor(settings.theme), width: 640 });
  return standalonePage(
    `<main class="alone"><h1>${escapeText(page.name)}</h1>${tagOf(settings)}<noscript>${picture}</noscript></main>`,
  );
}
