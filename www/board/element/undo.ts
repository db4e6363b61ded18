// What Undo and Redo do, whether they come from the header, the keyboard or a script.
import { offers } from "../model/controls.js";
import type { Way } from "../model/history.js";
import { isExercise } from "../model/settings.js";
import { modeOf } from "../modes/index.js";
import type { Desk } from "../modes/mode.js";

/** The action, if there is one. It never leads out of an exercise, since the way out shows the answer. */
export function travelling(desk: Desk, way: Way): (() => void) | undefined {
  const { state, session } = desk;
  const [snapshot] = state.history[way];
  const isOpen = snapshot !== undefined && (!isExercise(state) || snapshot.practice === state.practice);
  const ownMove = way === "undo" ? modeOf(state).undo?.(desk) : undefined;
  return ownMove ?? (isOpen && offers(state, "move") ? () => session.travel(way) : undefined);
}
