// Why a picture of a maze is refused. `parseBoard` says these too.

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
