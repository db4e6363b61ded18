// One case, typed or pasted, and the contest's samples.
import { html, render } from "lit/html.js";
import { Batch, type CaseRow } from "../engine/judge.js";
import { maxSide } from "../engine/puzzle.js";
import { valueIn } from "../modes/widgets.js";
import { board as english } from "../text/en/board.js";
import { checkSize } from "./files.js";
import type { Host } from "./host.js";

const SAMPLES = ["10 10 10 10 1 1", "2 2 1 1 1 2", "8 8 1 1 1 2"];

/** Why a case cannot go on the board, if it cannot. */
export function tooLarge({ rows, cols, answer }: CaseRow): string | undefined {
  if (Math.max(rows, cols) <= maxSide()) return undefined;
  return `The answer is ${answer}, but this board is too large to draw: the limit on a side is ${english.number(maxSide())}.`;
}

/** The first case and how many there are, or why there is none. */
function firstCase(text: string): { row?: CaseRow; message: string } {
  const batch = new Batch();
  try {
    checkSize("The text", text.length);
    batch.feed(new TextEncoder().encode(text));
    batch.finish();
    if (batch.count === 0)
      return { message: "Type six numbers: rows, columns, Gregory's row and column, and the clover's." };
    const row = batch.row(0);
    const rest =
      batch.count > 1
        ? `This is the first of ${english.number(batch.count)} cases. “Check a solution” answers them all.`
        : "";
    return { row, message: tooLarge(row) ?? rest };
  } catch (error) {
    return { message: (error as Error).message.replace(/^line 1: /, "") };
  } finally {
    batch.free();
  }
}

export const numbersOf = ({ rows, cols, start, goal }: CaseRow): string => [rows, cols, ...start, ...goal].join(" ");

export function mountCaseBox(slot: HTMLElement, host: Host): void {
  /** The case in the field, while that is one that we have read and not something half typed. */
  let shown: string | undefined;

  function show(text: string): void {
    const { row, message } = firstCase(text);
    const field = slot.querySelector("input");
    if (row && !tooLarge(row)) host.showCase(row);
    if (row && field) field.value = numbersOf(row);
    shown = row && numbersOf(row);
    draw(message);
  }

  function submit(event: Event): void {
    event.preventDefault();
    show(slot.querySelector("input")?.value ?? "");
  }

  // A field of one line would join pasted lines together, so several are read before that happens.
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/\S\s*[\r\n]\s*\S/.test(text.slice(0, 2000))) return;
    event.preventDefault();
    show(text);
  }

  function showIfPasted(event: InputEvent): void {
    if (event.inputType === "insertFromPaste" && firstCase(valueIn(event)).row) show(valueIn(event));
  }

  function draw(message: string): void {
    const sample = (text: string, index: number) =>
      html`<button title=${text} @click=${() => show(text)}>Sample ${index + 1}</button>`;
    const view = html`<form class="row" @submit=${submit}>
        <label for="case-text">Case</label>
        <input id="case-text" class="grow" placeholder="8 8 1 1 1 2" autocomplete="off" spellcheck="false"
          title="Rows, columns, Gregory's row and column, the clover's row and column" @paste=${paste} @input=${showIfPasted} />
        <button>Show</button>
      </form>
      <div class="row">${SAMPLES.map(sample)}</div>
      <p class="message" role="alert">${message}</p>`;
    render(view, slot);
  }

  host.onPuzzle(() => {
    const field = slot.querySelector("input");
    if (!field || field.value !== shown) return;
    field.value = "";
    draw("");
  });
  draw("");
}
