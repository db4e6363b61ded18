// The one parser of attributes, links and saved boards, and its inverse.
import { checked, GRAINS, packRocks, type World } from "../engine.js";
import type { Grain, Square, View } from "../types.js";
import { resize } from "./edits.js";
import { readRockMap, rockSquares, writeRockMap } from "./rocks.js";
import { DEFAULT_WORLD, flatRocks, hopName, NAMED_HOPS, shown } from "./world.js";

const VIEWS: readonly View[] = ["path", "search", "map", "paths"];
const PRACTICES = ["none", "hop", "predict"] as const;
const THEMES = ["auto", "light", "dark"] as const;
const CONTROLS = ["answer", "move", "modes", "playback", "explain", "edit", "zoom"] as const;
const WORLD_NAMES = ["size", "start", "goal", "rocks", "hop", "legs"] as const;
export const NAMES = [...WORLD_NAMES, "view", "grain", "step", "practice", "theme", "autoplay", "controls"] as const;

type Name = (typeof NAMES)[number];
export type Control = (typeof CONTROLS)[number];
/** The text of each setting that is given. Null asks for its default. */
export type Texts = Partial<Record<Name, string | null>>;

export interface Settings {
  world: World;
  view: View;
  grain: Grain;
  step: number;
  practice: (typeof PRACTICES)[number];
  theme: (typeof THEMES)[number];
  autoplay: boolean;
  controls: readonly Control[];
}

export const DEFAULTS: Settings = {
  world: DEFAULT_WORLD,
  view: "path",
  grain: "square",
  step: 0,
  practice: "none",
  theme: "auto",
  autoplay: false,
  controls: CONTROLS,
};

export type Mode = View | "hop" | "predict";
export const modeOf = ({ view, practice }: Settings): Mode => (practice === "none" ? view : practice);
export const isStepping = (settings: Settings): boolean => ["search", "predict"].includes(modeOf(settings));

/** Past the last step of any search. */
export const LAST_STEP = 2 ** 31 - 1;
const MAP_PREFIX = "map:";
/** Up to this many rocks are always listed, so that people can read and edit them. */
const READABLE_ROCKS = 24;

function refuse(name: Name, wanted: string, text: string): never {
  throw new RangeError(`${name} must be ${wanted}, not ${shown(text)}`);
}

const tidy = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s()[\]]+/g, " ")
    .trim();

function pair(name: Name, text: string, example: string): Square {
  const match = /^([+-]?\d+(?:\.\d+)?)(?: ?[,x×] ?| )([+-]?\d+(?:\.\d+)?)$/.exec(tidy(text));
  return match ? [Number(match[1]), Number(match[2])] : refuse(name, `two numbers, such as ${example}`, text);
}

function choice<T extends string>(name: Name, text: string, choices: readonly T[]): T {
  return choices.find((one) => one === tidy(text)) ?? refuse(name, `one of ${choices.join(", ")}`, text);
}

function flag(name: Name, text: string): boolean {
  if (["", name, "true", "yes", "on", "1"].includes(tidy(text))) return true;
  return ["false", "no", "off", "0"].includes(tidy(text)) ? false : refuse(name, "true or false", text);
}

function readRocks(rows: number, cols: number, text: string): Uint8Array {
  if (text.trim().toLowerCase().startsWith(MAP_PREFIX)) {
    const rocks = packRocks(rows, cols);
    if (readRockMap({ rows, cols, rocks }, text.trim().slice(MAP_PREFIX.length))) return rocks;
    throw new RangeError(`rocks is not a whole map of a ${rows}x${cols} board; it may have been cut short`);
  }
  // A comma between two squares, as in "3,3, 4,5", parts them like a space.
  const list = tidy(text)
    .replace(/ ?, ?/g, ",")
    .replace(/(,[^ ,;]+),/g, "$1 ");
  const words = list.split(/[ ;]+/).filter(Boolean);
  return packRocks(rows, cols, flatRocks(words.map((word) => pair("rocks", word, "3,3 4,5"))));
}

function readControls(text: string): readonly Control[] {
  const words = tidy(text)
    .split(/[ ,]+/)
    .filter(Boolean)
    .map((word) => choice("controls", word, ["all", "none", ...CONTROLS]));
  return CONTROLS.filter((control) => words.length === 0 || words.includes("all") || words.includes(control));
}

function readStep(text: string): number {
  if (tidy(text) === "last") return LAST_STEP;
  return /^\d+$/.test(tidy(text))
    ? Math.min(Number(tidy(text)), LAST_STEP)
    : refuse("step", "a whole number or last", text);
}

function pick<T>(text: string | null | undefined, kept: T | undefined, usual: T, read: (text: string) => T): T {
  if (text === undefined) return kept ?? usual;
  return text === null ? usual : read(text);
}

function readWorld(texts: Texts, base?: World): World {
  if (base && WORLD_NAMES.every((name) => texts[name] === undefined)) return base;
  const usual = DEFAULT_WORLD;
  const size: Square | undefined = base && [base.rows, base.cols];
  const [rows, cols] = pick(texts.size, size, [usual.rows, usual.cols], (text) => pair("size", text, "8x8"));
  const kept = base && (rows === base.rows && cols === base.cols ? base : resize(base, rows, cols));
  const readHop = (text: string): Square => NAMED_HOPS.get(tidy(text)) ?? pair("hop", text, "1,2");
  return checked({
    rows,
    cols,
    start: pick(texts.start, kept?.start, usual.start, (text) => pair("start", text, "1,1")),
    goal: pick(texts.goal, kept?.goal, [rows, cols], (text) => pair("goal", text, "1,2")),
    rocks: pick(texts.rocks, kept?.rocks, packRocks(rows, cols), (text) => readRocks(rows, cols, text)),
    hop: pick(texts.hop, kept?.hop, usual.hop, readHop),
    legs: pick(texts.legs, kept?.legs, false, (text) => flag("legs", text)),
  });
}

/** Settings from their texts. What is not given comes from `base`, or is the default. */
export function readSettings(texts: Texts, base?: Settings): Settings {
  // A step means nothing in any other view.
  const impliedView = typeof texts.step === "string" ? "search" : base?.view;
  return {
    world: readWorld(texts, base?.world),
    view: pick(texts.view, impliedView, DEFAULTS.view, (text) => choice("view", text, VIEWS)),
    grain: pick(texts.grain, base?.grain, DEFAULTS.grain, (text) => choice("grain", text, GRAINS)),
    step: pick(texts.step, base?.step, 0, readStep),
    practice: pick(texts.practice, base?.practice, "none", (text) => choice("practice", text, PRACTICES)),
    theme: pick(texts.theme, base?.theme, "auto", (text) => choice("theme", text, THEMES)),
    autoplay: pick(texts.autoplay, base?.autoplay, false, (text) => flag("autoplay", text)),
    controls: pick(texts.controls, base?.controls, CONTROLS, readControls),
  };
}

/** Most edits leave the rocks alone, and spelling a large board's takes longer than solving it. */
const spelledRocks = new WeakMap<Uint8Array, string>();

function writeRocks(world: World): string {
  let text = spelledRocks.get(world.rocks);
  if (text === undefined) {
    const map = MAP_PREFIX + writeRockMap(world);
    const tooMany = Math.max(READABLE_ROCKS + 1, Math.min(map.length / 4, 5000));
    const squares = rockSquares(world, tooMany);
    const list = squares.join(" ");
    text = squares.length <= READABLE_ROCKS || (squares.length < tooMany && list.length <= map.length) ? list : map;
    spelledRocks.set(world.rocks, text);
  }
  return text;
}

/** The texts that give these settings, without the defaults. A flag's text is empty. */
export function writeSettings(settings: Settings): [Name, string][] {
  const { world, view, grain, step, practice, theme, autoplay, controls } = settings;
  const texts: Record<Name, string | false> = {
    size: `${world.rows}x${world.cols}`,
    start: `${world.start}`,
    goal: `${world.goal}`,
    rocks: writeRocks(world) || false,
    hop: hopName(world.hop) !== "knight" && `${world.hop}`,
    legs: world.legs && "",
    view: practice === "none" && view !== DEFAULTS.view && view,
    grain: isStepping(settings) && grain !== DEFAULTS.grain && grain,
    step: isStepping(settings) && step > 0 && `${step}`,
    practice: practice !== "none" && practice,
    theme: theme !== "auto" && theme,
    autoplay: autoplay && "",
    controls: controls.length < CONTROLS.length && (controls.join(" ") || "none"),
  };
  return Object.entries(texts).filter((entry): entry is [Name, string] => entry[1] !== false);
}

/** Gathers named texts from a link or a file, where a misspelt or repeated name must not pass unseen. */
export function gatherTexts(entries: Iterable<[string, string]>): Texts {
  const texts: Texts = {};
  for (const [written, text] of entries) {
    const name = NAMES.find((known) => known === written.trim().toLowerCase());
    if (!name) throw new RangeError(`${shown(written)} is not one of ${NAMES.join(", ")}`);
    if (name in texts) throw new RangeError(`${name} is given twice`);
    texts[name] = text;
  }
  return texts;
}
