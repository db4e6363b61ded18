// What each of the section's buttons does. Each gives a notice for the teacher, or throws an objection.

import {
  clamp,
  DEFAULTS,
  download,
  EXERCISES,
  type Exercise,
  isExercise,
  lookAlikes,
  obstacleTo,
  Refusal,
  type Search,
  type Settings,
  uses,
} from "../../board/index.js";
import { exerciseSettings } from "../common/index.js";
import { forEachStudent, linkToExercise, quizOf } from "./class-set.js";
import { coursePackage } from "./course-package.js";
import { type Form, MOST_BOARDS, namesIn, numberIn, Objection, type Remark, rowsIn } from "./form.js";
import { asText, csvOf, keyEntry, keyHeading, keyRow, quoted } from "./key.js";
import { printable, printOut } from "./printing.js";
import { LONGEST_SIDE, sheet } from "./sheet.js";
import { pageText } from "./text.js";

/** The squares that may be searched to tell whether a board has enough look-alikes. */
const SAMPLE_SQUARES = 500_000;

export const exerciseIn = (form: Form, board: Settings): Exercise =>
  form.exercise ?? EXERCISES.find((name) => name === board.practice) ?? EXERCISES[0];

export const searchIn = (form: Form, board: Settings): Search =>
  form.search ?? (isExercise(board) && uses(board, "search") ? board.search : "bfs");

/** An exercise that follows a search could go on for very long, so the teacher says which search and how far. */
export const followsSearch = (practice: Exercise): boolean => uses({ ...DEFAULTS, practice }, "search");

/** Of the teacher's settings only these are kept. A step or a ring would mean nothing on another board. */
const bare = ({ puzzle, axes }: Settings): Settings => ({ ...DEFAULTS, puzzle, axes });

function exerciseOn(form: Form, board: Settings): Settings {
  const practice = exerciseIn(form, board);
  const followed = followsSearch(practice) && { search: searchIn(form, board), questions: numberIn(form, "length") };
  return exerciseSettings({ ...bare(board), practice, ...followed, lang: pageText().board.lang });
}

const fitsSheet = ({ puzzle }: Settings): boolean => Math.max(puzzle.rows, puzzle.cols) <= LONGEST_SIDE;

async function printSet(form: Form, board: Settings, part: typeof sheet, heading?: typeof keyHeading): Promise<Remark> {
  if (!fitsSheet(board)) throw new Objection((text) => text.homework.paper.tooLarge(LONGEST_SIDE));
  const [quiz, text] = [quizOf(form), pageText()];
  const parts = await forEachStudent(form, bare(board), (assignment) => printable(part(assignment, quiz, text)));
  printOut(heading ? [printable(heading(quiz, text)), ...parts] : parts);
  return (text) => text.homework.paper.printed;
}

export const printSheets = (form: Form, board: Settings): Promise<Remark> => printSet(form, board, sheet);
export const printKey = (form: Form, board: Settings): Promise<Remark> => printSet(form, board, keyEntry, keyHeading);

export async function downloadKey(form: Form, board: Settings): Promise<Remark> {
  const [quiz, text] = [quizOf(form), pageText()];
  const asked = quiz.asked.filter((question) => question !== "distances" || fitsSheet(board));
  const rows = await forEachStudent(form, playableExercise(form, board), (one) =>
    keyRow(one, { ...quiz, asked }, text),
  );
  download(`gregory-key-${quiz.seed}.csv`, csvOf(rows), "text/csv");
  return ({ homework: { paper } }) => (asked.length < quiz.asked.length ? paper.noDistances : paper.downloaded);
}

/** Nobody is handed an exercise that would only say that its board is too large. */
function playableExercise(form: Form, board: Settings): Settings {
  const exercise = exerciseOn(form, board);
  const obstacle = obstacleTo(exercise);
  if (obstacle) throw new Objection((text) => obstacle(text.board));
  return exercise;
}

/** Rows to paste into a spreadsheet: each name with its link, and a blank row wherever the names have one. */
export async function linksFor(form: Form, board: Settings): Promise<string[]> {
  const links = await forEachStudent(form, playableExercise(form, board), linkToExercise);
  const cell = (name: string): string => (name.includes('"') ? quoted(asText(name)) : asText(name));
  return namesIn(form).length > 0 ? rowsIn(form).map((name) => name && `${cell(name)}\t${links.shift()}`) : links;
}

export async function downloadExercise(form: Form, board: Settings): Promise<Remark> {
  const [exercise, text] = [playableExercise(form, board), pageText()];
  const title = text.homework.course.exerciseTitle(text.board.practice.names[exerciseIn(form, board)]);
  download(`gregory-${exercise.practice}-scorm.zip`, await coursePackage(title, exercise), "application/zip");
  const { rows, cols } = board.puzzle;
  try {
    lookAlikes(board.puzzle, clamp(Math.floor(SAMPLE_SQUARES / (rows * cols)), 1, MOST_BOARDS), 0).next();
    return (text) => text.homework.course.downloaded;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return (text) => text.homework.course.fewBoards(error.sentence(text.board));
  }
}

export async function downloadLesson(): Promise<Remark> {
  download("gregory-lesson-scorm.zip", await coursePackage(pageText().homework.course.lessonTitle), "application/zip");
  return (text) => text.homework.course.downloaded;
}
