// What the page round the board says, in English.

export const page = {
  name: "Gregory the Grasshopper",
  title: "Gregory the Grasshopper: breadth-first search",
  tagline: "Breadth-first search, with a chess knight's hop",
  language: "Language",
  needsScripts: "JavaScript is off here, so the board cannot run. Download this page, or open it in a tab of its own.",
  places: {
    board: "Board",
    lesson: "Lesson",
    examples: "Examples",
    share: "Share",
    homework: "Homework",
    workbench: "Check a solution",
  },
  headings: {
    examples: "Example boards",
    share: "Share, embed and save",
    homework: "Set homework",
    workbench: "Test your program's output",
  },

  local:
    "These addresses work only on this computer. To share them, put Gregory's folder on a web host, or hand out the one-file page.",
  copy: "Copy",
  caseBox: {
    label: "Case",
    show: "Show",
    open: "Open a board or maze",
    hint: "Six numbers: rows, columns, Gregory's row and column, the clover's row and column. Or paste a maze.",
  },

  failed: (reason: string) => `That did not work: ${reason}`,
  loading: "Loading…",
  notLoaded: "This could not be loaded. Check your connection, and try again.",
  retry: "Try again",
};
