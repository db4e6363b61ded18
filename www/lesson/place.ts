// Where the reader is and what they have done. The address holds the place, and the tab's storage holds both.
import { keep, recall } from "../element/tab-storage.js";
import type { Screen, Work } from "./screen.js";

export interface Bookmark {
  /** The screen, from 0. */
  index: number;
  work: Partial<Record<Screen["name"], Work>>;
}

const addressFields = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const loadBookmark = (): Bookmark => recall<Bookmark>("lesson") ?? { index: 0, work: {} };
export const saveBookmark = (bookmark: Bookmark): void => keep("lesson", bookmark);

/** The screen that the address names, from 0, if it names one. */
export function indexInAddress(): number | undefined {
  const place = Number.parseInt(addressFields().get("lesson") ?? "", 10);
  return Number.isNaN(place) ? undefined : place - 1;
}

export function writeAddress(index: number, how: "pushState" | "replaceState"): void {
  const [address, lang] = [new URL(location.href), addressFields().get("lang")];
  address.hash = `${new URLSearchParams({ lesson: `${index + 1}`, ...(lang && { lang }) })}`;
  history[how](null, "", address);
}
