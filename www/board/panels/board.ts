// The element's layout: the canvas, the answer, and the panel of the present mode.
import { html } from "lit/html.js";
import type { World } from "../../engine.js";
import { questionOf } from "../../model/predict.js";
import { isStepping, type Mode, modeOf } from "../../model/settings.js";
import { FITTED } from "../../model/state.js";
import { answerWords, count, named } from "../../model/words.js";
import { KEY_HELP } from "../keyboard.js";
import { editPanel } from "./edit.js";
import { type Board, button, type Markup, segments, when } from "./parts.js";
import { practicePanel } from "./practice.js";
import { allPathsPanel, mapPanel, pathPanel } from "./results.js";
import { searchPanel } from "./search.js";

const TABS: [Mode, string][] = [
  ["path", "Path"],
  ["search", "Search"],
  ["map", "Map"],
  ["paths", "All paths"],
  ["hop", "Practise"],
];

const PANELS: Record<Mode, (board: Board) => Markup> = {
  path: pathPanel,
  search: searchPanel,
  map: mapPanel,
  paths: allPathsPanel,
  hop: practicePanel,
  predict: practicePanel,
};

const TOOL_HINTS = {
  goal: "Click to move the clover, or drag a piece.",
  start: "Click a square to move Gregory.",
  rock: "Drag to lay rocks.",
  erase: "Drag to lift rocks.",
};

/** The line under the board. Predict's question stands here, where a phone shows it with the board. */
function hint({ session }: Board): Markup {
  const { practice, tool, showsCursor } = session.state;
  if (practice === "predict") {
    return html`<p class="question" role="status">${questionOf(session.state, session.study) ?? "The search is over."}</p>`;
  }
  const usual = practice === "hop" ? "Click a ringed square to hop there." : session.isEditable ? TOOL_HINTS[tool] : "";
  return html`<p class="quiet">${showsCursor ? "Arrow keys move the cursor, and Enter clicks." : usual}</p>`;
}

function zoomButtons({ session, stage }: Board): Markup {
  const isZoomed = session.state.camera.zoom > 1;
  return html`${button("Zoom out", () => stage.move(0.5), isZoomed, "M3 8h10")}
    ${button("Zoom in", () => stage.move(2), true, "M3 8h10M8 3v10")}
    ${button("Fit the board", () => session.update({ camera: FITTED }), isZoomed, "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4")}`;
}

function answer({ session }: Board): Markup {
  const { practice, trail } = session.state;
  const yours = trail.length > 0 ? `You: ${count(trail.length, "hop")}` : "Your turn";
  return html`<p class="answer" part="answer">${practice === "hop" ? yours : answerWords(session.study)}</p>`;
}

function panel(board: Board): Markup {
  const { session } = board;
  const mode = modeOf(session.state);
  const choose = (tab: Mode): void => session.setMode(tab);
  return html`<section class="panel" part="panel" tabindex=${session.has("modes") ? -1 : 0} aria-label="Controls and explanation">
    ${when(session.has("modes"), () => segments("View", TABS, mode === "predict" ? "hop" : mode, choose))}
    ${PANELS[mode](board)} ${when(session.has("edit"), () => editPanel(board))}
  </section>`;
}

/** The canvas is made once and kept, so its attributes are set here by hand. */
function describeCanvas({ session, stage: { canvas } }: Board): void {
  const { world, controls, practice } = session.state;
  const isStill =
    controls.length === 0 ||
    (!session.isEditable && practice === "none" && !session.has("zoom") && !session.has("modes"));
  const board = `${world.rows} by ${world.cols} board with Gregory on ${named(world.start)} and the clover on ${named(world.goal)}`;
  canvas.setAttribute("role", isStill ? "img" : "application");
  canvas.setAttribute("aria-label", isStill ? `${board}: ${answerWords(session.study)}` : board);
  canvas.setAttribute("aria-describedby", isStill ? "" : "keys");
  if (isStill) canvas.removeAttribute("tabindex");
  else canvas.tabIndex = 0;
}

/** The board's shape, and the width that the name of a square needs, for the style sheet. */
function proportions({ rows, cols }: World): string {
  return `--shape:${cols / rows};--chip:${Math.max(50, 8 * named([rows, cols]).length - 6)}px`;
}

export function boardView(board: Board): Markup {
  const { session, stage } = board;
  const { state } = session;
  const { world, theme, problem, spoken, controls, practice } = state;
  const isPractising = practice !== "none" && controls.length > 0;
  const isSearching = isStepping(state) && (session.has("playback") || session.has("explain"));
  const hasSide = isPractising || isSearching || session.has("answer") || session.has("modes") || session.has("edit");
  const hasZoom = session.has("zoom");
  const bar = (): Markup =>
    html`<div class="bar">${hint(board)} ${when(hasZoom && stage.canZoom, () => zoomButtons(board))}</div>`;
  describeCanvas(board);
  return html`<div class="frame ${theme} ${hasSide ? "sided" : ""} ${isSearching ? "tall" : ""}" part="frame" .style=${proportions(world)}>
    <p class="message" part="message" role="alert">${problem}</p>
    ${when(session.has("answer"), () => answer(board))}
    <div class="stage">
      <div class="picture">${stage.canvas}</div>
      ${when(isPractising || session.isEditable || hasZoom, bar)}
    </div>
    ${when(hasSide, () => panel(board))}
    <p id="keys" hidden>${KEY_HELP}</p>
    <p class="spoken" role="status">${spoken}</p>
  </div>`;
}

export function blockedView(): Markup {
  return html`<div class="frame"><p class="message" part="message" role="alert">
    Gregory needs WebAssembly, which is blocked here. Add <code>'wasm-unsafe-eval'</code> to <code>script-src</code> in
    this site's Content Security Policy, or turn WebAssembly on in the browser.
  </p></div>`;
}
