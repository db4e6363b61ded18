// A board as a figure for a document: a still scene with a caption, or the frames of an animation.
import { hopsOf, type Study, type World, withStudy } from "../engine.js";
import { clamp } from "../model/edits.js";
import { DEFAULTS, LAST_STEP, readSettings, type Texts } from "../model/settings.js";
import { type Change, FITTED, initialState, type State } from "../model/state.js";
import { answerWords, figures, named } from "../model/words.js";
import { shown } from "../model/world.js";
import type { FigureOptions } from "../types.js";
import { heightFor, layOut } from "./camera.js";
import { PALETTES } from "./palette.js";
import { sceneOf } from "./scene.js";
import { blocks, labels, type Scene } from "./shapes.js";
import { type Frame, paintSvg, weightOf } from "./svg.js";

const CAPTION_HEIGHT = 28;
const MOST_FRAMES = 240;
/** An animation of a large board has fewer frames, to stay near this many bytes. */
const ANIMATION_BUDGET = 3_000_000;

function stateFor(world: World, options: FigureOptions): State {
  if (typeof options !== "object" || options === null)
    throw new TypeError(`options must be an object, not ${shown(options)}`);
  const { width = 640, caption = "", animate = "hops" } = options;
  if (!Number.isInteger(width) || width < 100 || width > 4000) {
    throw new RangeError(`width must be a whole number from 100 to 4000, not ${shown(width)}`);
  }
  if (typeof caption !== "string") throw new TypeError(`caption must be a string, not ${shown(caption)}`);
  if (!["search", "hops"].includes(animate))
    throw new RangeError(`animate must be search or hops, not ${shown(animate)}`);
  const texts: Texts = {};
  for (const name of ["view", "grain", "step", "theme"] as const) {
    if (options[name] !== undefined) texts[name] = String(options[name]);
  }
  return initialState(readSettings(texts, { ...DEFAULTS, world }));
}

function usualCaption(state: State, study: Study): string {
  if (state.view === "map") return `Hops from Gregory: 0 (light) to ${figures(study.reach().farthest)} (dark)`;
  if (state.view !== "search") return answerWords(study);
  const last = study.lastStep(state.grain);
  return `Step ${figures(Math.min(state.step, last))} of ${figures(last)}`;
}

function captioned(
  state: State,
  study: Study,
  { width = 640, caption = usualCaption(state, study) }: FigureOptions,
): Scene {
  const palette = PALETTES[state.theme === "dark" ? "dark" : "light"];
  const layout = layOut(state.world, FITTED, width, heightFor(state.world, width, width * 1.25));
  const scene = sceneOf(state, study, layout, palette);
  const page = { x: 0, y: 0, width, height: scene.height + (caption ? CAPTION_HEIGHT : 0) };
  const line = labels(
    caption ? [[caption, width / 2, scene.height + 8]] : [],
    Math.min(17, (width * 1.6) / caption.length),
    palette.ink,
    true,
  );
  return {
    width,
    height: page.height,
    clip: page,
    backdrop: [blocks([page], palette.surface), ...scene.backdrop],
    layers: [...scene.layers, [line]],
  };
}

function framesOf(state: State, study: Study, options: FigureOptions): Frame[] {
  const frame = (change: Change, seconds: number): Frame => ({
    scene: captioned({ ...state, ...change }, study, options),
    seconds,
  });
  const series = (count: number, seconds: number, at: (part: number) => Change): Frame[] =>
    Array.from({ length: count + 1 }, (_, index) => frame(at(index / count), index < count ? seconds : 2));
  if (options.animate === undefined) return [frame({}, 1)];
  const affordable = (change: Change): number => Math.floor(ANIMATION_BUDGET / weightOf(frame(change, 0).scene));
  if (options.animate === "search") {
    const last = study.lastStep(state.grain);
    const count = Math.min(last, clamp(affordable({ view: "search", step: LAST_STEP }), 4, MOST_FRAMES));
    return series(count, clamp(30 / count, 0.2, 0.9), (part) => ({ view: "search", step: Math.round(part * last) }));
  }
  // Only Gregory's layer changes as he hops, so the board is drawn once.
  const hops = hopsOf(study.path);
  if (!hops) return [frame({ view: "path" }, 1)];
  const count = Math.min(hops * 12, MOST_FRAMES, Math.max(24, affordable({ view: "path" }) * 4));
  return series(count, 0.05, (part) => ({ view: "path", leap: part * hops }));
}

/** The still scene that `figure` would paint. */
export function figureScene(world: World, options: FigureOptions): Scene {
  return withStudy(world, (study) => captioned(stateFor(world, options), study, options));
}

export function figure(world: World, options: FigureOptions): string {
  const state = stateFor(world, options);
  return withStudy(world, (study) => {
    const title = `Gregory from ${named(world.start)} to the clover at ${named(world.goal)} on a ${world.rows} by ${world.cols} board`;
    return paintSvg(framesOf(state, study, options), `${title}: ${answerWords(study)}`);
  });
}
