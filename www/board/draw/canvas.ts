// Paints a scene on a canvas.
import {
  BASELINE,
  type Blocks,
  FONT,
  type Labels,
  type Outline,
  type Scene,
  type Shape,
  type Tiles,
} from "./shapes.js";

type Context = CanvasRenderingContext2D;

/** Holds tiles at a pixel each on their way to a board. All boards share it. */
let scratch: HTMLCanvasElement | undefined;

function paintTiles(context: Context, { box, pixels, isSmooth }: Tiles): void {
  const image = pixels.image();
  scratch ??= document.createElement("canvas");
  if (scratch.width !== image.width) scratch.width = image.width;
  if (scratch.height !== image.height) scratch.height = image.height;
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = isSmooth;
  context.drawImage(scratch, box.x, box.y, box.width, box.height);
}

function paintOutline(context: Context, { d, fill, stroke, width = 1, dash, at }: Outline): void {
  if (d === "" || at?.length === 0) return;
  const path = new Path2D(d);
  if (fill) context.fillStyle = fill;
  if (stroke) context.strokeStyle = stroke;
  context.lineWidth = width;
  context.lineCap = dash ? "butt" : "round";
  context.setLineDash(dash ? [dash, dash] : []);
  for (const [x, y, scaleX, scaleY] of at ?? [[0, 0, 1, 1]]) {
    context.save();
    context.transform(scaleX, 0, 0, scaleY, x, y);
    if (fill) context.fill(path);
    if (stroke) context.stroke(path);
    context.restore();
  }
}

function paintBlocks(context: Context, { boxes, fill }: Blocks): void {
  const { a: scaleX, d: scaleY } = context.getTransform();
  const snap = (length: number, scale: number): number =>
    Math.max(Math.round(length * scale), Math.sign(length)) / scale;
  context.fillStyle = fill;
  for (const { x, y, width, height } of boxes) {
    context.fillRect(snap(x, scaleX), snap(y, scaleY), snap(width, scaleX), snap(height, scaleY));
  }
}

function paintLabels(context: Context, { items, size, fill, bold, isLeftAligned }: Labels): void {
  if (items.length === 0) return;
  context.textAlign = isLeftAligned ? "left" : "center";
  context.font = `${bold ? 700 : 400} ${size}px ${FONT}`;
  context.fillStyle = fill;
  for (const [text, x, y] of items) context.fillText(text, x, y + size * BASELINE);
}

/** Fills the whole canvas, at whatever resolution it has. */
export function paintScene(canvas: HTMLCanvasElement, scene: Scene): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const paint = (shape: Shape): void => {
    context.globalAlpha = ("alpha" in shape && shape.alpha) || 1;
    if (shape.kind === "outline") paintOutline(context, shape);
    else if (shape.kind === "labels") paintLabels(context, shape);
    else if (shape.kind === "blocks") paintBlocks(context, shape);
    else paintTiles(context, shape);
  };
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.save();
  context.scale(canvas.width / scene.width, canvas.height / scene.height);
  context.lineJoin = "round";
  for (const { shapes, clip } of scene.layers) {
    context.save();
    if (clip) {
      context.beginPath();
      context.rect(clip.x, clip.y, clip.width, clip.height);
      context.clip();
    }
    shapes.forEach(paint);
    context.restore();
  }
  context.restore();
}
