// The exercise of a SCORM package, on a board of the student's own.
import { digestOf, type GregoryBoard, lookAlikes, Refusal, readFragment, writeFragment } from "../../board/index.js";
import { type Activity, giveWork } from "../common/index.js";

/** The exercise on a board that depends only on the teacher's board and this id. */
function exerciseFor(id: string, fragment: string): string {
  const settings = readFragment(fragment);
  try {
    const [puzzle] = lookAlikes(settings.puzzle, 1, digestOf(id));
    return writeFragment({ ...settings, puzzle });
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
