// The functions that the package offers. Nothing here needs a DOM.
import { paletteFor } from "./draw/palette.js";
import { shortestPath, similarPuzzles } from "./engine/puzzle.js";
import { hasWaves, mostEntries } from "./engine/steps.js";
import { withStudy } from "./engine/study.js";
import { expect, expectFields, quoteValue } from "./model/arguments.js";
import { readBoard } from "./model/maze/index.js";
import { listedPuzzleOf, packedPuzzleOf, publicPuzzleOf, publicPuzzleOfListed, solutionOf } from "./model/puzzle.js";
import { DEFAULTS, readSettings, type Settings, type Texts } from "./model/settings.js";
import { initialState } from "./model/state.js";
import { svgOf } from "./modes/picture.js";
import { boardTextFor, Refusal } from "./text/languages.js";
import type { Exploration, ExploreOptions, FigureOptions, Puzzle, Solution } from "./types.js";

const STEP_OPTIONS = ["search", "grain", "step"] as const;
const SETTING_OPTIONS = [...STEP_OPTIONS, "view", "versus", "layout", "axes", "theme", "lang"] as const;
const PICTURE_OPTIONS = [...SETTING_OPTIONS, "width", "caption", "unsolved", "animate"];

/** Options mean what the element's attributes of the same names do. */
function settingsFrom(options: FigureOptions): Settings {
  const texts: Texts = {};
  for (const name of SETTING_OPTIONS) {
    if (options[name] !== undefined) texts[name] = String(options[name]);
  }
  return readSettings(texts, DEFAULTS);
}

/**
 * The fewest hops from `start` to `goal`, and the path that breadth-first search finds.
 * @throws {RangeError | TypeError} naming the field and the value
 */
export function solve(puzzle: Puzzle): Solution {
  return solutionOf(shortestPath(listedPuzzleOf(puzzle)));
}

/**
 * Runs a search, and gives its result and how it stands after a step.
 * @throws {RangeError | TypeError} naming the field and the value, or saying that the search gave up
 */
export function explore(puzzle: Puzzle, options: ExploreOptions = {}): Exploration {
  expectFields("options", options, STEP_OPTIONS);
  const settings = settingsFrom({ ...options, step: options.step ?? "last" });
  if (settings.grain === "wave" && !hasWaves(settings.search))
    throw new RangeError(`grain must be square or hop, since ${settings.search} has no waves`);
  return withStudy(listedPuzzleOf(puzzle), (study) => {
    if (study.hasGivenUp(settings.search)) throw new Refusal((text) => text.step.gaveUp(mostEntries()));
    const { hopsTried, largestFrontier } = study.counts(settings);
    return {
      ...solutionOf(study.pathOf(settings.search)),
      taken: study.taken(settings),
      frontier: study.waiting(settings),
      hopsTried,
      largestFrontier,
    };
  });
}

/**
 * The exact number of shortest paths: `0n` if there is none.
 * @throws {RangeError | TypeError} naming the field and the value
 */
export function countPaths(puzzle: Puzzle): bigint {
  return withStudy(listedPuzzleOf(puzzle), (study) => study.countOn(puzzle.rows * puzzle.cols) as bigint);
}

/**
 * Up to 500 different puzzles of the same size, rules, number of rocks and distance, the same again from the same seed.
 * @throws {RangeError | TypeError} naming the field and the value, or saying how few such boards were found
 */
export function similarBoards(puzzle: Puzzle, count: number, seed: number): Puzzle[] {
  expect(typeof count === "number", "count", "a number", count);
  expect(typeof seed === "number", "seed", "a number", seed);
  return similarPuzzles(listedPuzzleOf(puzzle), count, seed).map(publicPuzzleOfListed);
}

/**
 * The puzzle of a saved board, or of a picture of a maze, which gets grid steps.
 * `wall` is the mark of the maze's wall, where the picture leaves that open.
 * @throws {RangeError | TypeError} naming the cause. If only the wall is in doubt, `walls` lists the marks to choose from
 */
export function parseBoard(text: string, options: { wall?: string } = {}): Puzzle {
  expect(typeof text === "string", "text", "a string", text);
  expectFields("options", options, ["wall"]);
  const { wall } = options;
  const isMark = typeof wall === "string" && /^[^\sSAEGBF]$/i.test(wall);
  expect(wall === undefined || isMark, "wall", "one character that is no blank, start or goal", wall);
  return publicPuzzleOf(readBoard(text, wall).settings.puzzle);
}

/**
 * The board as an SVG document, still or animated.
 * @throws {RangeError | TypeError} naming the field and the value
 */
export function toSVG(puzzle: Puzzle, options: FigureOptions = {}): string {
  expectFields("options", options, PICTURE_OPTIONS);
  const { width = 640, caption, unsolved = false, animate } = options;
  if (!Number.isInteger(width) || width < 100 || width > 4000)
    throw new RangeError(`width must be a whole number from 100 to 4000, not ${quoteValue(width)}`);
  if (![undefined, "search", "hops"].includes(animate))
    throw new RangeError(`animate must be search or hops, not ${quoteValue(animate)}`);
  expect(caption === undefined || typeof caption === "string", "caption", "a string", caption);
  expect(typeof unsolved === "boolean", "unsolved", "true or false", unsolved);
  const settings = settingsFrom(unsolved && !animate ? { ...options, view: "board" } : options);
  const palette = paletteFor(settings.theme);
  return svgOf({
    state: initialState({ ...settings, puzzle: packedPuzzleOf(puzzle) }),
    text: boardTextFor(settings.lang),
    palette,
    width,
    caption,
    animate,
  });
}
