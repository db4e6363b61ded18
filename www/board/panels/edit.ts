// The controls that change the world.
import { html } from "lit/html.js";
import { allowsLegs, maxSide } from "../../engine.js";
import { clearRocks, resize, scatter, withHop } from "../../model/edits.js";
import { modeOf } from "../../model/settings.js";
import type { Tool } from "../../model/state.js";
import { hopName, NAMED_HOPS } from "../../model/world.js";
import { type Board, button, type Markup, segments, valueIn, when } from "./parts.js";

const TOOLS: [Tool, string][] = [
  ["goal", "Clover"],
  ["start", "Gregory"],
  ["rock", "Rocks"],
  ["erase", "Erase"],
];

/** After an edit the field shows the board's value again, even if the typed one was refused. */
function numberField(label: string, value: number, least: number, set: (value: number) => void): Markup {
  const change = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const typed = field.valueAsNumber;
    field.value = `${value}`;
    if (!Number.isNaN(typed)) set(typed);
  };
  return html`<label class="field">${label}<input type="number" min=${least} max=${maxSide()} .value=${`${value}`} @change=${change} /></label>`;
}

function sizeFields({ session }: Board): Markup {
  const { rows, cols } = session.state.world;
  return html`<div class="row fields">
    ${numberField("Rows", rows, 1, (typed) => session.tryEdit((world) => resize(world, typed, world.cols)))}
    ${numberField("Columns", cols, 1, (typed) => session.tryEdit((world) => resize(world, world.rows, typed)))}
    ${button("Undo", () => session.travel("undo"), session.state.history.undo.length > 0, "M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H6")}
    ${button("Redo", () => session.travel("redo"), session.state.history.redo.length > 0, "m11 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h4")}
  </div>`;
}

function hopFields({ session }: Board): Markup {
  const { world } = session.state;
  const [a, b] = world.hop;
  const name = hopName(world.hop);
  const setHop = (hop?: [number, number]): void => hop && session.tryEdit((present) => withHop(present, hop));
  const option = ([known]: [string, unknown]): Markup =>
    html`<option value=${known} .selected=${known === name}>${known === "grid" ? "grid steps" : known}</option>`;
  return html`<div class="row fields">
      <label class="field wide">Hop<select @change=${(event: Event) => setHop(NAMED_HOPS.get(valueIn(event)))}>
        ${[...NAMED_HOPS].map(option)}<option disabled .selected=${!name}>other</option>
      </select></label>
      ${numberField("a", a, 0, (typed) => setHop([typed, b]))} ${numberField("b", b, 0, (typed) => setHop([a, typed]))}
    </div>
    <label class="row"><input type="checkbox" .checked=${world.legs} ?disabled=${!allowsLegs(world.hop)}
      @change=${() => session.tryEdit((present) => ({ ...present, legs: !present.legs }))} />
      <span>Legs: a rock beside the knight blocks hops over it</span></label>`;
}

export function editPanel(board: Board): Markup {
  const { session } = board;
  const { world, tool } = session.state;
  // The tool must not stay on rocks once its buttons are out of sight.
  const toggled = (event: Event): void => {
    const fold = event.target as HTMLDetailsElement;
    if (!fold.open) session.update({ tool: "goal" });
    // Only the panel scrolls to show what has opened; the host's page stays put.
    else fold.closest(".panel")?.scrollTo(0, 1e4);
  };
  const isFirstView = modeOf(session.state) === "path";
  return html`<div class="editing">
    ${when(isFirstView, () => sizeFields(board))}
    <details @toggle=${toggled}>
      <summary>${isFirstView ? "Rocks and rules" : "Size, rocks and rules"}</summary>
      <div class="stack">
        ${when(!isFirstView, () => sizeFields(board))}
        ${when(session.isEditable, () => segments("Tool", TOOLS, tool, (choice) => session.update({ tool: choice })))}
        <div class="row">
          ${button("Scatter rocks", () => session.edit(scatter(world)))} ${button("Clear rocks", () => session.edit(clearRocks(world)))}
        </div>
        ${hopFields(board)}
      </div>
    </details>
  </div>`;
}
