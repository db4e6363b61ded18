// The address holds the board, so a reload or a pasted link restores it.
import type { Host } from "./host.js";

/** Browsers refuse more than about three writes a second in the long run, but allow a burst. */
const WRITE_INTERVAL = 400;
const BURST = 10;
/** Spelling a board that was this long can take a frame, so it waits until the answer has been drawn. */
const LONG_FRAGMENT = 10_000;

/** In full, since a bare "#…" would resolve against the parent's address in a `srcdoc` frame. */
export const addressWith = (fragment: string): string => `${location.href.split("#")[0]}#${fragment}`;

export function keepInAddress(host: Host): void {
  const { board } = host;
  const firstBoard = board.fragment;
  let paidUntil = -Infinity;
  let timer: number | undefined;
  let written = "";

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    written = board.fragment;
    if (location.hash === `#${written}`) return;
    paidUntil = Math.max(paidUntil, performance.now() - BURST * WRITE_INTERVAL) + WRITE_INTERVAL;
    history.replaceState(null, "", addressWith(written));
  }

  function read(): void {
    board.fragment = location.hash.length > 1 ? location.hash : firstBoard;
    written = board.fragment;
  }

  host.onChange((isNews) => {
    if (!isNews) return;
    const wait = Math.max(paidUntil - performance.now(), written.length > LONG_FRAGMENT ? WRITE_INTERVAL : 0);
    if (wait <= 0) write();
    else timer ??= window.setTimeout(write, wait);
  });
  addEventListener("beforeunload", () => timer && write());
  addEventListener("hashchange", () => {
    read();
    host.replaced();
    // The address is left as it was typed, so that a broken link can be mended there.
    host.announceChange(false);
  });
  read();
}
