// The guided lesson: one screen at a time, each with a live board whose events move it on.

import { render } from "lit/html.js";
import { clamp, keep, recall, type Square } from "../../board/index.js";
import {
  type Activity,
  addressFields,
  adoptStyles,
  giveWork,
  isAtLesson,
  onLanguage,
  setAddress,
} from "../common/index.js";
import { Bookmark } from "./bookmark.js";
import styles from "./lesson.css?raw";
import type { Attributes, Reply, Screen, Situation } from "./screen.js";
import { SCREENS } from "./screens.js";
import { pageText } from "./text.js";
import { lessonView } from "./view.js";

function writeAddress(index: number, how?: "push"): void {
  const lang = new URLSearchParams(location.hash.slice(1)).get("lang");
  setAddress(`${new URLSearchParams({ lesson: `${index + 1}`, ...(lang && { lang }) })}`, how);
}

export class Lesson implements Activity {
  onMove = (): void => {};
  readonly #slot: HTMLElement;
  #bookmark = new Bookmark();
  #board = document.createElement("gregory-board");
  /** The answer to the reader's last try. */
  #reply?: { sentence: Reply; isWrong: boolean };

  constructor(slot: HTMLElement) {
    this.#slot = slot;
  }

  get work(): string {
    return this.#bookmark.text;
  }

  /** The lesson's score is that of its last screen. */
  get score(): number | undefined {
    return this.#screen === SCREENS.at(-1) ? this.#board.grade?.score : undefined;
  }

  resume(work: string): void {
    this.#bookmark = new Bookmark(work);
    this.followAddress();
  }

  keepInTab(): void {
    this.onMove = () => keep("lesson moves", this.work);
    this.resume(this.work || (recall<string>("lesson moves") ?? ""));
  }

  /** Opens the screen that the address names, or else the one that the reader was on. */
  followAddress(): void {
    const place = Number.parseInt(addressFields().get("lesson") ?? "", 10);
    this.#open(Number.isNaN(place) ? this.#bookmark.index : place - 1);
  }

  get #screen(): Screen {
    return SCREENS[this.#bookmark.index];
  }

  get #situation(): Situation {
    const [screen, { puzzle, grade }] = [this.#screen, this.#board];
    const picks = screen.picks ? this.#bookmark.picksOn(screen) : [];
    const isDone = grade !== null || this.#bookmark.isDone(screen) || picks.length === screen.picks?.needed(puzzle);
    return { puzzle, picks, isDone, score: grade?.score };
  }

  /** Each screen gets a new board, so that nothing of the last one lingers. */
  #open(index: number): void {
    this.#bookmark.index = clamp(index, 0, SCREENS.length - 1);
    writeAddress(this.#bookmark.index);
    const [screen, board] = [this.#screen, document.createElement("gregory-board")];
    const listen = <Detail>(type: string, act: (detail: Detail) => void): void =>
      board.addEventListener(type, (event) => board === this.#board && act((event as CustomEvent<Detail>).detail));
    listen<{ square: Square }>("pick", ({ square }) => this.#picked(square));
    listen("viewchange", () => this.#stepped());
    listen("move", () => {
      this.#bookmark.setMoves(screen, board.work);
      this.#moved();
    });
    this.#board = board;
    this.#setAttributes(screen.board);
    if (screen.board.practice) giveWork(board, this.#bookmark.movesOn(screen));
    this.#moved();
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
      choose: (fault) => (fault ? this.#refuse(fault) : this.#done()),
      restart: () => {
        this.#bookmark.setMoves(this.#screen, "");
        this.#go(index);
      },
    });
    render(view, this.#slot);
  }

  #go(index: number): void {
    // The list of screens keeps the focus, so that its arrow keys go on working.
    const isFromList = document.activeElement?.matches("select");
    // The browser's Back then leads to the screen before.
    if (index !== this.#bookmark.index) writeAddress(index, "push");
    this.#open(index);
    if (!isFromList) this.#slot.querySelector("h2")?.focus();
  }

  #setAttributes(attributes: Attributes): void {
    for (const [name, value] of Object.entries(attributes)) this.#board.setAttribute(name, value);
  }

  #moved(praise?: Reply): void {
    this.#reply = praise && { sentence: praise, isWrong: false };
    this.#setAttributes(this.#screen.boardAfter?.(this.#situation) ?? {});
    this.draw();
    this.onMove();
  }

  #done(): void {
    this.#bookmark.setDone(this.#screen);
    this.#moved();
  }

  #refuse(sentence: Reply): void {
    this.#reply = { sentence, isWrong: true };
    this.draw();
  }

  #picked(square: Square): void {
    const [{ picks: rules }, situation] = [this.#screen, this.#situation];
    if (!rules || situation.isDone) return;
    const fault = rules.fault(square, situation);
    if (fault) this.#refuse(fault);
    else {
      this.#bookmark.addPick(this.#screen, square);
      this.#moved((text) => text.right(rules.needed(situation.puzzle) - situation.picks.length - 1));
    }
  }

  #stepped(): void {
    const { puzzle, step, lastStep } = this.#board;
    const wanted = this.#screen.stepToReach?.(puzzle, lastStep) ?? Infinity;
    if (step >= wanted && !this.#situation.isDone) this.#done();
  }
}

/** The lesson fills the window below whatever its page puts above it. */
function fillWindow(slot: HTMLElement): void {
  const measure = (): void => slot.style.setProperty("--above", `${slot.getBoundingClientRect().top + scrollY}px`);
  // Changing a size while sizes are being reported would be a loop, so it waits for the next frame.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(document.body);
  measure();
}

/** It shows once it has been given the reader's work, by `resume` or `keepInTab`. */
export function mount(slot: HTMLElement): Lesson {
  adoptStyles(styles);
  const lesson = new Lesson(slot);
  fillWindow(slot);
  onLanguage(() => lesson.draw());
  addEventListener("hashchange", () => isAtLesson() && lesson.followAddress());
  return lesson;
}
