// The page of a SCORM package: gives the student a board, reports the score, and says how that went.

import { html, render } from "lit/html.js";
import { keep, recall } from "../element/tab-storage.js";
import { checkAndPack, listed, similarPuzzles } from "../engine/puzzle.js";
import { readFragment, writeFragment } from "../model/link.js";
import { button, when } from "../modes/widgets.js";
import { onLanguage, pageText } from "../page/language.js";
import { Refusal } from "../text/languages.js";
import { type Course, findCourse } from "./scorm.js";

/** FNV-1a, which sends ids that differ in one digit to unrelated seeds. */
const seedOf = (id: string): number =>
  new TextEncoder().encode(id).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;

/** The exercise on a board that depends only on the teacher's board and this id. */
function exerciseFor(id: string, fragment: string): string {
  const settings = readFragment(fragment);
  try {
    const [puzzle] = similarPuzzles(listed(settings.puzzle), 1, seedOf(id));
    return writeFragment({ ...settings, puzzle: checkAndPack(puzzle) });
  } catch (error) {
    // No look-alike was found, and the teacher's own board is as good as one.
    if (error instanceof Refusal) return fragment;
    throw error;
  }
}

function keepScore(course: Course, line: HTMLElement, giveBoard: (id: string) => void): void {
  /** The best score of this visit, and the one that the course is known to hold. */
  let earned: number | undefined;
  let saved: number | undefined;
  /** A score that the course refused waits in the tab under the student's id, so that a reload can send it. */
  let unsavedKey = "";
  let hasBegun = false;
  let hasFailed = false;

  function draw(): void {
    const words = pageText().homework.course;
    const failure = earned === undefined ? words.notReady : words.notSaved(earned);
    const success = saved === undefined ? words.ready : words.saved(saved);
    render(
      html`<p role="status" class="grow ${hasFailed ? "message" : "quiet"}" .textContent=${hasFailed ? failure : success}></p>
        ${when(hasFailed, () => button(words.retry, update))}`,
      line,
    );
  }

  function attempt(calls: () => void): void {
    try {
      calls();
      hasFailed = false;
    } catch {
      hasFailed = true;
    }
    draw();
  }

  function update(): void {
    attempt(() => {
      // A finished exercise keeps its board, and its score is sent before anything else can be refused.
      if (earned === undefined) {
        const id = course.studentId();
        giveBoard(id);
        unsavedKey = `unsaved score ${id}`;
        earned = recall<number>(unsavedKey);
      }
      if (earned !== undefined) {
        if (unsavedKey) keep(unsavedKey, earned);
        saved = course.report(earned);
        keep(unsavedKey, undefined);
      }
      if (!hasBegun) course.begin();
      hasBegun = true;
    });
  }

  for (const type of ["finish", "lessonfinish"]) {
    document.addEventListener(type, (event) => {
      // An exercise within the lesson is only a part of the lesson's score.
      if (type === "finish" && document.getElementById("lesson")) return;
      earned = Math.max(earned ?? 0, Math.round(100 * (event as CustomEvent<{ score: number }>).detail.score));
      update();
    });
  }
  addEventListener("pagehide", () => attempt(() => course.leave()));
  onLanguage(draw);
  update();
}

/** Does nothing unless the document is a package's page. With no course round it, that is an ordinary page. */
export function startCourse(): void {
  const line = document.getElementById("course");
  if (!line) return;
  const { exercise } = line.dataset;
  const board = document.querySelector("gregory-board");
  const course = findCourse();
  if (board && exercise) board.fragment = exercise;
  if (!course) return;
  keepScore(course, line, (id) => {
    if (board && exercise) board.fragment = exerciseFor(id, exercise);
  });
}
