// Settings as the fragment of a link.
import { gatherTexts, readSettings, type Settings, writeSettings } from "./settings.js";

export function readFragment(fragment: string): Settings {
  return readSettings(gatherTexts(new URLSearchParams(fragment.replace(/^#/, ""))));
}

/** Written by hand, since `URLSearchParams` would turn every comma into `%2C`. No text needs escaping. */
export function writeFragment(settings: Settings): string {
  const fragment = writeSettings(settings)
    .map(([name, text]) => (text ? `${name}=${text.replaceAll(" ", "+")}` : name))
    .join("&");
  // Programs that find links in text drop a final mark. Only a rock map ends in one, and then the hop is the usual.
  return /[_-]$/.test(fragment) ? `${fragment}&hop=1,2` : fragment;
}
