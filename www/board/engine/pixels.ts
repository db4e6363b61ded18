// The colours of the squares, which Rust turns into pixels.

import * as glue from "#board/glue";
import type { Window } from "./flat.js";
import { consume } from "./start.js";
import { codesOf, type Moment } from "./steps.js";

export type Shade = keyof typeof glue.Shade;
/** What the colours show: one of Rust's names for it, or a step. */
export type Shading = Exclude<keyof typeof glue.Shading, "Step"> | Moment;

export interface PixelRequest {
  shading: Shading;
  window: Window;
  /** The rows and columns of squares that make one pixel. */
  block: [number, number];
  /** As `#rrggbb`. A shade with no colour shows the ground. */
  colours: Record<Shade, string | undefined>;
  /** The colours of distance, from near to far. */
  scale: string[];
}

/** Made on request, and so only while the study lasts. */
export type Pixels = { image(): ImageData; bytes(): Uint8Array };

/** With red in the lowest byte. */
const wordOf = (hex?: string): number =>
  hex ? Number.parseInt(`ff${hex.slice(5, 7)}${hex.slice(3, 5)}${hex.slice(1, 3)}`, 16) : 0;

export function pixelsOf(core: glue.Study, { shading, window, block, colours, scale }: PixelRequest): Pixels {
  const words: number[] = [];
  for (const [shade, hex] of Object.entries(colours)) words[glue.Shade[shade as Shade]] = wordOf(hex);
  const isStep = typeof shading === "object";
  const moment: Moment = isStep ? shading : { search: "bfs", grain: "square", step: 0 };
  const shade = (): glue.Pixels =>
    core.pixels(
      Int32Array.from(window),
      Uint32Array.from(block),
      Uint32Array.from(words),
      Uint32Array.from(scale, wordOf),
      glue.Shading[isStep ? "Step" : shading],
      ...codesOf(moment),
    );
  // Taking the bytes frees the pixels.
  return { image: () => consume(shade(), (pixels) => pixels.image()), bytes: () => shade().bytes() };
}
