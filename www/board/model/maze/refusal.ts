// Why a maze is not taken.
import { type MazeText, maze } from "../../text/maze.js";

/** Its message is in English, and the page says it in the reader's language. */
export class MazeRefusal extends RangeError {
  /** `walls` are the marks that could be the wall, if that is all that is in doubt. */
  constructor(
    readonly sentence: (text: MazeText) => string,
    readonly walls?: string[],
  ) {
    super(sentence(maze));
  }
}
