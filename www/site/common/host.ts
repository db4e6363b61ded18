// The page's handle on its board: puts something on it, and tells the rest of the page of changes.

import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import {
  button,
  DEFAULTS,
  type GregoryBoard,
  ICONS,
  isExercise,
  type Markup,
  maxSide,
  SETTINGS,
  type Settings,
  welcomesMotion,
  writeFragment,
} from "../../board/index.js";
import type { CaseRow } from "../../judge.js";
import { onLanguage, pageText, withoutLanguage } from "./language.js";

/** Whether the board was changed by hand, replaced by `show`, or read from the address. */
type Cause = "user" | "shown" | "address";
/** As a function, it is said again when the language changes. */
export type Notice = Markup | string | (() => Markup | string);

export const fitsBoard = ({ rows, cols }: CaseRow): boolean => Math.max(rows, cols) <= maxSide();

export const caseFragment = ({ rows, cols, ends: [start, goal], axes }: CaseRow): string =>
  `size=${rows}x${cols}&start=${start}&goal=${goal}&axes=${axes}`;

export class Host {
  readonly board: GregoryBoard;
  readonly #noticeSlot: HTMLElement;
  readonly #puzzleListeners: (() => void)[] = [];
  readonly #leaveListeners: (() => void)[] = [];
  readonly #listeners: ((cause: Cause) => void)[] = [];
  #notice: Notice = "";
  /** A notice from before an exercise began may state its answer. */
  #mayStateAnswer = false;

  constructor(board: GregoryBoard, noticeSlot: HTMLElement) {
    this.board = board;
    this.#noticeSlot = noticeSlot;
    board.addEventListener("viewchange", () => {
      if (this.#mayStateAnswer && this.isPractising) this.tell("");
      this.#announce("user");
    });
    board.addEventListener("change", () => this.#replaced("user"));
    onLanguage(() => this.tell(this.#notice));
  }

  get settings(): Settings {
    return this.board[SETTINGS];
  }

  get isPractising(): boolean {
    return isExercise(this.settings);
  }

  /** For a change of puzzle. */
  onPuzzle(listener: () => void): void {
    this.#puzzleListeners.push(listener);
  }

  /** For any change, of puzzle or of view. */
  onChange(listener: (cause: Cause) => void): void {
    this.#listeners.push(listener);
  }

  /** For the last moment before the page turns from the present board. */
  onLeave(listener: () => void): void {
    this.#leaveListeners.push(listener);
  }

  leave(): void {
    this.board.pause();
    for (const listener of this.#leaveListeners) listener();
  }

  /** The board follows the page's language, so a fragment's own is left out. */
  load(fragment: string, cause: Cause = "address"): void {
    this.board.fragment = withoutLanguage(fragment);
    this.#replaced(cause);
  }

  /** Replaces the board. Undo and the browser's Back each bring the old one back. */
  show(fragment: string, notice: Notice = ""): void {
    this.leave();
    this.load(fragment, "shown");
    this.tell(notice);
  }

  /** Shows a board that the user has picked. An exercise that is running goes on, with this board's puzzle. */
  showPicked(picked: Settings, notice?: Notice): void {
    const staysInExercise = this.isPractising && !isExercise(picked);
    const inExercise = (): Settings => ({ ...this.settings, puzzle: picked.puzzle, step: 0, rings: DEFAULTS.rings });
    this.show(writeFragment(staysInExercise ? inExercise() : picked), notice);
  }

  /** A line that lies over the page, so that nothing moves. It goes when the puzzle changes. */
  tell(notice: Notice): void {
    const content = typeof notice === "function" ? notice() : notice;
    this.#notice = notice;
    this.#mayStateAnswer = content !== "" && !this.isPractising;
    const close = button(pageText().board.frame.close, () => this.tell(""), true, ICONS.close);
    // Made afresh each time, since a browser's translator may have replaced its text nodes.
    render(content ? keyed({}, html`<div class="grow">${content}</div>${close}`) : nothing, this.#noticeSlot);
  }

  scrollToBoard(): void {
    this.board.scrollIntoView({ behavior: welcomesMotion() ? "smooth" : "auto" });
    this.board.focus({ preventScroll: true });
  }

  #replaced(cause: Cause): void {
    this.tell("");
    for (const listener of this.#puzzleListeners) listener();
    this.#announce(cause);
  }

  #announce(cause: Cause): void {
    for (const listener of this.#listeners) listener(cause);
  }
}
