// A place to type, paste, drop or open text.

import { html } from "lit/html.js";
import { keep, recall } from "../element/tab-storage.js";
import { button, type Markup } from "../modes/widgets.js";
import { checkSize, fileButton, readText } from "../page/files.js";
import { pageText } from "../page/language.js";
import { countLines, spanOfLine } from "./lines.js";

/** A text area lays out all that it holds, at every key. So a longer paste goes in as a short label. */
const MOST_PASTED = { lines: 1000, letters: 50_000 };
/** How many deleted pastes Undo can bring back. */
const PASTES_KEPT = 10;
const TYPING_PAUSE = 250;

/** Our own test cases have no name, as that depends on the language. */
type HeldFile = { name?: string; text: string };

export class TextSource {
  readonly #field = document.createElement("textarea");
  /** The text that each label stands for. */
  readonly #pastes = new Map<string, string>();
  readonly #onChange: () => void;
  readonly #redraw: () => void;
  /** An opened file stands in for the field, whose text is kept and comes back when the file is closed. */
  #file?: HeldFile;
  #pasteCount = 0;
  #refusal = "";
  #timer?: number;

  /** What is typed is kept in the tab under `name`, so that a reload does not lose it. */
  constructor(name: string, onChange: () => void, redraw: () => void) {
    this.#onChange = onChange;
    this.#redraw = redraw;
    Object.assign(this.#field, { rows: 6, spellcheck: false, translate: false, wrap: "off" });
    this.#field.value = recall<string>(name) ?? "";
    addEventListener("pagehide", () => keep(name, this.#labels.length > 0 ? "" : this.#field.value));
    this.#field.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.hold(undefined), TYPING_PAUSE);
    });
    this.#field.addEventListener("paste", (event) => this.#paste(event));
  }

  get text(): string {
    if (this.#file) return this.#file.text;
    return this.#labels.reduce((text, [label, pasted]) => text.replaceAll(label, () => pasted), this.#field.value);
  }

  /** Those that are in the field, each with its text. */
  get #labels(): [label: string, pasted: string][] {
    return [...this.#pastes].filter(([label]) => this.#field.value.includes(label));
  }

  get file(): HeldFile | undefined {
    return this.#file;
  }

  /** Whether nothing has been given. An empty file is something: a program that printed nothing. */
  get isBlank(): boolean {
    return !this.#file && this.#field.value.trim() === "";
  }

  /** Whether the field shows the text line for line. */
  get isInField(): boolean {
    return !this.#file && this.#labels.length === 0;
  }

  hold(file?: HeldFile): void {
    clearTimeout(this.#timer);
    this.#file = file;
    this.#refusal = "";
    this.#onChange();
  }

  select(line: number): void {
    const field = this.#field;
    field.focus();
    field.setSelectionRange(...spanOfLine(field.value, line));
    field.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(field).lineHeight);
  }

  #paste(event: ClipboardEvent): void {
    const whole = event.clipboardData?.getData("text") ?? "";
    if (whole.length <= MOST_PASTED.letters && countLines(whole) <= MOST_PASTED.lines) return;
    event.preventDefault();
    const text = pageText().workbench.source;
    this.#refusing(() => {
      checkSize(text.pasted, whole.length);
      // The last line end stays outside the label, so that what follows is seen to start a new line.
      const pasted = whole.replace(/\r?\n$/, "");
      const label = text.paste(++this.#pasteCount, countLines(pasted));
      this.#pastes.set(label, pasted);
      // Unlike `setRangeText`, this can be undone.
      document.execCommand("insertText", false, pasted === whole ? label : `${label}\n`);
      const deleted = [...this.#pastes.keys()].filter((old) => !this.#field.value.includes(old));
      for (const old of deleted.slice(0, -PASTES_KEPT)) this.#pastes.delete(old);
    });
  }

  async #refusing(take: () => void | Promise<void>): Promise<void> {
    try {
      await take();
    } catch (error) {
      this.#refusal = (error as Error).message;
      this.#redraw();
    }
  }

  view(names: { field: string; open: string }, sample: string, moreButtons?: Markup): Markup {
    const { source, input } = pageText().workbench;
    const file = this.#file;
    const open = (opened: File): Promise<void> =>
      this.#refusing(async () => this.hold({ name: opened.name, text: await readText(opened) }));
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      allowDrop(event);
      if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
    };
    const close = (): void => {
      this.hold(undefined);
      this.#redraw();
      this.#field.focus();
    };
    Object.assign(this.#field, { hidden: file !== undefined, placeholder: sample });
    this.#field.setAttribute("aria-label", names.field);
    return html`<div class="stack" @dragover=${allowDrop} @drop=${drop}>
      ${this.#field}
      <p class="row file" ?hidden=${!file}><span class="grow" .textContent=${file?.name ?? input.ours}></span>${button(source.close, close)}</p>
      <div class="row wrap">${fileButton(names.open, open)} ${moreButtons}</div>
      <p class="message" role="alert" .textContent=${this.#refusal}></p>
    </div>`;
  }
}
