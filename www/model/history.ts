// Undo and redo.
import type { World } from "../engine.js";

/** The worlds that undo and redo lead to, nearest first. */
export type History = { undo: World[]; redo: World[] };

const MOST_EDITS = 1000;
const MOST_BYTES = 16_000_000;

export const NO_HISTORY: History = { undo: [], redo: [] };

/** Notes the world before an edit. The oldest are dropped, so memory stays flat on the largest board. */
export function remember(history: History, before: World): History {
  const undo = [before, ...history.undo.slice(0, MOST_EDITS - 1)];
  let bytes = 0;
  const fits = (world: World, index: number): boolean => {
    if (world.rocks !== undo[index - 1]?.rocks) bytes += world.rocks.length;
    return bytes <= MOST_BYTES;
  };
  return { undo: undo.filter(fits), redo: [] };
}

export function travel(history: History, present: World, way: keyof History): [History, World] {
  const [world, ...rest] = history[way];
  if (!world) return [history, present];
  const back = way === "undo" ? "redo" : "undo";
  return [{ ...history, [way]: rest, [back]: [present, ...history[back]] }, world];
}
