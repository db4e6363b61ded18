// What the homework section, its printed sheets and a course's page say, in English.

import { numbersIn } from "../../board/index.js";
import { textWith } from "../common/index.js";

const { count } = numbersIn("en");

export const homework = {
  set: {
    title: "Homework: a class set",
    about: "Each student gets a different board, with the same size, rules and distance as your board.",
    count: "Boards",
    seed: "Seed",
    sameSeed: "The same board and seed give the same set again.",
    names: "Names, one on each line (optional)",
    namesStay: "Each name gets one board. Names never go into a link.",
    badNumber: (field: string, least: number, most: number) =>
      `“${field}” must be a whole number from ${least} to ${most}.`,
    manyNames: (most: number) => `A set has room for ${most} names at most.`,
    longName: (place: number, most: number) =>
      `Name ${place} is longer than ${most} characters. Put each name on its own line.`,
    refused: (reason: string) => `The set was not made (${reason}). Ask for fewer boards, or change the board.`,
    working: "Working…",
  },

  paper: {
    title: "On paper",
    questions: { hops: "The fewest hops", distances: "Each square's distance", queue: "The queue" },
    taken: "Squares taken",
    printSheets: "Print the sheets",
    printKey: "Print the key",
    csv: "Download the key (CSV)",
    noQuestion: "Choose at least one question.",
    tooLarge: (most: number) =>
      `A sheet has room for ${most} rows and ${most} columns. Use a smaller board, or hand out links.`,
    printed: "If no print dialog opened, open this page in a tab of its own.",
    downloaded: "The key is downloaded.",
    noDistances: "The key is downloaded without each square's distance, since the board is too large.",
  },

  screen: {
    title: "On screen",
    questions: "Questions",
    makeLinks: "Make links",
    links: "Links, in the order of the names",
    made: (n: number) => `${count(n, "link is", "links are")} ready.`,
    copy: "Copy the links",
  },

  sheet: {
    name: "Name:",
    number: (place: number, seed: number) => `Board ${place}, seed ${seed}`,
    naming: "A square is named (row,column).",
    rocks: "Dark squares are rocks.",
    hops: "How few hops take Gregory to the clover? List or draw such a path. If there is none, write “impossible”.",
    distances: "In each square that Gregory can reach, write its distance from him, in hops.",
    queue: (n: number) =>
      `Run breadth-first search until it has taken ${count(n, "square", "squares")} from the queue and tried all their hops. Write the queue, front first.`,
    queueRules:
      "Gregory's square is taken first. No square joins twice. If you take the clover's square, stop at once.",
    order: (hops: string) => `Try the hops in this order: ${hops}.`,
  },

  key: {
    title: (seed: number) => `Answer key, seed ${seed}`,
    legend: "Other paths of the same length are also right. # is a rock, and a dot is out of reach.",
    board: "Board",
    name: "Name",
    start: "Gregory",
    goal: "Clover",
    path: "One shortest path",
    queue: (n: number) => `The queue after ${count(n, "square", "squares")}`,
    empty: "empty",
    link: "Link",
  },

  course: {
    title: "In a course",
    about:
      "A SCORM 1.2 package reports each student's score. The browser works it out, so use it for practice, not exams.",
    exercise: "Download the exercise",
    lesson: "Download the guided lesson",
    downloaded: "The package is downloaded. Add the zip file to your course as it is.",
    fewBoards: (reason: string) => `The package is downloaded, but some students may get the same board (${reason}).`,
    exerciseTitle: (exercise: string) => `Gregory the Grasshopper: ${exercise}`,
    lessonTitle: "Gregory the Grasshopper: breadth-first search",
  },
};

export const pageText = textWith({ homework });
export type Catalogue = ReturnType<typeof pageText>;
