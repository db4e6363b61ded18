// The page's handle on its board: puts something on it, and tells the rest of the page of changes.
import { html, render } from "lit/html.js";
import { welcomesMotion } from "../element/player.js";
import type { GregoryBoard } from "../element.js";
import type { CaseRow } from "../engine/judge.js";
import type { Markup } from "../modes/widgets.js";

/** `isNews` is false when the change came from the address. */
type Listener = (isNews: boolean) => void;

export class Host {
  readonly board: GregoryBoard;
  readonly #notice: HTMLElement;
  readonly #puzzleListeners: (() => void)[] = [];
  readonly #listeners: Listener[] = [];

  constructor(board: GregoryBoard, notice: HTMLElement) {
    this.board = board;
    this.#notice = notice;
    board.addEventListener("viewchange", () => this.announceChange());
    board.addEventListener("change", () => {
      this.replaced();
      this.announceChange();
    });
  }

  /** For a change of puzzle. */
  onPuzzle(listener: () => void): void {
    this.#puzzleListeners.push(listener);
  }

  /** For any change, of puzzle or of view. */
  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Replaces the board. The user can undo that. */
  show(fragment: string, notice: Markup | string = ""): void {
    this.board.fragment = fragment;
    this.replaced();
    this.tell(notice);
    this.announceChange();
  }

  showCase({ rows, cols, start, goal }: CaseRow, notice?: Markup | string): void {
    this.show(`size=${rows}x${cols}&start=${start}&goal=${goal}`, notice);
  }

  /** A line above the board. */
  tell(notice: Markup | string): void {
    render(typeof notice === "string" && notice ? html`<span>${notice}</span>` : notice, this.#notice);
  }

  scrollToBoard(): void {
    scrollTo({ top: 0, behavior: welcomesMotion() ? "smooth" : "auto" });
    this.board.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
  }

  /** Clears what was about the puzzle as it was. */
  replaced(): void {
    this.tell("");
    for (const listener of this.#puzzleListeners) listener();
  }

  announceChange(isNews = true): void {
    for (const listener of this.#listeners) listener(isNews);
  }
}
