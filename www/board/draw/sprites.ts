// Gregory, the clover and a rock, each drawn in a box from -50 to 50. Gregory faces right.
import { circle, type Outline, outline, type Placement, round } from "./shapes.js";

const EDGE = "#24400f";
const part = (d: string, fill: string): Outline => outline(d, { fill, stroke: EDGE, width: 2.5 });
const limb = (d: string, width: number): Outline => outline(d, { stroke: EDGE, width });

export const GREGORY: Outline[] = [
  limb("M27-18Q24-38 8-44M32-18Q36-36 47-41", 2.5),
  limb("M17 12 24 24 22 35H30M5 14 7 25 1 35H9", 3.5),
  part("M-47 12Q-24-4 14-5L18 15Q-16 30-47 12Z", "#cbe36b"),
  limb("M-33 14-34 18M-24 16-25 20M-15 17-16 21", 1.5),
  part("M-48 4Q-22-14 12-9L10 7Q-18 13-48 4Z", "#5da32c"),
  part("M4-11Q14-15 23-10L23 14Q12 17 5 12Q9 0 4-11Z", "#76bd35"),
  limb("M-28-27-37 35H-26", 4),
  part("M1 16Q-14 17-31-25Q-30-31-24-29Q9 2 1 16Z", "#9bd444"),
  part("M19-9Q21-22 33-20Q46-17 46 2Q46 15 36 15Q19 13 19-9Z", "#9bd444"),
  outline(circle([33, -7], 7), { fill: "#fff", stroke: EDGE, width: 2 }),
  outline(circle([35, -7], 3.5), { fill: EDGE }),
  limb("M34 7Q40 10 44 5", 2),
];

/** Path data made of `x y` pairs, turned about the origin and lifted to leave room for the stem. */
function turned(d: string, degrees: number): string {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return d.replace(/(-?\d+) (-?\d+)/g, (_, x, y) => `${round(x * cos - y * sin)} ${round(x * sin + y * cos - 3)}`);
}

const leaves = (d: string): string => [0, 120, 240].map((degrees) => turned(d, degrees)).join("");

export const CLOVER: Outline[] = [
  outline("M0 0Q-2 30 11 44", { stroke: "#14532d", width: 5 }),
  outline(leaves("M0 0C-10 -9 -27 -18 -23 -33C-20 -45 -5 -45 0 -35C5 -45 20 -45 23 -33C27 -18 10 -9 0 0Z"), {
    fill: "#1f9d55",
    stroke: "#14532d",
    width: 2.5,
  }),
  outline(leaves("M-11 -20Q0 -32 11 -20M0 -5L0 -17"), { stroke: "#bdf0c8", width: 2.5 }),
];

export const ROCK: Outline[] = [
  outline("M-38 26-41 2-22-26 8-33 33-15 41 14 30 31-14 34Z", { fill: "#85847f", stroke: "#45443f", width: 4 }),
  outline("M-32 1-19-20 7-26 24-13 2-3Z", { fill: "#b4b3ac" }),
];

export const stamp = (sprite: Outline[], at: Placement[]): Outline[] => sprite.map((shape) => ({ ...shape, at }));
