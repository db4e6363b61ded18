// The element's public face: attributes, properties, methods and events.
import { render } from "lit/html.js";
import { centreOf } from "../draw/camera.js";
import { checked, type Study, startEngine } from "../engine.js";
import { isOn } from "../model/edits.js";
import { readFragment, writeFragment } from "../model/link.js";
import { Session } from "../model/session.js";
import { isStepping, modeOf, NAMES, readSettings, type Settings, type Texts } from "../model/settings.js";
import type { State } from "../model/state.js";
import { puzzleOf, shown, solutionOf, worldOf } from "../model/world.js";
import type { Puzzle, Solution } from "../types.js";
import boardCss from "./board.css";
import controlsCss from "./controls.css";
import { listenToKeys } from "./keyboard.js";
import { blockedView, boardView } from "./panels/board.js";
import { PathCount } from "./path-count.js";
import { Player } from "./player.js";
import { listenToPointer } from "./pointer.js";
import { Stage } from "./stage.js";

/** Adopted, because a strict content security policy refuses `<style>`. A document's boards share one. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function sheetFor(owner: Document): CSSStyleSheet {
  const sheet = sheets.get(owner) ?? new (owner.defaultView ?? window).CSSStyleSheet();
  if (!sheets.has(owner)) sheet.replaceSync(controlsCss + boardCss);
  sheets.set(owner, sheet);
  return sheet;
}

/**
 * A board on which Gregory the grasshopper hops to the clover, with the search that finds his way.
 *
 * @tag gregory-board
 * @attr {string} size - Rows x columns, such as `8x8`.
 * @attr {string} start - Gregory's square, such as `1,1`.
 * @attr {string} goal - The clover's square.
 * @attr {string} rocks - Squares with rocks, such as `3,3 4,5`.
 * @attr {string} hop - Two numbers, or `knight`, `grid`, `camel` or `zebra`.
 * @attr {boolean} legs - A rock one step along a hop's long side blocks it.
 * @attr {"path" | "search" | "map" | "paths"} view - What is drawn.
 * @attr {"wave" | "square" | "hop"} grain - How much of the search a step covers.
 * @attr {string} step - The step of the search, from 0, or `last`.
 * @attr {"none" | "hop" | "predict"} practice - The exercise to offer.
 * @attr {"auto" | "light" | "dark"} theme - The colours.
 * @attr {boolean} autoplay - Plays once when the board comes into view.
 * @attr {string} controls - `all`, `none`, or any of `answer move modes playback explain edit zoom`.
 * @fires {Event} change - The user has edited the puzzle.
 * @fires {Event} viewchange - The view, grain, step or practice mode has changed.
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
export class GregoryBoard extends HTMLElement {
  /** @internal */
  static observedAttributes = NAMES;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #session = new Session({ updated: (before) => this.#updated(before), edited: () => this.#edited() });
  readonly #stage = new Stage(this, this.#session, () => this.#player.wake());
  readonly #player: Player = new Player(this.#session, this.#stage, () => this.#requestRender());
  readonly #count = new PathCount(this.#session, () => this.#requestRender());

  /**
   * Attributes that are not in effect yet. They are read together, so one can mend another.
   * The first reading asks for the default goal, which depends on the size.
   */
  #pending: Texts = { goal: null };
  #hasUnreadAttributes = true;
  #isRenderDue = false;
  #hasRendered = false;

  constructor() {
    super();
    listenToPointer(this.#stage, this.#session, this.#player);
    listenToKeys(this.#root, this.#stage, this.#session, this.#player);
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the script loaded hides the real one.
    for (const name of ["fragment", "puzzle"] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this.#showProblems(() => Reflect.set(this, name, early.value));
    }
    this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
    this.#stage.connect();
    this.#requestRender();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stage.disconnect();
    this.#session.release();
  }

  /** @internal */
  attributeChangedCallback(name: keyof Texts, _before: string | null, text: string | null): void {
    this.#pending[name] = text;
    this.#hasUnreadAttributes = true;
    this.#requestRender();
  }

  /** The puzzle on the board. Setting a bad one throws, and leaves the board as it was. */
  get puzzle(): Puzzle {
    return puzzleOf(this.#state.world);
  }

  set puzzle(puzzle: Puzzle) {
    this.#load({ ...this.#state, world: checked(worldOf(puzzle)), step: 0 });
  }

  /** What `solve` returns for the puzzle. */
  get result(): Solution {
    return this.#consult((study) => solutionOf(study.path));
  }

  /** Every setting, as the part of a link after `#`. Setting a bad one shows a message. */
  get fragment(): string {
    return writeFragment(this.#state);
  }

  set fragment(fragment: string) {
    this.#readAttributes();
    this.#showProblems(() => this.#load(readFragment(fragment)), "This link is broken: ");
  }

  /** The present step of the search. */
  get step(): number {
    return this.#state.step && Math.min(this.#state.step, this.lastStep);
  }

  /** The last step of the search, at the present grain. */
  get lastStep(): number {
    return this.#consult((study) => study.lastStep(this.#state.grain));
  }

  /** Whether the search or the hops are playing. */
  get playing(): boolean {
    return this.#player.isPlaying;
  }

  /** Plays the hops in the path view, and otherwise the search. */
  play(): void {
    this.#readAttributes();
    this.#player.play();
  }

  /** Stops playing, and stays at the present step. */
  pause(): void {
    this.#readAttributes();
    this.#player.pause();
  }

  /** Shows a step of the search. A number past either end goes to that end. */
  seek(step: number): void {
    if (typeof step !== "number" || Math.trunc(step) !== step)
      throw new RangeError(`step must be a whole number, not ${shown(step)}`);
    if (!isStepping(this.#state)) this.#session.setMode("search");
    this.#player.seek(step);
  }

  /** Where a square is, in viewport coordinates. */
  squareRect(row: number, col: number): DOMRect {
    if (!Number.isInteger(row) || !Number.isInteger(col) || !isOn(this.#state.world, [row, col])) {
      throw new RangeError(`square ${shown([row, col])} is not on the board`);
    }
    this.#render();
    const layout = this.#stage.layout();
    const corner = (by: number): [number, number] => this.#stage.toViewport(centreOf(layout, [row + by, col + by]));
    const [[left, top], [right, bottom]] = [corner(-0.5), corner(0.5)];
    return new DOMRect(left, top, right - left, bottom - top);
  }

  get #state(): State {
    this.#readAttributes();
    return this.#session.state;
  }

  /** Off the page, nothing else would free the study. */
  #consult<T>(ask: (study: Study) => T): T {
    this.#readAttributes();
    const answer = ask(this.#session.study);
    if (!this.isConnected) this.#session.release();
    return answer;
  }

  #load(settings: Settings): void {
    const { world, view, grain, step, practice, theme, autoplay, controls } = settings;
    const before = this.#session.state;
    this.#session.load({ world, view, grain, step, practice, theme, autoplay, controls }, this.#hasRendered);
    this.#pending = {};
    if (step !== before.step) this.#player.pause();
    if (autoplay && (!before.autoplay || this.#session.state.world !== before.world)) this.#player.autoplay();
  }

  #showProblems(attempt: () => void, opening = ""): void {
    try {
      attempt();
    } catch (error) {
      this.#session.update({ problem: opening + (error as Error).message });
    }
  }

  #readAttributes(): void {
    if (!this.#hasUnreadAttributes) return;
    this.#hasUnreadAttributes = false;
    this.#showProblems(() => this.#load(readSettings(this.#pending, this.#session.state)));
  }

  #updated(before: State): void {
    const { state } = this.#session;
    const isNewScene = state.world !== before.world || modeOf(state) !== modeOf(before);
    const isNewView = modeOf(state) !== modeOf(before) || state.grain !== before.grain || state.step !== before.step;
    if (isNewScene) this.#player.pause();
    if (isNewView) queueMicrotask(() => this.dispatchEvent(new Event("viewchange", { bubbles: true, composed: true })));
    // A frame of Gregory's jump changes nothing but the canvas.
    if (state.leap !== undefined && before.leap !== undefined && state.leap !== before.leap) this.#stage.requestPaint();
    else this.#requestRender();
  }

  #edited(): void {
    this.#player.hopIfWelcome();
    this.dispatchEvent(new Event("change", { bubbles: true, composed: true }));
  }

  #requestRender(): void {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => this.#render());
  }

  #render(): void {
    if (!this.#isRenderDue) return;
    this.#readAttributes();
    this.#isRenderDue = false;
    if (!this.isConnected) {
      this.#session.release();
      return;
    }
    try {
      startEngine();
    } catch {
      render(blockedView(), this.#root);
      return;
    }
    render(
      boardView({ session: this.#session, stage: this.#stage, player: this.#player, count: this.#count }),
      this.#root,
    );
    this.#hasRendered = true;
    // reveal.js looks for this on the element that it sees, and would turn a drag into a change of slide.
    this.toggleAttribute("data-prevent-swipe", this.#session.state.controls.length > 0);
    this.#stage.requestPaint();
  }
}
