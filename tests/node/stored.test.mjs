// Links and saved boards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { puzzles, randomSource } from "../../benches/common.mjs";
import model from "./model.mjs";

const { packedPuzzleOf, publicPuzzleOf, readFragment, readSavedBoard, writeFragment, writeSavedBoard } = model;
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const plain = ({ puzzle, ...rest }) => ({ ...publicPuzzleOf(puzzle), ...rest });
const withPuzzle = (puzzle) => ({ ...readFragment(""), puzzle: packedPuzzleOf(puzzle) });

test("links and saved boards of format 1 open whole", () => {
  const stored = ["expected", "searches"].flatMap((name) => JSON.parse(fixture(`format-1/${name}.json`)));
  for (const { link, file, means } of stored) {
    const settings = plain(link ? readFragment(link) : readSavedBoard(fixture(`format-1/${file}`)));
    const expected = { ...plain(readFragment("")), ...means };
    assert.deepEqual({ ...settings, rocks: settings.rocks.join(" ") }, { ...expected, rocks: means.rocks ?? "" });
  }
});

test("any board comes back from its link and its file", () => {
  const upTo = randomSource(3);
  for (let round = 0; round < 300; round++) {
    const settings = withPuzzle(puzzles(upTo(60) + 3, upTo(60) + 3, [0, 1, 5, 33, 60][round % 5], 1)[0]);
    assert.deepEqual(plain(readFragment(writeFragment(settings))), plain(settings));
    assert.deepEqual(plain(readSavedBoard(writeSavedBoard(settings))), plain(settings));
  }
});

test("a link ends in a letter or a digit, and an older one that does not still opens", () => {
  const old = readFragment("size=6x6&goal=1,2&rocks=map:Affff_");
  const drawn = puzzles(12, 12, 75, 300).map(withPuzzle);
  for (const settings of [old, ...drawn]) {
    assert.match(writeFragment(settings), /[a-z\d]$/i);
    assert.deepEqual(plain(readFragment(writeFragment(settings))), plain(settings));
  }
  assert.match(writeFragment(old), /rocks=map:Affff_&/);
});

test("100 x 100 with a third of it rocks fits a short link, which cannot be cut short unseen", () => {
  const fragment = writeFragment(withPuzzle(puzzles(100, 100, 33, 1)[0]));
  assert.ok(fragment.length < 1800, `${fragment.length}`);
  assert.equal(new URL(`https://example.org/#${fragment}`).hash, `#${fragment}`);
  assert.throws(() => readFragment(fragment.slice(0, -1)), /cut short/);
});

test("a saved board may be typed or saved in other ways", () => {
  const clean = plain(readSavedBoard("size: 5x6\nstart: 1,2\ngoal: 3,4\nrocks: 2,2 4,5\nlegs: yes\n"));
  for (const text of [
    "\ufeffMy board\r\n\r\nSize = 5 X 6\r\nSTART = (1, 2)\r\ngoal=3 4\r\nrocks: (2,2), (4,5)\r\nlegs\r\n",
    "Search practice for Monday\nsize：５ｘ６\nstart: １，２\ngoal: ３、４\nrocks: 2,2\u30004,5\nlegs",
    "Week 3: knights\nsize: 5×6\rstart: 1,2\rgoal: 3,4\r# note\rrocks: 2,2;4,5\rlegs: TRUE",
  ]) {
    assert.deepEqual(plain(readSavedBoard(text)), clean);
  }
});

test("a bad link or file names its cause", () => {
  for (const [read, text, message] of [
    [readFragment, "gaol=1,2", /"gaol" is not one of/],
    [readFragment, "goal=1,2&goal=2,2", /goal is given twice/],
    [readFragment, "size=8.5x8", /rows.*8\.5/],
    [readFragment, "size=99999x99999&rocks=map:A", /limit of 2000/],
    [readFragment, "size=1x2&rocks=map:E", /not a whole map/],
    [readFragment, "rocks=3,3+4", /rocks must be.*"4"/],
    [readFragment, "controls=anser", /controls must be one of/],
    [readSavedBoard, "", /no "size:" line/],
    [readSavedBoard, "format: 2\nsize: 8x8", /format 1, not "2"/],
    [readSavedBoard, "size: 8x8\nstart: 1,1\ngoal: 2,2\n3,3", /line 4/],
    [readSavedBoard, "rocks 3,3\nsize: 8x8\nstart: 1,1\ngoal: 2,2", /line 1/],
    [readSavedBoard, "rokcs: 3,3\nsize: 8x8\nstart: 1,1\ngoal: 2,2", /"rokcs" is not one of/],
  ]) {
    assert.throws(() => read(text), { name: "RangeError", message });
  }
});

test("no damage makes the readers do anything but answer or refuse", () => {
  const upTo = randomSource(5);
  const junk = [..."&=,.+x%:\n\0 -9A_é<", "map:", "1e9", ".999999999999.", "__proto__", "%ff", "2000x2000", "\ud800"];
  const seeds = [0, 5, 40].map((rocks) => ({ ...withPuzzle(puzzles(12, 9, rocks, 1)[0]), view: "search", step: 4 }));
  let accepted = 0;
  for (let round = 0; round < 20_000; round++) {
    const [write, read] = round % 2 ? [writeFragment, readFragment] : [writeSavedBoard, readSavedBoard];
    let text = write(seeds[round % 3]);
    for (let cuts = upTo(3); cuts > 0; cuts--) {
      const at = upTo(text.length);
      text =
        text.slice(0, at) +
        (upTo(2) === 1 ? junk[upTo(junk.length) - 1] : String.fromCharCode(upTo(255))) +
        text.slice(at + upTo(3) - 1);
    }
    let settings;
    try {
      settings = read(text);
    } catch (error) {
      assert.ok(error instanceof RangeError && error.message.length < 250, `${error} for ${text}`);
      continue;
    }
    assert.deepEqual(readFragment(writeFragment(settings)).puzzle, settings.puzzle);
    accepted++;
  }
  assert.ok(accepted > 500);
  // Any pattern that backtracked over these would never finish.
  for (const filler of [" ", ",", "1", "1,", ".", "(", "\r", "&", "A", "1."]) {
    for (const opening of ["", "size=", "rocks=", "rocks=,", "rocks=map:", "step=", "controls="]) {
      for (const read of [readFragment, readSavedBoard]) {
        assert.throws(() => read(`${opening}${filler.repeat(300_000)}!`), RangeError);
      }
    }
  }
});

test("the settings of format 1 are written as they are read", () => {
  for (const { link } of JSON.parse(fixture("format-1/searches.json")).filter(({ link }) => link))
    assert.equal(`#${writeFragment(readFragment(link))}`, link);
});

test("50 MB of empty lines is refused in little memory", () => {
  const text = "\n".repeat(50_000_000);
  assert.ok(text.endsWith("\n") && /^\n/.test(text));
  const before = process.memoryUsage().heapUsed;
  assert.throws(() => readSavedBoard(text), /not a saved board/);
  assert.ok(process.memoryUsage().heapUsed - before < 20e6);
});
