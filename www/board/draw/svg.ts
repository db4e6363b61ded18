// Paints scenes as SVG text. It has no ids and no styles, so any number can stand inline on one page.
import { hexOf } from "./palette.js";
import {
  BASELINE,
  FONT,
  type Layer,
  type Outline,
  rectangle,
  round,
  type Scene,
  type Shape,
  type Tiles,
} from "./shapes.js";

/** Markup characters become references, and those that XML cannot hold at all are dropped. */
export function escapeText(text: string): string {
  return text
    .replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

function tag(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = name + given.map(([key, value]) => ` ${key}="${value}"`).join("");
  return content ? `<${opening}>${content}</${name}>` : `<${opening}/>`;
}

const matrix = (x: number, y: number, scaleX: number, scaleY: number): string =>
  `matrix(${+scaleX.toFixed(5)} 0 0 ${+scaleY.toFixed(5)} ${round(x)} ${round(y)})`;

function outlineSvg({ d, fill, stroke, width, dash, alpha, at }: Outline): string {
  if (d === "" || at?.length === 0) return "";
  const style = {
    fill,
    stroke,
    "stroke-width": width && round(width),
    "stroke-dasharray": dash && round(dash),
    "stroke-linecap": dash && "butt",
    opacity: alpha,
  };
  return at
    ? tag("g", style, at.map((place) => tag("path", { d, transform: matrix(...place) })).join(""))
    : tag("path", { d, ...style });
}

/** One path a colour, made of the runs of that colour along each row. */
function tilesSvg({ box, columns, pixels }: Tiles): string {
  const words = new Uint32Array(pixels.bytes().buffer);
  const runs = new Map<number, string>();
  for (let first = 0, end = 1; first < words.length; first = end++) {
    while (end % columns !== 0 && words[end] === words[first]) end++;
    const run = `M${first % columns} ${Math.floor(first / columns)}h${end - first}v1h${first - end}`;
    runs.set(words[first], (runs.get(words[first]) ?? "") + run);
  }
  const transform = matrix(box.x, box.y, box.width / columns, (box.height * columns) / words.length);
  const paths = [...runs].map(([word, d]) =>
    tag("path", { d, fill: hexOf([0, 8, 16].map((low) => (word >> low) & 255)) }),
  );
  return tag("g", { transform, "shape-rendering": "crispEdges" }, paths.join(""));
}

function shapeSvg(shape: Shape): string {
  if (shape.kind === "outline") return outlineSvg(shape);
  if (shape.kind === "blocks") return outlineSvg({ ...shape, kind: "outline", d: shape.boxes.map(rectangle).join("") });
  if (shape.kind === "tiles") return tilesSvg(shape);
  const { items, size, fill, bold, isLeftAligned } = shape;
  const texts = items.map(([text, x, y]) =>
    tag("text", { x: round(x), y: round(y + size * BASELINE) }, escapeText(text)),
  );
  const style = {
    fill,
    "font-size": size,
    "font-weight": bold ? 700 : 400,
    "text-anchor": isLeftAligned ? "start" : undefined,
  };
  return items.length > 0 ? tag("g", style, texts.join("")) : "";
}

/** An inner `svg` clips its content, and needs no id to do so. */
function layerSvg({ shapes, clip }: Layer): string {
  const content = shapes.map(shapeSvg).join("");
  if (!clip || content === "") return content;
  const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map(round);
  return tag("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, content);
}

/** A scene with each of its layers written out, and how long it shows. */
export type Frame = { width: number; height: number; layers: string[]; seconds: number };

export const frameOf = (scene: Scene, seconds = 1): Frame => ({
  ...scene,
  layers: scene.layers.map(layerSvg),
  seconds,
});

/** One frame gives a still picture, and more give a loop. */
export function paintSvg(frames: Frame[], title: string): string {
  const { width, height } = frames[0];
  const painted = frames.map(({ layers }) => layers);
  const times = [0];
  for (const { seconds } of frames) times.push(times[times.length - 1] + seconds);
  const total = times[frames.length];

  let body = "";
  for (let layer = 0; layer < painted[0].length; layer++) {
    // A layer is written once for each stretch of frames in which it stays the same.
    for (let first = 0, end = 1; first < frames.length; first = end++) {
      const content = painted[first][layer];
      while (end < frames.length && painted[end][layer] === content) end++;
      if (content === "" || end - first === frames.length) {
        body += content;
        continue;
      }
      const isLast = end === frames.length;
      const keyTimes = [0, times[first], times[end]].map((time) => +(time / total).toFixed(5)).join(";");
      const timing = { calcMode: "discrete", dur: `${total.toFixed(2)}s`, repeatCount: "indefinite", keyTimes };
      const animate = tag("animate", { attributeName: "display", values: "none;inline;none", ...timing });
      // A viewer that cannot animate shows the last frame.
      body += tag("g", { display: isLast ? undefined : "none" }, animate + content);
    }
  }
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const style = {
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "text-anchor": "middle",
    "font-family": FONT,
  };
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...size, role: "img", ...style },
    tag("title", {}, escapeText(title)) + body,
  );
}
