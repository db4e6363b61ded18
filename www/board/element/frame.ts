// The element's layout: the headline, the canvas, and the panel of the present mode.

import { html } from "lit/html.js";
import { widthOf } from "../draw/shapes.js";
import { offers } from "../model/controls.js";
import type { Way } from "../model/history.js";
import type { ModeName } from "../model/settings.js";
import { isEditable, isPainting } from "../model/state.js";
import { changedRulesText, sentences, titleText } from "../modes/common.js";
import { modeOf } from "../modes/index.js";
import type { Desk, Mode, Swatch } from "../modes/mode.js";
import { button, type Markup, ICONS as SHARED_ICONS, segments, when } from "../modes/widgets.js";
import type { BoardText } from "../text/english.js";
import { editPanel } from "./edit-panel.js";
import { speechOf } from "./speech.js";
import type { Stage } from "./stage.js";
import { travelling } from "./undo.js";

export type StagedDesk = Desk & { stage: Stage };

const FIRST_MODE: Record<Required<Mode>["tab"], ModeName> = {
  path: "path",
  search: "search",
  map: "map",
  graph: "graph",
  practise: "hop",
};

const ICONS = {
  ...SHARED_ICONS,
  undo: "M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H6",
  redo: "m11 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h4",
  present: "M2 3h12v8H2zM8 11v3M5 14h6",
  zoomOut: "M3 8h10",
  zoomIn: "M3 8h10M8 3v10",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
};

/** The line under the board says what a click does. */
function promptText(desk: StagedDesk): string {
  const { state, text, stage } = desk;
  const { prompt } = text;
  const own = modeOf(state).prompt?.(desk);
  if (state.showsCursor && !own) return isEditable(state) ? prompt.editKeys : prompt.cursor;
  if (isPainting(state)) return sentences(desk, prompt[state.tool], stage.isZoomed && prompt.panWithTool);
  if (stage.isZoomed && !state.pointed) return prompt.pan;
  const usual =
    state.tool === "goal" && matchMedia("(pointer: coarse)").matches ? prompt.goalByTouch : prompt[state.tool];
  return own ?? (isEditable(state) ? usual : "");
}

function bar(desk: StagedDesk): Markup {
  const { state, text, stage } = desk;
  const zoomButtons = (): Markup =>
    html`${[
      button(text.frame.zoomOut, () => stage.zoom(0.5), stage.isZoomed, ICONS.zoomOut),
      button(text.frame.zoomIn, () => stage.zoom(2), true, ICONS.zoomIn),
      button(text.frame.fit, () => stage.fit(), stage.isZoomed, ICONS.fit),
    ]}`;
  // A question stands here, where a phone shows it.
  const question = modeOf(state).question?.(desk);
  const line =
    question === undefined
      ? html`<p class="quiet">${promptText(desk)}</p>`
      : html`<p class="question" role="status">${question}</p>`;
  return html`<div class="bar">${line}${when(stage.invitesZoom, zoomButtons)}</div>`;
}

function keyView(swatches: Swatch[]): Markup {
  const item = ({ label, colour, edge }: Swatch): Markup =>
    html`<span><i class="${colour} ${edge}"></i>${label}</span>`;
  return when(swatches.length, () => html`<p class="key quiet">${swatches.map(item)}</p>`);
}

/** Undo stands here so that nothing that changes its length can move it. */
function header(desk: StagedDesk): Markup {
  const { state, text, session } = desk;
  const headline = offers(state, "answer") ? modeOf(desk.state).headline(desk) : "";
  const travel = (way: Way): Markup => {
    const act = travelling(desk, way);
    return button(text.frame[way], () => act?.(), act !== undefined, ICONS[way]);
  };
  const { isPresenting } = state;
  const present = (): Markup =>
    button(
      isPresenting ? text.frame.stopPresenting : text.frame.present,
      () => session.update({ isPresenting: !isPresenting }),
      true,
      isPresenting ? ICONS.close : ICONS.present,
    );
  const answer = (): Markup =>
    html`<p class="answer" part="answer" .style=${`--width:${widthOf(headline) || 1}`}>${headline}</p>`;
  return html`<div class="header"><div class="headline">${when(offers(state, "answer"), answer)}</div>${[
    when(offers(state, "edit"), () => html`${travel("undo")}${travel("redo")}`),
    when(offers(state, "modes") || isPresenting, present),
  ]}</div>`;
}

function side(desk: StagedDesk): Markup {
  const { state, text, session } = desk;
  const mode = modeOf(state);
  const choose = (tab: keyof typeof FIRST_MODE): void => {
    if (tab === mode.tab) return;
    if (mode.leave) mode.leave(desk, FIRST_MODE[tab]);
    else session.setMode(FIRST_MODE[tab]);
  };
  return html`<div class="side">${when(offers(state, "modes"), () => segments({ label: text.frame.view, names: text.frame.tabs }, mode.tab, choose))}
    <section class="panel" part="panel" tabindex=${offers(state, "edit") ? -1 : 0} aria-label=${text.frame.panel}>${mode.panel(desk)}${when(offers(state, "edit"), () => editPanel(desk))}</section></div>`;
}

/** It lies over the board, so that nothing moves, and stays in the window while any of the element does. */
function message({ state, text, session }: StagedDesk): Markup {
  const close = (): Markup =>
    button(text.frame.close, () => session.update({ problem: undefined, isBroken: false }), true, ICONS.close);
  return html`<div class="notice"><div><p class="message" part="message" role="alert">${state.problem?.(text)}</p>${when(state.problem, close)}</div></div>`;
}

/** The canvas is made once and kept, so its attributes are set by hand. */
export function describeCanvas(desk: StagedDesk): void {
  const { state, text } = desk;
  const { canvas } = desk.stage;
  const mode = modeOf(state);
  const isStill = state.controls.every((control) => control === "answer" && !mode.question);
  const headline = isStill && !mode.question && mode.headline(desk);
  canvas.setAttribute("role", isStill ? "img" : "application");
  canvas.setAttribute("aria-label", headline ? text.answer.titled(titleText(desk), headline) : titleText(desk));
  canvas.setAttribute("aria-describedby", isStill ? "" : "keys");
  if (isStill) canvas.removeAttribute("tabindex");
  else canvas.tabIndex = 0;
}

/** A browser's translator would replace the text nodes that the templates update, and leave stale answers. */
const shell = (text: BoardText, classes: string, content: Markup): Markup =>
  html`<div class="shell ${classes}" lang=${text.lang} translate="no">${content}</div>`;

export function frameView(desk: StagedDesk): Markup {
  const { state, text, stage } = desk;
  const mode = modeOf(state);
  const room = mode.room?.(state) || "";
  const hasHeader = (["answer", "modes", "edit"] as const).some((control) => offers(state, control));
  const hasSide = room || (hasHeader && (mode.tab !== undefined || offers(state, "modes") || offers(state, "edit")));
  const hasBar = room || isEditable(state) || offers(state, "zoom");
  const classes = `frame ${hasSide ? "sided" : ""} ${room}`;
  const shape = `--shape:${stage.shape}`;
  const rules = changedRulesText(desk);
  const content = html`<div class=${classes} part="frame" .style=${shape}>${message(desk)}${when(hasHeader && hasSide, () => header(desk))}
    <div class="stage"><div class="picture">${stage.canvas}</div>${[
      when(rules, () => html`<p class="rules quiet">${rules}</p>`),
      when(hasBar, () => keyView(mode.key?.(desk) ?? [])),
      when(hasBar, () => bar(desk)),
    ]}</div>${when(hasSide, () => side(desk))}
    <p id="keys" hidden>${text.frame.keys}</p><p class="spoken" role="status">${speechOf(desk)}</p></div>`;
  return shell(text, `${state.theme} ${state.isPresenting ? "presenting" : ""}`, content);
}

export const blockedView = (text: BoardText): Markup =>
  shell(
    text,
    "",
    html`<div class="frame"><p class="message" part="message" role="alert">${text.frame.blocked}</p></div>`,
  );
