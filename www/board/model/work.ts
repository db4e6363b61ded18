// A student's work is the list of their moves. Here it becomes a short text, which docs/formats.md describes.
import type { Square } from "../types.js";
import { NO_PROGRESS, type Progress, TOPICS } from "./progress.js";

/** The letter of each move that is not a click on a square. */
export const LETTERS = {
  back: "B",
  check: "C",
  hint: "H",
  impossible: "I",
  show: "S",
  again: "A",
  /** Looking at a view that has all the answers. */
  peek: "P",
} as const;

export type Command = keyof typeof LETTERS;
export type Move = Command | Square;

export interface Work {
  /** What the oldest moves came to, once there were too many to keep. */
  earlier?: Progress;
  moves: readonly Move[];
}

export const NO_WORK: Work = { moves: [] };

type Size = { rows: number; cols: number };

const COMMANDS = new Map<string, Move>(Object.entries(LETTERS).map(([name, letter]) => [letter, name as Command]));

/** A square is its place in reading order, in base 36, and all squares of a board take as many digits. */
const digitsFor = ({ rows, cols }: Size): number => (rows * cols - 1).toString(36).length;

function writeMoves(moves: readonly Move[], size: Size): string {
  const writeSquare = ([row, col]: Square): string =>
    ((row - 1) * size.cols + col - 1).toString(36).padStart(digitsFor(size), "0");
  return moves.map((move) => (typeof move === "string" ? LETTERS[move] : writeSquare(move))).join("");
}

export function expectWhole(holds: unknown): asserts holds {
  if (!holds) throw new RangeError("work is damaged, or is for another board or exercise");
}

function readMoves(text: string, size: Size): Move[] {
  const words = text.match(new RegExp(`[0-9a-z]{${digitsFor(size)}}|.`, "gs")) ?? [];
  return words.map((word) => {
    const place = /^[0-9a-z]+$/.test(word) && word.length === digitsFor(size) ? Number.parseInt(word, 36) : Infinity;
    const isSquare = place < size.rows * size.cols;
    const move: Move | undefined = isSquare
      ? [Math.floor(place / size.cols) + 1, (place % size.cols) + 1]
      : COMMANDS.get(word);
    expectWhole(move);
    return move;
  });
}

function writeProgress(progress: Progress, size: Size): string {
  const { right, wrong, hints, answered, isFinished, settled } = progress;
  const topics = progress.topics.map((topic) => TOPICS.indexOf(topic)).join("");
  const lists = [progress.squares, progress.hinted].map((squares) => writeMoves(squares, size));
  const firstFinish = settled ? [settled.right, settled.wrong, settled.hints] : [];
  return [...lists, topics, Number(isFinished), answered, right, wrong, hints, ...firstFinish].join("_");
}

function readProgress(text: string, size: Size): Progress {
  expectWhole(/^([0-9a-z]*_){2}\d*_[01]_\d+_-?\d+(_\d+){2}((_\d+){3})?$/.test(text));
  const [squares, hinted, topics, ...numbers] = text.split("_");
  const [finished, answered, right, wrong, hints, ...first] = numbers.map(Number);
  return {
    ...NO_PROGRESS,
    ...{ right, wrong, hints, answered, isFinished: finished === 1 },
    squares: readMoves(squares, size) as Square[],
    hinted: readMoves(hinted, size) as Square[],
    topics: TOPICS.filter((_, place) => topics.includes(`${place}`)),
    ...(first.length > 0 && { settled: { right: first[0], wrong: first[1], hints: first[2] } }),
  };
}

/** The moves come last, so that one can be added to the text without reading it. */
export const writeWork = ({ earlier, moves }: Work, size: Size): string =>
  (earlier ? `${writeProgress(earlier, size)}_` : "") + writeMoves(moves, size);

/** @throws {RangeError} for a text that is no work on a board of this size */
export function readWork(text: string, size: Size): Work {
  const cut = text.lastIndexOf("_");
  const moves = readMoves(text.slice(cut + 1), size);
  return cut < 0 ? { moves } : { earlier: readProgress(text.slice(0, cut), size), moves };
}

/** SCORM 1.2 keeps 4,096 characters for a student, which a lesson's three exercises share. */
const MOST_CHARACTERS = 1200;

/** The work after one more move, which has led to `progress`. */
export function withMove(work: Work, move: Move, progress: Progress, size: Size): Work {
  const longer = { ...work, moves: [...work.moves, move] };
  return writeWork(longer, size).length <= MOST_CHARACTERS ? longer : { earlier: progress, moves: [] };
}
