// What the board shows, downloaded as a picture.

import { paintScene } from "../draw/canvas.js";
import { PALETTES } from "../draw/palette.js";
import { type GregoryBoard, PICTURE } from "../element/gregory-board.js";
import { withStudy } from "../engine/study.js";
import type { Settings } from "../model/settings.js";
import { drawSvg, type PictureRequest, pictureScene } from "../modes/picture.js";
import { download } from "../modes/widgets.js";
import { pacer } from "./breathe.js";

const PNG_DENSITY = 2;

/** What is on the screen, in its own colours unless a theme is asked for. */
export function requestFor(board: GregoryBoard, theme: Settings["theme"]): PictureRequest {
  const request = board[PICTURE]();
  return theme === "auto" ? request : { ...request, palette: PALETTES[theme] };
}

export async function downloadSvg(request: PictureRequest, animate?: PictureRequest["animate"]): Promise<void> {
  const drawing = drawSvg({ ...request, animate });
  for (const pace = pacer(); ; await pace()) {
    const { done, value } = drawing.next();
    if (done) return download(animate ? `gregory-${animate}.svg` : "gregory.svg", value, "image/svg+xml");
  }
}

export function downloadPng(request: PictureRequest): void {
  const canvas = document.createElement("canvas");
  withStudy(request.state.puzzle, (study) => {
    const scene = pictureScene(request, study);
    Object.assign(canvas, { width: scene.width * PNG_DENSITY, height: scene.height * PNG_DENSITY });
    paintScene(canvas, scene);
  });
  canvas.toBlob((blob) => blob && download("gregory.png", blob, "image/png"));
}
