// Each board of a document keeps its student's work on a shelf of its own, in the tab's storage.
import type { Shelf } from "../model/notebook.js";
import { keep, recall } from "./tab-storage.js";

const claimed = new Set<string>();

/** A board goes by its `id`, and by its place among the boards that have the same one or none. */
export function claimShelf(board: Element, signal: AbortSignal): Shelf {
  let place = 0;
  while (claimed.has(`${board.id} ${place}`)) place++;
  const label = `${board.id} ${place}`;
  claimed.add(label);
  signal.addEventListener("abort", () => claimed.delete(label));
  return {
    take: (name) => recall(`work ${label} ${name}`),
    put: (name, page) => keep(`work ${label} ${name}`, page),
  };
}
