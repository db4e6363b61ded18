// Reads the text of one setting, as people type it.
import { Refusal } from "../text/languages.js";
import type { Square } from "../types.js";
import { quoteValue } from "./arguments.js";

/** Past the last step of any search. */
export const LAST_STEP = 2 ** 31 - 1;

/** Chinese and Korean keyboards type full-width digits, commas and spaces, which normalizing makes plain. */
export const tidy = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("、", ",")
    .replace(/[\s()[\]]+/g, " ")
    .trim();

export function readPair(name: string, typed: string, example: string): Square {
  const match = /^([+-]?\d+(?:\.\d+)?)(?: ?[,x\xd7] ?| )([+-]?\d+(?:\.\d+)?)$/.exec(tidy(typed));
  if (!match) throw new Refusal((text) => text.refusal.pair(name, example, quoteValue(typed)));
  return [Number(match[1]), Number(match[2])];
}

export function readSquares(name: string, typed: string): Square[] {
  // A comma between two squares, as in "3,3, 4,5", parts them like a space.
  const list = tidy(typed)
    .replace(/ ?, ?/g, ",")
    .replace(/(,[^ ,;]+),/g, "$1 ");
  return Array.from(list.matchAll(/[^ ;]+/g), ([word]) => readPair(name, word, "3,3 4,5"));
}

export function readChoice<Choice extends string>(name: string, typed: string, choices: readonly Choice[]): Choice {
  const word = tidy(typed);
  const choice = choices.find((one) => one === word);
  if (!choice) throw new Refusal((text) => text.refusal.choice(name, choices.join(", "), quoteValue(typed)));
  return choice;
}

export function readFlag(name: string, typed: string): boolean {
  if (["", name, "true", "yes", "on", "1"].includes(tidy(typed))) return true;
  if (["false", "no", "off", "0"].includes(tidy(typed))) return false;
  throw new Refusal((text) => text.refusal.flag(name, quoteValue(typed)));
}

export function readCount(name: string, typed: string): number {
  if (/^\d+$/.test(tidy(typed))) return Number(tidy(typed));
  throw new Refusal((text) => text.refusal.notWhole(name, quoteValue(typed)));
}

export function readStep(typed: string): number {
  if (tidy(typed) === "last") return LAST_STEP;
  if (/^\d+$/.test(tidy(typed))) return Math.min(Number(tidy(typed)), LAST_STEP);
  throw new Refusal((text) => text.refusal.step(quoteValue(typed)));
}
