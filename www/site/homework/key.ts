// The answers to a set of sheets, to print or as CSV.

import { html } from "lit/html.js";
import {
  type Markup,
  publicPuzzleOf,
  type Settings,
  type Square,
  type Study,
  solve,
  squareName,
  withStudy,
} from "../../board/index.js";
import { type Assignment, linkToExercise, type Quiz } from "./class-set.js";
import type { Question } from "./form.js";
import type { Catalogue } from "./text.js";

type Answer = [label: string, value: string];

/** The board as lines of text, with its columns lined up. */
function distanceGrid(puzzle: Settings["puzzle"], study: Study): string {
  const rocks = new Set(publicPuzzleOf(puzzle).rocks.map(String));
  const markOf = (square: Square): string => `${study.distanceTo(square) ?? (rocks.has(`${square}`) ? "#" : ".")}`;
  const width = `${study.farthest}`.length;
  return Array.from({ length: puzzle.rows }, (_, row) =>
    Array.from({ length: puzzle.cols }, (_, col) => markOf([row + 1, col + 1]).padStart(width)).join(" "),
  ).join("\n");
}

/** The two ends come first, by which a sheet can be matched to its answers. */
function answersTo({ settings }: Assignment, { asked, taken }: Quiz, text: Catalogue): Answer[] {
  const { puzzle } = settings;
  const { key, paper } = text.homework;
  const list = (squares: Square[]): string => squares.map((square) => squareName(settings, square)).join(" ");
  const answers: Record<Question, (study: Study) => Answer[]> = {
    hops() {
      const { distance, path } = solve(publicPuzzleOf(puzzle));
      return [
        [paper.questions.hops, `${distance ?? text.board.answer.impossible}`],
        [key.path, list(path)],
      ];
    },
    distances: (study) => [[paper.questions.distances, distanceGrid(puzzle, study)]],
    queue(study) {
      const moment = { search: "bfs", grain: "square", step: taken } as const;
      const queue = study.waiting({ ...moment, step: Math.min(taken, study.lastStep(moment)) });
      return [[key.queue(taken), list(queue) || key.empty]];
    },
  };
  return withStudy(puzzle, (study) => [
    [key.start, list([puzzle.start])],
    [key.goal, list([puzzle.goal])],
    ...asked.flatMap((question) => answers[question](study)),
  ]);
}

export function keyHeading(quiz: Quiz, { homework: { key } }: Catalogue): Markup {
  return html`<h2>${key.title(quiz.seed)}</h2><p>${key.legend}</p>`;
}

export function keyEntry(assignment: Assignment, quiz: Quiz, text: Catalogue): Markup {
  const answers = answersTo(assignment, quiz, text).filter(([, value]) => value);
  return html`<section class="answers">
    <div class="heading"><b>${assignment.name}</b><span>${text.homework.sheet.number(assignment.place, quiz.seed)}</span></div>
    <dl>${answers.map(([label, value]) => html`<dt>${label}</dt><dd class=${value.includes("\n") ? "lines" : ""}>${value}</dd>`)}</dl>
  </section>`;
}

/** A spreadsheet would run a name that starts like a formula, and turn one with no letter into a number or a date. */
export const asText = (name: string): string => (/^[=+\-@]|^\P{L}+$/u.test(name.normalize("NFKC")) ? `'${name}` : name);

export function keyRow(assignment: Assignment, quiz: Quiz, text: Catalogue): Answer[] {
  const { key, set } = text.homework;
  // A spreadsheet reads "(3,4)" as a negative number, so squares get other brackets. A student keeps to one line.
  const answers = answersTo(assignment, quiz, text).map(
    ([label, value]): Answer => [label, value.replace(/\((.*?)\)/g, "[$1]").replaceAll("\n", " / ")],
  );
  return [
    [key.board, `${assignment.place}`],
    [key.name, asText(assignment.name)],
    [set.seed, `${quiz.seed}`],
    ...answers,
    [key.link, linkToExercise(assignment)],
  ];
}

export const quoted = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

/** Without its byte order mark, Excel would not read the file as UTF-8. */
export function csvOf(rows: Answer[][]): string {
  const line = (cells: string[]): string => `${cells.map(quoted).join(",")}\r\n`;
  const table = [rows[0].map(([label]) => label), ...rows.map((row) => row.map(([, value]) => value))];
  return `\ufeff${table.map(line).join("")}`;
}
