// Keeps a student's progress for as long as the tab is open, so that a reload loses nothing.
import { readFragment, writeFragment } from "../model/link.js";
import type { Workbook } from "../model/progress.js";
import { isSamePuzzle } from "../model/puzzle.js";
import type { Session } from "../model/session.js";
import { DEFAULTS } from "../model/settings.js";
import { type State, toPuzzle } from "../model/state.js";

type Saved = { puzzle: string; workbook: Workbook };

const linkOf = ({ puzzle }: State): string => writeFragment({ ...DEFAULTS, puzzle });

/** A large board's link would be too long for a key. */
function keyFor(link: string): string {
  let digest = 0;
  for (let at = 0; at < link.length; at++) digest = (Math.imul(digest, 31) + link.charCodeAt(at)) | 0;
  return `gregory-progress ${location.pathname} ${digest}`;
}

/** A sandbox refuses storage, and the exercise then simply goes unsaved. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export class SavedProgress {
  readonly #session: Session;
  /** The exercise that the host set. A reload returns to it, even if the student has asked for another since. */
  #hostKey?: string;

  constructor(session: Session) {
    this.#session = session;
  }

  save(): void {
    const { state } = this.#session;
    const saved: Saved = { puzzle: linkOf(state), workbook: state.workbook };
    for (const key of [keyFor(saved.puzzle), this.#hostKey])
      withStorage((storage) => key && storage.setItem(key, JSON.stringify(saved)));
  }

  /** To be called when the host has set the board. Only a page that has just opened may get another board back. */
  restore(isOpening: boolean): void {
    const { state } = this.#session;
    const key = state.practice === "none" ? undefined : keyFor(linkOf(state));
    this.#hostKey = key;
    const saved: Saved | undefined = key && withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null"));
    if (!saved || Object.keys(state.workbook).length > 0) return;
    const { puzzle } = readFragment(saved.puzzle);
    if (isSamePuzzle(puzzle, state.puzzle)) this.#session.update({ workbook: saved.workbook });
    else if (isOpening) this.#session.update({ ...toPuzzle(state, puzzle), workbook: saved.workbook });
  }
}
