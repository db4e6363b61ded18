// What "Check a solution" says, in English. The judge's own reports come from Rust, and are not here.

import { numbersIn } from "../../board/index.js";
import { files, textWith } from "../common/index.js";

const { number, count } = numbersIn("en");

export const workbench = {
  problem: {
    label: "Problem",
    switchTo: (name: string) => `Switch to ${name}`,
  },

  input: {
    heading: "1. Input",
    help: "Paste, drop or open cases, up to 50 MB. Or take our test cases, which catch the usual mistakes.",
    field: "Judge input",
    open: "Open an input file",
    useOurs: "Use our test cases",
    downloadOurs: "Download our test cases",
    ours: "Our test cases",
    reading: "Reading the cases",
    goToLine: (line: number) => `Go to line ${number(line)}`,
  },

  output: {
    heading: "2. Your program's output",
    help: "Run your program on that input. Then paste, drop or open what it printed. Nothing leaves this page.",
    field: "Your program's output",
    open: "Open an output file",
    needsInput: "To check this, add the input that your program was given.",
    useOurs: "Check against our cases",
  },

  source: {
    close: "Close",
    pasted: "The pasted text",
    attached: (lines: number) => `Pasted text: ${count(lines, "line", "lines")}`,
    follows: "It is read after the text above.",
    notKept: "A reload will drop it.",
    bringBack: "Bring back the last one",
  },

  table: {
    label: "Cases and answers",
    count: (cases: number) => `${count(cases, "case", "cases")}. Choose one to see it on the board.`,
    failingFirst: (cases: number, failing: number) =>
      `${count(cases, "case", "cases")}, with ${number(failing)} failing at the top. Choose one to see it on the board.`,
    columns: { index: "Case", size: "Board", start: "Gregory", goal: "Clover", answer: "Answer" },
    open: (place: number) => `Open case ${number(place)}`,
    fails: "fails",
    jump: "Go to case",
    noSuchCase: (cases: number) => `Type a number from 1 to ${number(cases)}.`,
  },

  answers: {
    whole: "The right output",
    start: "The start of the right output",
    copy: "Copy the output",
    download: "Download the output",
  },

  case: {
    is: (place: number, line: number, input: string) => `Case ${number(place)}, on line ${number(line)}: ${input}.`,
    printed: (output: string) => `Your program printed “${output}”.`,
    printedNothing: "Your program printed nothing for it.",
    right: (answer: string) => `The right output is “${answer}”.`,
    tooLarge: (side: number) => `This board is too large to draw: the limit on a side is ${number(side)}.`,
    first: "First mistake",
    show: "See it on the board",
    back: "Back to the cases",
  },

  pictures: {
    yours: (answer: string) => `With that mistake: ${answer}`,
    right: (answer: string) => `Right: ${answer}`,
    missingHop: "The dashed hop is the one that is missing.",
    board: "The dashed line is the edge that your program uses.",
  },
};

export const pageText = textWith({ workbench, files });
