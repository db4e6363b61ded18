// Answers judge input, and finds the first case that someone's output gets wrong.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import { Batch, type Report, testInput } from "../engine/judge.js";
import { button, type Markup, when } from "../modes/widgets.js";
import { numbersOf, tooLarge } from "../page/case-box.js";
import { copy, download } from "../page/files.js";
import type { Host } from "../page/host.js";
import { board as english } from "../text/en/board.js";
import { CaseTable } from "./case-table.js";
import { TextSource } from "./text-source.js";

/** Reading stops for a breath after this many bytes, so that the page stays alive. */
const CHUNK = 1 << 20;
/** A text area lays out every line that it holds, so it gets more than a glimpse only when it is used. */
const OUTPUT_SHOWN = { atFirst: 1000, atMost: 100_000 };

type Loaded = { batch: Batch; answers: string; shown: number };

class Workbench {
  readonly #slot: HTMLElement;
  readonly #host: Host;
  readonly #redraw = (): void => this.draw();
  readonly #input = new TextSource(
    "Judge input",
    "10 10 10 10 1 1\n2 2 1 1 1 2\n8 8 1 1 1 2",
    () => this.#read(),
    this.#redraw,
  );
  readonly #output = new TextSource("Your program's output", "6\nimpossible\n3", () => this.#check(), this.#redraw);
  #table?: CaseTable;
  /** The cases, once they have all been read, and their answers. */
  #loaded?: Loaded;
  #reading?: { progress: number };
  #fault?: { line: number; message: string };
  #report?: Report;
  #chosen?: number;
  #status = "";

  constructor(slot: HTMLElement, host: Host) {
    this.#slot = slot;
    this.#host = host;
  }

  async #read(): Promise<void> {
    this.#loaded?.batch.free();
    this.#loaded = this.#fault = this.#report = undefined;
    this.#status = "";
    const reading = { progress: 0 };
    this.#reading = reading;
    const bytes = new TextEncoder().encode(this.#input.text);
    const batch = new Batch();
    try {
      for (let at = 0; at < bytes.length; at += CHUNK) {
        if (bytes.length > CHUNK) {
          reading.progress = at / bytes.length;
          this.draw();
          await new Promise((resume) => setTimeout(resume));
          // Newer text has taken over.
          if (this.#reading !== reading) return batch.free();
        }
        batch.feed(bytes.subarray(at, at + CHUNK));
      }
      batch.finish();
      this.#loaded = { batch, answers: batch.output(), shown: OUTPUT_SHOWN.atFirst };
      this.#table = new CaseTable((index) => this.#open(index), this.#redraw);
    } catch (error) {
      batch.free();
      const { line, message } = error as RangeError & { line: number };
      this.#fault = { line, message };
    }
    this.#reading = undefined;
    this.#check();
  }

  #check(): void {
    const batch = this.#loaded?.batch;
    const hasBoth = batch && batch.count > 0 && (this.#output.text.trim() !== "" || !this.#output.isInField);
    // The line above the board may be about the last report.
    if (this.#chosen !== undefined) this.#host.tell("");
    this.#chosen = undefined;
    this.#report = hasBoth ? batch.compare(this.#output.text) : undefined;
    if (this.#report?.first) this.#show(this.#report.first.index);
    this.draw();
  }

  #words(index: number): string {
    const row = this.#loaded?.batch.row(index);
    const first = this.#report?.first;
    const yours =
      first?.index === index
        ? ` Your program printed ${first.given === undefined ? "nothing" : `“${first.given}”`}.`
        : "";
    if (!row) return "";
    return `Case ${english.number(index + 1)}, on line ${english.number(row.line)}: ${numbersOf(row)}.${yours} ${tooLarge(row) ?? `The right answer is ${row.answer}.`}`;
  }

  /** Puts a case on the board, and tells whether it fits there. */
  #show(index: number): boolean {
    const row = this.#loaded?.batch.row(index);
    this.#chosen = index;
    if (!row || tooLarge(row)) return false;
    const back = button("Back to the cases", () => this.#slot.querySelector<HTMLElement>(".cases")?.focus());
    this.#host.showCase(row, html`<span>${this.#words(index)}</span> ${back}`);
    return true;
  }

  #open(index: number): void {
    const fits = this.#show(index);
    this.#status = fits ? "" : this.#words(index);
    if (fits) this.#host.scrollToBoard();
    this.draw();
  }

  #faultView({ line, message }: { line: number; message: string }): Markup {
    return html`<div class="message stack" role="alert">
      <p>${message}</p>
      <pre>${this.#input.quote(line)}</pre>
      ${when(this.#input.isInField, () => html`<p>${button(`Go to line ${line}`, () => this.#input.select(line))}</p>`)}
    </div>`;
  }

  #answersView(loaded: Loaded): Markup {
    const { batch, answers } = loaded;
    const copyAnswers = async (): Promise<void> => {
      this.#status = await copy(answers);
      this.draw();
    };
    const isCut = answers.length > OUTPUT_SHOWN.atMost;
    const shown = answers.slice(0, answers.lastIndexOf("\n", loaded.shown) + 1);
    const showAll = (): void => {
      if (!isCut) loaded.shown = answers.length;
      this.draw();
    };
    return html`<p role="status">${english.number(batch.count)} cases. Choose one to see it on the board.</p>
      ${keyed(this.#table, this.#table?.view(batch, this.#chosen))}
      <p role="status">${this.#status}</p>
      <label>${isCut ? "The start of the right output" : "The right output"}<textarea readonly rows="3" .value=${shown} @focus=${showAll}></textarea></label>
      <div class="row wrap">
        ${button("Copy the output", copyAnswers)} ${button("Download the output", () => download("gregory.out", answers))}
      </div>`;
  }

  #reportView({ passed, summary, findings, first }: Report): Markup {
    const fits = first && this.#loaded && !tooLarge(this.#loaded.batch.row(first.index));
    return html`<div class="stack report ${passed ? "passed" : ""}">
      <p><strong>${summary}</strong></p>
      ${findings.map((finding) => html`<p>${finding.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}</p>`)}
      ${first ? html`<p>First mistake. ${this.#words(first.index)}</p>` : nothing}
      ${first && fits ? html`<p class="primary">${button("See it on the board", () => this.#open(first.index))}</p>` : nothing}
    </div>`;
  }

  draw(): void {
    const useOurs = (): void => this.#input.hold({ name: "Our test cases", text: testInput() });
    const takeOurs = (): void => {
      useOurs();
      download("cases.in", this.#input.text);
    };
    const lacksInput = this.#output.text !== "" && this.#input.text === "";
    const view = html`<div class="stack">
        <h3>1. Input</h3>
        <p class="quiet">Paste, drop or open cases of six numbers, up to 50 MB. Or take our test cases, which catch the usual mistakes.</p>
        ${this.#input.view("Open an input file", html`${button("Use our test cases", useOurs)} ${button("Download our test cases", takeOurs)}`)}
        ${when(this.#reading, () => html`<progress aria-label="Reading the cases" value=${this.#reading?.progress}></progress>`)}
        ${this.#fault ? this.#faultView(this.#fault) : nothing}
        ${this.#loaded?.batch.count ? this.#answersView(this.#loaded) : nothing}
      </div>
      <div class="stack">
        <h3>2. Your program's output</h3>
        <p class="quiet">Run your program on that input yourself, then paste, drop or open what it printed. Nothing leaves this page.</p>
        ${this.#output.view("Open an output file")}
        <div role="status">
          ${this.#report ? this.#reportView(this.#report) : nothing}
          ${when(lacksInput, () => html`<p class="report">To check this, add the input that your program was given. ${button("Check against our cases", useOurs)}</p>`)}
        </div>
      </div>`;
    render(view, this.#slot);
  }
}

export function mountWorkbench(slot: HTMLElement, host: Host): void {
  new Workbench(slot, host).draw();
}
