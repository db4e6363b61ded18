// The table of cases, with the failing ones first. Only the rows in view exist, so a million scroll as lightly as ten.

import { html, nothing } from "lit/html.js";
import { type Markup, tidy, valueIn } from "../../board/index.js";
import type { Batch } from "../../judge.js";
import { pageText } from "./text.js";

/** As in the style sheet. */
const ROW_HEIGHT = 32;
const ROWS_IN_VIEW = 9;
/** Firefox ignores heights above about 17 million pixels, so longer tables scroll faster instead. */
const MOST_HEIGHT = 8_000_000;

/** The index of the case in each row. `failing` is in order. */
function failingFirst(count: number, failing: Uint32Array): Uint32Array {
  const order = new Uint32Array(count);
  order.set(failing);
  for (let index = 0, skipped = 0; index < count; index++) {
    if (failing[skipped] === index) skipped++;
    else order[failing.length + index - skipped] = index;
  }
  return order;
}

const height = (pixels: number): string => `height:${pixels}px`;

export class CaseTable {
  readonly #batch: Batch;
  readonly #order: Uint32Array;
  readonly #failingCount: number;
  readonly #open: (index: number) => void;
  readonly #redraw: () => void;
  /** How far down the table is scrolled, from 0 to 1. */
  #scrolled = 0;
  /** The row of the case whose number is typed, or -1 if there is no such case. */
  #sought?: number;

  constructor(batch: Batch, failing: Uint32Array, open: (index: number) => void, redraw: () => void) {
    this.#batch = batch;
    this.#order = failingFirst(batch.count, failing);
    this.#failingCount = failing.length;
    this.#open = open;
    this.#redraw = redraw;
  }

  get #rowsInView(): number {
    return Math.min(this.#order.length, ROWS_IN_VIEW);
  }

  #scroll(event: Event): void {
    const { scrollTop, scrollHeight, clientHeight } = event.target as HTMLElement;
    const room = scrollHeight - clientHeight;
    this.#scrolled = room - scrollTop < 1 ? 1 : Math.max(0, scrollTop / room);
    this.#redraw();
  }

  /** Scrolls to the case as its number is typed. */
  #seek(event: Event): void {
    const digits = tidy(valueIn(event)).replace(/[ ,.](?=\d{3}\b)/g, "");
    this.#sought = digits === "" ? undefined : this.#order.indexOf(Number(digits) - 1);
    const box = (event.target as HTMLElement).closest(".stack")?.querySelector(".cases");
    if (box && this.#sought !== undefined && this.#sought >= 0) {
      const rowsAbove = this.#sought - Math.floor(this.#rowsInView / 2);
      box.scrollTop = ((box.scrollHeight - box.clientHeight) * rowsAbove) / (this.#order.length - this.#rowsInView);
    }
    this.#redraw();
  }

  #openSought({ key, isComposing }: KeyboardEvent): void {
    const index = this.#order[this.#sought ?? -1];
    if (key === "Enter" && !isComposing && index !== undefined) this.#open(index);
  }

  #rowView(place: number, chosen?: number): Markup {
    const { workbench, board } = pageText();
    const index = this.#order[place];
    const { rows, cols, names, distance, answer } = this.#batch.row(index);
    const mark = html`<b role="img" aria-label=${workbench.table.fails}>✗</b> `;
    return html`<tr aria-rowindex=${place + 2} aria-current=${index === chosen} class=${place === this.#sought ? "sought" : ""}
      @click=${() => this.#open(index)}>
      <td>${place < this.#failingCount ? mark : nothing}<button aria-label=${workbench.table.open(index + 1)}>${board.number(index + 1)}</button></td>
      <td>${rows}×${cols}</td><td>${names[0]}</td><td>${names[1]}</td><td>${distance ?? answer}</td>
    </tr>`;
  }

  view(chosen?: number): Markup {
    const text = pageText().workbench.table;
    const [count, inView] = [this.#order.length, this.#rowsInView];
    const top = this.#scrolled * (count - inView);
    const first = Math.floor(top);
    const length = Math.min(inView + 1, count - first);
    const rows = Array.from({ length }, (_, offset) => this.#rowView(first + offset, chosen));
    const summary = this.#failingCount > 0 ? text.failingFirst(count, this.#failingCount) : text.count(count);
    return html`<div class="stack">
      <p role="status" .textContent=${summary}></p>
      <label class="row" ?hidden=${count === inView}>${text.jump}
        <input inputmode="numeric" autocomplete="off" size="9"
          @input=${(event: Event) => this.#seek(event)} @keydown=${(event: KeyboardEvent) => this.#openSought(event)} />
      </label>
      <p class="message" role="alert" .textContent=${this.#sought === -1 ? text.noSuchCase(count) : ""}></p>
      <div class="cases" role="region" aria-label=${text.label} tabindex="0"
        .style=${height((inView + 1) * ROW_HEIGHT)} @scroll=${(event: Event) => this.#scroll(event)}>
        <div .style=${height(Math.min((count + 1) * ROW_HEIGHT, MOST_HEIGHT))}>
          <div class="pinned" .style=${height((inView + 1) * ROW_HEIGHT)}>
            <table aria-rowcount=${count + 1}>
              <thead><tr>${Object.values(text.columns).map((name) => html`<th>${name}</th>`)}</tr></thead>
              <tbody translate="no" .style=${`transform:translateY(${(first - top) * ROW_HEIGHT}px)`}>${rows}</tbody>
            </table>
          </div>
        </div>
      </div>
    </div>`;
  }
}
