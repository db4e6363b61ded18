// What each of the section's buttons does. Each gives a notice for the teacher, or throws an objection.

import { listed, similarPuzzles } from "../engine/puzzle.js";
import { DEFAULTS, type Settings } from "../model/settings.js";
import { clamp } from "../model/squares.js";
import { MOST_SQUARES } from "../modes/practice/distances.js";
import { download } from "../modes/widgets.js";
import { pageText } from "../page/language.js";
import { exerciseSettings } from "../page/snippets.js";
import { Refusal } from "../text/languages.js";
import type { Exercise, Search } from "../types.js";
import { forEachStudent, linkToExercise, quizOf } from "./class-set.js";
import { coursePackage } from "./course-package.js";
import { type Form, MOST_BOARDS, namesIn, numberIn, Objection, type Remark, rowsIn } from "./form.js";
import { asText, csvOf, keyEntry, keyHeading, keyRow, quoted } from "./key.js";
import { printable, printOut } from "./printing.js";
import { LONGEST_SIDE, sheet } from "./sheet.js";

/** The squares that may be searched to tell whether a board has enough look-alikes. */
const SAMPLE_SQUARES = 500_000;

export const exerciseIn = (form: Form, { practice }: Settings): Exercise =>
  form.exercise ?? (practice === "none" ? "hop" : practice);

export const searchIn = (form: Form, { practice, search }: Settings): Search =>
  form.search ?? (practice === "predict" ? search : "bfs");

/** Of the teacher's settings only these are kept. A step or a ring would mean nothing on another board. */
const bare = ({ puzzle, axes }: Settings): Settings => ({ ...DEFAULTS, puzzle, axes });

function exerciseOn(form: Form, board: Settings): Settings {
  const practice = exerciseIn(form, board);
  const predict = practice === "predict" && { search: searchIn(form, board), questions: numberIn(form, "length") };
  return exerciseSettings({ ...bare(board), practice, ...predict, lang: pageText().board.lang });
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
  if (exercise.practice === "distances" && board.puzzle.rows * board.puzzle.cols > MOST_SQUARES)
    throw new Objection((text) => text.board.distances.tooLarge(MOST_SQUARES));
  return exercise;
}

/** Rows to paste into a spreadsheet: each name with its link, and a blank row wherever the names have one. */
export async function linksFor(form: Form, board: Settings): Promise<string[]> {
  const links = await forEachStudent(form, playableExercise(form, board), linkToExercise);
  const cell = (name: string): string => (name.includes('"') ? quoted(asText(name)) : asText(name));
  return namesIn(form).length > 0 ? rowsIn(form).map((name) => name && `${cell(name)}\t${links.shift()}`) : links;
}

export function downloadExercise(form: Form, board: Settings): Remark {
  const [exercise, text] = [playableExercise(form, board), pageText()];
  const title = text.homework.course.exerciseTitle(text.board.practice.names[exerciseIn(form, board)]);
  download(`gregory-${exercise.practice}-scorm.zip`, coursePackage(title, exercise), "application/zip");
  const { rows, cols } = board.puzzle;
  try {
    similarPuzzles(listed(board.puzzle), clamp(Math.floor(SAMPLE_SQUARES / (rows * cols)), 1, MOST_BOARDS), 0);
    return (text) => text.homework.course.downloaded;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return (text) => text.homework.course.fewBoards(error.sentence(text.board));
  }
}

export function downloadLesson(): Remark {
  download("gregory-lesson-scorm.zip", coursePackage(pageText().homework.course.lessonTitle), "application/zip");
  return (text) => text.homework.course.downloaded;
}
