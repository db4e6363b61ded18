// Pictures of mazes, through `parseBoard`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseBoard, solve } from "../../dist/lib/index.js";

function randomFrom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Its corners are rocks, so that a picture with spaces for floor has a visible outline. */
function randomPuzzle(random) {
  const [rows, cols] = [3 + random(10), 3 + random(10)];
  const ends = { start: [2, 1 + random(cols)], goal: [rows, 2 + random(cols - 2)] };
  const rocks = [];
  for (let row = 1; row <= rows; row++) {
    for (let col = 1; col <= cols; col++) {
      const isCorner = [1, rows].includes(row) && [1, cols].includes(col);
      const isEnd = Object.values(ends).some((end) => `${end}` === `${row},${col}`);
      if (isCorner || (!isEnd && random(3) === 0)) rocks.push([row, col]);
    }
  }
  return { rows, cols, ...ends, rocks, hop: [0, 1], legs: false };
}

function drawn({ rows, cols, start, goal, rocks }, [wall, floor, from, to]) {
  const marks = new Map([...rocks.map((rock) => [`${rock}`, wall]), [`${start}`, from], [`${goal}`, to]]);
  const line = (row) => Array.from({ length: cols }, (_, col) => marks.get(`${row + 1},${col + 1}`) ?? floor).join("");
  return Array.from({ length: rows }, (_, row) => line(row));
}

const WAYS_OF_SAVING = [
  (lines) => lines.join("\n"),
  (lines) => `\ufeff${lines.join("\r\n")}\r\n`,
  (lines) => lines.join("\r"),
  (lines) => `\n \n${lines.join("\n")}\n\n\n`,
  (lines) => lines.map((line) => `    ${line}  `).join("\n"),
  (lines) => lines.map((line) => line.trimEnd() || line).join("\n"),
  (lines) => lines.join("\n").replaceAll(" ", "\xa0"),
];

test("a maze comes back from each legend, however it is saved", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const puzzle = randomPuzzle(randomFrom(seed));
    for (const legend of ["#.SE", "#.AB", "# SG", "# AB", "% P."]) {
      for (const header of [[], [`${puzzle.rows} ${puzzle.cols}`], [`${puzzle.cols} ${puzzle.rows}`]]) {
        for (const save of WAYS_OF_SAVING) {
          const text = save([...header, ...drawn(puzzle, legend)]);
          assert.deepEqual(parseBoard(text), puzzle, JSON.stringify(text));
        }
      }
    }
  }
});

test("ends that are not marked are the first and last free squares", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const puzzle = randomPuzzle(randomFrom(seed));
    const plain = drawn(puzzle, "#...");
    const squareAt = (place) => [Math.floor(place / puzzle.cols) + 1, (place % puzzle.cols) + 1];
    const [start, goal] = [plain.join("").indexOf("."), plain.join("").lastIndexOf(".")].map(squareAt);
    const header = ["type octile", `height ${puzzle.rows}`, `width ${puzzle.cols}`, "map"];
    for (const lines of [plain, [...header, ...drawn(puzzle, `${"@OTW"[seed % 4]}.SG`)]]) {
      for (const save of WAYS_OF_SAVING) assert.deepEqual(parseBoard(save(lines)), { ...puzzle, start, goal });
    }
  }
});

test("a maze is solved with grid steps, and a saved board keeps its own hop", () => {
  assert.equal(solve(parseBoard("3 4\nA.#B\n#.#.\n....")).distance, 7);
  assert.equal(solve(parseBoard("# ...\n####\nsize: 8x8\nstart: 1,1\ngoal: 1,2")).distance, 3);
});

for (const [text, cause] of [
  ["2 3\n101\n111", /ones and zeros/],
  ["0 1 0\r\n0 0 0\r\n", /ones and zeros/],
  ["S.#\n.S.\n..E", /two starts, at \(1,1\) and \(2,2\)/],
  ["%%%%%\n%P..%\n%%%%%", /two goals, at \(2,3\) and \(2,4\)/],
  ["\n3 3\n..#\n.x.\n...", /line 4 has "x"/],
  ["# . #\n. . .", /line 1 has " "/],
  ["My maze\n..#\n...", /line 1 has "M"/],
  ["..#\n..\n...", /line 2 is 2 wide, but the maze is 3 wide/],
  ["###\n\n#S#\n\n#E#", /line 2 is 0 wide/],
  ["4 3\n..#\n...\n...", /should be 4x3, but its picture is 3x3/],
  ["###\n###", /no free square/],
  ["..\n".repeat(2001), /at most 2000 rows/],
  [`..\n${"\n".repeat(5000)}..`, /at most 2000 rows/],
  [".".repeat(2001), /at most 2000 rows and 2000 columns/],
  ["#.".repeat(10_000_000), /at most 2000 rows/],
]) {
  test(`${JSON.stringify(text.slice(0, 24))} is refused: ${cause.source}`, () => {
    assert.throws(() => parseBoard(text), { name: "RangeError", message: cause });
  });
}
