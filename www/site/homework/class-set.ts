// A board for each student, made from the teacher's.

import { lookAlikes, Refusal, type Settings, writeFragment } from "../../board/index.js";
import { addressWith, isOneFile, pacer } from "../common/index.js";
import { type Form, numberIn, Objection, type Question, studentsIn } from "./form.js";

/** One student's part of the set. `place` counts from 1. */
export type Assignment = { place: number; name: string; settings: Settings };

/** What the sheets ask. `taken` is how many squares leave the queue before it is written down. */
export type Quiz = { seed: number; asked: Question[]; taken: number };

/** The iframe's page holds a board and nothing else. The one-file page has only itself to link to. */
export function linkToExercise({ settings }: Assignment): string {
  const fragment = writeFragment(settings);
  return isOneFile() ? addressWith(fragment) : new URL(`embed.html#${fragment}`, document.baseURI).href;
}

export function quizOf(form: Form): Quiz {
  const { asked } = form;
  if (asked.length === 0) throw new Objection((text) => text.homework.paper.noQuestion);
  return { seed: numberIn(form, "seed"), asked, taken: asked.includes("queue") ? numberIn(form, "taken") : 0 };
}

/** Makes something for each student in turn, and pauses often enough for the page to stay alive. */
export async function forEachStudent<Made>(
  form: Form,
  model: Settings,
  make: (assignment: Assignment) => Made,
): Promise<Made[]> {
  const names = studentsIn(form);
  const made: Made[] = [];
  const pace = pacer();
  try {
    for (const puzzle of lookAlikes(model.puzzle, names.length, numberIn(form, "seed"))) {
      await pace();
      made.push(make({ place: made.length + 1, name: names[made.length], settings: { ...model, puzzle } }));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Objection((text) => text.homework.set.refused(error.sentence(text.board)));
  }
  return made;
}
