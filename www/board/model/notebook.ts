// The one store of a student's work: a page for each board, with their moves in each exercise on it.
import type { PackedPuzzle } from "../engine/puzzle.js";
import { sidesOf } from "./hops.js";
import { isExercise, type Settings, uses } from "./settings.js";
import { LETTERS, NO_WORK, readWork, type Work, writeWork } from "./work.js";

interface Page {
  /** How many times the student has asked for another board like this one. */
  round: number;
  /** By exercise. */
  works: Record<string, string>;
}

/** Where pages outlast the document. Each student, and each board of a document, needs a shelf of their own. */
export interface Shelf {
  take(name: string): Page | undefined;
  put(name: string, page: Page): void;
}

/** Names an exercise by all that its questions depend on, but for the puzzle. */
export function exerciseKey(settings: Settings): string {
  const names = (["questions", "search", "step"] as const).filter(
    (name) => name === "questions" || uses(settings, name),
  );
  return `${[settings.practice, ...names.map((name) => settings[name])]}`;
}

/** FNV-1a, which sends texts that differ in one letter to unrelated numbers. */
export function digestOf(text: string, bytes: Iterable<number> = []): number {
  let digest = 0x811c9dc5;
  for (const part of [new TextEncoder().encode(text), bytes])
    for (const byte of part) digest = Math.imul(digest ^ byte, 0x01000193);
  return digest >>> 0;
}

/** Courses keep these names, so how they are made is part of the format. */
export function nameOf({ rows, cols, start, goal, hop, legs, rocks }: PackedPuzzle, exercise = ""): string {
  const facts = [rows, cols, start, goal, hop === "king" ? hop : sidesOf(hop), legs, exercise];
  return digestOf(`${facts}`, rocks).toString(36);
}

export class Notebook {
  shelf?: Shelf;
  readonly #pages = new Map<string, Page>();

  #pageOf(puzzle: PackedPuzzle): Page {
    const name = nameOf(puzzle);
    return this.#pages.get(name) ?? this.shelf?.take(name) ?? { round: 0, works: {} };
  }

  #change(puzzle: PackedPuzzle, change: (page: Page) => Partial<Page>): void {
    const [name, old] = [nameOf(puzzle), this.#pageOf(puzzle)];
    const page = { ...old, ...change(old) };
    this.#pages.set(name, page);
    this.shelf?.put(name, page);
  }

  workOn(settings: Settings): Work {
    const text = isExercise(settings) && this.#pageOf(settings.puzzle).works[exerciseKey(settings)];
    return text ? readWork(text, settings.puzzle) : NO_WORK;
  }

  write(settings: Settings, work: Work): void {
    const text = writeWork(work, settings.puzzle);
    this.#change(settings.puzzle, ({ works }) => ({ works: { ...works, [exerciseKey(settings)]: text } }));
  }

  /** A peek shows the answers of every exercise that has been begun on the board, so it is a move in each. */
  writePeek(puzzle: PackedPuzzle): void {
    this.#change(puzzle, ({ works }) => ({
      works: Object.fromEntries(Object.entries(works).map(([key, text]) => [key, text + LETTERS.peek])),
    }));
  }

  roundOf(origin: PackedPuzzle): number {
    return this.#pageOf(origin).round;
  }

  writeRound(origin: PackedPuzzle, round: number): void {
    this.#change(origin, () => ({ round }));
  }
}
