// The element's layout: the canvas, the answer, and the panel of the present mode.
import { html } from "lit/html.js";
import type { World } from "../../engine.js";
import { type Mode, modeOf } from "../../model/settings.js";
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

function hintFor({ session }: Board): string {
  const { practice, tool } = session.state;
  if (practice !== "none")
    return practice === "hop" ? "Click a ringed square to hop there." : "Click squares to answer.";
  return session.isEditable ? TOOL_HINTS[tool] : "";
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
  const { world, theme, problem, spoken, controls, practice, showsCursor } = session.state;
  const hasSide =
    controls.some((control) => control !== "move" && control !== "zoom") ||
    (practice !== "none" && controls.length > 0);
  const hasZoom = session.has("zoom");
  const hint = controls.length > 0 ? hintFor(board) : "";
  describeCanvas(board);
  return html`<div class="frame ${theme} ${hasSide ? "sided" : ""}" part="frame" .style=${proportions(world)}>
    <p class="message" part="message" role="alert">${problem}</p>
    ${when(session.has("answer"), () => answer(board))}
    <div class="stage">
      <div class="picture">${stage.canvas}</div>
      ${when(
        hint || hasZoom,
        () => html`<div class="bar">
        <p class="quiet">${showsCursor ? "Arrow keys move the cursor, and Enter clicks." : hint}</p>
        ${when(hasZoom && stage.canZoom, () => zoomButtons(board))}
      </div>`,
      )}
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
