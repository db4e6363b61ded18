// What a screen reader hears of the last thing that happened.
import { hasRock } from "../engine/rocks.js";
import { colName, isSameSquare, rowName, squareName } from "../model/squares.js";
import { impasseText, sentences } from "../modes/common.js";
import { modeOf } from "../modes/index.js";
import type { Sight } from "../modes/mode.js";

/** What a sighted user sees on the cursor's square. */
function cursorText(sight: Sight): string {
  const { state, text } = sight;
  const { cursor, puzzle } = state;
  const mode = modeOf(state);
  const contents = [
    isSameSquare(cursor, mode.standing?.(sight) ?? puzzle.start) && text.cursor.gregory,
    isSameSquare(cursor, puzzle.goal) && text.cursor.clover,
    ...(hasRock(puzzle, cursor) ? [text.cursor.rock] : (mode.describe?.(sight, cursor) ?? [])),
  ].filter(Boolean);
  return text.cursor.square(
    rowName(state, cursor[0]),
    colName(state, cursor[1]),
    contents.join(text.comma) || text.cursor.empty,
  );
}

/** It says no more than the mode's headline, so an exercise keeps its answer. */
function editText(sight: Sight): string {
  const { state, study, text } = sight;
  const headline = modeOf(state).headline(sight) || text.practice.yourTurn;
  const edited = text.answer.edited(
    squareName(state, state.puzzle.start),
    squareName(state, state.puzzle.goal),
    headline,
  );
  return sentences(sight, edited, headline === text.answer.impossible && study.path.length === 0 && impasseText(sight));
}

export function speechOf(sight: Sight): string {
  const { state, text } = sight;
  switch (state.news) {
    case "edit":
      return editText(sight);
    case "cursor":
      return cursorText(sight);
    case "look":
      return cursorText({ ...sight, state: { ...state, cursor: state.inspected ?? state.cursor } });
    default:
      return modeOf(state).speech?.(sight) || (state.news === "feedback" && state.feedback?.(text)) || "";
  }
}
