// Seeded inputs, timing, and the rows of the table.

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

export function shareRow(work, ours, rival, theirs, most) {
  const ratio = `${(ours / theirs).toFixed(2)} of its time`;
  return [
    work,
    duration(ours),
    `${rival} ${duration(theirs)}`,
    ratio,
    verdict(`at most ${most}`, ours / theirs <= most),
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
