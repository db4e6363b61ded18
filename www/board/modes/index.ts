// The list of modes. To add one, write its file and give it a line here.
import { type ModeName, modeNameOf, type Settings } from "../model/settings.js";
import type { State } from "../model/state.js";
import type { Sentence } from "../text/languages.js";
import { bareMode } from "./bare.js";
import { graphMode } from "./graph/index.js";
import { mapMode } from "./map.js";
import type { Mode } from "./mode.js";
import { allPathsMode, pathMode } from "./path.js";
import { distancesMode } from "./practice/distances.js";
import { predictMode } from "./practice/predict.js";
import { youHopMode } from "./practice/you-hop.js";
import { searchMode } from "./search/index.js";

const MODES: Record<ModeName, Mode> = {
  board: bareMode,
  path: pathMode,
  paths: allPathsMode,
  search: searchMode,
  map: mapMode,
  graph: graphMode,
  hop: youHopMode,
  predict: predictMode,
  distances: distancesMode,
};

export const obstacleTo = (settings: Settings): Sentence | false =>
  MODES[modeNameOf(settings)].obstacle?.(settings) ?? false;

/** After a refused link or attribute no answer shows, since it would be to a board that was not asked for. */
export const modeOf = (state: State): Mode => MODES[state.isBroken ? "board" : modeNameOf(state)];
