// The address holds the board, so a reload, a pasted link or the browser's Back restores it.
import { keep, recall, visitType } from "../../board/index.js";
import { type Host, isAtLesson, isHandedOut, setAddress, withLanguage, withoutLanguage } from "../common/index.js";

/** Browsers refuse more than about three writes a second in the long run, but allow a burst. */
const WRITE_INTERVAL = 400;
const BURST = 10;
/** Spelling a board that was this long can take a frame, so it waits until the answer has been drawn. */
const LONG_FRAGMENT = 10_000;

/**
 * A reload takes its address before the page hears of it, so the latest board crosses it in the tab's storage.
 * This stores a fragment for the next visit, and gives the one that the last visit stored.
 */
function swapLatest(fragment: string): string | undefined {
  // Frames share their storage, and are reloaded from their `src`.
  if (window !== top) return undefined;
  const kept = recall<string>("latest");
  keep("latest", fragment);
  return kept;
}

export function keepInAddress(host: Host): void {
  const { board } = host;
  const firstBoard = board.fragment;
  let paidUntil = -Infinity;
  let timer: number | undefined;
  let written = "";
  let isChanged = false;

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  /** The lesson owns the address while it shows, and a student's link goes on naming the board that they were given. */
  const isOurs = (): boolean => !isAtLesson() && !isHandedOut();

  function write(how: "replace" | "push" = "replace"): void {
    cancel();
    written = withLanguage(board.fragment);
    if (location.hash === `#${written}` || !isOurs()) return;
    paidUntil = Math.max(paidUntil, performance.now() - BURST * WRITE_INTERVAL) + WRITE_INTERVAL;
    setAddress(written, how);
  }

  function read(): void {
    cancel();
    if (isAtLesson()) return;
    written = withoutLanguage(location.hash) || firstBoard;
    host.load(written);
  }

  host.onLeave(() => timer && write());
  host.onChange((cause) => {
    isChanged = cause !== "address";
    if (cause === "shown") write("push");
    // An address is left as it was typed, so that a broken link can be mended there.
    if (cause !== "user") return;
    const wait = Math.max(paidUntil - performance.now(), written.length > LONG_FRAGMENT ? WRITE_INTERVAL : 0);
    if (wait <= 0) write();
    else timer ??= window.setTimeout(() => write(), wait);
  });
  addEventListener("pagehide", () => isChanged && isOurs() && swapLatest(board.fragment));
  addEventListener("hashchange", read);
  const latest = swapLatest("");
  if (latest && visitType() === "reload") setAddress(withLanguage(latest));
  read();
}
