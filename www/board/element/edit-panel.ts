// The controls that change the puzzle.

import { html } from "lit/html.js";
import { type Hop, maxSide } from "../engine/puzzle.js";
import { clearRocks, resize, scatter, withHop } from "../model/edits.js";
import { hopName, NAMED_HOPS, sidesOf } from "../model/hops.js";
import type { Session } from "../model/session.js";
import { isEditable, type Tool } from "../model/state.js";
import { tidy } from "../model/values.js";
import { modeOf } from "../modes/index.js";
import type { Desk } from "../modes/mode.js";
import { button, type Markup, menu, segments, when } from "../modes/widgets.js";
import type { HopName } from "../types.js";

const COMMON_HOPS: HopName[] = ["knight", "grid", "king", "camel"];

/**
 * A text field, because a number field changes under the mouse wheel and refuses full-width digits.
 * After an edit it shows the board's value again, even if the typed one was refused.
 */
function numberField(label: string, value: number, set: (value: number) => void): Markup {
  const change = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const typed = tidy(field.value);
    field.value = `${value}`;
    if (typed !== "") set(Number(typed));
  };
  const spin = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by) set(value + by);
  };
  return html`<label class="field">${label}<input role="spinbutton" inputmode="numeric" autocomplete="off" aria-valuenow=${value} aria-valuemax=${maxSide()} .value=${`${value}`} @change=${change} @keydown=${spin} /></label>`;
}

function sizeFields({ state, text, session }: Desk): Markup {
  const { rows, cols } = state.puzzle;
  return html`<div class="row fields">${[
    numberField(text.edit.rows, rows, (typed) => session.tryEdit((puzzle) => resize(puzzle, typed, puzzle.cols))),
    numberField(text.edit.cols, cols, (typed) => session.tryEdit((puzzle) => resize(puzzle, puzzle.rows, typed))),
  ]}</div>`;
}

const setHop = (session: Session, hop: Hop): void => session.tryEdit((puzzle) => withHop(puzzle, hop));

function hopMenu({ state, text, session }: Desk): Markup {
  const name = hopName(state.puzzle.hop) ?? "other";
  const choices = {
    label: text.edit.hop,
    names: text.edit.hops,
    offered: [...new Set([...COMMON_HOPS, name] as const)],
  };
  return menu(choices, name, (chosen) => chosen !== "other" && setHop(session, NAMED_HOPS[chosen]));
}

function rareRules({ state, text, session }: Desk): Markup {
  const { hop, legs } = state.puzzle;
  const [a, b] = hop === "king" ? sidesOf(hop) : hop;
  const toggleLegs = (): void => session.tryEdit((puzzle) => ({ ...puzzle, legs: !puzzle.legs }));
  return html`<details><summary>${text.edit.rare}</summary><div class="stack"><div class="row fields">${[
    button(text.edit.hops.zebra, () => setHop(session, NAMED_HOPS.zebra)),
    numberField("a", a, (typed) => setHop(session, [typed, b])),
    numberField("b", b, (typed) => setHop(session, [a, typed])),
  ]}</div><label class="row"><input type="checkbox" .checked=${legs} ?disabled=${hopName(hop) !== "knight"} @change=${toggleLegs} /><span>${text.edit.legs}</span></label></div></details>`;
}

/** Where a click only looks, the first tool says so. */
function tools({ state, text, session }: Desk): Markup {
  const isLooking = modeOf(state).onlyLooks;
  const names = { ...text.edit.tools, ...(isLooking && { goal: text.edit.look }) };
  const offered: Tool[] | undefined = isLooking ? ["goal", "rock", "erase"] : undefined;
  const chosen = isLooking && state.tool === "start" ? "goal" : state.tool;
  return segments({ label: text.edit.tool, names, offered }, chosen, (tool) => session.update({ tool }));
}

export function editPanel(desk: Desk): Markup {
  const { state, text, session } = desk;
  // The tool must not stay on rocks once its buttons are out of sight.
  const toggled = (event: Event): void => {
    const fold = event.target as HTMLDetailsElement;
    const panel = fold.closest(".panel");
    if (!fold.open) session.update({ tool: "goal" });
    // Only the panel scrolls to show what has opened; the host's page stays put.
    else panel?.scrollBy(0, fold.getBoundingClientRect().top - panel.getBoundingClientRect().top);
  };
  // The size stays in sight only where a click edits the board too.
  const showsSize = isEditable(state) && !modeOf(state).onlyLooks;
  const rocks = [
    button(text.edit.scatter, () => session.edit(scatter(session.state.puzzle))),
    button(text.edit.clear, () => session.edit(clearRocks(session.state.puzzle))),
  ];
  return html`<div class="editing">${when(showsSize, () => sizeFields(desk))}
    <details @toggle=${toggled}><summary>${showsSize ? text.edit.fold : text.edit.foldWithSize}</summary><div class="stack">${[
      when(!showsSize, () => sizeFields(desk)),
      when(isEditable(state), () => tools(desk)),
      html`<div class="row wrap">${rocks}</div><label class="field">${text.edit.hop}${hopMenu(desk)}</label>`,
      rareRules(desk),
      when(isEditable(state), () => html`<p class="quiet">${text.edit.keys}</p>`),
    ]}</div></details></div>`;
}
