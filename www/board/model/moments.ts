// Which step of which searches the settings ask for.
import { hasWaves, type Moment } from "../engine/steps.js";
import type { Study } from "../engine/study.js";
import type { Grain, Search } from "../types.js";
import { GRAINS, type Settings, uses } from "./settings.js";

/** One search, or two that stand side by side. */
export const searchesOf = (settings: Settings): Search[] =>
  uses(settings, "versus") && settings.versus !== "none" ? [settings.search, settings.versus] : [settings.search];

export const momentsOf = (settings: Settings): Moment[] =>
  searchesOf(settings).map((search) => ({ search, grain: settings.grain, step: settings.step }));

export function grainsOf(settings: Settings): Grain[] {
  if (!uses(settings, "grain")) return ["square"];
  return GRAINS.filter((grain) => grain !== "wave" || searchesOf(settings).every(hasWaves));
}

/** Of two searches, the one that takes longer owns the slider. */
const longestOf = (settings: Settings, study: Study): Moment =>
  momentsOf(settings).reduce((one, other) => (study.lastStep(other) > study.lastStep(one) ? other : one));

export const lastStepOf = (settings: Settings, study: Study): number => study.lastStep(longestOf(settings, study));

export function atGrain(settings: Settings, study: Study, grain: Grain): Pick<Settings, "grain" | "step"> {
  return { grain, step: study.regrain(longestOf(settings, study), grain) };
}

/** The same settings, at a grain that their searches have and a step that they reach. */
export function withinSteps<Given extends Settings>(given: Given, study: () => Study): Given {
  if (!uses(given, "step")) return given;
  const settings = grainsOf(given).includes(given.grain) ? given : { ...given, ...atGrain(given, study(), "square") };
  return settings.step > 0 ? { ...settings, step: Math.min(settings.step, lastStepOf(settings, study())) } : settings;
}
