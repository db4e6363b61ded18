// Starts whichever page carries this script: the whole site, the lesson alone, a course's package or a handout.

import { defineBoard, startEngine } from "../board/index.js";
import { slot, startLanguage } from "./common/index.js";
import { loadPart } from "./parts.js";

async function start(): Promise<void> {
  for (const fallback of document.querySelectorAll("noscript")) fallback.remove();
  const isAlone = !slot("top");
  const [shell, course, lesson] = await Promise.all([
    !isAlone && import("./shell/shell.js"),
    slot("course") && loadPart("course"),
    isAlone && slot("lesson") ? loadPart("lesson") : undefined,
    !isAlone && startLanguage(),
  ]);
  // From here on nothing waits, so a board is given its puzzle before it first shows.
  defineBoard();
  if (shell) shell.mountHeader();
  try {
    startEngine();
  } catch {
    // A board says what to allow.
    slot("lesson")?.append(document.createElement("gregory-board"));
    return;
  }
  if (shell) shell.mountShell();
  else if (course) course.startCourse(slot("course"), lesson?.mount(slot("lesson")));
}

start();
