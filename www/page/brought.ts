// Reads a text that the user has brought: cases for the judge, a saved board or a maze.
import { html } from "lit/html.js";
import { Batch, type InputError } from "../engine/judge.js";
import { maxSide } from "../engine/puzzle.js";
import { readFragment } from "../model/link.js";
import { looksLikeBoard, MazeRefusal, readBoard } from "../model/maze.js";
import type { Settings } from "../model/settings.js";
import type { Markup } from "../modes/widgets.js";
import { Refusal } from "../text/languages.js";
import { caseFragment, fitsBoard, type Notice } from "./host.js";
import { pageText } from "./language.js";

/** A board to show, with its six numbers if it is a case; or why there is none. */
export type Brought = { settings: Settings; numbers?: string; notice?: Notice } | { problem: () => Markup | string };

/** Cases are read in one go, so more characters than this would hold up the page. */
const MOST_READ = 1_000_000;

function firstCase(text: string): Brought {
  const words = () => pageText().page.caseBox;
  if (text.length > MOST_READ) return { problem: () => words().tooLong };
  const batch = new Batch();
  try {
    batch.feed(new TextEncoder().encode(text));
    batch.finish();
    const { count } = batch;
    if (count === 0) return { problem: () => words().hint };
    const row = batch.row(0);
    if (!fitsBoard(row)) return { problem: () => words().tooLarge(row.answer, maxSide()) };
    const notice = count > 1 ? () => words().first(count) : "";
    return { settings: readFragment(caseFragment(row)), numbers: row.text, notice };
  } catch (error) {
    const { looksLike, message } = error as InputError;
    if (looksLike) return { problem: () => words().foreign(pageText().workbench.problem.names[looksLike]) };
    // The judge speaks only English.
    return { problem: () => html`<span lang="en">${message.replace(/^line 1: /, "")}</span>` };
  } finally {
    batch.free();
  }
}

function boardIn(text: string, fileName?: string): Brought {
  const words = () => pageText().page.files;
  try {
    return { settings: readBoard(text), notice: fileName && (() => words().opened(fileName)) };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof MazeRefusal)) throw error;
    const reason = (): string =>
      error instanceof Refusal ? error.sentence(pageText().board) : error.sentence(pageText().page.maze);
    return { problem: () => (fileName ? words().notOpened(fileName, reason()) : words().notPasted(reason())) };
  }
}

/** Cases come first, since some are all ones, like the picture of a maze. */
export function readBrought(text: string, fileName?: string): Brought {
  const asCase = firstCase(text);
  return "problem" in asCase && looksLikeBoard(text) ? boardIn(text, fileName) : asCase;
}
