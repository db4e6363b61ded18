// The element's public face: attributes, properties, methods and events.
import { quoteValue } from "../model/arguments.js";
import { readFragment, writeFragment } from "../model/link.js";
import { lastStepOf } from "../model/moments.js";
import { packedPuzzleOf, publicPuzzleOf, solutionOf } from "../model/puzzle.js";
import { exportWork, importWork } from "../model/series.js";
import { NAMES, type Settings, settingsOf, type Texts, uses } from "../model/settings.js";
import { isOn } from "../model/squares.js";
import { modeOf } from "../modes/index.js";
import type { PictureRequest } from "../modes/picture.js";
import type { Finish, Puzzle, Solution } from "../types.js";
import { Controller } from "./controller.js";

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** @internal The page's way to a picture of what is on the screen. */
export const PICTURE = Symbol();
/** @internal The page's way to the settings, without spelling a large board's rocks and reading them again. */
export const SETTINGS = Symbol();

/**
 * A board on which Gregory the grasshopper hops to the clover, with the search that finds his way.
 *
 * @tag gregory-board
 * @attr {string} size - Rows x columns, such as `8x8`.
 * @attr {string} start - Gregory's square, such as `1,1`.
 * @attr {string} goal - The clover's square.
 * @attr {string} rocks - Squares with rocks, such as `3,3 4,5`.
 * @attr {string} hop - Two numbers, or `knight`, `grid`, `king`, `camel` or `zebra`.
 * @attr {boolean} legs - A rock one step along a hop's long side blocks it.
 * @attr {"path" | "search" | "map" | "paths" | "graph" | "board"} view - What is drawn.
 * @attr {"bfs" | "dfs" | "greedy" | "astar" | "bidirectional" | "late-marking"} search - The search that is stepped through.
 * @attr {string} versus - A second search, shown beside the first.
 * @attr {"pseudo" | "python" | "cpp" | "java"} code - The language of the listing.
 * @attr {"board" | "rows"} layout - Where the graph's vertices stand.
 * @attr {"wave" | "square" | "hop"} grain - How much of the search a step covers.
 * @attr {string} step - The step of the search, from 0, or `last`.
 * @attr {"none" | "hop" | "predict" | "distances"} practice - The exercise to offer.
 * @attr {number} questions - How many questions the exercise asks; 0 for all.
 * @attr {string} rings - Squares to draw a ring on.
 * @attr {"one" | "zero" | "chess"} axes - How rows and columns are named.
 * @attr {string} lang - The language, whose script must be loaded. It is inherited from the page.
 * @attr {"auto" | "light" | "dark"} theme - The colours.
 * @attr {boolean} autoplay - Plays once when the board comes into view.
 * @attr {string} controls - `all`, `none`, or any of `answer move modes playback explain edit zoom steps sentence frontier code counts`.
 * @fires {Event} change - The user has edited the puzzle.
 * @fires {Event} viewchange - The view, search, grain, step or exercise has changed.
 * @fires {CustomEvent} pick - The user has clicked a square, which is `detail.square`.
 * @fires {Event} move - The student has made a move in an exercise, so `work` has changed.
 * @fires {CustomEvent} finish - An exercise has ended. `detail` has its score.
 * @csspart frame - The box round everything.
 * @csspart canvas - The drawing.
 * @csspart answer - The number of hops.
 * @csspart panel - The controls and text beside or under the drawing.
 * @csspart message - The message for a bad attribute.
 * @cssprop --gregory-surface - The background.
 * @cssprop --gregory-ink - Text.
 * @cssprop --gregory-accent - The selected control.
 * @cssprop --gregory-path - The path and the answer.
 * @cssprop --gregory-ground - The light squares.
 * @cssprop --gregory-check - The dark squares.
 */
export class GregoryBoard extends Base {
  /** @internal */
  static observedAttributes = NAMES;

  readonly #controller = new Controller(this);

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the script loaded hides the real one.
    for (const name of ["fragment", "puzzle", "step", "playing", "work"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name))
        this.#controller.showingProblems(() => Reflect.set(this, name, early.value));
    }
    this.#controller.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: keyof Texts, _before: string | null, text: string | null): void {
    this.#controller.noteAttribute(name, text);
  }

  /** The puzzle on the board. Setting a bad one throws, and leaves the board as it was. */
  get puzzle(): Puzzle {
    return publicPuzzleOf(this.#controller.state.puzzle);
  }

  set puzzle(puzzle: Puzzle | null | undefined) {
    // React and Vue clear a prop that has gone by assigning nothing to it.
    if (puzzle === null || puzzle === undefined) return;
    this.#controller.load({ ...this.#controller.state, puzzle: packedPuzzleOf(puzzle), step: 0 });
  }

  /** What `solve` returns for the puzzle. */
  get result(): Solution {
    return this.#controller.use(({ study }) => solutionOf(study.path));
  }

  /** Every setting, as the part of a link after `#`. Setting a bad one shows a message. */
  get fragment(): string {
    return writeFragment(this.#controller.state);
  }

  set fragment(fragment: string | null | undefined) {
    if (fragment === null || fragment === undefined) return;
    this.#controller.showingProblems(() => this.#controller.load(readFragment(fragment)), "link");
  }

  /** The present step of the search. Setting it sets the attribute, as React and Vue expect. */
  get step(): number {
    const { step } = this.#controller.state;
    return step && Math.min(step, this.lastStep);
  }

  set step(step: number | string | null | undefined) {
    if (step === null || step === undefined || step === "") this.removeAttribute("step");
    else this.setAttribute("step", `${step}`);
  }

  /** The last step of the search, at the present grain. */
  get lastStep(): number {
    return this.#controller.use(({ state, study }) => lastStepOf(state, study));
  }

  /** Whether the search or the hops are playing. */
  get playing(): boolean {
    return this.#controller.state.isPlaying;
  }

  set playing(isPlaying: boolean) {
    if (!isPlaying) this.pause();
    else if (!this.playing) this.play();
  }

  /**
   * The student's moves in the exercise, as a short text. A host that sets it, even to "", keeps the work itself:
   * the tab then stores none. Setting work that is damaged or for another exercise throws.
   */
  get work(): string {
    return exportWork(this.#controller.state);
  }

  set work(work: string | null | undefined) {
    if (work !== null && work !== undefined) this.#controller.use((session) => importWork(session, work));
  }

  /** What `finish` gave, for as long as the exercise stands at its end, and otherwise null. */
  get grade(): Finish | null {
    return this.#controller.grade ?? null;
  }

  /** Plays the hops in the path view, and otherwise the search. */
  play(): void {
    this.#controller.use((session) => {
      if (!modeOf(session.state).playback) session.setMode("search");
      this.#controller.player.play();
    });
  }

  /** Stops playing, and stays at the present step. */
  pause(): void {
    this.#controller.use((session) => session.pause());
  }

  /** Shows a step of the search. A number past either end goes to that end. */
  seek(step: number): void {
    if (typeof step !== "number" || Math.trunc(step) !== step)
      throw new RangeError(`step must be a whole number, not ${quoteValue(step)}`);
    this.#controller.use((session) => {
      if (!uses(session.state, "step")) session.setMode("search");
      session.seek(step);
    });
  }

  /** Does what Ctrl+Z does: takes back a move in an exercise, or else brings back the board before the last edit. */
  undo(): void {
    this.#controller.travel("undo");
  }

  /** Does again an edit that was undone. */
  redo(): void {
    this.#controller.travel("redo");
  }

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.#controller.renderedStage().canvas.focus(options);
  }

  /** Where a square is, in viewport coordinates. */
  squareRect(row: number, col: number): DOMRect {
    if (!Number.isInteger(row) || !Number.isInteger(col) || !isOn(this.#controller.state.puzzle, [row, col]))
      throw new RangeError(`square ${quoteValue([row, col])} is not on the board`);
    return this.#controller.use(() => this.#controller.renderedStage().rectOf([row, col]));
  }

  /** @internal */
  get [SETTINGS](): Settings {
    return settingsOf(this.#controller.state);
  }

  /** @internal */
  [PICTURE](): PictureRequest {
    return this.#controller.pictureRequest();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gregory-board": GregoryBoard;
  }
}

/** @internal A page may include the script twice, and a server that imports it has no elements at all. */
export function defineBoard(): void {
  if (globalThis.customElements && !customElements.get("gregory-board"))
    customElements.define("gregory-board", GregoryBoard);
}
