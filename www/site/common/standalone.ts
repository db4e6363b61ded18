// Pages that we make for others to open.

import { escapeText, type Settings } from "../../board/index.js";
import styles from "./base.css?raw";
import { pageText } from "./language.js";
import { standaloneScript } from "./scripts.js";

/** The one-file page has no files beside it to point at, so it gives their bare names. */
export const isOneFile = (): boolean => !document.querySelector("script[src]");

/** An exercise that is handed out offers only itself, since any other view would show its answer. */
export const exerciseSettings = (settings: Settings): Settings => ({
  ...settings,
  controls: ["answer", "zoom"],
  autoplay: false,
});

/** A whole document in the present language, which needs no other file. It carries only these parts of the site. */
export async function standalonePage(body: string, parts: string[] = []): Promise<string> {
  const { board, page } = pageText();
  return `<!doctype html>
<html lang="${board.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(page.name)}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
<body><noscript><p class="message">${escapeText(page.needsScripts)}</p></noscript>${body}
<script>${await standaloneScript(parts, board.lang)}</script>
</html>
`;
}
