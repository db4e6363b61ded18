// The address holds the board, so a reload, a pasted link or the browser's Back restores it.
import type { Host } from "./host.js";
import { withLanguage, withoutLanguage } from "./language.js";

/** Browsers refuse more than about three writes a second in the long run, but allow a burst. */
const WRITE_INTERVAL = 400;
const BURST = 10;
/** Spelling a board that was this long can take a frame, so it waits until the answer has been drawn. */
const LONG_FRAGMENT = 10_000;
const UNWRITTEN_KEY = "gregory-unwritten";

/** In full, since a bare "#…" would resolve against the parent's address in a `srcdoc` frame. */
export const addressWith = (fragment: string): string => `${location.href.split("#")[0]}#${fragment}`;

/** The lesson owns the address while it shows. */
export const isAtLesson = (): boolean => /^#(.*&)?lesson(=|&|$)/.test(location.hash);

/** A reload takes its address before the page hears of it, so a late change crosses it in the tab's storage. */
function swapUnwritten(fragment?: string): string | undefined {
  try {
    const [address, kept] = JSON.parse(sessionStorage.getItem(UNWRITTEN_KEY) ?? "[]");
    sessionStorage.setItem(UNWRITTEN_KEY, JSON.stringify(fragment ? [location.href, fragment] : []));
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return address === location.href && visit.type !== "navigate" ? kept : undefined;
  } catch {
    // A sandbox refuses storage.
    return undefined;
  }
}

export function keepInAddress(host: Host): void {
  const { board } = host;
  const firstBoard = board.fragment;
  let paidUntil = -Infinity;
  let timer: number | undefined;
  let written = "";

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function write(how: "replaceState" | "pushState" = "replaceState"): void {
    cancel();
    written = withLanguage(board.fragment);
    if (location.hash === `#${written}` || isAtLesson()) return;
    paidUntil = Math.max(paidUntil, performance.now() - BURST * WRITE_INTERVAL) + WRITE_INTERVAL;
    history[how](null, "", addressWith(written));
  }

  function read(): void {
    cancel();
    if (isAtLesson()) return;
    written = withoutLanguage(location.hash) || firstBoard;
    host.load(written);
  }

  host.onLeave(() => timer && write());
  host.onChange((cause) => {
    if (cause === "shown") write("pushState");
    // An address is left as it was typed, so that a broken link can be mended there.
    if (cause !== "user") return;
    const wait = Math.max(paidUntil - performance.now(), written.length > LONG_FRAGMENT ? WRITE_INTERVAL : 0);
    if (wait <= 0) write();
    else timer ??= window.setTimeout(() => write(), wait);
  });
  addEventListener("pagehide", () => timer && swapUnwritten(board.fragment));
  addEventListener("hashchange", read);
  const unwritten = swapUnwritten();
  if (unwritten) history.replaceState(null, "", addressWith(withLanguage(unwritten)));
  read();
}
