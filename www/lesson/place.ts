// Where the reader is and what they have done. The address holds the place, and the tab's storage holds both.
import type { Screen, Work } from "./screen.js";

export interface Bookmark {
  /** The screen, from 0. */
  index: number;
  work: Partial<Record<Screen["name"], Work>>;
}

const storageKey = (): string => `gregory-lesson ${location.pathname}`;
const addressFields = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export function loadBookmark(): Bookmark {
  try {
    return { index: 0, work: {}, ...JSON.parse(sessionStorage.getItem(storageKey()) ?? "{}") };
  } catch {
    return { index: 0, work: {} };
  }
}

export function saveBookmark(bookmark: Bookmark): void {
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify(bookmark));
  } catch {
    // A sandbox refuses storage. The address still keeps the place.
  }
}

/** The screen that the address names, from 0, if it names one. */
export function indexInAddress(): number | undefined {
  const place = Number.parseInt(addressFields().get("lesson") ?? "", 10);
  return Number.isNaN(place) ? undefined : place - 1;
}

export function writeAddress(index: number): void {
  const [address, lang] = [new URL(location.href), addressFields().get("lang")];
  address.hash = `${new URLSearchParams({ lesson: `${index + 1}`, ...(lang && { lang }) })}`;
  history.replaceState(null, "", address);
}
