// The board's one door. Nothing outside this folder imports anything else from it.
// A script takes only the files behind the names that it uses.

// Pictures.
export { paletteFor } from "./draw/palette.js";
export { type Sketch, sketchesOf } from "./draw/sketch.js";
export { escapeText } from "./draw/svg.js";
// The element, and what a page round it must agree with it on.
export { defineBoard, GregoryBoard, PICTURE, SETTINGS } from "./element/gregory-board.js";
export { isTyping, wayOf } from "./element/keys.js";
export { watchLanguage } from "./element/language.js";
export { welcomesMotion } from "./element/player.js";
export { keep, recall, visitType } from "./element/tab-storage.js";
// Answers.
export { maxSide } from "./engine/puzzle.js";
export { startEngine, starterOf } from "./engine/start.js";
export { type Study, withStudy } from "./engine/study.js";
export * from "./library.js";
export { expect } from "./model/arguments.js";
// Settings, and their texts.
export { lookAlikes } from "./model/edits.js";
export { readFragment, writeFragment } from "./model/link.js";
export { looksLikeBoard, type Reading, readBoard } from "./model/maze/index.js";
export { MazeRefusal } from "./model/maze/refusal.js";
export { digestOf } from "./model/notebook.js";
export { isSamePuzzle, publicPuzzleOf } from "./model/puzzle.js";
export { writeSavedBoard } from "./model/saved-board.js";
export * from "./model/settings.js";
export { clamp, isAmong, isSameSquare, squareName } from "./model/squares.js";
export { initialState } from "./model/state.js";
export { tidy } from "./model/values.js";
export { obstacleTo } from "./modes/index.js";
export { paperOf } from "./modes/paper.js";
export { drawSvg, type PictureRequest, paintPicture, svgOf } from "./modes/picture.js";
export * from "./modes/widgets.js";
// Words.
export { type BoardText, board as boardText } from "./text/english.js";
export { catalogueFor, LANGUAGE_ADDED, Refusal } from "./text/languages.js";
export { maze as mazeText } from "./text/maze.js";
export { type Count, numbersIn } from "./text/numbers.js";
export type * from "./types.js";
