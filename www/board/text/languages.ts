// The languages that have been loaded. They meet in a global, so that scripts may come in either order.
import { type BoardText, board } from "./english.js";

/** A language's script may also hold the words of a page round the board. */
type Catalogue = { board: BoardText };

declare global {
  var gregoryLanguages: Record<string, Catalogue> | undefined;
}

export const LANGUAGE_ADDED = "gregorylanguage";

/** A sentence that waits for its language. */
export type Sentence = (text: BoardText) => string;

/** The catalogue for a tag such as `es` or `es-MX`, if one has been added. */
export function catalogueFor(tag: string): Catalogue | undefined {
  const added = new Map(Object.entries(globalThis.gregoryLanguages ?? {}));
  return added.get(tag.toLowerCase()) ?? added.get(tag.toLowerCase().split("-")[0]);
}

export const boardTextFor = (tag: string): BoardText => catalogueFor(tag)?.board ?? board;

/** Input that is refused. Its message is in English, and the element says it in the reader's language. */
export class Refusal extends RangeError {
  constructor(readonly sentence: Sentence) {
    super(sentence(board));
  }
}
