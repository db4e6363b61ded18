// What the user brings to the board: a typed case, or a case, a saved board or a maze that is pasted, dropped or opened.

import { html } from "lit/html.js";
import { button, isTyping, valueIn, when } from "../../board/index.js";
import { drawIn, fileButton, type Host, isAtLesson, isHandedOut, onLanguage, pageText } from "../common/index.js";
import { loadPart, type Part } from "../parts.js";

type Brought = ReturnType<Part<"opening">["readBrought"]>;

const hasSeveralLines = (text: string): boolean => /\S\s*[\r\n]\s*\S/.test(text.slice(0, 10_000));

const hasWholeCase = (text: string): boolean => (text.slice(0, 1000).match(/\p{Nd}+/gu)?.length ?? 0) >= 6;
const isOpen = (): boolean => !isAtLesson() && !isHandedOut();

export function mountCaseBox(slot: HTMLElement, host: Host): void {
  const field = (): HTMLInputElement => slot.querySelector("input") as HTMLInputElement;
  /** The case in the field, while that is the one on the board and not something half typed. */
  let shown: string | undefined;
  let trouble: Extract<Brought, { problem: unknown }> | undefined;
  let isLoading = false;

  function take(brought: Brought): void {
    if ("problem" in brought) {
      trouble = brought;
      draw();
      slot.scrollIntoView({ block: "nearest" });
      return;
    }
    host.showPicked(brought.settings, brought.notice);
    shown = brought.numbers;
    field().value = shown ?? "";
    // Where the board is in sight, the keyboard stays in the field for the next case.
    if (scrollY > 0) host.scrollToBoard();
  }

  /** The readers load when they are first needed. */
  async function read(given: string | File): Promise<Brought> {
    isLoading = true;
    forgetProblem();
    const readers = await loadPart("opening").catch(() => undefined);
    isLoading = false;
    draw();
    if (!readers) return { problem: () => pageText().page.notLoaded };
    return typeof given === "string" ? readers.readBrought(given) : readers.readFile(given);
  }

  const open = async (given: string | File): Promise<void> => take(await read(given));

  async function typed(event: InputEvent): Promise<void> {
    forgetProblem();
    const brought = event.inputType === "insertFromPaste" && (await read(valueIn(event)));
    if (brought && "settings" in brought) take(brought);
  }

  function forgetProblem(): void {
    trouble = undefined;
    draw();
  }

  // It is not a form, which a sandbox may refuse to submit.
  function draw(): void {
    const words = pageText().page.caseBox;
    const submit = (): unknown => open(field().value);
    const enter = (event: KeyboardEvent): unknown => event.key === "Enter" && !event.isComposing && submit();
    const walls = trouble?.walls?.map(({ label, read }) => button(label(), () => take(read())));
    const view = html`<div class="row">
        <label for="case-text">${words.label}</label>
        <input id="case-text" class="grow" placeholder="8 8 1 1 1 2" autocomplete="off" spellcheck="false"
          enterkeyhint="go" aria-describedby="case-hint" @keydown=${enter} @input=${typed} />
        ${button(words.show, submit)}
      </div>
      <div class="remark">
        <p id="case-hint" class="quiet" ?hidden=${trouble !== undefined} .textContent=${isLoading ? pageText().page.loading : words.hint}></p>
        <p class="message" role="alert" translate="no">${trouble?.problem()}</p>
        ${when(walls, () => html`<div class="row wrap" translate="no">${walls}</div>`)}
      </div>
      ${fileButton(words.open, open)}`;
    drawIn(slot, view);
  }

  // The field would join pasted lines together, and a pasted case to the one that it holds.
  addEventListener("paste", (event) => {
    const [target] = event.composedPath();
    const [text, file] = [event.clipboardData?.getData("text") ?? "", event.clipboardData?.files[0]];
    const isOurs = target === field() ? hasSeveralLines(text) || hasWholeCase(text) : !isTyping(target) && isOpen();
    if (!isOurs || event.defaultPrevented) return;
    event.preventDefault();
    // A case that is refused is left in the field, to be mended.
    if (target === field() && !hasSeveralLines(text)) field().value = text.trim();
    const given = text || file;
    if (given) open(given);
  });
  // Left to itself, the browser would leave the page for a dropped file.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (isOpen()) open(file);
  });
  host.onPuzzle(() => {
    if (field().value === shown) field().value = "";
    forgetProblem();
  });
  onLanguage(draw);
  draw();
}
