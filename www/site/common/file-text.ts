// What is said of the files and texts that users bring, in English.

export const files = {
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
  problems: { grasshopper: "Grasshopper", "boj-7562": "Baekjoon 7562, POJ 1915", "uva-439": "UVa 439" },
};
