// The canvas: its size, its resolution, and painting it at most once a frame.
import { cameraFor, type Layout, layOut, middleOf, moveCamera } from "../draw/camera.js";
import { paintScene } from "../draw/canvas.js";
import { PALETTES, type Palette } from "../draw/palette.js";
import { sceneOf } from "../draw/scene.js";
import type { Point } from "../draw/shapes.js";
import type { Session } from "../model/session.js";
import type { Square } from "../types.js";

/** The colours that a host may set as `--gregory-*` properties. */
const HOST_COLOURS = ["surface", "ink", "path", "ground", "check"] as const;
/** Safari on phones leaves a canvas blank above this many pixels. */
const MOST_PIXELS = 4096 * 4096;

export class Stage {
  readonly canvas = document.createElement("canvas");
  isInView = false;
  /** Whether squares are small enough for zooming to be of use. */
  canZoom = false;
  readonly #host: HTMLElement;
  readonly #session: Session;
  readonly #onView: () => void;
  #watching?: AbortController;
  #frame = 0;
  /** The sizes at the last paint. */
  #painted = "";

  /** `onView` is called when the canvas comes into view. */
  constructor(host: HTMLElement, session: Session, onView: () => void) {
    this.#host = host;
    this.#session = session;
    this.#onView = onView;
    this.canvas.part.add("canvas");
  }

  connect(): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const repaint = (): void => this.requestPaint();
    const isStale = (): boolean => this.#measure().join() !== this.#painted;
    const refit = (): void => {
      if (isStale()) repaint();
    };
    // Painting at once, within the frame, keeps a stretched picture from ever showing.
    const resizes = new ResizeObserver(() => isStale() && this.paint());
    const views = new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      if (!this.isInView) return;
      refit();
      this.#onView();
    });
    for (const observer of [resizes, views]) {
      observer.observe(this.canvas);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    // A slide deck scales us with a transform, which no observer reports.
    addEventListener("resize", repaint, { signal });
    this.canvas.addEventListener("pointerenter", refit, { signal });
    addEventListener("beforeprint", () => this.paint(), { signal });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint, { signal });
    const watchDensity = (): void => {
      repaint();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
        signal,
        once: true,
      });
    };
    watchDensity();
  }

  disconnect(): void {
    this.#watching?.abort();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.isInView = false;
    this.canvas.width = 0;
    this.#painted = "";
  }

  layout(): Layout {
    const { world, camera } = this.#session.state;
    return layOut(world, camera, this.canvas.clientWidth, this.canvas.clientHeight);
  }

  /** Both conversions go by the bounding box, which unlike the layout size follows a host's transform. */
  fromViewport({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return [((clientX - x) * this.canvas.clientWidth) / width, ((clientY - y) * this.canvas.clientHeight) / height];
  }

  toViewport(point: Point): Point {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return [
      x + (point[0] * width) / (this.canvas.clientWidth || 1),
      y + (point[1] * height) / (this.canvas.clientHeight || 1),
    ];
  }

  /** Zooms by a factor, and carries what was under `from` to `to`. */
  move(factor: number, from?: Point, to?: Point): void {
    if (!this.#session.has("zoom")) return;
    const layout = this.layout();
    this.#session.update({ camera: moveCamera(layout, factor, from ?? middleOf(layout), to) });
  }

  bringIntoView(square?: Square): void {
    const camera = square && this.#session.state.camera.zoom > 1 && cameraFor(this.layout(), square);
    if (camera) this.#session.update({ camera });
  }

  requestPaint(): void {
    if (this.canvas.isConnected) this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  paint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { canvas } = this;
    const sizes = this.#measure();
    this.#painted = sizes.join();
    if (sizes.includes(0)) return;
    const [[width, height], layout] = [sizes, this.layout()];
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    paintScene(canvas, sceneOf(this.#session.state, this.#session.study, layout, this.#palette()));

    const canZoom = layout.zoom > 1 || layout.cell < 20;
    if (canZoom !== this.canZoom) {
      this.canZoom = canZoom;
      this.#session.update({});
    }
  }

  /** The pixels that the canvas covers on the screen, and its size in the layout. */
  #measure(): number[] {
    const { width, height } = this.canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    return [
      Math.round(width * density),
      Math.round(height * density),
      this.canvas.clientWidth,
      this.canvas.clientHeight,
    ];
  }

  #palette(): Palette {
    const { theme } = this.#session.state;
    const isDark = theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
    const palette = { ...PALETTES[isDark ? "dark" : "light"] };
    const style = getComputedStyle(this.#host);
    for (const name of HOST_COLOURS)
      palette[name] = style.getPropertyValue(`--gregory-${name}`).trim() || palette[name];
    return palette;
  }
}
