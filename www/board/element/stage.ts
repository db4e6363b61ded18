// The canvas: its size, where the squares are on it, and painting it at most once a frame.
import { cameraShowing, centreOf, type Layout, moveCamera, type Pane, squareAt, zoomOn } from "../draw/camera.js";
import { paintScene } from "../draw/canvas.js";
import { grown, isInside, type Point } from "../draw/shapes.js";
import { offers } from "../model/controls.js";
import { searchesOf } from "../model/moments.js";
import type { Session } from "../model/session.js";
import { nearestOn } from "../model/squares.js";
import { FITTED } from "../model/state.js";
import { modeOf } from "../modes/index.js";
import type { Arrangement, Sight } from "../modes/mode.js";
import type { Square } from "../types.js";
import { paletteOf } from "./theme.js";

/** Safari on phones leaves a canvas blank above this many pixels. */
const MOST_PIXELS = 4096 * 4096;
const USUAL_FONT_SIZE = 15;
/** A board is painted a little before it scrolls into view. */
const VIEW_MARGIN = 80;

export class Stage {
  readonly canvas = Object.assign(document.createElement("canvas"), { width: 0, height: 0 });
  isInView = false;
  readonly #session: Session;
  readonly #sight: () => Sight;
  readonly #onChange: () => void;
  #frame = 0;
  #isPrinting = false;
  /** The sizes at the last paint. */
  #painted = "";

  /** `onChange` is called when the canvas comes into view, or changes its size. */
  constructor(session: Session, sight: () => Sight, onChange: () => void) {
    this.#session = session;
    this.#sight = sight;
    this.#onChange = onChange;
    this.canvas.part.add("canvas");
  }

  /** Watches the canvas until the signal ends. */
  connect(signal: AbortSignal): void {
    const repaint = (): void => this.requestPaint();
    const isStale = (): boolean => this.#measure().join() !== this.#painted;
    const resizes = new ResizeObserver(() => {
      // Painting at once, within the frame, keeps a stretched picture from ever showing.
      if (this.#painted && isStale()) this.paint();
      this.#onChange();
    });
    const views = new IntersectionObserver(
      (entries) => {
        this.isInView = entries[entries.length - 1].isIntersecting;
        if (this.isInView) this.#onChange();
        else if (!this.#isPrinting) this.#empty();
      },
      { rootMargin: `${VIEW_MARGIN}px` },
    );
    for (const observer of [resizes, views]) observer.observe(this.canvas);
    signal.addEventListener("abort", () => {
      for (const observer of [resizes, views]) observer.disconnect();
      this.isInView = false;
      this.#empty();
    });
    // A slide deck scales us with a transform, which no observer reports.
    addEventListener("resize", repaint, { signal });
    this.canvas.addEventListener("pointerenter", () => isStale() && repaint(), { signal });
    // The style sheet gives the canvas's colour a transition, so that a change of scheme is heard of.
    this.canvas.addEventListener("transitionend", repaint, { signal });
    for (const type of ["beforeprint", "afterprint"])
      addEventListener(type, () => this.#setPrinting(type === "beforeprint"), { signal });
    const watchDensity = (): void => {
      repaint();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
        signal,
        once: true,
      });
    };
    watchDensity();
  }

  /** How many times wider than high the boards are, side by side. */
  get shape(): number {
    const { state } = this.#session;
    return (searchesOf(state).length * state.puzzle.cols) / state.puzzle.rows;
  }

  get pane(): Pane {
    const box = { x: 0, y: 0, width: this.#paintedWidth(), height: this.canvas.clientHeight };
    return {
      box,
      textScale: (Number.parseFloat(getComputedStyle(this.canvas).fontSize) || USUAL_FONT_SIZE) / USUAL_FONT_SIZE,
    };
  }

  arrange(): Arrangement {
    const sight = this.#sight();
    return modeOf(sight.state).arrange(sight, this.pane);
  }

  /** The board that a point belongs to, or else the first. A graph has none. */
  layoutAt(point?: Point): Layout | undefined {
    const { layouts } = this.arrange();
    return layouts.find(({ box }) => point && isInside(box, point)) ?? layouts[0];
  }

  isOnLoupe(point: Point): boolean {
    const { loupe } = this.arrange();
    return loupe !== undefined && isInside(loupe.box, point);
  }

  squareUnder(point: Point): Square | undefined {
    const layout = this.layoutAt(point);
    if (!layout) return this.arrange().vertices?.squareAt(point);
    return isInside(layout.frame, point) && !this.isOnLoupe(point)
      ? nearestOn(layout.puzzle, squareAt(layout, point))
      : undefined;
  }

  /** In viewport coordinates. */
  rectOf(square: Square): DOMRect {
    const { layouts, vertices } = this.arrange();
    const [x, y] = vertices?.centreOf(square) ?? centreOf(layouts[0], square);
    const [width, height] = vertices ? [vertices.size, vertices.size] : layouts[0].pitch;
    const box = this.canvas.getBoundingClientRect();
    const [scaleX, scaleY] = [box.width / (this.canvas.clientWidth || 1), box.height / (this.canvas.clientHeight || 1)];
    return new DOMRect(
      box.x + (x - width / 2) * scaleX,
      box.y + (y - height / 2) * scaleY,
      width * scaleX,
      height * scaleY,
    );
  }

  /** It goes by the bounding box, which unlike the layout size follows a host's transform. */
  fromViewport({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return [((clientX - x) * this.canvas.clientWidth) / width, ((clientY - y) * this.canvas.clientHeight) / height];
  }

  get isZoomed(): boolean {
    return this.#session.state.camera.zoom > 1 && (this.layoutAt()?.zoom ?? 1) > 1;
  }

  /** Whether squares are small enough for zooming to be of use. */
  get invitesZoom(): boolean {
    const layout = this.isInView && offers(this.#session.state, "zoom") ? this.layoutAt() : undefined;
    return (
      layout !== undefined &&
      (layout.zoom > 1 || (layout.cell < 20 && Math.max(layout.puzzle.rows, layout.puzzle.cols) > 12))
    );
  }

  /** Zooms by a factor, and carries what was under `from` to `to`. */
  move(factor: number, from: Point, to?: Point): void {
    this.#aim(this.layoutAt(from), (layout) => moveCamera(layout, factor, from, to));
  }

  /** Zooms on the cursor if it shows, and otherwise on what the mode is about. */
  zoom(factor: number): void {
    const sight = this.#sight();
    const square = sight.state.showsCursor ? sight.state.cursor : modeOf(sight.state).subject(sight);
    this.#aim(this.layoutAt(), (layout) => square && zoomOn(layout, factor, square));
  }

  /** Shows on the whole board what the loupe shows. */
  enterLoupe(): void {
    const { layouts, loupe } = this.arrange();
    if (loupe) this.zoom(loupe.cell / layouts[0].cell);
  }

  fit(): void {
    this.#session.update({ camera: FITTED });
  }

  bringIntoView(square?: Square): void {
    if (square && this.isZoomed) this.#aim(this.layoutAt(), (layout) => cameraShowing(layout, square));
  }

  #aim(layout: Layout | undefined, cameraOf: (layout: Layout) => Layout["camera"] | undefined): void {
    const camera = layout && offers(this.#session.state, "zoom") && cameraOf(layout);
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
    if (sizes.includes(0) || !(this.isInView || this.#isPrinting || this.#isInWindow())) return;
    this.#painted = sizes.join();
    const [pixelsAcross, pixelsDown, width, height] = sizes;
    if (canvas.width !== pixelsAcross) canvas.width = pixelsAcross;
    if (canvas.height !== pixelsDown) canvas.height = pixelsDown;
    paintScene(canvas, { width, height, layers: this.arrange().layers(paletteOf(canvas, this.#isPrinting)) });
  }

  /** The observer reports a frame late, and the first view should not wait for it. */
  #isInWindow(): boolean {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    const reach = grown(
      { x: -width, y: -height, width: innerWidth + width, height: innerHeight + height },
      VIEW_MARGIN,
    );
    return isInside(reach, [x, y]);
  }

  #setPrinting(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    this.#empty();
    this.paint();
  }

  /** A board that is out of view holds no pixels. */
  #empty(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.canvas.width = this.canvas.height = 0;
    this.#painted = "";
  }

  /** Paper is narrower than most windows, and would shrink the board to fit the blank ground beside it. */
  #paintedWidth(): number {
    return Math.min(
      this.canvas.clientWidth,
      this.#isPrinting ? this.canvas.clientHeight * Math.max(1, this.shape) : Infinity,
    );
  }

  /** The pixels that the canvas covers on the screen or on paper, and its size in the layout. */
  #measure(): number[] {
    const { width, height } = this.canvas.getBoundingClientRect();
    const density = Math.min(this.#isPrinting ? 2 : devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const [across, down] = [this.#paintedWidth(), this.canvas.clientHeight];
    const share = across / (this.canvas.clientWidth || 1);
    return [Math.round(width * share * density), Math.round(height * density), across, down];
  }
}
