// The element's attributes over time. A smaller size pulls the pieces in and drops rocks, but forgets neither.
import type { PackedPuzzle } from "../engine/puzzle.js";
import type { Ground } from "../engine/rocks.js";
import type { Square } from "../types.js";
import { DEFAULTS, isAboutPuzzle, readSettings, type Settings, type Texts } from "./settings.js";

/** Pulled onto a board of any size, this is its bottom right square. */
const FAR_CORNER: Square = [Infinity, Infinity];

/** The pieces and rocks as they were last asked for, before any change of size. */
type Asked = { start: Square; goal: Square; ground: Ground };

export class Attributes {
  /** Those that are not in effect yet. They are read together, so one can mend another. */
  #pending: Texts = {};
  #asked: Asked = { start: DEFAULTS.puzzle.start, goal: FAR_CORNER, ground: DEFAULTS.puzzle };
  /** The puzzle that was last given for it. */
  #given = DEFAULTS.puzzle;

  note(name: keyof Texts, text: string | null): void {
    this.#pending[name] = text;
  }

  dropPending(): void {
    this.#pending = {};
  }

  /** The present settings, with the pending attributes in effect. */
  read(present: Settings): Settings {
    const texts = this.#pending;
    if (!isAboutPuzzle(texts)) return readSettings(texts, present);
    const { start, goal, ground } = this.#withEdits(present.puzzle);
    const base = { ...present.puzzle, start, goal, rows: ground.rows, cols: ground.cols, rocks: ground.rocks };
    const size = `${present.puzzle.rows}x${present.puzzle.cols}`;
    const settings = readSettings({ size, ...texts }, { ...present, puzzle: base });
    const { puzzle } = settings;
    this.#given = puzzle;
    this.#asked = {
      start: texts.start === undefined ? start : puzzle.start,
      goal: texts.goal === undefined ? goal : texts.goal === null ? FAR_CORNER : puzzle.goal,
      ground: texts.rocks === undefined ? ground : puzzle,
    };
    return settings;
  }

  /** What the user or a script has changed since the last reading is what is asked for now. */
  #withEdits(puzzle: PackedPuzzle): Asked {
    const [asked, given] = [this.#asked, this.#given];
    const isResized = puzzle.rows !== given.rows || puzzle.cols !== given.cols;
    const end = (name: "start" | "goal"): Square =>
      isResized || `${puzzle[name]}` !== `${given[name]}` ? puzzle[name] : asked[name];
    const isRelaid = isResized || puzzle.rocks.some((byte, index) => byte !== given.rocks[index]);
    return { start: end("start"), goal: end("goal"), ground: isRelaid ? puzzle : asked.ground };
  }
}
