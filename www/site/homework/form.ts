// What the teacher has typed and chosen, and the checks on it.
import { type Exercise, type Search, tidy } from "../../board/index.js";
import type { Catalogue } from "./text.js";

export const QUESTIONS = ["hops", "distances", "queue"] as const;
export type Question = (typeof QUESTIONS)[number];

export const MOST_BOARDS = 500;
const LONGEST_NAME = 80;

/** The least and the most of each number. A sheet's lines have room for the queue after twelve squares. */
const RANGES = { count: [1, MOST_BOARDS], seed: [0, 999_999_999], taken: [1, 12], length: [1, 999] };
export type NumberField = keyof typeof RANGES;

export interface Form extends Record<NumberField | "names", string> {
  asked: Question[];
  /** Until these are chosen, they follow the board. */
  exercise?: Exercise;
  search?: Search;
}

export const newForm = (): Form => ({
  count: "30",
  seed: "1",
  taken: "3",
  length: "10",
  names: "",
  asked: [...QUESTIONS],
});

/** Something to tell the teacher, which waits for its language. */
export type Remark = (text: Catalogue) => string;

/** A request that cannot be met as it stands. */
export class Objection extends Error {
  constructor(readonly notice: Remark) {
    super();
  }
}

export const labelOf = ({ homework: { set, paper, screen } }: Catalogue, field: NumberField): string =>
  ({ count: set.count, seed: set.seed, taken: paper.taken, length: screen.questions })[field];

export function numberIn(form: Form, field: NumberField): number {
  const [typed, [least, most]] = [tidy(form[field]), RANGES[field]];
  const value = Number(typed);
  if (/^\d+$/.test(typed) && value >= least && value <= most) return value;
  throw new Objection((text) => text.homework.set.badNumber(labelOf(text, field), least, most));
}

/** A name or a blank for each line. The cells of a spreadsheet's row arrive with tabs between them, and make one name. */
export const rowsIn = (form: Form): string[] =>
  form.names
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/\s+/g, " ").trim());

export const namesIn = (form: Form): string[] => rowsIn(form).filter(Boolean);

/** What a reload brings back. Names are never stored, but a key that is printed later must be for as many boards. */
export const withoutNames = (form: Form): Form => ({
  ...form,
  names: "",
  count: `${namesIn(form).length || form.count}`,
});

/** A name for each board. Without a list they are all blank. */
export function studentsIn(form: Form): string[] {
  const names = namesIn(form);
  if (names.length > MOST_BOARDS) throw new Objection((text) => text.homework.set.manyNames(MOST_BOARDS));
  const long = names.findIndex((name) => name.length > LONGEST_NAME);
  if (long >= 0) throw new Objection((text) => text.homework.set.longName(long + 1, LONGEST_NAME));
  return names.length > 0 ? names : Array(numberIn(form, "count")).fill("");
}
