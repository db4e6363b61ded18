// What the page round the board says, in English.
import { numbersIn } from "../numbers.js";

const { number } = /* @__PURE__ */ numbersIn("en");

/** Why a picture of a maze is refused. `parseBoard` says these too. */
export const maze = {
  mark: (line: number, mark: string, known: string) => `line ${line} has ${mark}, but this maze can have only ${known}`,
  width: (line: number, found: number, width: number) => `line ${line} is ${found} wide, but the maze is ${width} wide`,
  size: (stated: string, found: string) => `the maze should be ${stated}, but its picture is ${found}`,
  starts: (first: string, second: string) => `the maze has two starts, at ${first} and ${second}`,
  goals: (first: string, second: string) => `the maze has two goals, at ${first} and ${second}`,
  noFloor: "the maze has no free square",
  tooLarge: (most: number) => `a maze can have at most ${most} rows and ${most} columns`,
  whichWall: (one: string, other: string) => `either ${one} or ${other} could be the wall`,
  thinWalls: "its walls are lines between the squares; draw each wall as a square of its own, as in",
  gaps: (n: number) => `its border has ${n === 1 ? "1 gap" : `${n} gaps`}, so its ends are in doubt; mark them S and E`,
  unknownKind: "it is not a case of six numbers, a saved board, or a maze drawn in text",
};

export type MazeText = typeof maze;

export const page = {
  name: "Gregory the Grasshopper",
  title: "Gregory the Grasshopper: breadth-first search",
  tagline: "Breadth-first search, with a chess knight's hop",
  language: "Language",
  needsScripts: "JavaScript is off here, so the board cannot run. Download this page, or open it in a tab of its own.",
  places: { board: "Board", lesson: "Lesson", examples: "Examples", share: "Share", check: "Check a solution" },
  headings: { examples: "Example boards", share: "Share, embed and save", check: "Test your program's output" },

  caseBox: {
    label: "Case",
    show: "Show",
    open: "Open a board or maze",
    hint: "Six numbers: rows, columns, Gregory's row and column, the clover's row and column. Or paste a maze.",
    first: (n: number) => `This is the first of ${number(n)} cases. “Check a solution” answers them all.`,
    tooLarge: (answer: string, most: number) =>
      `The answer is ${answer}, but this board is too large to draw: the limit on a side is ${number(most)}.`,
    tooLong: "This text is too long for one case. “Check a solution” reads many cases.",
    foreign: (problem: string) => `This looks like input for ${problem}. Choose that problem in “Check a solution”.`,
  },

  files: {
    opened: (name: string) => `Opened ${name}.`,
    notOpened: (name: string, reason: string) => `${name} was not opened: ${reason}`,
    notPasted: (reason: string) => `That text is not a board: ${reason}`,
    tooLarge: (name: string, size: string, most: string) => `${name} is ${size}, and the limit is ${most}.`,
    unreadable: (name: string) => `${name} could not be read.`,
    kinds: {
      image: (name: string) => `${name} is an image. Only plain text can be read here.`,
      document: (name: string) => `${name} is a spreadsheet, a document or an archive. Save it as plain text or CSV.`,
      webPage: (name: string) => `${name} is a web page. Open it in a tab of its own.`,
      binary: (name: string) => `${name} is not plain text. Save it as text in UTF-8.`,
    },
    copied: "Copied.",
    noClipboard: "The clipboard is not available here. Select the text and copy it.",
  },

  maze,

  /** A title shows during an exercise, so it must not hint at the answer. */
  examples: {
    sample1: { title: "Sample 1", point: "The contest's first case takes 6 hops, from corner to corner." },
    sample2: { title: "Sample 2", point: "Every hop would leave the board, so it is impossible." },
    sample3: { title: "Sample 3", point: "Near on the board is not near in hops: next door takes 3." },
    waves: {
      title: "Waves",
      point: "Each wave is one hop farther out. The clover is in wave 5, so no path is shorter.",
    },
    corner: { title: "In the corner", point: "A diagonal step takes 2 hops in the open, but 4 from a corner." },
    centre: {
      title: "The centre of 3 × 3",
      point: "Gregory can tour the outer squares, but no hop lands in the middle.",
    },
    maze: {
      title: "A maze",
      point: "With grid steps, the same search solves a maze. Press Play: it tries every passage at once.",
    },
    camel: { title: "The camel", point: "A camel's hop keeps to one colour, so half the board is out of reach." },
    oneWay: {
      title: "A one-way hop",
      point: "The rock blocks Gregory's leg, so he goes round. The way back is 1 hop.",
    },
    greedy: {
      title: "Greedy is fooled",
      point: "Greedy heads for the clover and takes 20 steps. The way round is 12.",
    },
    astar: { title: "A* wins", point: "Both find the shortest path. A* takes 9 squares, and breadth-first takes 143." },
    late: { title: "Marking late", point: "A square that is marked late joins many times: 2,508 are taken, not 49." },
  },

  share: {
    embedHeading: "Link and embed",
    local:
      "These addresses work only on this computer. To share them, put Gregory's folder on a web host, or hand out the one-file page.",
    snippets: { link: "Link", tag: "Tag", iframe: "Iframe" },
    copy: "Copy",
    copyNames: { link: "Copy the link", tag: "Copy the tag", iframe: "Copy the iframe" },
    long: "This is long. Click to show it.",
    embedWith: "Embed with",
    offers: {
      exercise: "the exercise alone",
      all: "every control",
      move: "the answer and dragging",
      playback: "playback of the search",
      none: "a still figure",
    },
    theme: "Theme",
    themes: { auto: "follow the screen", light: "light", dark: "dark" },
    needsFolder: "The tag and the iframe need the files of Gregory's folder beside your page.",
    picturesHeading: "Pictures",
    animateSearch: "Animated search",
    animateHops: "Animated hops",
    pictures: "A picture shows the board as it is now. Animations are off during an exercise.",
    filesHeading: "Files",
    oneFile: "One-file page",
    save: "Save the board",
    files: "The one-file page is ready to hand to a class. It follows “Embed with” and “Theme”, and needs no network.",
  },
  failed: (reason: string) => `That did not work: ${reason}`,
  mazeReading: {
    summary: (size: string, wall: string, floor: string) => `A ${size} maze: ${wall} is wall, ${floor} is floor.`,
    blank: "a blank",
    ends: {
      gaps: "Unmarked ends: the gaps in its border.",
      corners: "Unmarked ends: the first and last free squares.",
    },
    question: "Which mark is the wall in this maze?",
    isWall: (mark: string) => `${mark} is the wall`,
  },
};
