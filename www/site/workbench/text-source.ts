// A place to type, paste, drop or open text.

import { html } from "lit/html.js";
import { button, keep, type Markup, recall, when } from "../../board/index.js";
import { checkSize, copy, fileButton, readText } from "../common/index.js";
import { countLines, spanOfLine } from "./lines.js";
import { pageText } from "./text.js";

/** A text area lays out all that it holds, at every key. So a longer paste becomes an attachment. */
const MOST_PASTED = { lines: 1000, letters: 50_000 };
/** A tab stores about five million letters, which the two fields share. */
const MOST_KEPT = 2_000_000;
const TYPING_PAUSE = 250;

/**
 * A file or our test cases stand in for the field, whose text comes back when they are closed.
 * A long paste is read after the field's text.
 */
export type Attachment = { text: string } & (
  | { kind: "file"; name: string }
  | { kind: "ours" }
  | { kind: "paste"; lines: number }
);

export class TextSource {
  readonly #field = document.createElement("textarea");
  readonly #name: string;
  readonly #onChange: () => void;
  readonly #redraw: () => void;
  #attachment?: Attachment;
  /** The paste that a later attachment replaced. Unlike a file, it may exist nowhere else. */
  #replaced?: Attachment;
  #isKept = true;
  #copied = "";
  #refusal = "";
  #timer?: number;

  /** What it holds is kept in the tab under `name`, so that a reload does not lose it. */
  constructor(name: string, onChange: () => void, redraw: () => void) {
    this.#name = name;
    this.#onChange = onChange;
    this.#redraw = redraw;
    Object.assign(this.#field, { rows: 6, spellcheck: false, translate: false, wrap: "off" });
    this.#field.value = recall<string>(name) ?? "";
    this.#attachment = recall<Attachment>(`${name} attachment`);
    addEventListener("pagehide", () => keep(name, this.#field.value));
    this.#field.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#changed(), TYPING_PAUSE);
    });
    this.#field.addEventListener("paste", (event) => this.#paste(event));
  }

  get #showsField(): boolean {
    return this.#attachment === undefined || this.#attachment.kind === "paste";
  }

  /** The field's text, where that counts. */
  get #typed(): string {
    return this.#showsField && this.#field.value.trim() ? this.#field.value : "";
  }

  get text(): string {
    const [typed, attached] = [this.#typed, this.#attachment?.text ?? ""];
    return typed && attached && !typed.endsWith("\n") ? `${typed}\n${attached}` : typed + attached;
  }

  get attachment(): Attachment | undefined {
    return this.#attachment;
  }

  /** Whether nothing has been given. An empty file is something: a program that printed nothing. */
  get isBlank(): boolean {
    return !this.#attachment && this.#typed === "";
  }

  /** Whether the field shows this line of the text. */
  shows(line: number): boolean {
    return this.#typed !== "" && line <= countLines(this.#typed.trimEnd());
  }

  attach(attachment?: Attachment): void {
    this.#replaced = attachment && this.#attachment?.kind === "paste" ? this.#attachment : undefined;
    this.#attachment = attachment;
    const fits = (attachment?.text.length ?? 0) <= MOST_KEPT;
    this.#isKept = keep(`${this.#name} attachment`, fits ? attachment : undefined) && fits;
    this.#changed();
  }

  select(line: number): void {
    const field = this.#field;
    field.focus();
    field.setSelectionRange(...spanOfLine(field.value, line));
    field.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(field).lineHeight);
  }

  #changed(): void {
    clearTimeout(this.#timer);
    this.#refusal = this.#copied = "";
    this.#onChange();
  }

  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= MOST_PASTED.letters && countLines(text) <= MOST_PASTED.lines) return;
    event.preventDefault();
    this.#refusing(() => {
      checkSize(pageText().workbench.source.pasted, text.length);
      // A paste replaces what is selected. Unlike `setRangeText`, this can be undone.
      if (this.#field.selectionEnd > this.#field.selectionStart) document.execCommand("delete");
      this.attach({ kind: "paste", text, lines: countLines(text.trimEnd()) });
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

  #attachmentView(attachment: Attachment): Markup {
    const { workbench, page, board } = pageText();
    const { source } = workbench;
    const isPaste = attachment.kind === "paste";
    const name = isPaste
      ? source.attached(attachment.lines)
      : attachment.kind === "file"
        ? attachment.name
        : workbench.input.ours;
    const notes = [this.#typed && source.follows, !this.#isKept && source.notKept, this.#copied].filter(Boolean);
    const copyIt = async (): Promise<void> => {
      this.#copied = await copy(attachment.text);
      this.#redraw();
    };
    const close = (): void => {
      this.attach(undefined);
      this.#redraw();
      this.#field.focus();
    };
    return html`<p class="row wrap file">
      <span class="grow" role="status"><span .textContent=${name}></span><span class="quiet" .textContent=${notes.join(board.space)}></span></span>
      ${when(this.#replaced, () => button(source.bringBack, () => this.attach(this.#replaced)))}${when(isPaste, () => button(page.copy, copyIt))}${button(source.close, close)}</p>`;
  }

  view(names: { field: string; open: string }, sample: string, moreButtons?: Markup): Markup {
    const attachment = this.#attachment;
    const open = (file: File): Promise<void> =>
      this.#refusing(async () => this.attach({ kind: "file", name: file.name, text: await readText(file) }));
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      allowDrop(event);
      if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
    };
    const look = attachment ? { rows: 2, placeholder: "" } : { rows: 6, placeholder: sample };
    Object.assign(this.#field, { hidden: !this.#showsField, ...look });
    this.#field.setAttribute("aria-label", names.field);
    return html`<div class="stack" @dragover=${allowDrop} @drop=${drop}>
      ${this.#field}${attachment && this.#attachmentView(attachment)}<div class="row wrap">${fileButton(names.open, open)} ${moreButtons}</div>
      <p class="message" role="alert" .textContent=${this.#refusal}></p>
    </div>`;
  }
}
