// The exercise of a SCORM package, on a board of the student's own.
import type { GregoryBoard } from "../element.js";
import { checkAndPack, listed, similarPuzzles } from "../engine/puzzle.js";
import { readFragment, writeFragment } from "../model/link.js";
import { digestOf } from "../model/notebook.js";
import { type Activity, giveWork } from "../page/activity.js";
import { Refusal } from "../text/languages.js";

/** The exercise on a board that depends only on the teacher's board and this id. */
function exerciseFor(id: string, fragment: string): string {
  const settings = readFragment(fragment);
  try {
    const [puzzle] = similarPuzzles(listed(settings.puzzle), 1, digestOf(id));
    return writeFragment({ ...settings, puzzle: checkAndPack(puzzle) });
  } catch (error) {
    // No look-alike was found, and the teacher's own board is as good as one.
    if (error instanceof Refusal) return fragment;
    throw error;
  }
}

export function courseExercise(board: GregoryBoard, fragment: string): Activity {
  const activity: Activity = {
    get work() {
      return board.work;
    },
    get score() {
      return board.grade?.score;
    },
    onMove() {},
    resume(work, studentId) {
      board.fragment = exerciseFor(studentId, fragment);
      giveWork(board, work);
    },
    keepInTab() {
      board.fragment = fragment;
    },
  };
  board.addEventListener("move", () => activity.onMove());
  return activity;
}
