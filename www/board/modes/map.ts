// Every square's distance.

import { html } from "lit/html.js";
import { distanceLabels } from "../draw/badges.js";
import { windowOf } from "../draw/camera.js";
import { ROOM_FOR } from "../draw/ground.js";
import { numberedPath } from "../draw/hops.js";
import { DISTANCE_STOPS, isDeep, PALETTES } from "../draw/palette.js";
import type { Content } from "../draw/scene.js";
import type { Shape } from "../draw/shapes.js";
import { squareName } from "../model/squares.js";
import { lookedAt, type State } from "../model/state.js";
import type { Square } from "../types.js";
import { answerText, type Easel, looking, oneBoard, pathList } from "./common.js";
import type { Mode, Sight } from "./mode.js";

const squareOnShow = (state: State): Square => lookedAt(state) ?? state.puzzle.goal;

export function mapContent({ state, study, layout, palette }: Easel): Content {
  const reached = layout.cell >= ROOM_FOR.number ? study.distancesIn(windowOf(layout)) : [];
  const farthest = study.farthest || 1;
  const numbers = (onDeep: boolean, fill: string): Shape =>
    distanceLabels(
      layout,
      reached.filter(({ distance }) => isDeep(distance / farthest) === onDeep),
      fill,
    );
  return {
    shading: "Distance",
    marks: [numbers(false, PALETTES.dark.surface), numbers(true, "#fff")],
    overlays: [numberedPath(layout, palette, study.pathTo(squareOnShow(state)), { hasHalo: true })],
  };
}

export function distanceText({ state, study, text }: Sight, square: Square): string {
  const [name, distance] = [squareName(state, square), study.distanceTo(square)];
  return distance === undefined ? text.map.outOfReach(name) : text.map.distance(name, distance);
}

export function describeDistance({ study, text }: Sight, square: Square): string[] {
  const distance = study.distanceTo(square);
  return [distance === undefined ? text.cursor.outOfReach : text.cursor.distance(distance)];
}

export const mapMode: Mode = {
  tab: "map",
  headline: answerText,
  prompt: ({ text }) => text.map.prompt,
  caption: ({ study, text }) => [text.map.scale(study.farthest)],
  describe: describeDistance,
  arrange: oneBoard(mapContent),
  subject: ({ state }) => state.inspected ?? state.puzzle.goal,
  journey(sight) {
    const square = squareOnShow(sight.state);
    return { path: sight.study.pathTo(square), caption: distanceText(sight, square) };
  },
  ...looking,
  panel(desk) {
    const { state, study, text } = desk;
    const square = squareOnShow(state);
    return html`<div class="scale" role="img" aria-label=${text.map.scale(study.farthest)}>0<span .style=${`background:linear-gradient(90deg,${DISTANCE_STOPS})`}></span>${text.answer.hops(study.farthest)}</div>
      <p class="quiet">${text.map.reach(study.reached, state.puzzle.rows * state.puzzle.cols)}</p>
      <p>${distanceText(desk, square)}</p>${pathList(desk, study.pathTo(square))}`;
  },
};
