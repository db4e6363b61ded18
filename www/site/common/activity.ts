// An exercise or a lesson, as whoever keeps the student's work sees it.
import type { GregoryBoard } from "../../board/index.js";

export interface Activity {
  /** The student's moves, as a text. */
  readonly work: string;
  /** From 0 to 1, while it stands at its end. */
  readonly score: number | undefined;
  /** It is called whenever `work` has changed. */
  onMove(): void;
  /** Shows a student their work so far, and nobody else's. */
  resume(work: string, studentId: string): void;
  /** For when nothing else will keep the work. */
  keepInTab(): void;
}

/** Work on another exercise, as when a teacher has replaced a package, says nothing about this one. */
export function giveWork(board: GregoryBoard, work: string): void {
  try {
    board.work = work;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    board.work = "";
  }
}
