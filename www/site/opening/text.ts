// What is said of a case or a maze that is brought to the board, in English.

import { mazeText, numbersIn } from "../../board/index.js";
import { files, textWith } from "../common/index.js";

const { number } = numbersIn("en");

export const opening = {
  first: (n: number) => `This is the first of ${number(n)} cases. “Check a solution” answers them all.`,
  tooLarge: (answer: string, most: number) =>
    `The answer is ${answer}, but this board is too large to draw: the limit on a side is ${number(most)}.`,
  tooLong: "This text is too long for one case. “Check a solution” reads many cases.",
  foreign: (problem: string) => `This looks like input for ${problem}. Choose that problem in “Check a solution”.`,
  summary: (size: string, wall: string, floor: string) => `A ${size} maze: ${wall} is wall, ${floor} is floor.`,
  blank: "a blank",
  ends: {
    gaps: "Unmarked ends: the gaps in its border.",
    corners: "Unmarked ends: the first and last free squares.",
  },
  question: "Which mark is the wall in this maze?",
  isWall: (mark: string) => `${mark} is the wall`,
};

export const pageText = textWith({ opening, files, maze: mazeText });
