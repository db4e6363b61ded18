// The page of a SCORM package: the course keeps the student's work and score, and a line says how that is going.

import { html, render } from "lit/html.js";
import { button, type GregoryBoard, when } from "../../board/index.js";
import { type Activity, adoptStyles, onLanguage } from "../common/index.js";
import styles from "./course.css?raw";
import { courseExercise } from "./exercise.js";
import { type Course, findCourse } from "./scorm.js";
import { pageText } from "./text.js";

type Words = ReturnType<typeof pageText>["course"];
/** Shows a sentence, and after a failure the way to try again. */
type Say = (sentence: (words: Words) => string, retry?: () => void) => void;

function speakerOn(line: HTMLElement): Say {
  let draw = (): void => {};
  onLanguage(() => draw());
  return (sentence, retry) => {
    draw = () => {
      const words = pageText().course;
      const view = html`<p role="status" class="grow ${retry ? "message" : "quiet"}" .textContent=${sentence(words)}></p>
        ${when(retry, () => button(pageText().page.retry, () => retry?.()))}`;
      render(view, line);
    };
    draw();
  };
}

function keepInCourse(activity: Activity, course: Course, say: Say): void {
  /** The best score of this visit, from 0 to 100. */
  let earned: number | undefined;
  /** The work before the student's first move. */
  let untouched: string | undefined;

  function noteScore(): void {
    if (activity.score !== undefined) earned = Math.max(earned ?? 0, Math.round(100 * activity.score));
  }

  function resume(work: string, studentId: string): void {
    earned = undefined;
    activity.resume(work, studentId);
    untouched = activity.work;
    noteScore();
  }

  function save(): void {
    try {
      if (!course.isOpen) {
        const { work, studentId } = course.open();
        // Moves that were made while the course was silent stand, unless it turns out to hold earlier ones.
        if (work || untouched === undefined || untouched === activity.work) resume(work, studentId);
      }
      course.save(activity.work, earned);
      const { isRecording, best, isBestReadBack } = course;
      if (!isRecording) say((words) => words.review);
      else say((words) => (best === undefined ? words.ready : (isBestReadBack ? words.saved : words.sent)(best)));
    } catch {
      if (untouched === undefined) resume("", "");
      say((words) => (earned === undefined ? words.notReady : words.notSaved(earned)), save);
    }
  }

  save();
  activity.onMove = () => {
    noteScore();
    // A course may hold the page while it saves, so the move is drawn first.
    requestAnimationFrame(() => setTimeout(save));
  };
  addEventListener("pagehide", () => {
    save();
    course.leave();
  });
}

/** A package holds a lesson, or else an exercise on a board. */
export function startCourse(line: HTMLElement, lesson?: Activity): void {
  adoptStyles(styles);
  const activity =
    lesson ?? courseExercise(document.querySelector("gregory-board") as GregoryBoard, `${line.dataset.exercise}`);
  const [course, say] = [findCourse(), speakerOn(line)];
  if (course) keepInCourse(activity, course, say);
  else {
    activity.keepInTab();
    say((words) => words.absent);
  }
}
