// How each search is spoken of.
import type { Search } from "../../types.js";

interface Traits {
  /** What its frontier is called. */
  frontier: "queue" | "stack" | "list";
  /** The squares that it refuses: those added before, those taken, or those with no shorter way. */
  refuses: "added" | "taken" | "noShorter";
  isShortest: boolean;
}

export const TRAITS: Record<Search, Traits> = {
  bfs: { frontier: "queue", refuses: "added", isShortest: true },
  dfs: { frontier: "stack", refuses: "taken", isShortest: false },
  greedy: { frontier: "list", refuses: "added", isShortest: false },
  astar: { frontier: "list", refuses: "noShorter", isShortest: true },
  bidirectional: { frontier: "queue", refuses: "added", isShortest: true },
  "late-marking": { frontier: "queue", refuses: "taken", isShortest: true },
};
