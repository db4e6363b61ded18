// The board with no answer on it, for a question.

import { nothing } from "lit/html.js";
import { oneBoard, placePiece } from "./common.js";
import type { Mode } from "./mode.js";

export const bareMode: Mode = {
  headline: () => "",
  caption: ({ text }) => [text.answer.question],
  arrange: oneBoard(() => ({})),
  subject: ({ state }) => state.puzzle.start,
  panel: () => nothing,
  click: placePiece,
};
