// A board as text to paste elsewhere, and as a page of its own.
import { escapeText } from "../draw/svg.js";
import { writeFragment } from "../model/link.js";
import { type Settings, writeSettings } from "../model/settings.js";
import { addressWith } from "./address.js";
import embedCss from "./embed.css";

/** The build wraps the page's script in this function, so its source is at hand even under `file://`. */
declare function gregoryPageScript(): void;

function tagOf(settings: Settings): string {
  const attributes = writeSettings(settings).map(([name, text]) =>
    text ? ` ${name}="${escapeText(text)}"` : ` ${name}`,
  );
  return `<gregory-board${attributes.join("")}></gregory-board>`;
}

export const linkTo = (settings: Settings): string => addressWith(writeFragment(settings));

/** The one-file page has no files beside it to point at, so it gives their bare names. */
export const isOneFile = (): boolean => !document.querySelector("script[src]");
const beside = (file: string): string =>
  isOneFile() || !/^(https?|file):/.test(location.href) ? file : new URL(file, location.href).href;

export function tagSnippet(settings: Settings): string {
  return `<script src="${escapeText(beside("gregory.js"))}"></script>\n${tagOf(settings)}`;
}

export function iframeSnippet(settings: Settings): string {
  const source = escapeText(`${beside("embed.html")}#`) + writeFragment(settings).replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="Gregory the Grasshopper" width="700" height="450" style="border:0;max-width:100%"></iframe>`;
}

export function handout(settings: Settings): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gregory the Grasshopper</title>
<link rel="icon" href="data:,">
<style>${embedCss}</style>
<main><h1>Gregory the Grasshopper</h1>
${tagOf(settings)}
</main>
<script>(${gregoryPageScript})()</script>
</html>
`;
}
