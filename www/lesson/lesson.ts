// The guided lesson: one screen at a time, each with a live board whose events move it on.
import { render } from "lit/html.js";
import { clamp } from "../model/squares.js";
import { onLanguage, pageText } from "../page/language.js";
import type { Finish, Square } from "../types.js";
import { indexInAddress, loadBookmark, saveBookmark, writeAddress } from "./place.js";
import type { Attributes, Reply, Screen, Situation, Work } from "./screen.js";
import { SCREENS } from "./screens.js";
import { lessonView } from "./view.js";

const NO_WORK: Work = { picks: [], isDone: false };

class Lesson {
  readonly #slot: HTMLElement;
  readonly #bookmark = loadBookmark();
  #board = document.createElement("gregory-board");
  /** The answer to the reader's last try. */
  #reply?: { sentence: Reply; isWrong: boolean };

  constructor(slot: HTMLElement) {
    this.#slot = slot;
    this.open(indexInAddress() ?? this.#bookmark.index);
  }

  get #screen(): Screen {
    return SCREENS[this.#bookmark.index];
  }

  get #work(): Work {
    return this.#bookmark.work[this.#screen.name] ?? NO_WORK;
  }

  get #situation(): Situation {
    return { ...this.#work, puzzle: this.#board.puzzle };
  }

  /** Each screen gets a new board, so that nothing of the last one lingers. */
  open(index: number): void {
    this.#bookmark.index = clamp(index, 0, SCREENS.length - 1);
    writeAddress(this.#bookmark.index, "replaceState");
    const board = document.createElement("gregory-board");
    const listen = <Detail>(type: string, act: (detail: Detail) => void): void =>
      board.addEventListener(type, (event) => board === this.#board && act((event as CustomEvent<Detail>).detail));
    listen<{ square: Square }>("pick", ({ square }) => this.#picked(square));
    listen("viewchange", () => this.#stepped());
    // "Another like this" sets the task again, so the point, which has its answer, goes.
    listen("change", () => this.#record(NO_WORK));
    listen<Finish>("finish", ({ score }) => this.#finished(score));
    this.#board = board;
    this.#setAttributes(this.#screen.board);
    this.#record({});
  }

  draw(): void {
    const { index } = this.#bookmark;
    const view = lessonView({
      text: pageText().lesson,
      index,
      situation: this.#situation,
      board: this.#board,
      reply: this.#reply,
      go: (index) => this.#go(index),
      choose: (fault) => (fault ? this.#refuse(fault) : this.#record({ isDone: true })),
      restart: () => {
        this.#record(NO_WORK);
        this.#go(index);
      },
    });
    render(view, this.#slot);
  }

  #go(index: number): void {
    // The list of screens keeps the focus, so that its arrow keys go on working.
    const isFromList = document.activeElement?.matches("select");
    // The browser's Back then leads to the screen before.
    if (index !== this.#bookmark.index) writeAddress(index, "pushState");
    this.open(index);
    if (!isFromList) this.#slot.querySelector("h2")?.focus();
  }

  #setAttributes(attributes: Attributes): void {
    for (const [name, value] of Object.entries(attributes)) this.#board.setAttribute(name, value);
  }

  #record(change: Partial<Work>, praise?: Reply): void {
    this.#bookmark.work[this.#screen.name] = { ...this.#work, ...change };
    saveBookmark(this.#bookmark);
    this.#reply = praise && { sentence: praise, isWrong: false };
    this.#setAttributes(this.#screen.boardAfter?.(this.#situation) ?? {});
    this.draw();
  }

  #refuse(sentence: Reply): void {
    this.#reply = { sentence, isWrong: true };
    this.draw();
  }

  #picked(square: Square): void {
    const [{ picks: rules }, situation] = [this.#screen, this.#situation];
    if (!rules || situation.isDone) return;
    const fault = rules.fault(square, situation);
    const picks = [...situation.picks, square];
    const left = rules.needed(situation.puzzle) - picks.length;
    if (fault) this.#refuse(fault);
    else this.#record({ picks, isDone: left === 0 }, (text) => text.right(left));
  }

  #stepped(): void {
    const { puzzle, step, lastStep } = this.#board;
    const wanted = this.#screen.stepToReach?.(puzzle, lastStep) ?? Infinity;
    if (step >= wanted && !this.#work.isDone) this.#record({ isDone: true });
  }

  #finished(score: number): void {
    this.#record({ isDone: true, score });
    if (this.#screen === SCREENS.at(-1))
      this.#slot.dispatchEvent(new CustomEvent("lessonfinish", { bubbles: true, detail: { score } }));
  }
}

/** The lesson fills the window below whatever its page puts above it. */
function fillWindow(slot: HTMLElement): void {
  const measure = (): void => slot.style.setProperty("--above", `${slot.getBoundingClientRect().top + scrollY}px`);
  // Changing a size while sizes are being reported would be a loop, so it waits for the next frame.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(document.body);
  measure();
}

export function mountLesson(slot: HTMLElement): void {
  const lesson = new Lesson(slot);
  fillWindow(slot);
  onLanguage(() => lesson.draw());
  addEventListener("hashchange", () => {
    const index = indexInAddress();
    if (index !== undefined) lesson.open(index);
  });
}
