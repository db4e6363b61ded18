// A place to type, paste, drop or open text.
import { html } from "lit/html.js";
import { button, type Markup, when } from "../modes/widgets.js";
import { checkSize, fileButton, megabytes, readText } from "../page/files.js";

/** A longer paste is held like a file, because a text area takes seconds to lay it out. */
const MOST_IN_FIELD = 250_000;
const TYPING_PAUSE = 250;

export class TextSource {
  problem = "";
  readonly #field = document.createElement("textarea");
  readonly #onChange: () => void;
  readonly #redraw: () => void;
  /** An opened file stands in for the field, whose text is kept and comes back when the file is closed. */
  #file?: { name: string; text: string };
  #timer?: number;

  constructor(label: string, placeholder: string, onChange: () => void, redraw: () => void) {
    this.#onChange = onChange;
    this.#redraw = redraw;
    Object.assign(this.#field, { rows: 6, spellcheck: false, placeholder, wrap: "off" });
    this.#field.setAttribute("aria-label", label);
    this.#field.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.hold(undefined), TYPING_PAUSE);
    });
    this.#field.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= MOST_IN_FIELD) return;
      event.preventDefault();
      this.#take("The pasted text", async () => {
        checkSize("The pasted text", text.length);
        return text;
      });
    });
  }

  get text(): string {
    return this.#file?.text ?? this.#field.value;
  }

  get isInField(): boolean {
    return !this.#file;
  }

  hold(file?: { name: string; text: string }): void {
    clearTimeout(this.#timer);
    this.#file = file;
    this.problem = "";
    this.#onChange();
  }

  /** Where a line starts and ends in the text. */
  #span(line: number): [number, number] {
    const [text, ends] = [this.text, /\r\n?|\n|$/g];
    let start = 0;
    for (let passed = 1; passed < line && ends.test(text); passed++) start = ends.lastIndex;
    return [start, ends.exec(text)?.index ?? text.length];
  }

  quote(line: number): string {
    const [start, end] = this.#span(line);
    return this.text.slice(start, Math.min(end, start + 120));
  }

  select(line: number): void {
    const field = this.#field;
    field.focus();
    field.setSelectionRange(...this.#span(line));
    field.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(field).lineHeight);
  }

  async #take(name: string, read: () => Promise<string>): Promise<void> {
    try {
      this.hold({ name, text: await read() });
    } catch (error) {
      this.problem = (error as Error).message;
      this.#redraw();
    }
  }

  view(openLabel: string, moreButtons?: Markup): Markup {
    const file = this.#file;
    const open = (opened: File): Promise<void> => this.#take(opened.name, () => readText(opened));
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      allowDrop(event);
      if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
    };
    this.#field.hidden = file !== undefined;
    const size = file && file.text.length >= 1e5 ? ` (${megabytes(file.text.length)})` : "";
    return html`<div class="stack" @dragover=${allowDrop} @drop=${drop}>
      ${this.#field}
      ${when(file, () => html`<p class="row file"><span class="grow">${file?.name}${size}</span>${button("Close", () => this.hold(undefined))}</p>`)}
      <div class="row wrap">${fileButton(openLabel, open)} ${moreButtons}</div>
      <p class="message" role="alert">${this.problem}</p>
    </div>`;
  }
}
