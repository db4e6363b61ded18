// Keeps a student's progress for as long as the tab is open, so that a reload loses nothing.

import { readFragment, writeFragment } from "../model/link.js";
import { exerciseKey, type Workbook } from "../model/progress.js";
import type { Session } from "../model/session.js";
import { DEFAULTS } from "../model/settings.js";
import { type State, toPuzzle } from "../model/state.js";
import { keep, recall, visitType } from "./tab-storage.js";

const linkOf = ({ puzzle }: State): string => writeFragment({ ...DEFAULTS, puzzle });

/** A digest, since a large board's link would be too long for a key. */
function keyOf(state: State): string {
  const link = linkOf(state);
  let digest = 0;
  for (let at = 0; at < link.length; at++) digest = (Math.imul(digest, 31) + link.charCodeAt(at)) | 0;
  return `progress ${digest}`;
}

export class SavedProgress {
  readonly #session: Session;
  /** Notes which board the student is on. A reload returns to the host's, even if they have asked for another since. */
  #placeKey?: string;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Only the present exercise is written, since another board on the page may have the same puzzle. */
  save(): void {
    const { state } = this.#session;
    const [key, exercise] = [keyOf(state), exerciseKey(state)];
    if (state.workbook[exercise]) keep(key, { ...recall<Workbook>(key), [exercise]: state.workbook[exercise] });
    if (this.#placeKey) keep(this.#placeKey, linkOf(state));
  }

  /** To be called when an exercise is entered. */
  resume(): void {
    const { state } = this.#session;
    const exercise = exerciseKey(state);
    const progress =
      state.practice !== "none" && !state.workbook[exercise] && recall<Workbook>(keyOf(state))?.[exercise];
    if (progress) this.#session.update({ workbook: { ...state.workbook, [exercise]: progress }, news: undefined });
  }

  /** To be called when the host has set the board. */
  restore(isOpening: boolean): void {
    const { state } = this.#session;
    this.#placeKey = state.practice === "none" ? undefined : `${keyOf(state)} ${exerciseKey(state)} place`;
    const place = this.#placeKey && isOpening && visitType() === "reload" && recall<string>(this.#placeKey);
    if (place && place !== linkOf(state)) this.#session.update(toPuzzle(state, readFragment(place).puzzle));
    this.resume();
  }
}
