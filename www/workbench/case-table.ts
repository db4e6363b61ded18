// The table of cases. Only the rows in view exist, so a million scroll as lightly as ten.
import { html } from "lit/html.js";
import type { Batch } from "../engine/judge.js";
import type { Markup } from "../modes/widgets.js";
import { board as english } from "../text/en/board.js";

/** As in the style sheet. */
const ROW_HEIGHT = 32;
const ROWS_IN_VIEW = 9;
/** Firefox ignores heights above about 17 million pixels, so longer tables scroll faster instead. */
const MOST_HEIGHT = 8_000_000;

export class CaseTable {
  readonly #choose: (index: number) => void;
  readonly #redraw: () => void;
  /** How far down the table is scrolled, from 0 to 1. */
  #scrolled = 0;

  constructor(choose: (index: number) => void, redraw: () => void) {
    this.#choose = choose;
    this.#redraw = redraw;
  }

  view(batch: Batch, chosen?: number): Markup {
    const { count } = batch;
    const inView = Math.min(count, ROWS_IN_VIEW);
    const place = this.#scrolled * (count - inView);
    const first = Math.floor(place);
    const scroll = (event: Event): void => {
      const { scrollTop, scrollHeight, clientHeight } = event.target as HTMLElement;
      const room = scrollHeight - clientHeight;
      this.#scrolled = room - scrollTop < 1 ? 1 : Math.max(0, scrollTop / room);
      this.#redraw();
    };
    const row = (index: number): Markup => {
      const { rows, cols, start, goal, answer } = batch.row(index);
      return html`<tr aria-rowindex=${index + 2} aria-current=${index === chosen} @click=${() => this.#choose(index)}>
        <td><button aria-label="Open case ${index + 1}">${english.number(index + 1)}</button></td>
        <td>${rows}×${cols}</td><td>${start.join()}</td><td>${goal.join()}</td><td>${answer}</td>
      </tr>`;
    };
    const rows = Array.from({ length: Math.min(inView + 1, count - first) }, (_, offset) => row(first + offset));
    const height = (pixels: number): string => `height:${pixels}px`;
    return html`<div class="cases" role="region" aria-label="Cases and answers" tabindex="0"
      .style=${height((inView + 1) * ROW_HEIGHT)} @scroll=${scroll}>
      <div .style=${height(Math.min((count + 1) * ROW_HEIGHT, MOST_HEIGHT))}>
        <div class="pinned" .style=${height((inView + 1) * ROW_HEIGHT)}>
          <table aria-rowcount=${count + 1}>
            <thead><tr><th>Case</th><th>Board</th><th>Gregory</th><th>Clover</th><th>Answer</th></tr></thead>
            <tbody .style=${`transform:translateY(${(first - place) * ROW_HEIGHT}px)`}>${rows}</tbody>
          </table>
        </div>
      </div>
    </div>`;
  }
}
