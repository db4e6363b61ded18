// Settings as a small text file.
import { Refusal } from "../text/languages.js";
import { quoteValue } from "./arguments.js";
import { gatherTexts, readSettings, type Settings, writeSettings } from "./settings.js";

const FORMAT = "1";
/** A line that starts with one of these is a mistyped setting, not a title. Later names are common words in titles. */
const TELLTALES = [
  "size",
  "start",
  "goal",
  "rocks",
  "hop",
  "legs",
  "view",
  "grain",
  "step",
  "practice",
  "theme",
  "autoplay",
  "controls",
];

export function writeSavedBoard(settings: Settings): string {
  const lines = writeSettings(settings).map(([name, typed]) => `${name}: ${typed || "yes"}`);
  return ["# A board for Gregory the Grasshopper", `format: ${FORMAT}`, ...lines, ""].join("\n");
}

/** One at a time, and with no empty lines, so that a wrong file of any size is refused in little memory. */
function* entriesOf(file: string): Generator<[string, string]> {
  let isOpening = true;
  for (const { 0: written, index } of file.matchAll(/[^\s#][^\r\n]*|#[^\r\n]*/g)) {
    const line = written.trim();
    const mark = line.search(/[:=\uff1a]/);
    const [name, typed] = mark < 0 ? [line, ""] : [line.slice(0, mark).trim(), line.slice(mark + 1).trim()];
    // A title has no colon, or several words before it, and does not start like a setting.
    const isProse =
      (mark < 0 || name.includes(" ")) &&
      !TELLTALES.some((known) => line.toLowerCase().split(/[^a-z]/, 1)[0] === known);
    if (line.startsWith("#") || (isOpening && isProse)) continue;
    if (mark < 0 && /[^a-z]/i.test(line)) {
      const number = lineNumberAt(file, index);
      throw new Refusal((text) => text.refusal.line(number, quoteValue(line)));
    }
    if (name.toLowerCase() === "format") {
      if (typed !== FORMAT) throw new Refusal((text) => text.refusal.format(FORMAT, quoteValue(typed)));
      continue;
    }
    isOpening = false;
    yield [name, typed];
  }
}

function lineNumberAt(file: string, index: number): number {
  let number = 1;
  for (let at = 0; at < index; at++) {
    if (file[at] === "\n" || (file[at] === "\r" && file[at + 1] !== "\n")) number++;
  }
  return number;
}

export function readSavedBoard(file: string): Settings {
  const texts = gatherTexts(entriesOf(file));
  const missing = (["size", "start", "goal"] as const).find((name) => texts[name] === undefined);
  if (missing) throw new Refusal((text) => text.refusal.missing(missing));
  return readSettings(texts);
}
