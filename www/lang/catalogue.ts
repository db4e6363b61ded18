// Every sentence of the product. Each part's English defines the type, so a language that lacks a sentence does not compile.
import { type BoardText, LANGUAGE_ADDED, type mazeText } from "../board/index.js";
import type { files } from "../site/common/file-text.js";
import type { page } from "../site/common/text.js";
import type { course } from "../site/course/text.js";
import type { examples } from "../site/examples/text.js";
import type { homework } from "../site/homework/text.js";
import type { lesson } from "../site/lesson/text.js";
import type { opening } from "../site/opening/text.js";
import type { share } from "../site/share/text.js";
import type { workbench } from "../site/workbench/text.js";

export interface Catalogue {
  board: BoardText;
  maze: typeof mazeText;
  files: typeof files;
  opening: typeof opening;
  page: typeof page;
  examples: typeof examples;
  share: typeof share;
  course: typeof course;
  lesson: typeof lesson;
  homework: typeof homework;
  workbench: typeof workbench;
}

/** What a language's script does when it loads. */
export function addLanguage(catalogue: Catalogue): void {
  globalThis.gregoryLanguages ??= {};
  globalThis.gregoryLanguages[catalogue.board.lang.toLowerCase()] = catalogue;
  globalThis.dispatchEvent?.(new Event(LANGUAGE_ADDED));
}
