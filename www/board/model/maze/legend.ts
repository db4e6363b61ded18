// Which mark of a maze's picture means what.
import { quoteValue } from "../arguments.js";
import type { Picture } from "./picture.js";
import { MazeRefusal } from "./refusal.js";

/** The marks for each thing, in capitals. The first of each is its usual one. */
export type Legend = { wall: string; floor: string; start: string; goal: string };

const ENDS = { start: "SA", goal: "EGBF" };
/** Ghosts, which may have numbers, and capsules stand on the floor. */
const PACMAN: Legend = { wall: "%", floor: " GO1234", start: "P", goal: "." };
const MOVING_AI: Legend = { wall: "@OTW", floor: ".GS", start: "", goal: "" };
/** These are a wall wherever they stand beside one other mark. */
const WALLS = "#█■X*@W%";
/** And these are never one. */
const FLOORS = ".·_-";
const EXAMPLE = "\n#####\n#S..#\n###.#\n#E..#\n#####";

/** `wall` is the user's word on which mark is the wall. */
export function legendOf({ rows, isMovingAi }: Picture, wall?: string): Legend {
  if (isMovingAi) return MOVING_AI;
  const all = new Set<string>();
  for (const { marks } of rows) for (const mark of marks.toUpperCase()) all.add(mark);
  if (all.has("+") && all.has("-") && all.has("|")) throw new MazeRefusal((text) => text.thinWalls + EXAMPLE);
  if ((wall ?? "%") === "%" && all.has("%") && ![..."SAEB"].some((end) => all.has(end))) return PACMAN;

  const marks = [...all].filter((mark) => !` \t${ENDS.start}${ENDS.goal}`.includes(mark));
  const walls = [...WALLS].filter((mark) => marks.includes(mark));
  const isBinary = marks.length > 0 && marks.every((mark) => "01".includes(mark));
  const candidates = isBinary ? ["0", "1"] : marks;
  const isOpen = candidates.length === 2 && walls.length !== 1 && !marks.some((mark) => FLOORS.includes(mark));
  if (wall === undefined && isOpen)
    throw new MazeRefusal((text) => text.whichWall(quoteValue(candidates[0]), quoteValue(candidates[1])), candidates);

  const own = wall?.toUpperCase() ?? walls[0] ?? (marks.length === 2 && marks.find((mark) => !FLOORS.includes(mark)));
  const others = marks.filter((mark) => mark !== own);
  const floor = [...`${FLOORS}O01`].find((mark) => others.includes(mark)) ?? (isOpen ? others[0] : undefined) ?? " ";
  return { wall: own || "#", floor, ...ENDS };
}
