// A text that holds a board: a saved one, or a picture of a maze, which gets grid steps.
import { noRocks, setRockAt } from "../../engine/rocks.js";
import { NAMED_HOPS } from "../hops.js";
import { readSavedBoard } from "../saved-board.js";
import { DEFAULTS, type Settings } from "../settings.js";
import { type Ends, endsOf } from "./ends.js";
import { legendOf } from "./legend.js";
import { linesOfMaze } from "./outline.js";
import { findPicture, looksLikeMaze } from "./picture.js";
import { MazeRefusal } from "./refusal.js";

/** How a maze was read, so that the user can see whether that is what they meant. */
export type Reading = Pick<Ends, "unmarked"> & { wall: string; floor: string };
type Read = { settings: Settings; reading?: Reading };

const hasSettings = (text: string): boolean =>
  /^[ \t]*(format|size|start|goal)[ \t]*[:=]/im.test(text.trimStart().slice(0, 10_000).normalize("NFKC"));

/** Whether `readBoard` is the reader for this text, though it may still refuse it. */
export const looksLikeBoard = (text: string): boolean => hasSettings(text) || looksLikeMaze(text);

function readMaze(text: string, wall?: string): Read {
  const picture = findPicture(text);
  const legend = legendOf(picture, wall);
  const lines = linesOfMaze(picture, legend);
  const { start, goal, unmarked } = endsOf(lines, legend);
  const size = { rows: lines.length, cols: lines[0].length };
  const [rocks, marks] = [noRocks(size), lines.join("")];
  for (let place = 0; place < marks.length; place++)
    if (legend.wall.includes(marks[place])) setRockAt(rocks, place, true);
  const puzzle = { ...size, rocks, start, goal, hop: NAMED_HOPS.grid, legs: false };
  return { settings: { ...DEFAULTS, puzzle }, reading: { wall: legend.wall[0], floor: legend.floor[0], unmarked } };
}

/** `wall` is the mark of a maze's wall, where its picture leaves that open. */
export function readBoard(text: string, wall?: string): Read {
  if (!hasSettings(text) && (wall !== undefined || looksLikeMaze(text))) return readMaze(text, wall);
  // A saved board may open with long comments, so it is looked for in the whole text.
  if (/size|format/i.test(text) || hasSettings(text)) return { settings: readSavedBoard(text) };
  throw new MazeRefusal((text) => text.unknownKind);
}
