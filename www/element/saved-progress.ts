// Keeps a student's progress for as long as the tab is open, so that a reload loses nothing.
import { readFragment, writeFragment } from "../model/link.js";
import type { Session } from "../model/session.js";
import { DEFAULTS } from "../model/settings.js";
import { type State, toPuzzle } from "../model/state.js";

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

const isReload = (): boolean =>
  performance.getEntriesByType("navigation").some((entry) => (entry as PerformanceNavigationTiming).type === "reload");

const read = (key: string): string | null | undefined => withStorage((storage) => storage.getItem(key));
const write = (key: string, value: string): void => withStorage((storage) => storage.setItem(key, value));

export class SavedProgress {
  readonly #session: Session;
  /** Notes which board the student is on. A reload returns to the host's, even if they have asked for another since. */
  #placeKey?: string;

  constructor(session: Session) {
    this.#session = session;
  }

  save(): void {
    const { state } = this.#session;
    const link = linkOf(state);
    if (Object.keys(state.workbook).length > 0) write(keyFor(link), JSON.stringify(state.workbook));
    if (this.#placeKey) write(this.#placeKey, link);
  }

  /** To be called when the host has set the board. */
  restore(isOpening: boolean): void {
    const session = this.#session;
    this.#placeKey = session.state.practice === "none" ? undefined : `${keyFor(linkOf(session.state))} place`;
    if (!this.#placeKey || Object.keys(session.state.workbook).length > 0) return;
    const place = isOpening && isReload() && read(this.#placeKey);
    if (place && place !== linkOf(session.state)) session.update(toPuzzle(session.state, readFragment(place).puzzle));
    const workbook = read(keyFor(linkOf(session.state)));
    if (workbook) session.update({ workbook: JSON.parse(workbook) });
  }
}
