// Undo and redo.
import type { PackedPuzzle } from "../engine/puzzle.js";

/** What undo and redo lead to, nearest first. */
export type History<Snapshot> = { undo: Snapshot[]; redo: Snapshot[] };
export type Way = keyof History<never>;

const MOST_EDITS = 1000;
const MOST_BYTES = 16_000_000;

export const NO_HISTORY: History<never> = { undo: [], redo: [] };

/** Notes how things stood before an edit. The oldest are dropped, so memory stays flat on the largest board. */
export function remember<Snapshot extends { puzzle: PackedPuzzle }>(
  history: History<Snapshot>,
  before: Snapshot,
): History<Snapshot> {
  const undo = [before, ...history.undo.slice(0, MOST_EDITS - 1)];
  let bytes = 0;
  const fits = ({ puzzle }: Snapshot, index: number): boolean => {
    if (puzzle.rocks !== undo[index - 1]?.puzzle.rocks) bytes += puzzle.rocks.length;
    return bytes <= MOST_BYTES;
  };
  return { undo: undo.filter(fits), redo: [] };
}

/** The history after one step, and where that step leads. Nothing if it leads nowhere. */
export function travel<Snapshot>(
  history: History<Snapshot>,
  present: Snapshot,
  way: Way,
): [History<Snapshot>, Snapshot] | undefined {
  const [snapshot, ...rest] = history[way];
  const back = way === "undo" ? "redo" : "undo";
  return snapshot && [{ ...history, [way]: rest, [back]: [present, ...history[back]] }, snapshot];
}
