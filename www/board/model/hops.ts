// The hops that have names.
import type { Hop } from "../engine/puzzle.js";
import type { HopName } from "../types.js";

export const NAMED_HOPS: Record<HopName, Hop> = {
  knight: [1, 2],
  grid: [0, 1],
  king: "king",
  camel: [1, 3],
  zebra: [2, 3],
};
export const HOP_NAMES = Object.keys(NAMED_HOPS) as HopName[];

/** A hop's two sides, the shorter first. */
export const sidesOf = (hop: Hop): [number, number] => (hop === "king" ? [1, 1] : [Math.min(...hop), Math.max(...hop)]);

export const hopName = (hop: Hop): HopName | undefined =>
  HOP_NAMES.find((name) => `${NAMED_HOPS[name]}` === `${hop === "king" ? hop : sidesOf(hop)}`);
