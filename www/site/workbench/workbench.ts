// "Check a solution": answers judge input, and finds what someone's output gets wrong.
// It changes the page's board only when a case is opened.

import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import { button, download, keep, type Markup, menu, recall, when } from "../../board/index.js";
import { answerAll, type InputError, type Problem, type Report, testInput } from "../../judge.js";
import { adoptStyles, breathe, caseFragment, drawIn, fitsBoard, type Host, onLanguage } from "../common/index.js";
import { CaseTable } from "./case-table.js";
import { type Cases, readCases } from "./cases.js";
import { spanOfLine } from "./lines.js";
import { describeCase, judgeSays, reportView } from "./report.js";
import { RightOutput } from "./right-output.js";
import { pageText } from "./text.js";
import { TextSource } from "./text-source.js";
import styles from "./workbench.css?raw";

/** What the empty input field shows. */
const SAMPLES: Record<Problem, string> = {
  grasshopper: "10 10 10 10 1 1\n2 2 1 1 1 2\n8 8 1 1 1 2",
  "boj-7562": "1\n8\n0 0\n7 0",
  "uva-439": "e2 e4\na1 b2",
};
const LONGEST_QUOTE = 120;

/**
 * Makes a view anew when its facts change, and at no other time.
 * A browser's translator replaces text nodes, so text that is updated in place would go stale.
 * For the same reason, no text may follow such a view within its parent: Lit would take that node for its end.
 */
const afresh = (facts: unknown, view: () => Markup): unknown => guard([facts], () => keyed(facts, view()));

class Workbench {
  readonly #slot: HTMLElement;
  readonly #host: Host;
  readonly #redraw = (): void => this.draw();
  readonly #input = new TextSource("judge input", () => this.#read(), this.#redraw);
  readonly #output = new TextSource("judge output", () => this.#check(), this.#redraw);
  /** Our line above the board. The host drops it when the board changes. */
  readonly #notice = document.createElement("span");
  #problem = recall<Problem>("judge problem") ?? "grasshopper";
  #reading?: AbortController;
  #progress?: number;
  #fault?: { error: InputError; quote: string };
  #cases?: Cases & { rightOutput: RightOutput };
  #report?: Report;
  #table?: CaseTable;
  /** The case that was last opened. */
  #chosen?: number;

  constructor(slot: HTMLElement, host: Host) {
    this.#slot = slot;
    this.#host = host;
    host.onChange(() => {
      if (this.#chosen === undefined || this.#notice.isConnected) return;
      this.#chosen = undefined;
      this.draw();
    });
    if (!this.#input.isBlank) this.#read();
  }

  async #read(): Promise<void> {
    this.#reading?.abort();
    this.#reading = new AbortController();
    this.#cases?.batch.free();
    this.#cases = this.#fault = undefined;
    this.#forgetReport();
    const [input, { signal }] = [this.#input.text, this.#reading];
    try {
      const cases = await readCases(input, this.#problem, signal, (progress) => {
        this.#progress = progress;
        this.draw();
      });
      this.#cases = { ...cases, rightOutput: new RightOutput(cases.answers, cases.batch.count, this.#redraw) };
    } catch (thrown) {
      if (signal.aborted) return;
      const error = thrown as InputError;
      this.#fault = { error, quote: input.slice(...spanOfLine(input, error.line)).slice(0, LONGEST_QUOTE) };
    }
    if (this.#progress !== undefined) await breathe();
    if (signal.aborted) return;
    this.#progress = undefined;
    this.#check();
  }

  #forgetReport(): void {
    if (this.#notice.isConnected) this.#host.tell("");
    this.#report = this.#table = this.#chosen = undefined;
  }

  #check(): void {
    this.#forgetReport();
    const batch = this.#cases?.batch;
    if (batch?.count) {
      this.#report = this.#output.isBlank ? undefined : batch.compare(this.#output.text);
      this.#table = new CaseTable(batch, this.#report ? batch.failing() : new Uint32Array(), this.#open, this.#redraw);
    }
    this.draw();
  }

  readonly #open = (index: number): void => {
    const row = this.#cases?.batch.row(index);
    if (row && fitsBoard(row)) {
      this.#host.show(caseFragment(row), html`${this.#notice}`);
      this.#host.scrollToBoard();
    } else if (this.#notice.isConnected) this.#host.tell("");
    this.#chosen = index;
    this.draw();
  };

  readonly #takeOurs = (): void => this.#input.attach({ kind: "ours", text: testInput(this.#problem) });

  readonly #choose = (problem: Problem): void => {
    this.#problem = problem;
    keep("judge problem", problem);
    if (this.#input.attachment?.kind === "ours") this.#takeOurs();
    else this.#read();
  };

  #faultView({ message, line, looksLike }: InputError, quote: string): Markup {
    const text = pageText().workbench;
    const switchTo = (problem: Problem): Markup =>
      html`<span class="primary">${button(text.problem.switchTo(pageText().files.problems[problem]), () => this.#choose(problem))}</span>`;
    return html`<div class="message stack" role="alert">
      ${judgeSays(message)}
      <pre translate="no">${quote}</pre>
      <p class="row wrap">
        ${looksLike ? switchTo(looksLike) : nothing}
        ${when(this.#input.shows(line), () => button(text.input.goToLine(line), () => this.#input.select(line)))}
      </p>
    </div>`;
  }

  #inputView(): Markup {
    const text = pageText().workbench;
    const fault = this.#fault;
    const downloadOurs = (): void => {
      this.#takeOurs();
      download("cases.in", this.#input.text);
    };
    const ours = html`${button(text.input.useOurs, this.#takeOurs)} ${button(text.input.downloadOurs, downloadOurs)}`;
    return html`<div class="stack">
      <h3>${text.input.heading}</h3>
      <p class="quiet">${text.input.help}</p>
      <label class="row">${text.problem.label} ${menu({ ...text.problem, names: pageText().files.problems }, this.#problem, this.#choose)}</label>
      ${this.#input.view(text.input, SAMPLES[this.#problem], ours)}
      <progress aria-label=${text.input.reading} value=${this.#progress} ?hidden=${this.#progress === undefined}></progress>
      ${afresh(fault, () => (fault ? this.#faultView(fault.error, fault.quote) : nothing))}</div>`;
  }

  #outputView(): Markup {
    const text = pageText().workbench.output;
    const [batch, report] = [this.#cases?.batch, this.#report];
    const sample = answerAll(SAMPLES[this.#problem], this.#problem);
    const needsInput = this.#input.isBlank && !this.#output.isBlank;
    const verdict = (): Markup => {
      if (batch && report) return reportView(batch, report, this.#open);
      return when(
        needsInput,
        () => html`<p class="report">${text.needsInput} ${button(text.useOurs, this.#takeOurs)}</p>`,
      );
    };
    return html`<div class="stack output">
      <h3>${text.heading}</h3>
      <p class="quiet">${text.help}</p>
      ${this.#output.view(text, sample)}
      <div role="status">${afresh(report ?? needsInput, verdict)}</div>
    </div>`;
  }

  #casesView(): Markup {
    const [cases, table, chosen] = [this.#cases, this.#table, this.#chosen];
    if (!cases || !table) return nothing;
    const words = chosen === undefined ? "" : describeCase(cases.batch, chosen, this.#report);
    const back = (): void => this.#slot.querySelector<HTMLElement>(".cases")?.focus();
    render(html`<span .textContent=${words}></span> ${button(pageText().workbench.case.back, back)}`, this.#notice);
    // A case that is too large for the board is told of here.
    return html`${keyed(
      table,
      html`<div class="stack">
        ${table.view(chosen)}
        <p role="status" .textContent=${this.#notice.isConnected ? "" : words}></p>
        ${cases.rightOutput.view()}
      </div>`,
    )}`;
  }

  draw(): void {
    const view = html`<div class="workbench">${this.#inputView()}${this.#outputView()}${this.#casesView()}</div>`;
    drawIn(this.#slot, view);
  }
}

export function mount(slot: HTMLElement, host: Host): () => void {
  adoptStyles(styles);
  const workbench = new Workbench(slot, host);
  onLanguage(() => workbench.draw());
  return () => workbench.draw();
}
