// The parts that load when they are opened. To add one, give it a folder with a module of its name, and a line here.
import { fetchScripts } from "./common/index.js";

const PARTS = {
  course: () => import("./course/course.js"),
  examples: () => import("./examples/examples.js"),
  homework: () => import("./homework/homework.js"),
  lesson: () => import("./lesson/lesson.js"),
  opening: () => import("./opening/opening.js"),
  share: () => import("./share/share.js"),
  workbench: () => import("./workbench/workbench.js"),
};

export type PartName = keyof typeof PARTS;
export type Part<Name extends PartName> = Awaited<ReturnType<(typeof PARTS)[Name]>>;

export async function loadPart<Name extends PartName>(name: Name): Promise<Part<Name>> {
  await fetchScripts(name);
  return PARTS[name]() as Promise<Part<Name>>;
}
