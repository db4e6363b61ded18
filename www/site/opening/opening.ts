// Reads a text that the user has brought: cases for the judge, a saved board or a maze.

import { html } from "lit/html.js";
import {
  looksLikeBoard,
  type Markup,
  MazeRefusal,
  maxSide,
  type Reading,
  Refusal,
  readBoard,
  readFragment,
  type Settings,
} from "../../board/index.js";
import { type InputError, newBatch, reading } from "../../judge.js";
import { caseFragment, fitsBoard, type Notice, readText } from "../common/index.js";
import { pageText } from "./text.js";

/** Why a text gives no board. A maze may only need to be told which of its marks is the wall. */
export type Problem = { problem: () => Markup | string; walls?: { label(): string; read(): Brought }[] };
/** A board to show, with its six numbers if it is a case. */
export type Brought = { settings: Settings; numbers?: string; notice?: Notice } | Problem;

/** Cases are read in one go, so more characters than this would hold up the page. */
const MOST_READ = 1_000_000;
const ROW_OF_NUMBERS = /^[^\p{L}\n]*\d[^\p{L}\n]*$/mu;

function refused(reason: () => string, fileName?: string): Problem {
  const words = () => pageText().files;
  const problem = (): Markup | string => {
    // The lines after a reason's first are a small maze, whose columns must line up.
    const [first, ...example] = reason().split("\n");
    const sentence = fileName ? words().notOpened(fileName, first) : words().notPasted(first);
    return example.length > 0 ? html`${sentence}<code>${example.join("\n")}</code>` : sentence;
  };
  return { problem };
}

function firstCase(text: string, fileName?: string): Brought {
  const words = () => pageText().opening;
  if (text.length > MOST_READ) return { problem: () => words().tooLong };
  const batch = newBatch();
  try {
    reading(() => batch.feed(new TextEncoder().encode(text)));
    reading(() => batch.finish());
    const { count } = batch;
    if (count === 0) return { problem: () => pageText().page.caseBox.hint };
    const row = batch.row(0);
    if (!fitsBoard(row)) return { problem: () => words().tooLarge(row.answer, maxSide()) };
    const notice = count > 1 ? () => words().first(count) : "";
    return { settings: readFragment(caseFragment(row)), numbers: row.text, notice };
  } catch (error) {
    const { kind, looksLike, message } = error as InputError;
    if (looksLike) return { problem: () => words().foreign(pageText().files.problems[looksLike]) };
    // What the judge makes of prose or of a program's source would only mislead.
    const opening = text.trimStart().slice(0, 1000).normalize("NFKC");
    const isOfNumbers = /^[+-]?\d/.test(opening) || ROW_OF_NUMBERS.test(opening);
    if (kind === "no-cases" || !isOfNumbers) return refused(() => pageText().maze.unknownKind, fileName);
    // The judge speaks only English.
    return { problem: () => html`<span lang="en">${message.replace(/^line 1: /, "")}</span>` };
  } finally {
    batch.free();
  }
}

function readingText({ rows, cols }: Settings["puzzle"], { wall, floor, unmarked }: Reading): string {
  const { board: text, opening } = pageText();
  const { summary, blank, ends } = opening;
  const name = (mark: string): string => (mark === " " ? blank : `“${mark}”`);
  return summary(`${rows}\xa0×\xa0${cols}`, name(wall), name(floor)) + (unmarked ? text.space + ends[unmarked] : "");
}

function boardIn(text: string, fileName?: string, wall?: string): Brought {
  try {
    const { settings, reading } = readBoard(text, wall);
    const opened = fileName && (() => pageText().files.opened(fileName));
    return { settings, notice: reading ? () => readingText(settings.puzzle, reading) : opened };
  } catch (error) {
    if (error instanceof Refusal) return refused(() => error.sentence(pageText().board), fileName);
    if (!(error instanceof MazeRefusal)) throw error;
    const walls = error.walls?.map((mark) => ({
      label: () => pageText().opening.isWall(mark),
      read: () => boardIn(text, fileName, mark),
    }));
    if (walls) return { problem: () => pageText().opening.question, walls };
    return refused(() => error.sentence(pageText().maze), fileName);
  }
}

export async function readFile(file: File): Promise<Brought> {
  const refuse = ({ message }: Error): Brought => ({ problem: () => message });
  return readText(file).then((text) => readBrought(text, file.name), refuse);
}

/** Cases come first, since their titles may look like anything. But rows of ones and zeros can pass for a case. */
export function readBrought(text: string, fileName?: string): Brought {
  const asCase = firstCase(text, fileName);
  const mayBeBoard = "problem" in asCase || /^[01]{2,}\s*[\r\n][01]{2,}\s/m.test(text.slice(0, 10_000));
  return mayBeBoard && looksLikeBoard(text) ? boardIn(text, fileName) : asCase;
}
