// Which controls a board offers.
import { readChoice, tidy } from "./values.js";

export const ALL_CONTROLS = ["answer", "move", "modes", "playback", "explain", "edit", "zoom"] as const;
/** Each of these is a part of one of those, and can be asked for alone. */
const PARTS = {
  steps: "playback",
  sentence: "explain",
  frontier: "explain",
  code: "explain",
  counts: "explain",
} as const;

export type Control = (typeof ALL_CONTROLS)[number] | keyof typeof PARTS;
const KNOWN = [...ALL_CONTROLS, ...Object.keys(PARTS)] as Control[];
const WHOLES: Partial<Record<Control, Control>> = { ...PARTS, move: "edit" };

export const offers = ({ controls }: { controls: readonly Control[] }, control: Control): boolean =>
  controls.some((offered) => offered === control || offered === WHOLES[control]);

export function readControls(typed: string): readonly Control[] {
  const words = Array.from(tidy(typed).matchAll(/[^ ,]+/g), ([word]) =>
    readChoice("controls", word, ["all", "none", ...KNOWN]),
  );
  return words.length === 0 || words.includes("all")
    ? ALL_CONTROLS
    : KNOWN.filter((control) => words.includes(control));
}

/** The text for these controls, unless they are all that there are. */
export const writeControls = (controls: readonly Control[]): string | false =>
  ALL_CONTROLS.some((control) => !controls.includes(control)) && (controls.join(" ") || "none");
