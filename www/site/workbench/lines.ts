// Finding lines in a text that may be too long to split.

export function countLines(text: string): number {
  const ends = /\r\n?|\n/g;
  let lines = 1;
  while (ends.test(text)) lines++;
  return lines;
}

/** Where a line, counted from 1, starts and ends. Past the last line, that is the end of the text. */
export function spanOfLine(text: string, line: number): [start: number, end: number] {
  const ends = /\r\n?|\n|$/g;
  let start = 0;
  for (let passed = 1; passed < line && start < text.length && ends.test(text); passed++) start = ends.lastIndex;
  return [start, ends.exec(text)?.index ?? text.length];
}
