// Seeded inputs, timing, and the rows of the table.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { judge, solve } from "../dist/lib/index.js";
import { root } from "../scripts/lib/shell.mjs";

export const seed = Number(process.env.SEED ?? 1);

/** Gives whole numbers from 1 to `most`. */
export function randomSource(start) {
  let state = start >>> 0;
  return (most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * most) + 1;
  };
}

export const upTo = randomSource(seed);

export function judgeInput(cases) {
  const line = () => {
    const [rows, cols] = [upTo(100), upTo(100)];
    return `${rows} ${cols} ${upTo(rows)} ${upTo(cols)} ${upTo(rows)} ${upTo(cols)}\n`;
  };
  return Array.from({ length: cases }, line).join("");
}

/** Queries between random free squares of one board. */
export function puzzles(rows, cols, rockPercent, count) {
  const [rocks, free] = [[], []];
  for (let row = 1; row <= rows; row++) {
    for (let col = 1; col <= cols; col++) (upTo(100) <= rockPercent ? rocks : free).push([row, col]);
  }
  const pick = () => free[upTo(free.length) - 1];
  return Array.from({ length: count }, () => ({ rows, cols, rocks, start: pick(), goal: pick() }));
}

/** Grid steps along a corridor that winds through the whole board: the longest path that there can be. */
export function windingMaze(side) {
  const rocks = [];
  for (let row = 2; row < side; row += 2) {
    const gap = row % 4 === 2 ? side : 1;
    for (let col = 1; col <= side; col++) if (col !== gap) rocks.push([row, col]);
  }
  return { rows: side, cols: side, rocks, start: [1, 1], goal: [side, side], hop: "grid" };
}

/** A puzzle whose ends lie near opposite corners, and are joined. */
export function farPuzzle(side, rockPercent) {
  for (;;) {
    const [{ rocks }] = puzzles(side, side, rockPercent, 1);
    const [start, goal] = [
      [upTo(2), upTo(2)],
      [side + 1 - upTo(2), side + 1 - upTo(2)],
    ];
    const isFree = ([row, col]) => ![start, goal].some((end) => end[0] === row && end[1] === col);
    const puzzle = { rows: side, cols: side, start, goal, rocks: rocks.filter(isFree) };
    if (solve(puzzle).distance !== null) return puzzle;
  }
}

/** The puzzle as a picture, in which `#` is a rock. */
export function mazeText({ rows, cols, start, goal, rocks }) {
  const lines = Array.from({ length: rows }, () => Array(cols).fill("."));
  for (const [letter, squares] of Object.entries({ "#": rocks, S: [start], G: [goal] })) {
    for (const [row, col] of squares) lines[row - 1][col - 1] = letter;
  }
  return lines.map((line) => line.join("")).join("\n");
}

/** The answers of a program that counts a path's squares in place of its hops. */
export const miscounted = (input) => judge(input).replace(/\d+/g, (hops) => Number(hops) + 1);

/** Writes a file under `target/`, and gives its path. */
export function saved(name, text) {
  writeFileSync(join(root, "target", name), text);
  return join(root, "target", name);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The least time of each job, in milliseconds. The jobs take turns, so a busy spell hits them alike. */
export function race(jobs, rounds = 5) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const began = performance.now();
      job();
      best[index] = Math.min(best[index], performance.now() - began);
    }
  }
  return best;
}

export function duration(ms) {
  const [value, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export const boardName = (rows, cols, rocks) => `${rows}x${cols} ${rocks ? `${rocks}% rocks` : "open"}`;

const verdict = (target, isMet) => `${target}: ${isMet ? "met" : "**missed**"}`;

export function fasterRow(work, ours, rival, theirs, times) {
  const target = times ? verdict(`${times}x`, theirs / ours >= times) : "";
  return [work, duration(ours), `${rival} ${duration(theirs)}`, `${(theirs / ours).toFixed(1)}x as fast`, target];
}

export const loneRow = (work, ours, beside = "") => [work, duration(ours), beside, "", ""];

export function shareRow(work, ours, rival, theirs, most) {
  const ratio = `${(ours / theirs).toFixed(2)} of its time`;
  return [
    work,
    duration(ours),
    `${rival} ${duration(theirs)}`,
    ratio,
    most ? verdict(`at most ${most}`, ours / theirs <= most) : "",
  ];
}

export function limitRow(work, amount, unit, most, beside = "") {
  return [work, `${amount.toFixed(1)} ${unit}`, beside, "", verdict(`at most ${most} ${unit}`, amount <= most)];
}

/** One job at its usual size and at ten times that. */
export function growthRow(work, usual, tenfold) {
  return [
    work,
    duration(usual),
    `ten times the size ${duration(tenfold)}`,
    `${(tenfold / usual).toFixed(1)}x the time`,
    "",
  ];
}
