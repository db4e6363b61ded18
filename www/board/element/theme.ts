// The canvas's colours, which follow the host's colour scheme and its `--gregory-*` properties.
import { hexOf, PALETTES, type Palette } from "../draw/palette.js";

const HOST_COLOURS = ["surface", "ink", "path", "ground", "check"] as const;

let mixer: CanvasRenderingContext2D | null | undefined;

/** Any CSS colour as `#rrggbb`, which is what Rust takes. */
function asHex(colour: string): string {
  mixer ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!mixer) return colour;
  mixer.fillStyle = colour;
  mixer.fillRect(0, 0, 1, 1);
  return hexOf([...mixer.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
}

/** No script can ask which scheme is in use, so the style sheet gives the canvas a `color` that tells. */
export function paletteOf(canvas: HTMLElement, isForPaper: boolean): Palette {
  const style = getComputedStyle(canvas);
  const isDark = style.color === "rgb(255, 255, 255)";
  // A dark host's own colours would print as black too.
  if (isDark && isForPaper) return PALETTES.light;
  const palette = { ...PALETTES[isDark ? "dark" : "light"] };
  for (const name of HOST_COLOURS) {
    const own = style.getPropertyValue(`--gregory-${name}`).trim();
    if (own) palette[name] = asHex(own);
  }
  return palette;
}
