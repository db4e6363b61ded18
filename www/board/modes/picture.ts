// A board as a picture for a document: a still scene with a caption, or the frames of an animation.
import { centreOf, heightFor, layOut, type Pane } from "../draw/camera.js";
import { paintScene } from "../draw/canvas.js";
import type { Palette } from "../draw/palette.js";
import {
  blocks,
  isInside,
  labels,
  outline,
  type Scene,
  type Shape,
  squareAround,
  widthOf,
  xy,
} from "../draw/shapes.js";
import { type Frame, frameOf, paintSvg } from "../draw/svg.js";
import { hopsOf, squaresOf } from "../engine/flat.js";
import { Study, withStudy } from "../engine/study.js";
import { lastStepOf, searchesOf, withinSteps } from "../model/moments.js";
import { isExercise, uses } from "../model/settings.js";
import { clamp } from "../model/squares.js";
import { type Change, FITTED, FRESH, type State } from "../model/state.js";
import { LAST_STEP } from "../model/values.js";
import type { BoardText } from "../text/english.js";
import { answerText, changedRulesText, titleText, usualRulesText } from "./common.js";
import { modeOf } from "./index.js";
import type { Journey, Swatch } from "./mode.js";
import { showingPath } from "./path.js";

const LINE_HEIGHT = 25;
const MOST_FRAMES = 240;
/** An animation of a large board has fewer frames, to stay near this many bytes and this many squares coloured. */
const BUDGET = { bytes: 3_000_000, squares: 20_000_000 };

export interface PictureRequest {
  state: State;
  text: BoardText;
  palette: Palette;
  width: number;
  /** Of the drawing without its caption. By default it follows from the board. */
  height?: number;
  /** 1, the default, is text of the usual size. */
  textScale?: number;
  /** In place of the usual one. An empty one also leaves out the key. */
  caption?: string;
  /** Nothing but the drawing: no words, and no ground under it. */
  isBare?: boolean;
  animate?: "search" | "hops";
}

function keyShapes(swatches: Swatch[], width: number, y: number, palette: Palette): Shape[] {
  const room = ({ label }: Swatch): number => widthOf(label) + 2.4;
  const total = swatches.reduce((sum, swatch) => sum + room(swatch), 0);
  const size = Math.min(13, (width - 8) / total);
  let x = (width - total * size) / 2 + size;
  return swatches.flatMap((swatch) => {
    const { label, colour, edge } = swatch;
    const border = {
      stroke: edge ? palette.ink : palette.line,
      width: edge === "bold" ? 2 : 1,
      dash: edge === "dashed" ? 2 : undefined,
    };
    const sample =
      edge === "line"
        ? outline(`M${xy([x - size / 2, y])}h${size}`, { stroke: palette[colour], width: 1.5 })
        : outline(squareAround([x, y], size), { fill: palette[colour], ...border });
    const words = { ...labels([[label, x + size * 0.85, y]], size, palette.ink), isLeftAligned: true };
    x += room(swatch) * size;
    return [sample, words];
  });
}

function paneOf({ state, width, height, textScale = 1 }: PictureRequest): Pane {
  const boards = searchesOf(state).length;
  const shape = modeOf(state).pictureShape;
  const usualHeight = shape
    ? Math.round(width * shape)
    : heightFor(state, width / boards, width * 1.25) + (boards - 1) * 24;
  return { box: { x: 0, y: 0, width, height: height ?? usualHeight }, textScale };
}

/** The scene of a picture. It is good for as long as the study is. */
function pictureScene(request: PictureRequest, study: Study, note = ""): Scene {
  const { text, palette, width, caption } = request;
  const state = withinSteps({ ...request.state, showsCursor: false }, () => study);
  const [sight, mode] = [{ state, study, text }, modeOf(state)];
  const pane = paneOf(request);
  const [{ height }, layers] = [pane.box, mode.arrange(sight, pane).layers(palette)];
  if (request.isBare) return { width, height, layers };

  const lines = [
    ...(caption === undefined ? mode.caption(sight) : [caption]),
    isExercise(state) ? usualRulesText(sight) : "",
    changedRulesText(sight),
    note,
  ].filter(Boolean);
  const lineAt = (index: number): number => height + 8 + index * LINE_HEIGHT;
  const words = lines.map((line, index) => {
    const size = Math.min(index === 0 ? 17 : 14, ((width - 8) * (index === 0 ? 1 : 1.1)) / widthOf(line));
    return labels([[line, width / 2, lineAt(index)]], size, palette.ink, index === 0);
  });
  const swatches = caption === "" ? [] : (mode.key?.(sight) ?? []);
  const page = { x: 0, y: 0, width, height: height + (lines.length + Math.sign(swatches.length)) * LINE_HEIGHT };
  const key = keyShapes(swatches, width, lineAt(lines.length), palette);
  return {
    ...page,
    layers: [{ shapes: [blocks([page], palette.surface)] }, ...layers, { shapes: words }, { shapes: key }],
  };
}

/** Gives the canvas the picture's size, with so many pixels to each of its own. */
export function paintPicture(canvas: HTMLCanvasElement, request: PictureRequest, density: number): void {
  withStudy(request.state.puzzle, (study) => {
    const scene = pictureScene(request, study);
    paintScene(Object.assign(canvas, { width: scene.width * density, height: scene.height * density }), scene);
  });
}

/** Gregory hops along the path that is on show. The view stays zoomed only if he never leaves it. */
function* hopFrames(given: PictureRequest, study: Study, { path, caption }: Journey): Generator<Frame> {
  const state: State = { ...given.state, ...showingPath(path) };
  const layout = layOut(state, paneOf({ ...given, state }));
  const staysInView = layout.zoom > 1 && squaresOf(path).every((one) => isInside(layout.frame, centreOf(layout, one)));
  const request = { ...given, caption: given.caption ?? caption };
  const sceneAt = (motion?: number): Scene =>
    pictureScene({ ...request, state: { ...state, motion, camera: staysInView ? state.camera : FITTED } }, study);
  const hops = hopsOf(path);
  if (!hops) return yield frameOf(sceneAt());
  const count = Math.min(hops * 12, MOST_FRAMES);
  // Only Gregory changes, so the layers that stay the same are drawn once.
  const still = frameOf(sceneAt(0));
  const moving = frameOf(sceneAt(0.5)).layers.map((layer, index) => layer !== still.layers[index]);
  for (let index = 0; index <= count; index++) {
    const scene = sceneAt((index / count) * hops);
    const { layers } = frameOf({
      ...scene,
      layers: scene.layers.map((layer, at) => (moving[at] ? layer : { shapes: [] })),
    });
    const seconds = index < count ? 0.05 : 2;
    yield { ...still, layers: still.layers.map((layer, at) => (moving[at] ? layers[at] : layer)), seconds };
  }
}

/** On a large board each piece of work before the first frame is long too, so there are pauses with no frame. */
function* searchFrames(request: PictureRequest, study: Study): Generator<Frame | undefined> {
  const view = uses(request.state, "step") ? request.state.view : "search";
  const state = withinSteps<State>({ ...request.state, ...FRESH, view }, () => study);
  const frame = (change: Change, seconds?: number, note?: string): Frame =>
    frameOf(pictureScene({ ...request, state: { ...state, ...change } }, study, note), seconds);
  const last = lastStepOf(state, study);
  yield;
  const bytes = frame({ step: LAST_STEP }).layers.reduce((sum, layer) => sum + layer.length, 0);
  yield;
  const affordable = Math.min(BUDGET.bytes / bytes, BUDGET.squares / (state.puzzle.rows * state.puzzle.cols));
  const count = Math.min(last, clamp(Math.floor(affordable), 4, MOST_FRAMES));
  const note = count < last ? request.text.search.skipping(Math.max(2, Math.round(last / count))) : "";
  for (let index = 0; index <= count; index++) {
    yield frame({ step: Math.round((index / count) * last) }, index < count ? clamp(30 / count, 0.2, 0.9) : 2, note);
  }
}

/** A picture's frames, and the answer that goes in its title. */
function framesOf(request: PictureRequest, study: Study): [Iterable<Frame | undefined>, string] {
  const [sight, mode] = [{ ...request, study }, modeOf(request.state)];
  // An animation would give away the answer of an exercise.
  const animate = !isExercise(request.state) && request.animate;
  if (animate === "search") return [searchFrames(request, study), mode.headline(sight)];
  if (!animate) return [[frameOf(pictureScene(request, study))], mode.headline(sight)];
  const journey = mode.journey?.(sight) ?? { path: study.path, caption: answerText(sight) };
  return [hopFrames(request, study, journey), journey.caption];
}

/** Makes an SVG document, and pauses after each frame, so that a page can stay alive through a long animation. */
export function* drawSvg(request: PictureRequest): Generator<void, string> {
  const study = new Study(request.state.puzzle);
  try {
    const [[coming, answer], title] = [framesOf(request, study), titleText({ ...request, study })];
    const frames: Frame[] = [];
    yield;
    for (const frame of coming) {
      if (frame) frames.push(frame);
      yield;
    }
    return paintSvg(frames, answer ? request.text.answer.titled(title, answer) : title);
  } finally {
    study.free();
  }
}

export function svgOf(request: PictureRequest): string {
  const drawing = drawSvg(request);
  for (;;) {
    const { done, value } = drawing.next();
    if (done) return value;
  }
}
