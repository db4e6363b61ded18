// The right output, to read, copy or download.

import { html } from "lit/html.js";
import { button, download, type Markup } from "../../board/index.js";
import { copy } from "../common/index.js";
import { spanOfLine } from "./lines.js";
import { pageText } from "./text.js";

/** A text area lays out every line that it holds, so it gets more than a glimpse only when it is used. */
const LINES_SHOWN = { atFirst: 50, atMost: 6000 };

export class RightOutput {
  readonly #answers: string;
  readonly #isCut: boolean;
  readonly #redraw: () => void;
  #linesShown = LINES_SHOWN.atFirst;
  #copied = "";

  constructor(answers: string, lines: number, redraw: () => void) {
    this.#answers = answers;
    this.#isCut = lines > LINES_SHOWN.atMost;
    this.#redraw = redraw;
  }

  #say(copied: string): void {
    this.#copied = copied;
    this.#redraw();
  }

  view(): Markup {
    const text = pageText().workbench.answers;
    const answers = this.#answers;
    const [end] = spanOfLine(answers, this.#linesShown + 1);
    const showAll = (): void => {
      if (!this.#isCut) this.#linesShown = LINES_SHOWN.atMost;
      this.#redraw();
    };
    return html`<label>${this.#isCut ? text.start : text.whole}<textarea readonly translate="no" rows="3" wrap="off"
        .value=${answers.slice(0, end)} @focus=${showAll}></textarea></label>
      <div class="row wrap" @focusout=${() => this.#say("")}>
        ${button(text.copy, async () => this.#say(await copy(answers)))}
        ${button(text.download, () => download("gregory.out", answers))}
        <p role="status" .textContent=${this.#copied}></p>
      </div>`;
  }
}
