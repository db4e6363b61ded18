// Settings as a small text file.
import { gatherTexts, NAMES, readSettings, type Settings, writeSettings } from "./settings.js";
import { shown } from "./world.js";

const FORMAT = "1";

export function writeSavedBoard(settings: Settings): string {
  const lines = writeSettings(settings).map(([name, text]) => `${name}: ${text || "yes"}`);
  return ["# A board for Gregory the Grasshopper", `format: ${FORMAT}`, ...lines, ""].join("\n");
}

export function readSavedBoard(file: string): Settings {
  const entries: [string, string][] = [];
  for (const [index, written] of file.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    const mark = line.search(/[:=]/);
    const [name, text] = mark < 0 ? [line, ""] : [line.slice(0, mark).trim(), line.slice(mark + 1).trim()];
    // A title has no colon, or several words before it, and does not start like a setting.
    const looksLikeProse =
      (mark < 0 || name.includes(" ")) && !NAMES.some((known) => line.toLowerCase().startsWith(known));
    const isTitle = entries.length === 0 && looksLikeProse;
    if (line === "" || line.startsWith("#") || isTitle) continue;
    if (mark < 0 && /[^a-z]/i.test(line))
      throw new RangeError(`line ${index + 1} is not "name: value": ${shown(line)}`);
    if (name.toLowerCase() !== "format") entries.push([name, text]);
    else if (text !== FORMAT) throw new RangeError(`this version reads format ${FORMAT}, not ${shown(text)}`);
  }
  const texts = gatherTexts(entries);
  const missing = (["size", "start", "goal"] as const).find((name) => texts[name] === undefined);
  if (missing) throw new RangeError(`it has no "${missing}:" line, so it is not a saved board`);
  return readSettings(texts);
}
