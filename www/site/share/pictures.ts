// What the board shows, downloaded as a picture.

import {
  download,
  drawSvg,
  type GregoryBoard,
  PICTURE,
  type PictureRequest,
  paintPicture,
  paletteFor,
  type Settings,
} from "../../board/index.js";
import { pacer } from "../common/index.js";

const PNG_DENSITY = 2;

/** What is on the screen, in its own colours unless a theme is asked for. */
export function requestFor(board: GregoryBoard, theme: Settings["theme"]): PictureRequest {
  const request = board[PICTURE]();
  return theme === "auto" ? request : { ...request, palette: paletteFor(theme) };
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
  paintPicture(canvas, request, PNG_DENSITY);
  canvas.toBlob((blob) => blob && download("gregory.png", blob, "image/png"));
}
