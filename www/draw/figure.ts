// A board as a figure for a document: a still scene with a caption, or the frames of an animation.
import { hopsOf, type Study, type World, withStudy } from "../engine.js";
import { clamp } from "../model/edits.js";
import { DEFAULTS, LAST_STEP, readSettings, type Texts } from "../model/settings.js";
import { type Change, FITTED, initialState, type State } from "../model/state.js";
import { answerWords, figures, named, stepWords } from "../model/words.js";
import { shown } from "../model/world.js";
import type { FigureOptions } from "../types.js";
import { heightFor, layOut } from "./camera.js";
import { PALETTES } from "./palette.js";
import { sceneOf } from "./scene.js";
import { blocks, labels, type Scene } from "./shapes.js";
import { type Frame, paintSvg, weightOf } from "./svg.js";

const CAPTION_HEIGHT = 25;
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
  const texts: Texts = { practice: options.unsolved && !options.animate ? "hop" : "none" };
  for (const name of ["view", "grain", "step", "theme"] as const) {
    if (options[name] !== undefined) texts[name] = String(options[name]);
  }
  return initialState(readSettings(texts, { ...DEFAULTS, world }));
}

/** A heading, and perhaps a sentence under it. */
function usualCaption(state: State, study: Study): string[] {
  if (state.practice === "hop") return ["How few hops take Gregory to the clover?"];
  if (state.view === "map") return [`Hops from Gregory: 0 (light) to ${figures(study.reach().farthest)} (dark)`];
  if (state.view !== "search") return [answerWords(study)];
  const last = study.lastStep(state.grain);
  return [`Step ${figures(Math.min(state.step, last))} of ${figures(last)}`, stepWords(state, study.step(state))];
}

function captioned(state: State, study: Study, { width = 640, caption }: FigureOptions): Scene {
  const palette = PALETTES[state.theme === "dark" ? "dark" : "light"];
  const layout = layOut(state.world, FITTED, width, heightFor(state.world, width, width * 1.25));
  const scene = sceneOf(state, study, layout, palette);
  const lines = caption === undefined ? usualCaption(state, study) : [caption].filter(Boolean);
  const page = { x: 0, y: 0, width, height: scene.height + lines.length * CAPTION_HEIGHT };
  const words = lines.map((line, index) => {
    const size = Math.min(index === 0 ? 17 : 14, (width * (index === 0 ? 1.5 : 1.75)) / line.length);
    return labels([[line, width / 2, scene.height + 8 + index * CAPTION_HEIGHT]], size, palette.ink, index === 0);
  });
  const backdrop = [blocks([page], palette.surface), ...scene.backdrop];
  return { width, height: page.height, clip: page, backdrop, layers: [...scene.layers, words] };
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
    return paintSvg(
      framesOf(state, study, options),
      state.practice === "hop" ? title : `${title}: ${answerWords(study)}`,
    );
  });
}
