// Where the reader is in the lesson, and their moves on each screen, as the one text that a tab or a course keeps.
import type { Square } from "../../board/index.js";
import type { Screen } from "./screen.js";

/** The move of a screen that takes only one: the right choice, or stepping far enough. */
const DONE = "done";

export class Bookmark {
  /** A field for each screen that has been worked on, by its name, and `at` for the place. */
  readonly #fields: URLSearchParams;

  constructor(text = "") {
    this.#fields = new URLSearchParams(text);
  }

  get text(): string {
    return `${this.#fields}`;
  }

  /** The screen, from 0. */
  get index(): number {
    return Number(this.#fields.get("at")) || 0;
  }

  set index(index: number) {
    this.#fields.set("at", `${index}`);
  }

  /** For a screen with an exercise, this is its board's `work`. */
  movesOn({ name }: Screen): string {
    return this.#fields.get(name) ?? "";
  }

  setMoves({ name }: Screen, moves: string): void {
    this.#fields.set(name, moves);
  }

  picksOn(screen: Screen): Square[] {
    return Array.from(this.movesOn(screen).matchAll(/(\d+)-(\d+)/g), ([, row, col]) => [Number(row), Number(col)]);
  }

  addPick(screen: Screen, [row, col]: Square): void {
    this.setMoves(screen, `${this.movesOn(screen)}${row}-${col}_`);
  }

  isDone(screen: Screen): boolean {
    return this.movesOn(screen) === DONE;
  }

  setDone(screen: Screen): void {
    this.setMoves(screen, DONE);
  }
}
