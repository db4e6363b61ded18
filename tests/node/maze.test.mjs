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

const cells = (line) => [...line].map((mark) => mark.trim());
/** These give each square a cell or a column of its own, or put something round the picture. */
const OTHER_FORMS = [
  ...[",", ";", "\t", ", "].map((mark) => (lines) => lines.map((line) => cells(line).join(mark)).join("\r\n")),
  (lines) => `${lines.map((line) => cells(line).map((cell) => `"${cell}"`)).join("\n")}\n,,,\n`,
  (lines) => JSON.stringify(lines.map((line) => [...line])),
  (lines) => JSON.stringify(lines, null, 2),
  (lines) =>
    `maze = [\n${lines.map((line) => `    [${[...line].map((mark) => `'${mark}'`).join(", ")}],\n`).join("")}]\n`,
  (lines) => `Week 3: the garden\n\n${lines.join("\n")}`,
  (lines) => lines.join("\n\n"),
];

test("a maze comes back from a spreadsheet, from a program's list, and from under a title", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const puzzle = randomPuzzle(randomFrom(seed));
    for (const [legend, options] of [["#.SE"], ["# SG"], ["10SE", { wall: "1" }], ["01SE", { wall: "0" }]]) {
      for (const form of OTHER_FORMS) {
        const text = form(drawn(puzzle, legend));
        assert.deepEqual(parseBoard(text, options), puzzle, JSON.stringify(text));
      }
    }
    const spaced = drawn(puzzle, "#.SE").map((line) => [...line].join(" "));
    for (const save of WAYS_OF_SAVING) assert.deepEqual(parseBoard(save(spaced)), puzzle);
  }
});

for (const [what, lines, size, ends, distance] of [
  ["gaps at the sides", ["######", "#     ", "# ## #", "  #  #", "######"], "5x6", "2,6 4,1", 7],
  ["gaps above and below, one of them wide", ["#..###", "#....#", "####.#"], "3x6", "1,2 3,5", 5],
  ["one gap and a marked start", ["#####", "#S# #", "#   #", "### #"], "4x5", "2,2 4,4", 4],
  ["a blank last column", ["S# ", " # ", "   ", "#E "], "4x3", "1,1 4,2", 4],
  ["a blank first column", [" S#", " ##", " E#"], "3x3", "1,2 3,2", 4],
  ["a blank first row", ["    ", "S##E"], "2x4", "2,1 2,4", 5],
  ["a blank last row, and its size", ["2 4", "S##E", "    "], "2x4", "1,1 1,4", 5],
  ["an indent", ["    S#E", "     # "], "2x3", "1,1 1,3", null],
  ["passages that are no separators", ["S # E", "  #  ", "     "], "3x5", "1,1 1,5", 8],
  ["blank floor that is spaced out", ["# # # #", "S     #", "# # E #"], "3x4", "2,1 3,3", 3],
  ["numbered ghosts", ["%%%%%%%", "%P 34.%", "%%%%%%%"], "3x7", "2,2 2,6", 4],
  ["nothing but its ends", ["2 1", "S", "F"], "2x1", "1,1 2,1", 1],
]) {
  test(`a maze with ${what} is read as drawn`, () => {
    const puzzle = parseBoard(`${lines.join("\n")}\n`);
    const found = [`${puzzle.rows}x${puzzle.cols}`, `${puzzle.start} ${puzzle.goal}`, solve(puzzle).distance];
    assert.deepEqual(found, [size, ends, distance]);
  });
}

test("where the wall is in doubt, the error lists the marks, and the option decides", () => {
  assert.throws(() => parseBoard("110\n011"), { walls: ["0", "1"] });
  assert.throws(() => parseBoard("S*#\n#*E"), { walls: ["*", "#"] });
  assert.deepEqual(parseBoard("S*#\n#*E", { wall: "#" }).rocks.join(" "), "1,3 2,1");
  assert.deepEqual(parseBoard("110\n011", { wall: "0" }).rocks.join(" "), "1,3 2,1");
  for (const options of [{ wall: "##" }, { wall: 1 }, { wall: "S" }, { walls: "1" }])
    assert.throws(() => parseBoard("110\n011", options), TypeError);
});

test("a maze comes back from each legend, however it is saved", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const puzzle = randomPuzzle(randomFrom(seed));
    for (const legend of ["#.SE", "#.AB", "# SG", "# AB", "% P.", "XOAB", "#.sf", "█ SE", "*.SE"]) {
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
  ["2 3\n101\n111", /either "0" or "1" could be the wall/],
  ["0 1 0\r\n0 0 0\r\n", /either "0" or "1" could be the wall/],
  ["+--+--+\n|S   E|\n+--+--+", /a square of its own, as in\n#####\n#S/],
  ["#.#.#.#\n#.....#\n#######", /border has 3 gaps/],
  ["Dear class,\nplease solve the board by Monday.", /not a case of six numbers, a saved board, or a maze/],
  ["# solution\nimport sys\nfor line in sys.stdin:\n    print(0)", /not a case of six numbers/],
  ["S.#\n.S.\n..E", /two starts, at \(1,1\) and \(2,2\)/],
  ["%%%%%\n%P..%\n%%%%%", /two goals, at \(2,3\) and \(2,4\)/],
  ["\n3 3\n..#\n.x.\n...", /line 4 has "x"/],
  ["#. #\n....", /line 1 has " "/],
  ["..#\nMy maze\n...", /line 2 has "M"/],
  ["..#\n..\n...", /line 2 is 2 wide, but the maze is 3 wide/],
  ["S##\n\n###\n\n#E#", /line 2 is 0 wide/],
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
