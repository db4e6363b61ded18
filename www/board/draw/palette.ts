// The colours of the board.

const LIGHT = {
  surface: "#fbfcf6",
  ink: "#22301f",
  muted: "#5a6852",
  ground: "#eef5dc",
  check: "#e0ebc6",
  line: "#b9c99c",
  path: "#c2185b",
  rock: "#6b6a66",
  waiting: "#ffd166",
  taken: "#c3dcee",
  waitingFromClover: "#f9b3a0",
  takenFromClover: "#d9cdf0",
  lit: "#f7d3df",
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  surface: "#151b16",
  ink: "#e8efe0",
  muted: "#a5b39b",
  ground: "#28352a",
  check: "#212c23",
  line: "#47594a",
  path: "#ff8ab3",
  rock: "#a3a39c",
  waiting: "#755508",
  taken: "#2a4a63",
  waitingFromClover: "#8a3f2c",
  takenFromClover: "#4b3d70",
  lit: "#5c3344",
};

export const PALETTES = { light: LIGHT, dark: DARK };

/** With no screen to follow, `auto` is light. */
export const paletteFor = (theme: string): Palette => (theme === "dark" ? DARK : LIGHT);

export const hexOf = (channels: number[]): string =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

const channels = (hex: string): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** Lightness falls steadily from near to far, so the order shows with any colour vision, and in grey. */
export const DISTANCE_STOPS = ["#fdf4b0", "#b5e096", "#5cbfa8", "#3a8cb4", "#4a539f", "#40246b"];

function mix(fraction: number): string {
  const place = fraction * (DISTANCE_STOPS.length - 1);
  const [low, high] = [Math.floor, Math.ceil].map((toWhole) => channels(DISTANCE_STOPS[toWhole(place)]));
  return hexOf(low.map((value, index) => value + (high[index] - value) * (place % 1)));
}

export const DISTANCE_SCALE = Array.from({ length: 64 }, (_, band) => mix(band / 63));

/** Whether text on the distance scale must be light, this far along it. */
export const isDeep = (fraction: number): boolean => fraction > 0.63;
