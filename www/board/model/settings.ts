// The one parser of attributes, links and saved boards, and its inverse.
import { check, checkAndPack, checkSides, listed, type PackedPuzzle } from "../engine/puzzle.js";
import { noRocks } from "../engine/rocks.js";
import { GRAIN_CODES, SEARCH_CODES } from "../engine/steps.js";
import { Refusal } from "../text/languages.js";
import type { Exercise, Grain, Search, Square, View } from "../types.js";
import { quoteValue } from "./arguments.js";
import { ALL_CONTROLS, type Control, readControls, writeControls } from "./controls.js";
import { resize } from "./edits.js";
import { HOP_NAMES, hopName, NAMED_HOPS } from "./hops.js";
import { flatRocks } from "./puzzle.js";
import { MAP_PREFIX, readRockMap, writeRocks } from "./rock-text.js";
import { AXES, isOn } from "./squares.js";
import { readChoice, readCount, readFlag, readPair, readSquares, readStep, tidy } from "./values.js";

export const SEARCHES = Object.keys(SEARCH_CODES) as Search[];
export const GRAINS = Object.keys(GRAIN_CODES) as Grain[];
export const EXERCISES: readonly Exercise[] = ["hop", "predict", "distances"];
const CODES = ["pseudo", "python", "cpp", "java"] as const;
const VIEWS: readonly View[] = ["path", "search", "map", "paths", "graph", "board"];

export interface Settings {
  puzzle: PackedPuzzle;
  view: View;
  search: Search;
  versus: Search | "none";
  grain: Grain;
  step: number;
  code: (typeof CODES)[number];
  layout: "board" | "rows";
  practice: Exercise | "none";
  /** How many questions an exercise asks, or 0 for all. */
  questions: number;
  rings: Square[];
  axes: (typeof AXES)[number];
  theme: "auto" | "light" | "dark";
  autoplay: boolean;
  controls: readonly Control[];
  /** A language tag, or nothing to follow the page. */
  lang: string;
}

type Option = Exclude<keyof Settings, "puzzle">;

/** How each setting but the puzzle is read, in the order that links give them. */
const READERS: { [Name in Option]: (typed: string) => Settings[Name] } = {
  view: (typed) => readChoice("view", typed, VIEWS),
  search: (typed) => readChoice("search", typed, SEARCHES),
  versus: (typed) => readChoice("versus", typed, ["none", ...SEARCHES]),
  grain: (typed) => readChoice("grain", typed, GRAINS),
  step: readStep,
  code: (typed) => readChoice("code", typed, CODES),
  layout: (typed) => readChoice("layout", typed, ["board", "rows"]),
  practice: (typed) => readChoice("practice", typed, ["none", ...EXERCISES]),
  questions: (typed) => Math.min(readCount("questions", typed), 1e9),
  rings: (typed) => readSquares("rings", typed),
  axes: (typed) => readChoice("axes", typed, AXES),
  theme: (typed) => readChoice("theme", typed, ["auto", "light", "dark"]),
  autoplay: (typed) => readFlag("autoplay", typed),
  controls: readControls,
  // Any page may set this attribute, so one that names no language just means English.
  lang: (typed) => /^[a-z]{2,8}(-[a-z\d]{1,8}){0,4}$/i.exec(typed.trim())?.[0] ?? "",
};

const OPTIONS = Object.keys(READERS) as Option[];
const PUZZLE_NAMES = ["size", "start", "goal", "rocks", "hop", "legs"] as const;
export const NAMES = [...PUZZLE_NAMES, ...OPTIONS];

type Name = (typeof NAMES)[number];
/** The text of each setting that is given. Null asks for its default. */
export type Texts = Partial<Record<Name, string | null>>;

const SIZE = { rows: 8, cols: 8 };

export const DEFAULTS: Settings = {
  puzzle: { ...SIZE, start: [1, 1], goal: [8, 8], rocks: noRocks(SIZE), hop: NAMED_HOPS.knight, legs: false },
  view: "path",
  search: "bfs",
  versus: "none",
  grain: "square",
  step: 0,
  code: "pseudo",
  layout: "rows",
  practice: "none",
  questions: 0,
  rings: [],
  axes: "one",
  theme: "auto",
  autoplay: false,
  controls: ALL_CONTROLS,
  lang: "",
};

export type ModeName = View | Exercise;
export const modeNameOf = ({ view, practice }: Settings): ModeName => (practice === "none" ? view : practice);
/** An exercise takes the place of the view, and keeps its answer to itself. */
export const isExercise = ({ practice }: Pick<Settings, "practice">): boolean => practice !== "none";

/** The settings that only some modes use. A link leaves out those of other modes. */
const USED: Record<ModeName, Option[]> = {
  board: [],
  path: [],
  paths: [],
  map: [],
  search: ["search", "versus", "grain", "step", "code"],
  graph: ["search", "grain", "step", "layout"],
  hop: ["questions"],
  predict: ["questions", "search", "step"],
  distances: ["questions"],
};

export const uses = (settings: Settings, name: Option): boolean => USED[modeNameOf(settings)].includes(name);

/** The settings alone, of something that has more. */
export function settingsOf(source: Settings): Settings {
  const settings = { ...DEFAULTS, puzzle: source.puzzle };
  const copy = <Name extends Option>(name: Name): void => {
    settings[name] = source[name];
  };
  OPTIONS.forEach(copy);
  return settings;
}

function pick<Value>(typed: Texts[Name], kept: Value | undefined, usual: Value, read: (typed: string) => Value): Value {
  if (typed === undefined) return kept ?? usual;
  return typed === null ? usual : read(typed);
}

export const isAboutPuzzle = (texts: Texts): boolean => PUZZLE_NAMES.some((name) => texts[name] !== undefined);

function readPuzzle(texts: Texts, base?: PackedPuzzle): PackedPuzzle {
  if (base && !isAboutPuzzle(texts)) return base;
  const usual = DEFAULTS.puzzle;
  const size: Square | undefined = base && [base.rows, base.cols];
  const [rows, cols] = pick(texts.size, size, [usual.rows, usual.cols], (typed) => readPair("size", typed, "8x8"));
  checkSides(rows, cols);
  const kept = base && resize(base, rows, cols);
  const readHop = (typed: string): PackedPuzzle["hop"] => {
    const name = HOP_NAMES.find((known) => known === tidy(typed));
    return name ? NAMED_HOPS[name] : readPair("hop", typed, "1,2");
  };
  const rest: Omit<PackedPuzzle, "rocks"> = {
    rows,
    cols,
    start: pick(texts.start, kept?.start, usual.start, (typed) => readPair("start", typed, "1,1")),
    goal: pick(texts.goal, kept?.goal, [rows, cols], (typed) => readPair("goal", typed, "1,2")),
    hop: pick(texts.hop, kept?.hop, usual.hop, readHop),
    legs: pick(texts.legs, kept?.legs, false, (typed) => readFlag("legs", typed)),
  };
  const readRocks = (typed: string): Uint8Array =>
    typed.trim().toLowerCase().startsWith(MAP_PREFIX)
      ? readRockMap(rows, cols, typed.trim().slice(MAP_PREFIX.length))
      : checkAndPack({ ...rest, rocks: flatRocks(readSquares("rocks", typed)) }).rocks;
  const puzzle = { ...rest, rocks: pick(texts.rocks, kept?.rocks, noRocks(rest), readRocks) };
  check(listed(puzzle));
  return puzzle;
}

/** Settings from their texts. What is not given comes from `base`, or is the default. */
export function readSettings(texts: Texts, base?: Settings): Settings {
  const settings: Settings = { ...settingsOf(base ?? DEFAULTS), puzzle: readPuzzle(texts, base?.puzzle) };
  // These mean nothing in a view that has no steps.
  const asksForSteps = [texts.step, texts.search, texts.versus].some((typed) => typeof typed === "string");
  if (asksForSteps && !USED[settings.view].includes("step")) settings.view = "search";
  const readOption = <Key extends Option>(name: Key): void => {
    settings[name] = pick(texts[name], settings[name], DEFAULTS[name], READERS[name]);
  };
  OPTIONS.forEach(readOption);
  const stray =
    texts.rings && settings.rings.find((ring) => !ring.every(Number.isInteger) || !isOn(settings.puzzle, ring));
  const { rows, cols } = settings.puzzle;
  if (stray) throw new Refusal((text) => text.refusal.offBoard("rings", `${stray}`, `${rows}x${cols}`));
  return settings;
}

/** The texts that give these settings, without the defaults and those that the mode ignores. A flag's text is empty. */
export function writeSettings(settings: Settings): [Name, string][] {
  const { puzzle } = settings;
  const changed = (name: Option, applies = true): string | false =>
    applies && settings[name] !== DEFAULTS[name] && `${settings[name]}`;
  const used = (name: Option): string | false => changed(name, uses(settings, name));
  const texts: Record<Name, string | false> = {
    size: `${puzzle.rows}x${puzzle.cols}`,
    start: `${puzzle.start}`,
    goal: `${puzzle.goal}`,
    rocks: writeRocks(puzzle) || false,
    hop: hopName(puzzle.hop) !== "knight" && `${puzzle.hop}`,
    legs: puzzle.legs && "",
    view: changed("view", !isExercise(settings)),
    search: used("search"),
    versus: used("versus"),
    grain: used("grain"),
    step: used("step"),
    code: used("code"),
    layout: used("layout"),
    practice: changed("practice"),
    questions: used("questions"),
    rings: settings.rings.filter((ring) => isOn(puzzle, ring)).join(" ") || false,
    axes: changed("axes"),
    theme: changed("theme"),
    autoplay: settings.autoplay && "",
    controls: writeControls(settings.controls),
    lang: changed("lang"),
  };
  return Object.entries(texts).filter((entry): entry is [Name, string] => entry[1] !== false);
}

/** Gathers named texts from a link or a file, where a misspelt or repeated name must not pass unseen. */
export function gatherTexts(entries: Iterable<[string, string]>): Texts {
  const texts: Texts = {};
  for (const [written, typed] of entries) {
    const name = NAMES.find((known) => known === written.trim().toLowerCase());
    if (!name) throw new Refusal((text) => text.refusal.unknown(quoteValue(written), NAMES.join(", ")));
    if (name in texts) throw new Refusal((text) => text.refusal.twice(name));
    texts[name] = typed;
  }
  return texts;
}
