// The board on show, downloaded as a picture.
import { paintScene } from "../draw/canvas.js";
import { figure, figureScene } from "../draw/figure.js";
import type { Settings } from "../model/settings.js";
import type { FigureOptions } from "../types.js";
import { download } from "./files.js";

const PNG_DENSITY = 2;

function figureOptions({ view, grain, step, practice, theme }: Settings): FigureOptions {
  const shown = practice === "predict" ? "search" : view;
  return { view: shown, grain, step, theme: theme === "dark" ? "dark" : "light", unsolved: practice === "hop" };
}

export function downloadSvg(settings: Settings, animate?: FigureOptions["animate"]): void {
  const svg = figure(settings.world, { ...figureOptions(settings), animate });
  download(animate ? `gregory-${animate}.svg` : "gregory.svg", svg, "image/svg+xml");
}

export function downloadPng(settings: Settings): void {
  const scene = figureScene(settings.world, figureOptions(settings));
  const size = { width: scene.width * PNG_DENSITY, height: scene.height * PNG_DENSITY };
  const canvas = Object.assign(document.createElement("canvas"), size);
  paintScene(canvas, scene);
  canvas.toBlob((blob) => blob && download("gregory.png", blob, "image/png"));
}
